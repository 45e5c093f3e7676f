/* The files that mazes come in. */

#pragma once

#include "core/gw-format.h"
#include "core/gw-syntax.h"

extern const GwSyntax gw_maze_syntax;
extern const GwFormat *const gw_maze_formats[];

#pragma once

#include "core/gw-format.h"
#include "core/gw-syntax.h"

extern const GwSyntax gw_sokoban_syntax;
extern const GwFormat *const gw_sokoban_formats[];

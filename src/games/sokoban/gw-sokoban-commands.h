#pragma once

#include "core/gw-rules.h"

extern const GwCommand gw_sokoban_commands[];

/* Exchanges boxes and goals. A player who would be under a box steps to the nearest free cell. */
GwBoard *gw_sokoban_swap (const GwBoard *board, GwPoint *shift);
GwBoard *gw_sokoban_strip (const GwBoard *board);

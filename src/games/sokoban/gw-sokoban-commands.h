#pragma once

#include "core/gw-rules.h"

extern const GwCommand gw_sokoban_commands[];

/* Clears the walls that do not touch the level's floor, but for solid blocks within it. */
GwBoard *gw_sokoban_remove_needless_walls (const GwBoard *board, GwPoint *shift);
/* Exchanges boxes and goals. A player who would be under a box steps to the nearest free cell. */
GwBoard *gw_sokoban_swap (const GwBoard *board, GwPoint *shift);
GwBoard *gw_sokoban_strip (const GwBoard *board);

/* The problems of a maze, the figures that describe it, and the commands that tidy it. */

#pragma once

#include "core/gw-report.h"

void gw_maze_check (const GwBoard *board, GwReport *report);
void gw_maze_analyse (const GwBoard *board, GwReport *report);

GwBoard *gw_maze_strip (const GwBoard *board);
GwBoard *gw_maze_fill_pockets (const GwBoard *board, GwPoint *shift);
GwBoard *gw_maze_spread_ends (const GwBoard *board, GwPoint *shift);

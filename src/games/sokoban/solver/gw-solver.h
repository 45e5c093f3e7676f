#pragma once

#include "core/gw-answer.h"

void gw_sokoban_solve (const GwBoard *board, const GwBudget *budget, GwAnswer *answer);
char *gw_sokoban_find_deadlock (const GwBoard *board, GArray *cells);
void gw_sokoban_mark_dead_squares (const GwBoard *board, guint8 *dead);

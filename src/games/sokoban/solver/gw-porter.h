/* Carries boxes home one at a time, the farthest goal first, and never goes back on a move.
 *
 * That is enough for roomy levels of any size. It finds solutions, and proves nothing. */

#pragma once

#include "games/sokoban/solver/gw-grid.h"

/* Returns whether it solved the level. */
gboolean gw_porter_carry (const GwGrid *grid, const GwBudget *budget, GwOutcome *outcome);

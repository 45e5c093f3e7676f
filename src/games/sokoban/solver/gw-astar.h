/* A plain best-first search over single pushes, on a grid of any size.
 *
 * With a metric it is A*, and finds a shortest solution. Without, it is greedy, for levels that
 * are too large for the engine. Its keys are exact and its pruning is sound. */

#pragma once

#include "games/sokoban/solver/gw-grid.h"

/* Looks only for solutions shorter than @cutoff: the verdict is "unsolvable" if there is none.
 * Adds to the work in @outcome, and leaves its pushes alone unless it finds better ones. */
void gw_astar_search (
    const GwGrid *grid, const GwBudget *budget, GwMetric metric, int cutoff, GwOutcome *outcome);

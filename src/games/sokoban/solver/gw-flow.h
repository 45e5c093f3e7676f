/* Finds boxes that have fewer goals within reach than there are of them.
 *
 * Boxes flow to goals along single pushes, each by a shortest augmenting path. If one finds no
 * way, the squares that it searched hold more boxes than goals, and no box can leave them. Sound;
 * on a huge board it may give up. */

#pragma once

#include "games/sokoban/solver/gw-grid.h"

/* Returns whether there are such boxes, and appends their squares. */
gboolean gw_flow_find_surplus (const GwGrid *grid, GArray *squares);

/* Saves walking by making the same pushes in another order. */

#pragma once

#include "games/sokoban/maker/gw-route.h"

/* Swaps neighbouring runs of hauls, wherever that shortens @route, in one pass from its start.
 * Runs are up to @span hauls long. Returns whether anything changed. */
gboolean gw_route_reorder (GwRoute *route, int span);

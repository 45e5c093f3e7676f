/* Saves walking by making the same pushes in another order. */

#pragma once

#include "games/sokoban/maker/gw-route.h"

/* Swaps the run of hauls at @start with the run after it, wherever that shortens @route. Runs are
 * up to @span hauls long. Returns whether anything changed. */
gboolean gw_route_reorder (GwRoute *route, int start, int span);

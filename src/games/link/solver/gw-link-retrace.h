/* Finding a solution in the set of all the positions that can be reached. */

#pragma once

#include "games/link/gw-link-table.h"
#include "games/link/solver/gw-link-set.h"

/* Clears @table from where it stands, unless the clear board is not in @reached: see
 * gw_link_reach_explore(). */
gboolean gw_link_retrace (GwLinkTable *table, const GwLinkSet *reached);

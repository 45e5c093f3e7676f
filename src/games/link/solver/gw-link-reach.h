/* Every position that can be reached on a board with gravity, found many at a time. */

#pragma once

#include "games/link/gw-link-table.h"
#include "games/link/solver/gw-link-set.h"

typedef struct GwLinkReach GwLinkReach;

/* Called at short, even intervals of work, with the bytes in use. Returns FALSE to give up. */
typedef gboolean (*GwLinkPauseFunc) (gpointer user_data, gsize size);

GwLinkReach *gw_link_reach_new (const GwBoard *board, GwLinkPauseFunc pause, gpointer user_data);
void gw_link_reach_free (GwLinkReach *reach);

/* Sets @reached to the positions, with one pair or more taken, that can be reached from @table's.
 * Returns FALSE if it gave up. */
gboolean gw_link_reach_explore (GwLinkReach *reach, GwLinkTable *table, GwLinkSet **reached);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLinkReach, gw_link_reach_free)

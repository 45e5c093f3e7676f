/* A fast hunt for a solution on a board with gravity. It proves nothing when it finds none. */

#pragma once

#include "games/link/solver/gw-link-batch.h"

typedef struct GwLinkSweep GwLinkSweep;

/* Starts from @table, on which no pair has been taken. Returns nullptr if a batch cannot hold it.
 */
GwLinkSweep *gw_link_sweep_new (const GwLinkTable *table, const GwLinkBatchBuild *build);
void gw_link_sweep_free (GwLinkSweep *sweep);

/* The bytes that it needs at its present width. */
gsize gw_link_sweep_get_size (const GwLinkSweep *sweep);
/* Looks at a few positions, and returns how many. Returns 0 if it has found a solution, has seen
 * all there is, or would need more than @memory to go on. */
int gw_link_sweep_step (GwLinkSweep *sweep, gsize memory);
/* Whether the last step ended a pass, with a solution or without. */
gboolean gw_link_sweep_has_ended (const GwLinkSweep *sweep);
/* Plays the longest line of the pass on @table. */
void gw_link_sweep_play (const GwLinkSweep *sweep, GwLinkTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLinkSweep, gw_link_sweep_free)

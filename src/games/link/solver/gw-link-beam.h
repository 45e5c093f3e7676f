/* A search of one position at a time, the most promising first. */

#pragma once

#include "core/gw-answer.h"
#include "games/link/gw-link-table.h"

typedef struct GwLinkBeam GwLinkBeam;

/* The beam plays on @table for as long as it lives. */
GwLinkBeam *gw_link_beam_new (GwLinkTable *table);
void gw_link_beam_free (GwLinkBeam *beam);

/* In bytes. */
gsize gw_link_beam_get_size (const GwLinkBeam *beam);
/* Makes room for a step. Returns FALSE if that would take the size past @memory. */
gboolean gw_link_beam_reserve (GwLinkBeam *beam, gsize memory);
/* Looks at one new position. Returns GW_VERDICT_SOLVED, and leaves the table clear, if it is the
 * clear board, and GW_VERDICT_UNSOLVABLE if there is none left. */
GwVerdict gw_link_beam_step (GwLinkBeam *beam);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLinkBeam, gw_link_beam_free)

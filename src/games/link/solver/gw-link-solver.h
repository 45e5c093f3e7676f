/* Deciding a link puzzle. */

#pragma once

#include "core/gw-answer.h"
#include "games/link/gw-link-table.h"

/* Every face of @board has an even number of tiles. */
void gw_link_solve (const GwBoard *board, const GwBudget *budget, GwAnswer *answer);

/* The two searches. Each returns GW_VERDICT_SOLVED and leaves @table clear, or proves that it
 * cannot be cleared, or sets the limit in @answer. Both count their work there. */
GwVerdict gw_link_search_pairings (GwLinkTable *table, const GwBudget *budget, GwAnswer *answer);
GwVerdict gw_link_search_orders (GwLinkTable *table, const GwBudget *budget, GwAnswer *answer);

/* Solutions that a player can join anywhere along their way, even by other walks than their own. */

#pragma once

#include "core/gw-rules.h"

/* An empty list of plans. */
GPtrArray *gw_plans_new (void);
/* The copy may go to another thread. */
GPtrArray *gw_plans_copy (const GPtrArray *plans);
/* The characters of all their moves, which is about the work of following them. */
gsize gw_plans_get_length (const GPtrArray *plans);
/* @moves are said to win from @origin. Only a few plans are kept; one that @comes_first pushes out
 * the last. */
void gw_plans_add (GPtrArray *plans,
                   const GwPosition *origin,
                   const char *moves,
                   gboolean comes_first);
/* Moves that have been replayed to win from @position, or nullptr if it is on no plan's way. That
 * plan then comes first. */
char *gw_plans_follow (GPtrArray *plans, const GwPosition *position);

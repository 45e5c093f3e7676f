/* A solution that a player can join anywhere along its way, even by other walks than its own. */

#pragma once

#include "core/gw-rules.h"

typedef struct _GwPlan GwPlan;

/* @moves are said to win from @origin. */
GwPlan *gw_plan_new (const GwPosition *origin, const char *moves);
void gw_plan_free (GwPlan *plan);

/* Moves that have been replayed to win from @position, or NULL if it is not on the plan's way. */
char *gw_plan_resume (const GwPlan *plan, const GwPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPlan, gw_plan_free)

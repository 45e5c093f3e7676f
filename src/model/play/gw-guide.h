/* Keeps the plans of a game, and finds the way along one of them from where the player is. Long
 * plans are followed in the background. */

#pragma once

#include "core/gw-rules.h"

typedef struct _GwGuide GwGuide;

/* @on_looked is called when a look in the background has ended, or must start again. */
GwGuide *gw_guide_new (void (*on_looked) (gpointer user_data), gpointer user_data);
void gw_guide_free (GwGuide *self);

/* As gw_plans_add(). */
void gw_guide_add (GwGuide *self,
                   const GwPosition *origin,
                   const char *moves,
                   gboolean comes_first);
/* Call it at each move. */
void gw_guide_forget (GwGuide *self);

/* Moves that win from @position, or nullptr if it is on no plan's way or the guide is looking. They
 * last until the next move or plan. */
const char *gw_guide_find_way (GwGuide *self, const GwPosition *position);
gboolean gw_guide_is_looking (const GwGuide *self);

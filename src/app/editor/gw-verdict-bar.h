/* Says whether the board can be solved, and offers the next step: Watch, Stop or Search Longer.
 *
 * An edit takes the old answer down at once. So that this does not flicker, the bar keeps its size,
 * and "Checking…" stays for a moment once it is up: through a whole drag, if that keeps editing. */

#pragma once

#include <adwaita.h>

#include "app/board/gw-board-view.h"
#include "model/gw-validator.h"

#define GW_TYPE_VERDICT_BAR (gw_verdict_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwVerdictBar, gw_verdict_bar, GW, VERDICT_BAR, GtkBox)

/* Once. */
void gw_verdict_bar_bind (GwVerdictBar *self,
                          const GwRules *rules,
                          GwValidator *validator,
                          GwBoardView *board);

/* The game's overlays, the figures of the check, and the difficulty. */

#pragma once

#include <gtk/gtk.h>

#include "app/board/gw-board-view.h"
#include "model/gw-document.h"
#include "model/gw-validator.h"

#define GW_TYPE_ANALYSIS (gw_analysis_get_type ())
G_DECLARE_FINAL_TYPE (GwAnalysis, gw_analysis, GW, ANALYSIS, GtkBox)

/* Once. */
void gw_analysis_bind (GwAnalysis *self,
                       GwDocument *document,
                       GwValidator *validator,
                       GwBoardView *board);

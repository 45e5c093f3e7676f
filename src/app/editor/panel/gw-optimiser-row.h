/* Shortens a solution in the background, and stores the result beside it. Shows itself, with a Stop
 * button, only while it works. */

#pragma once

#include <gtk/gtk.h>

#include "model/gw-document.h"

#define GW_TYPE_OPTIMISER_ROW (gw_optimiser_row_get_type ())
G_DECLARE_FINAL_TYPE (GwOptimiserRow, gw_optimiser_row, GW, OPTIMISER_ROW, GtkBox)

/* Once. */
void gw_optimiser_row_bind (GwOptimiserRow *self, GwDocument *document);
/* @moves solve the current level. Takes over from any search under way. */
void gw_optimiser_row_start (GwOptimiserRow *self, const char *moves, GwMetric metric);

/* A picture of one cell, as for a palette button. It follows the theme and the skin. */

#pragma once

#include <gtk/gtk.h>

#include "core/gw-rules.h"

#define GW_TYPE_CELL_ICON (gw_cell_icon_get_type ())
G_DECLARE_FINAL_TYPE (GwCellIcon, gw_cell_icon, GW, CELL_ICON, GtkWidget)

GtkWidget *gw_cell_icon_new (const GwRules *rules, GwCell cell, int size);

/* What a window shows while it has no document: everything to play or to draw, one click away. It
 * works through the window's actions. */

#pragma once

#include <adwaita.h>

#include "model/play/gw-progress.h"

#define GW_TYPE_START_PAGE (gw_start_page_get_type ())
G_DECLARE_FINAL_TYPE (GwStartPage, gw_start_page, GW, START_PAGE, AdwBin)

GtkWidget *gw_start_page_new (GwProgress *progress);

/* Asks what to export or print, with a preview, and stays until the work is done. Closing it
 * cancels the work. */

#pragma once

#include <adwaita.h>

#include "model/gw-document.h"

#define GW_TYPE_SHARE_WINDOW (gw_share_window_get_type ())
G_DECLARE_FINAL_TYPE (GwShareWindow, gw_share_window, GW, SHARE_WINDOW, AdwWindow)

GtkWindow *gw_share_window_new (GtkWindow *parent,
                                GwDocument *document,
                                const char *name,
                                gboolean printing);

/* Goes on as if the user had chosen @file to export to. */
void gw_share_window_export (GwShareWindow *self, GFile *file);

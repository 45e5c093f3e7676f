/* Takes levels through the system's print dialog. Pages are drawn on another thread. */

#pragma once

#include <gtk/gtk.h>

#include "render/gw-booklet.h"

/* Holds a reference to @plates. The size of the page comes from the printer. */
GtkPrintOperation *gw_print_operation_new (GArray *plates,
                                           const GwInfo *info,
                                           const GwExportOptions *options);

/* Tells the user if it fails, and remembers their settings for the next time. */
void gw_print_operation_run (GtkPrintOperation *operation, GtkWindow *parent);

/* Export and Print. Each asks what to include, works on a snapshot of the document off the main
 * thread, and reports how it went. @name is the document's file name, or its title if it has none.
 */

#pragma once

#include <gtk/gtk.h>

#include "model/gw-document.h"

void gw_share_present_export (GtkWindow *parent, GwDocument *document, const char *name);
void gw_share_present_print (GtkWindow *parent, GwDocument *document, const char *name);

#include "app/share/gw-share.h"

#include "app/share/gw-share-window.h"

void
gw_share_present_export (GtkWindow *parent, GwDocument *document, const char *name)
{
  gtk_window_present (gw_share_window_new (parent, document, name, FALSE));
}

void
gw_share_present_print (GtkWindow *parent, GwDocument *document, const char *name)
{
  gtk_window_present (gw_share_window_new (parent, document, name, TRUE));
}

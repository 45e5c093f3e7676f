/* Actions that work on a document, and so take their turn after its background edits. */

#pragma once

#include <gtk/gtk.h>

#include "model/gw-document.h"

typedef struct
{
  GtkWidget *widget; /* an action that waits is dropped if this is hidden meanwhile */
  gpointer user_data;
  GwDocument *(*get_document) (gpointer user_data);
} GwActionContext;

/* As g_action_map_add_action_entries(). @entries must be static, and all have an activate function.
 */
void gw_document_actions_add (gpointer map,
                              const GActionEntry *entries,
                              int n_entries,
                              GwActionContext context);
/* The same, in a new group of the context's widget. */
GActionMap *gw_document_actions_install (const char *prefix,
                                         const GActionEntry *entries,
                                         int n_entries,
                                         GwActionContext context);

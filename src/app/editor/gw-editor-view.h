/* The editor: tools, board, verdict bar and details panel, for the current level of a document.
 *
 * Every edit, typing included, is in the document at once, so the window undoes and saves through
 * the document. Grabbing the focus gives it to
 * the board.
 *
 * ::watch (const char *moves): the user wants to see these moves played on the current level. */

#pragma once

#include <adwaita.h>

#include "model/gw-document.h"
#include "model/gw-validator.h"

#define GW_TYPE_EDITOR_VIEW (gw_editor_view_get_type ())
G_DECLARE_FINAL_TYPE (GwEditorView, gw_editor_view, GW, EDITOR_VIEW, AdwBin)

/* @validator follows @document. */
GtkWidget *gw_editor_view_new (GwDocument *document, GwValidator *validator);

/* In for positive @steps, out for negative; 0 fits the board to the view. */
void gw_editor_view_zoom (GwEditorView *self, int steps);

/* The size of the current level, and its game's options. */

#pragma once

#include <gtk/gtk.h>

#include "model/gw-document.h"

#define GW_TYPE_BOARD_FORM (gw_board_form_get_type ())
G_DECLARE_FINAL_TYPE (GwBoardForm, gw_board_form, GW, BOARD_FORM, GtkBox)

/* Once. */
void gw_board_form_bind (GwBoardForm *self, GwDocument *document);

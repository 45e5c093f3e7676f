/* The title, author and notes of the current level, or of the collection. Each letter goes to the
 * document as it is typed, and a run of typing is one undo step. */

#pragma once

#include <gtk/gtk.h>

#include "model/gw-document.h"

#define GW_TYPE_INFO_FORM (gw_info_form_get_type ())
G_DECLARE_FINAL_TYPE (GwInfoForm, gw_info_form, GW, INFO_FORM, GtkBox)

/* Once. */
void gw_info_form_bind (GwInfoForm *self, GwDocument *document, gboolean is_of_collection);

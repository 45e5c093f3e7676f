/* A selected rectangle of the current level. Its cells float: until the document changes in some
 * other way, moving or turning them brings back whatever they had covered. Each call that edits is
 * one undo step. */

#pragma once

#include "app/editor/drawing/gw-rework.h"

typedef struct
{
  GwRect rect; /* empty if nothing is selected */

  /*< private >*/
  GwBoard *covered;
  guint64 revision; /* of the document that @covered is true of */
} GwSelection;

void gw_selection_clear (GwSelection *selection);
/* Selects the part of @rect that is on @board. */
void gw_selection_set (GwSelection *selection, const GwBoard *board, GwRect rect);

void gw_selection_erase (GwSelection *selection, GwDocument *document);
/* Puts @clip down and selects it. Returns FALSE if the board cannot grow to hold it. */
gboolean gw_selection_paste (GwSelection *selection,
                             GwDocument *document,
                             const GwBoard *clip,
                             GwPoint at);
void gw_selection_move (GwSelection *selection, GwDocument *document, GwPoint by, gboolean copies);
/* Turns the whole level, stored moves and all, if the selection leaves nothing out or is no more
 * than one cell. */
void gw_selection_turn (GwSelection *selection, GwDocument *document, GwTurn turn);

#include "app/editor/drawing/gw-selection.h"

static GwRework
begin_rework (GwDocument *document)
{
  const GwLevel *level = gw_document_get_level (document);

  return gw_rework_make (level->rules, level->board);
}

/* Takes the selected cells off the board. */
static void
lift (const GwSelection *selection, GwDocument *document, GwRework *rework)
{
  GwRect rect = selection->rect;
  gboolean floats =
      selection->covered != NULL && selection->revision == gw_document_get_revision (document);
  g_autoptr (GwBoard) beneath =
      floats ? gw_board_ref (selection->covered) : gw_board_new (rect.width, rect.height);

  gw_rework_put (rework, beneath, (GwPoint){ rect.x, rect.y });
}

/* Commits nothing if part of @clip would be lost past the largest side. */
static gboolean
drop (
    GwSelection *selection, GwDocument *document, GwRework *rework, const GwBoard *clip, GwPoint at)
{
  GwRect wanted = { at.x, at.y, clip->width, clip->height };
  GwRect place = gw_rework_open (rework, wanted);

  if (place.width != wanted.width || place.height != wanted.height)
    return FALSE;

  GwBoard *covered = gw_rework_get (rework, wanted);

  gw_rework_put (rework, clip, at);
  gw_rework_commit (rework, document);
  gw_selection_clear (selection);
  *selection = (GwSelection){ place, covered, gw_document_get_revision (document) };
  return TRUE;
}

static void
turn_level (GwSelection *selection, GwDocument *document, GwTurn turn)
{
  const GwBoard *board = gw_document_get_level (document)->board;
  GwTransform transform = { board->width, board->height, turn };
  GwRect rect = selection->rect;
  GwPoint first = { rect.x, rect.y };
  GwPoint last = { rect.x + rect.width - 1, rect.y + rect.height - 1 };

  gw_document_turn (document, turn);
  if (!gw_rect_is_empty (rect))
    gw_selection_set (selection, gw_document_get_level (document)->board,
                      gw_rect_between (gw_transform_point (&transform, first),
                                       gw_transform_point (&transform, last)));
}

void
gw_selection_clear (GwSelection *selection)
{
  g_clear_pointer (&selection->covered, gw_board_unref);
  selection->rect = (GwRect){ 0 };
}

void
gw_selection_set (GwSelection *selection, const GwBoard *board, GwRect rect)
{
  gw_selection_clear (selection);
  selection->rect = gw_rect_intersect (rect, gw_board_rect (board));
}

void
gw_selection_erase (GwSelection *selection, GwDocument *document)
{
  g_auto (GwRework) rework = begin_rework (document);

  lift (selection, document, &rework);
  gw_rework_commit (&rework, document);
  gw_selection_clear (selection);
}

gboolean
gw_selection_paste (GwSelection *selection, GwDocument *document, const GwBoard *clip, GwPoint at)
{
  g_auto (GwRework) rework = begin_rework (document);

  return drop (selection, document, &rework, clip, at);
}

void
gw_selection_move (GwSelection *selection, GwDocument *document, GwPoint by, gboolean copies)
{
  g_auto (GwRework) rework = begin_rework (document);
  g_autoptr (GwBoard) clip = gw_rework_get (&rework, selection->rect);
  GwRect rect = selection->rect;

  if (!copies)
    lift (selection, document, &rework);
  drop (selection, document, &rework, clip, (GwPoint){ rect.x + by.x, rect.y + by.y });
}

void
gw_selection_turn (GwSelection *selection, GwDocument *document, GwTurn turn)
{
  const GwBoard *board = gw_document_get_level (document)->board;
  GwRect rect = selection->rect;

  if (rect.width * rect.height <= 1 ||
      gw_rect_equal (gw_rect_union (rect, gw_board_get_content (board)), rect))
    {
      turn_level (selection, document, turn);
      return;
    }

  g_auto (GwRework) rework = begin_rework (document);
  g_autoptr (GwBoard) clip = gw_rework_get (&rework, selection->rect);
  g_autoptr (GwBoard) turned = gw_board_turn (clip, turn);

  /* Division rounds towards zero, so a second quarter turn comes back to the same place. */
  lift (selection, document, &rework);
  drop (selection, document, &rework, turned,
        (GwPoint){ rect.x + (rect.width - turned->width) / 2,
                   rect.y + (rect.height - turned->height) / 2 });
}

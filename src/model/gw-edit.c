#include "model/gw-edit.h"

#include "model/gw-worker.h"

#define EXCHANGE(a, b)                                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    typeof (a) held = (a);                                                                         \
    (a) = (b);                                                                                     \
    (b) = held;                                                                                    \
  }                                                                                                \
  G_STMT_END

static void
clear_edit (gpointer data)
{
  GwEdit *edit = data;

  switch (edit->kind)
    {
    case GW_EDIT_CELLS:
      gw_patch_free (edit->patch);
      break;
    case GW_EDIT_BOARD:
      gw_board_unref (edit->board);
      break;
    case GW_EDIT_RECORDS:
      g_ptr_array_unref (edit->records);
      break;
    case GW_EDIT_LEVEL_INFO:
    case GW_EDIT_COLLECTION_INFO:
      gw_info_clear (&edit->info);
      break;
    case GW_EDIT_SPLICE:
      gw_worker_discard (edit->absent, (GDestroyNotify) g_ptr_array_unref);
      break;
    case GW_EDIT_FRAME:
      break;
    }
}

static void
toggle_frame (GwEdit *edit, GwLevel *level)
{
  g_autoptr (GwBoard) old = level->board;

  level->board = gw_board_reframe (old, edit->frame);
  edit->frame = (GwRect){ -edit->frame.x, -edit->frame.y, old->width, old->height };
}

static void
toggle_splice (GwEdit *edit, GPtrArray *levels)
{
  gsize n_levels = 0;
  g_autofree gpointer *old = g_ptr_array_steal (levels, &n_levels);
  gsize n_added = 0;
  g_autofree gpointer *added = g_ptr_array_steal (edit->absent, &n_added);

  for (guint i = 0; i < edit->index; i++)
    g_ptr_array_add (levels, old[i]);
  for (guint i = 0; i < n_added; i++)
    g_ptr_array_add (levels, added[i]);
  for (guint i = edit->index; i < n_levels; i++)
    g_ptr_array_add (i < edit->index + edit->n_present ? edit->absent : levels, old[i]);
  edit->n_present = (guint) n_added;
}

GwRect
gw_edit_toggle (GwEdit *edit, GwCollection *collection)
{
  gboolean has_level = edit->kind != GW_EDIT_COLLECTION_INFO && edit->kind != GW_EDIT_SPLICE;
  GwLevel *level = has_level ? gw_collection_edit_level (collection, edit->index) : nullptr;

  switch (edit->kind)
    {
    case GW_EDIT_CELLS:
      return gw_patch_toggle (edit->patch, gw_board_unshare (&level->board), nullptr);
    case GW_EDIT_FRAME:
      toggle_frame (edit, level);
      break;

    case GW_EDIT_BOARD:
      EXCHANGE (edit->board, level->board);
      edit->shift = (GwPoint){ -edit->shift.x, -edit->shift.y };
      break;
    case GW_EDIT_RECORDS:
      EXCHANGE (edit->records, level->records);
      break;
    case GW_EDIT_LEVEL_INFO:
      EXCHANGE (edit->info, level->info);
      break;
    case GW_EDIT_COLLECTION_INFO:
      EXCHANGE (edit->info, collection->info);
      break;
    case GW_EDIT_SPLICE:
      toggle_splice (edit, collection->levels);
      break;
    }
  return (GwRect){};
}

GArray *
gw_edits_new (void)
{
  GArray *edits = g_array_new (FALSE, FALSE, sizeof (GwEdit));

  g_array_set_clear_func (edits, clear_edit);
  return edits;
}

#include "core/gw-patch.h"

typedef struct
{
  guint32 target : 2;
  guint32 index : 30;
  guint32 difference;
} Change;

struct _GwPatch
{
  Change *changes;
  guint n_changes, capacity;
};

static void
reserve (GwPatch *patch, guint capacity)
{
  patch->capacity = capacity;
  patch->changes = g_renew (Change, patch->changes, capacity);
}

GwPatch *
gw_patch_new (void)
{
  return g_new0 (GwPatch, 1);
}

void
gw_patch_free (GwPatch *patch)
{
  g_free (patch->changes);
  g_free (patch);
}

gboolean
gw_patch_is_empty (const GwPatch *patch)
{
  return patch->n_changes == 0;
}

void
gw_patch_trim (GwPatch *patch)
{
  reserve (patch, patch->n_changes);
}

void
gw_patch_record (GwPatch *patch, GwPatchTarget target, int index, int difference)
{
  if (patch == NULL || difference == 0)
    return;
  if (patch->n_changes == patch->capacity)
    reserve (patch, MAX (8, 2 * patch->capacity));
  patch->changes[patch->n_changes++] = (Change){ target, (guint32) index, (guint32) difference };
}

void
gw_patch_set_cell (GwPatch *patch, GwBoard *board, int cell, GwCell value)
{
  GwCell old = gw_board_get (board, cell);

  gw_patch_record (patch, GW_PATCH_CELL, cell,
                   (old.ground ^ value.ground) | (old.piece ^ value.piece) << 8);
  gw_board_set (board, cell, value);
}

void
gw_patch_set_board (GwPatch *patch, GwBoard *board, const GwBoard *target)
{
  g_return_if_fail (board->width == target->width && board->height == target->height);

  for (int cell = 0; cell < gw_board_n_cells (board); cell++)
    if (!gw_cell_equal (gw_board_get (board, cell), gw_board_get (target, cell)))
      gw_patch_set_cell (patch, board, cell, gw_board_get (target, cell));
  for (int option = 0; option < GW_MAX_OPTIONS; option++)
    {
      gw_patch_record (patch, GW_PATCH_OPTION, option,
                       board->options[option] ^ target->options[option]);
      board->options[option] = target->options[option];
    }
}

GwRect
gw_patch_toggle (const GwPatch *patch, GwBoard *board, int *counters)
{
  GwRect touched = { 0 };

  for (guint i = 0; i < patch->n_changes; i++)
    {
      Change change = patch->changes[i];

      if (change.target == GW_PATCH_CELL)
        {
          GwPoint point = gw_board_point (board, change.index);

          board->ground[change.index] ^= (guint8) change.difference;
          board->piece[change.index] ^= (guint8) (change.difference >> 8);
          if (!gw_rect_contains (touched, point))
            touched = gw_rect_union (touched, (GwRect){ point.x, point.y, 1, 1 });
        }
      else
        {
          int *values = change.target == GW_PATCH_OPTION ? board->options : counters;

          values[change.index] ^= (int) change.difference;
        }
    }
  return touched;
}

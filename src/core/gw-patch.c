#include "core/gw-patch.h"

#include <string.h>

constexpr int COMPARED_AT_ONCE = 256;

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

static void
record_cell (GwPatch *patch, int cell, GwCell a, GwCell b)
{
  gw_patch_record (patch, GW_PATCH_CELL, cell, (a.ground ^ b.ground) | (a.piece ^ b.piece) << 8);
}

GwPatch *
gw_patch_new (void)
{
  return g_new0 (GwPatch, 1);
}

GwPatch *
gw_patch_new_between (const GwBoard *a, const GwBoard *b, guint most_cells)
{
  if (a->width != b->width || a->height != b->height)
    return nullptr;

  g_autoptr (GwPatch) patch = gw_patch_new ();

  for (int first = 0; first < gw_board_n_cells (a); first += COMPARED_AT_ONCE)
    {
      int length = MIN (COMPARED_AT_ONCE, gw_board_n_cells (a) - first);

      if (memcmp (a->ground + first, b->ground + first, (gsize) length) == 0 &&
          memcmp (a->piece + first, b->piece + first, (gsize) length) == 0)
        continue;
      for (int cell = first; cell < first + length; cell++)
        record_cell (patch, cell, gw_board_get (a, cell), gw_board_get (b, cell));
      if (patch->n_changes > most_cells)
        return nullptr;
    }
  for (int option = 0; option < GW_MAX_OPTIONS; option++)
    gw_patch_record (patch, GW_PATCH_OPTION, option, a->options[option] ^ b->options[option]);
  gw_patch_trim (patch);
  return g_steal_pointer (&patch);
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
  if (patch == nullptr || difference == 0)
    return;
  if (patch->n_changes == patch->capacity)
    reserve (patch, MAX (8, 2 * patch->capacity));
  patch->changes[patch->n_changes++] = (Change){ target, (guint32) index, (guint32) difference };
}

void
gw_patch_set_cell (GwPatch *patch, GwBoard *board, int cell, GwCell value)
{
  record_cell (patch, cell, gw_board_get (board, cell), value);
  gw_board_set (board, cell, value);
}

GwRect
gw_patch_toggle (const GwPatch *patch, GwBoard *board, int *counters)
{
  GwRect touched = {};

  for (guint i = 0; i < patch->n_changes; i++)
    {
      Change change = patch->changes[i];

      if (change.target == GW_PATCH_CELL)
        {
          GwPoint point = gw_board_point (board, change.index);

          board->ground[change.index] ^= (guint8) change.difference;
          board->piece[change.index] ^= (guint8) (change.difference >> 8);
          if (!gw_rect_contains (touched, point))
            touched = gw_rect_union (touched, gw_rect_of_point (point));
        }
      else
        {
          int *values = change.target == GW_PATCH_OPTION ? board->options : counters;

          values[change.index] ^= (int) change.difference;
        }
    }
  return touched;
}

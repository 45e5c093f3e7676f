#include "core/gw-region.h"

#include <string.h>

static inline gboolean
is_fillable (const GwBoard *board, const guint8 *mask, int cell, guint8 old)
{
  return mask[cell] == old && board->ground[cell] != GW_GROUND_WALL;
}

/* Queues one cell of each fillable run in [first, end). */
static void
queue_runs (const GwBoard *board, const guint8 *mask, int first, int end, guint8 old, GArray *queue)
{
  gboolean in_run = FALSE;

  for (int cell = first; cell < end; cell++)
    {
      gboolean fillable = is_fillable (board, mask, cell, old);

      if (fillable && !in_run)
        g_array_append_val (queue, cell);
      in_run = fillable;
    }
}

/* The edge cell after @cell, in reading order. */
static int
next_on_edge (const GwBoard *board, int cell)
{
  GwPoint point = gw_board_point (board, cell);
  gboolean skips_interior = point.x == 0 && point.y > 0 && point.y < board->height - 1;

  return cell + (skips_interior ? MAX (board->width - 1, 1) : 1);
}

int
gw_region_fill (const GwBoard *board, guint8 *mask, int start, guint8 mark)
{
  g_autoptr (GArray) queue = gw_cells_new ();
  guint8 old = mask[start];
  int width = board->width;
  int count = 0;

  g_return_val_if_fail (old != mark, 0);

  g_array_append_val (queue, start);
  while (queue->len > 0)
    {
      int first = g_array_index (queue, int, --queue->len);
      int row = first - first % width;
      int end = first + 1;

      if (!is_fillable (board, mask, first, old))
        continue;
      while (first > row && is_fillable (board, mask, first - 1, old))
        first--;
      while (end < row + width && is_fillable (board, mask, end, old))
        end++;

      memset (mask + first, mark, (gsize) (end - first));
      count += end - first;
      if (row > 0)
        queue_runs (board, mask, first - width, end - width, old, queue);
      if (row + width < gw_board_n_cells (board))
        queue_runs (board, mask, first + width, end + width, old, queue);
    }
  return count;
}

guint8 *
gw_region_of_player (const GwBoard *board)
{
  int player = gw_board_find_piece (board, GW_PIECE_PLAYER);

  if (player == GW_NO_CELL)
    return NULL;

  guint8 *mask = g_malloc0 ((gsize) gw_board_n_cells (board));

  gw_region_fill (board, mask, player, TRUE);
  return mask;
}

guint8 *
gw_region_outside (const GwBoard *board)
{
  guint8 *mask = g_malloc0 ((gsize) gw_board_n_cells (board));
  int count = 0;

  for (int cell = 0; cell < gw_board_n_cells (board); cell = next_on_edge (board, cell))
    if (is_fillable (board, mask, cell, FALSE))
      count += gw_region_fill (board, mask, cell, TRUE);

  int player = count > 0 ? gw_board_find_piece (board, GW_PIECE_PLAYER) : GW_NO_CELL;

  if (player != GW_NO_CELL && mask[player])
    gw_region_fill (board, mask, player, FALSE);
  return mask;
}

GArray *
gw_region_find_gaps (const GwBoard *board, const guint8 *mask)
{
  GArray *gaps = gw_cells_new ();

  for (int cell = 0; cell < gw_board_n_cells (board); cell = next_on_edge (board, cell))
    if (mask[cell])
      g_array_append_val (gaps, cell);
  return gaps;
}

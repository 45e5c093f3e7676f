#include "core/gw-board.h"

#include <string.h>

#include "core/gw-blocks.h"

static gsize
size_of_planes (const GwBoard *board)
{
  return 2 * (gsize) gw_board_n_cells (board);
}

static GwBoard *
new_with_options_of (const GwBoard *board, int width, int height)
{
  GwBoard *result = gw_board_new (width, height);

  memcpy (result->options, board->options, sizeof board->options);
  return result;
}

/* Copies a plane, with the given distances between neighbours in the copy. */
static void
scatter (const guint8 *from, int width, int height, guint8 *to, int per_x, int per_y)
{
  /* Where the axes swap, a narrow strip at a time stays in the cache. */
  int strip = ABS (per_x) == 1 ? width : 8;

  for (int top = 0; top < height; top += 256)
    for (int left = 0; left < width; left += strip)
      for (int y = top; y < MIN (top + 256, height); y++)
        for (int x = left; x < MIN (left + strip, width); x++)
          to[x * per_x + y * per_y] = from[y * width + x];
}

GwBoard *
gw_board_new (int width, int height)
{
  gsize n_cells = (gsize) width * (gsize) height;
  GwBoard *board = gw_block_new_ready (sizeof (GwBoard) + 2 * n_cells);

  board->width = width;
  board->height = height;
  board->ground = (guint8 *) (board + 1);
  board->piece = board->ground + n_cells;
  g_atomic_ref_count_init (&board->references);
  return board;
}

GwBoard *
gw_board_copy (const GwBoard *board)
{
  GwBoard *copy = new_with_options_of (board, board->width, board->height);

  memcpy (copy->ground, board->ground, size_of_planes (board));
  return copy;
}

GwBoard *
gw_board_ref (const GwBoard *board)
{
  GwBoard *shared = (GwBoard *) board;

  g_atomic_ref_count_inc (&shared->references);
  return shared;
}

void
gw_board_unref (GwBoard *board)
{
  if (g_atomic_ref_count_dec (&board->references))
    gw_block_free (board, sizeof (GwBoard) + size_of_planes (board));
}

GwBoard *
gw_board_unshare (GwBoard **board)
{
  if (!g_atomic_ref_count_compare (&(*board)->references, 1))
    {
      g_autoptr (GwBoard) shared = *board;

      *board = gw_board_copy (shared);
    }
  return *board;
}

gboolean
gw_board_has_same_cells (const GwBoard *a, const GwBoard *b)
{
  return a == b || (a->width == b->width && a->height == b->height &&
                    memcmp (a->ground, b->ground, size_of_planes (a)) == 0);
}

gboolean
gw_board_equal (const GwBoard *a, const GwBoard *b)
{
  return memcmp (a->options, b->options, sizeof a->options) == 0 && gw_board_has_same_cells (a, b);
}

GwBoard *
gw_board_reframe (const GwBoard *board, GwRect frame)
{
  GwBoard *result = new_with_options_of (board, frame.width, frame.height);
  GwRect kept = gw_rect_intersect (frame, gw_board_rect (board));

  for (int y = kept.y; y < kept.y + kept.height; y++)
    {
      int from = y * board->width + kept.x;
      int to = (y - frame.y) * frame.width + kept.x - frame.x;

      memcpy (result->ground + to, board->ground + from, (gsize) kept.width);
      memcpy (result->piece + to, board->piece + from, (gsize) kept.width);
    }
  return result;
}

GwBoard *
gw_board_turn (const GwBoard *board, GwTurn turn)
{
  GwTransform transform = { .width = board->width, .height = board->height, .turn = turn };
  GwBoard *result = turn & GW_TURN_TRANSPOSE
                        ? new_with_options_of (board, board->height, board->width)
                        : new_with_options_of (board, board->width, board->height);
  GwPoint origin = gw_transform_point (&transform, (GwPoint){ 0, 0 });
  GwPoint across = gw_point_step ((GwPoint){}, gw_turn_direction (turn, GW_RIGHT));
  GwPoint down = gw_point_step ((GwPoint){}, gw_turn_direction (turn, GW_DOWN));
  int first = origin.y * result->width + origin.x;
  int per_x = across.y * result->width + across.x;
  int per_y = down.y * result->width + down.x;

  scatter (board->ground, board->width, board->height, result->ground + first, per_x, per_y);
  scatter (board->piece, board->width, board->height, result->piece + first, per_x, per_y);
  return result;
}

GwRect
gw_board_get_bounds (const GwBoard *board, const guint8 *plane, guint8 background)
{
  GwRect bounds = {};

  for (int y = 0; y < board->height; y++)
    {
      const guint8 *row = plane + y * board->width;
      int left = 0;
      int right = board->width;

      while (left < right && row[left] == background)
        left++;
      while (left < right && row[right - 1] == background)
        right--;
      if (left < right)
        bounds = gw_rect_union (bounds, (GwRect){ left, y, right - left, 1 });
    }
  return bounds;
}

GwRect
gw_board_get_content (const GwBoard *board)
{
  GwRect bounds = gw_board_get_bounds (board, board->ground, GW_GROUND_FLOOR);

  if (gw_rect_equal (bounds, gw_board_rect (board)))
    return bounds;
  return gw_rect_union (bounds, gw_board_get_bounds (board, board->piece, GW_PIECE_NONE));
}

int
gw_board_find_piece (const GwBoard *board, guint8 piece)
{
  const guint8 *found = memchr (board->piece, piece, (gsize) gw_board_n_cells (board));

  return found != nullptr ? (int) (found - board->piece) : GW_NO_CELL;
}

GArray *
gw_board_find_all (const GwBoard *board, const guint8 *plane, guint8 value)
{
  GArray *cells = gw_cells_new ();
  const guint8 *end = plane + gw_board_n_cells (board);

  for (const guint8 *byte = plane; (byte = memchr (byte, value, (gsize) (end - byte))) != nullptr;
       byte++)
    {
      int cell = (int) (byte - plane);

      g_array_append_val (cells, cell);
    }
  return cells;
}

GArray *
gw_cells_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (int));
}

#include "core/gw-marks.h"

#include "core/gw-blocks.h"

static void
clear_marks (gpointer data)
{
  GwMarks *marks = data;

  g_array_unref (marks->points);
  gw_block_free (marks->plane, (gsize) marks->width * (gsize) marks->height);
}

GwMarks *
gw_marks_new (GwMarksStyle style)
{
  GwMarks *marks = g_atomic_rc_box_new0 (GwMarks);

  marks->style = style;
  marks->points = g_array_new (FALSE, FALSE, sizeof (GwPoint));
  return marks;
}

GwMarks *
gw_marks_new_for_cells (GwMarksStyle style, const GwBoard *board, const GArray *cells)
{
  GwMarks *marks = gw_marks_new (style);

  for (guint i = 0; i < cells->len; i++)
    gw_marks_add_cell (marks, board, g_array_index (cells, int, i));
  return marks;
}

GwMarks *
gw_marks_new_with_plane (GwMarksStyle style, const GwBoard *board)
{
  GwMarks *marks = gw_marks_new (style);

  marks->plane = gw_block_new ((gsize) gw_board_n_cells (board));
  marks->width = board->width;
  marks->height = board->height;
  return marks;
}

GwMarks *
gw_marks_ref (GwMarks *marks)
{
  return g_atomic_rc_box_acquire (marks);
}

void
gw_marks_unref (GwMarks *marks)
{
  g_atomic_rc_box_release_full (marks, clear_marks);
}

void
gw_marks_add_cell (GwMarks *marks, const GwBoard *board, int cell)
{
  GwPoint point = gw_board_point (board, cell);

  g_array_append_val (marks->points, point);
}

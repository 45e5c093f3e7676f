/* Carries the top layer of one cell to another: its piece, or else its goal or wall. It has no
 * button; any tool turns into it for a gesture that carries. */

#include "model/drawing/gw-canvas.h"

/* The layer lands as the game's own brush would paint it, so it stacks only where the game does. */
static GwBrush
make_brush (const GwRules *rules, GwCell lifted)
{
  GwBrush brush = { .cell = lifted.piece != GW_PIECE_NONE ? (GwCell){ .piece = lifted.piece }
                                                          : lifted };

  for (const GwBrush *own = rules->palette; own->label != nullptr; own++)
    if (gw_cell_equal (own->cell, brush.cell))
      brush.mode = own->mode;
  return brush;
}

static GwPreview
preview (GwCanvas *canvas, const GwGesture *gesture)
{
  const GwBoard *board = gw_canvas_get_board (canvas);
  int from = gw_board_index (board, gesture->start);
  GwCell lifted = from != GW_NO_CELL ? gw_board_get (board, from) : (GwCell){};

  if (gw_cell_is_empty (lifted) || gw_point_equal (gesture->start, gesture->point))
    return (GwPreview){ .frame = gw_rect_of_point (gesture->point) };

  GwBrush brush = make_brush (gw_canvas_get_rules (canvas), lifted);
  GwStroke stroke = { gw_area_trace_path, gesture->point, gesture->point, &brush };
  GwGhost left = { gesture->start, gw_cell_erase (lifted) };

  return (GwPreview){ g_array_append_val (gw_stroke_list_ghosts (&stroke, board, 1), left) };
}

static void
finish (GwCanvas *canvas, const GwGesture *gesture)
{
  g_autoptr (GArray) ghosts = preview (canvas, gesture).ghosts;

  if (ghosts != nullptr)
    gw_ghosts_paint (ghosts, gw_canvas_get_document (canvas));
}

const GwTool gw_carry_tool = {
  .preview = preview,
  .finish = finish,
};

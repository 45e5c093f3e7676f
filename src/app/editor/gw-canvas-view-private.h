/* What the parts of GwCanvasView share: gw-canvas-view.c shows the canvas, and
 * gw-canvas-view-input.c drives it from the pointer and the keys. */

#pragma once

#include "app/editor/gw-canvas-view.h"

struct _GwCanvasView
{
  AdwBin parent_instance;

  GwBoardView *board;
  GtkLabel *readout;
  GtkWidget *hint;

  GwCanvas *canvas;
  gboolean is_pointer_down;
  gboolean is_shift_dragging; /* with the arrows, until Shift is let go */
  GwPoint drift;              /* how far the drawing has moved within the board, in all */
  GwPoint shown_cursor;
  graphene_point_t pointer;
  gboolean follows_pointer; /* it is over the board, and was used after the keyboard */
  guint follow_id;
};

void gw_canvas_view_show_cursor (GwCanvasView *self);

void gw_canvas_view_class_init_input (GtkWidgetClass *widget_class);
void gw_canvas_view_init_input (GwCanvasView *self);

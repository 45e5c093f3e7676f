#include "app/editor/gw-canvas-view-private.h"

#include <glib/gi18n.h>

#include "app/editor/gw-editor-widgets.h"
#include "app/editor/gw-guides.h"
#include "app/gw-connect.h"
#include "model/gw-worker.h"

G_DEFINE_FINAL_TYPE (GwCanvasView, gw_canvas_view, ADW_TYPE_BIN)

void
gw_canvas_view_show_cursor (GwCanvasView *self)
{
  self->shown_cursor = gw_canvas_get_cursor (self->canvas);
  gw_board_view_set_cursor (self->board, &self->shown_cursor);
}

static void
show_size (GwCanvasView *self)
{
  const GwGesture *gesture = gw_canvas_get_gesture (self->canvas);
  GwRect rect = gw_canvas_get_preview (self->canvas)->frame;

  if (gesture == nullptr || !gesture->tool->spans)
    rect = gw_canvas_get_selected (self->canvas);
  else if (gw_rect_is_empty (rect))
    rect = gw_rect_between (gesture->start, gesture->point);

  /* Translators: a width and a height. */
  g_autofree char *size = g_strdup_printf (_ ("%d × %d"), rect.width, rect.height);

  gw_label_update (self->readout, size);
  gtk_widget_set_visible (GTK_WIDGET (self->readout), !gw_rect_is_empty (rect));
}

static void
show_hint (GwCanvasView *self)
{
  const GwBoard *board = gw_canvas_get_board (self->canvas);

  gtk_widget_set_visible (self->hint, gw_canvas_get_gesture (self->canvas) == nullptr &&
                                          gw_worker_is_quick (board) &&
                                          gw_rect_is_empty (gw_board_get_content (board)));
}

static void
on_canvas_changed (GwCanvasView *self)
{
  const GwPreview *preview = gw_canvas_get_preview (self->canvas);
  const GArray *ghosts = preview->ghosts;

  gw_board_view_set_ghosts (self->board,
                            ghosts != nullptr ? (const GwGhost *) ghosts->data : nullptr,
                            ghosts != nullptr ? ghosts->len : 0);
  gw_board_view_set_selection (self->board, gw_rect_is_empty (preview->frame)
                                                ? gw_canvas_get_selected (self->canvas)
                                                : preview->frame);
  show_size (self);
  show_hint (self);

  /* Showing the cursor may pan, which must not happen under a pressed pointer. */
  if (!self->is_pointer_down &&
      !gw_point_equal (self->shown_cursor, gw_canvas_get_cursor (self->canvas)))
    gw_canvas_view_show_cursor (self);
}

static graphene_rect_t
get_board_bounds (GwCanvasView *self)
{
  const GwBoard *board = gw_canvas_get_board (self->canvas);
  graphene_rect_t first = gw_board_view_get_cell_bounds (self->board, (GwPoint){});
  graphene_rect_t last =
      gw_board_view_get_cell_bounds (self->board, (GwPoint){ board->width - 1, board->height - 1 });
  graphene_rect_t all;

  graphene_rect_union (&first, &last, &all);
  return all;
}

static void
gw_canvas_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwCanvasView *self = GW_CANVAS_VIEW (widget);
  graphene_rect_t all = get_board_bounds (self);
  graphene_rect_t view = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                             (float) gtk_widget_get_height (widget));

  gw_guides_snapshot_surround (snapshot, all, view);
  GTK_WIDGET_CLASS (gw_canvas_view_parent_class)->snapshot (widget, snapshot);
  gw_guides_snapshot_mirror (snapshot, all, gw_canvas_get_mirror (self->canvas));
}

static void
gw_canvas_view_dispose (GObject *object)
{
  GwCanvasView *self = GW_CANVAS_VIEW (object);

  self->is_pointer_down = FALSE;
  g_clear_object (&self->canvas);

  G_OBJECT_CLASS (gw_canvas_view_parent_class)->dispose (object);
  g_clear_handle_id (&self->follow_id, g_source_remove);
}

static void
gw_canvas_view_class_init (GwCanvasViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_canvas_view_dispose;
  widget_class->snapshot = gw_canvas_view_snapshot;

  g_type_ensure (GW_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, GW_EDITOR_UI ("canvas-view"));
  gtk_widget_class_bind_template_child (widget_class, GwCanvasView, board);
  gtk_widget_class_bind_template_child (widget_class, GwCanvasView, readout);
  gtk_widget_class_bind_template_child (widget_class, GwCanvasView, hint);
  gw_canvas_view_class_init_input (widget_class);
}

static void
gw_canvas_view_init (GwCanvasView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GwCanvas *
gw_canvas_view_bind (GwCanvasView *self, GwDocument *document)
{
  gw_board_view_set_editing (self->board, TRUE);
  gw_board_view_set_source (self->board, GW_BOARD_SOURCE (document));
  self->canvas = gw_canvas_new (document);
  gw_connect (self->canvas, "changed", on_canvas_changed, self);
  gw_connect (self->canvas, "chosen", gtk_widget_queue_draw, self);
  gw_canvas_view_init_input (self);
  gw_connect (document, "notify::current", gw_canvas_view_show_cursor, self);
  gw_canvas_view_show_cursor (self);
  show_hint (self);
  return self->canvas;
}

GwBoardView *
gw_canvas_view_get_board (GwCanvasView *self)
{
  return self->board;
}

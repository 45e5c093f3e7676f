#include "model/drawing/gw-canvas.h"

#include "model/drawing/gw-workshop.h"

/* A stroke of more cells than this is painted on a copy of the board, in the background. */
constexpr int PAINT_LIMIT = 65536;

struct _GwCanvas
{
  GObject parent_instance;

  GwDocument *document;
  guint level_id;
  GwWorkshop *workshop;

  const GwTool *tool;
  const GwTool *brush_tool; /* the last one that uses a brush */
  const GwBrush *brush;
  GwMirror mirror;

  GwPoint cursor;

  GwGesture gesture; /* its tool is nullptr when there is nothing to preview */
  GwPreview preview;
};

G_DEFINE_FINAL_TYPE (GwCanvas, gw_canvas, G_TYPE_OBJECT)

static guint chosen_signal;
static guint changed_signal;

static GwPoint
near_board (GwCanvas *self, GwPoint point)
{
  const GwBoard *board = gw_canvas_get_board (self);

  return (GwPoint){ CLAMP (point.x, -1, board->width), CLAMP (point.y, -1, board->height) };
}

static void
refresh (GwCanvas *self)
{
  g_clear_pointer (&self->preview.ghosts, g_array_unref);
  self->preview = self->gesture.tool != nullptr ? self->gesture.tool->preview (self, &self->gesture)
                                                : (GwPreview){};
  g_signal_emit (self, changed_signal, 0);
}

static void
announce_choice (GwCanvas *self)
{
  if (self->gesture.tool != nullptr && !self->gesture.is_pressed)
    self->gesture.tool = self->tool;
  g_signal_emit (self, chosen_signal, 0);
  refresh (self);
}

static const GwTool *
find_tool_for (GwCanvas *self, GwPoint point, GwGestureFlags flags)
{
  if (flags & GW_GESTURE_ERASES)
    return self->tool->trace != nullptr ? self->tool : &gw_eraser_tool;
  if (flags & GW_GESTURE_CARRIES && !gw_rect_contains (gw_canvas_get_selected (self), point))
    return &gw_carry_tool;
  return self->tool;
}

/* Goes back to hovering. Returns what the gesture was. */
static GwGesture
lift (GwCanvas *self)
{
  GwGesture *gesture = &self->gesture;

  g_clear_pointer (&gesture->erased, g_hash_table_unref);

  GwGesture ended = *gesture;

  *gesture = (GwGesture){ self->tool, GW_GESTURE_PLAIN, ended.point, ended.point, ended.point };
  return ended;
}

static void
close_group (GwCanvas *self, const GwGesture *gesture)
{
  if (gesture->is_pressed && gesture->tool->advance != nullptr)
    gw_document_end_group (self->document);
}

static void
follow_shift (GwCanvas *self, GwPoint shift)
{
  GwGesture *gesture = &self->gesture;
  GwPoint *points[] = { &self->cursor, &gesture->start, &gesture->previous, &gesture->point };

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    *points[i] = (GwPoint){ points[i]->x + shift.x, points[i]->y + shift.y };
}

/* Keeps what a stroke has painted so far, but takes it no further. */
static void
leave_level (GwCanvas *self)
{
  GwGesture ended = lift (self);

  self->level_id = gw_document_get_level (self->document)->id;
  self->gesture.tool = nullptr;
  self->cursor = (GwPoint){};
  close_group (self, &ended);
}

static void
on_altered (gpointer self)
{
  refresh (self);
}

static void
on_board_replaced (GwCanvas *self, const GwPoint *shift)
{
  gw_workshop_follow (self->workshop, shift != nullptr ? *shift : (GwPoint){});
  if (self->level_id != gw_document_get_level (self->document)->id)
    {
      leave_level (self);
      gw_canvas_select (self, (GwRect){});
    }
  else if (shift != nullptr)
    follow_shift (self, *shift);
  self->cursor = near_board (self, self->cursor);
  refresh (self);
}

static void
on_cells_changed (GwCanvas *self)
{
  gw_workshop_follow (self->workshop, (GwPoint){});
  refresh (self);
}

/* Where pieces go in pairs, they and not the walls are most of a level. */
static const GwBrush *
find_first_brush (const GwRules *rules)
{
  for (const GwBrush *brush = rules->palette; brush->label != nullptr; brush++)
    if (brush->in_pairs)
      return brush;
  return rules->palette;
}

static void
gw_canvas_finalize (GObject *object)
{
  GwCanvas *self = GW_CANVAS (object);

  leave_level (self);
  g_clear_pointer (&self->preview.ghosts, g_array_unref);
  gw_workshop_free (self->workshop);
  g_object_unref (self->document);

  G_OBJECT_CLASS (gw_canvas_parent_class)->finalize (object);
}

static void
gw_canvas_class_init (GwCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_canvas_finalize;

  chosen_signal = g_signal_new ("chosen", GW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                nullptr, G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", GW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                 nullptr, G_TYPE_NONE, 0);
}

static void
gw_canvas_init (GwCanvas *self)
{
  self->tool = self->brush_tool = &gw_pencil_tool;
}

GwCanvas *
gw_canvas_new (GwDocument *document)
{
  GwCanvas *self = g_object_new (GW_TYPE_CANVAS, nullptr);

  self->document = g_object_ref (document);
  self->level_id = gw_document_get_level (document)->id;
  self->workshop = gw_workshop_new (document, on_altered, self);
  self->brush = find_first_brush (gw_canvas_get_rules (self));
  g_signal_connect_object (document, "board-replaced", G_CALLBACK (on_board_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "cells-changed", G_CALLBACK (on_cells_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GwDocument *
gw_canvas_get_document (GwCanvas *self)
{
  return self->document;
}

const GwRules *
gw_canvas_get_rules (GwCanvas *self)
{
  return gw_document_get_level (self->document)->rules;
}

const GwBoard *
gw_canvas_get_board (GwCanvas *self)
{
  return gw_document_get_level (self->document)->board;
}

const GwTool *
gw_canvas_get_tool (GwCanvas *self)
{
  return self->tool;
}

void
gw_canvas_choose_tool (GwCanvas *self, const GwTool *tool)
{
  if (tool != self->tool)
    {
      gw_canvas_cancel (self);
      gw_canvas_select (self, (GwRect){});
    }
  self->tool = tool;
  if (tool->uses_brush)
    self->brush_tool = tool;
  announce_choice (self);
}

int
gw_canvas_count_brushes (GwCanvas *self)
{
  int count = 0;

  while (gw_canvas_get_rules (self)->palette[count].label != nullptr)
    count++;
  return count;
}

const GwBrush *
gw_canvas_get_brush (GwCanvas *self)
{
  return self->brush;
}

void
gw_canvas_choose_brush (GwCanvas *self, int index)
{
  self->brush = &gw_canvas_get_rules (self)->palette[index];
  gw_canvas_choose_tool (self, self->brush_tool);
}

GwMirror
gw_canvas_get_mirror (GwCanvas *self)
{
  return self->mirror;
}

void
gw_canvas_choose_mirror (GwCanvas *self, GwMirror mirror)
{
  self->mirror = mirror;
  announce_choice (self);
}

void
gw_canvas_hover (GwCanvas *self, const GwPoint *point)
{
  GwGesture *gesture = &self->gesture;

  if (gesture->is_pressed ||
      (point != nullptr && gesture->tool != nullptr && gw_point_equal (*point, gesture->point)))
    return;
  *gesture = point != nullptr ? (GwGesture){ self->tool, GW_GESTURE_PLAIN, *point, *point, *point }
                              : (GwGesture){};
  refresh (self);
}

void
gw_canvas_press (GwCanvas *self, GwPoint point, GwGestureFlags flags)
{
  const GwTool *tool = find_tool_for (self, point, flags);

  gw_canvas_cancel (self);
  self->gesture =
      (GwGesture){ tool, flags, point, point, point, TRUE, g_hash_table_new (nullptr, nullptr) };
  /* Only now, so that the gesture follows the cell that was pressed if the drawing moves. */
  gw_document_settle (self->document);
  if (tool->advance != nullptr)
    {
      gw_document_begin_group (self->document);
      tool->advance (self, &self->gesture);
    }
  refresh (self);
}

void
gw_canvas_drag (GwCanvas *self, GwPoint point)
{
  GwGesture *gesture = &self->gesture;

  if (!gesture->is_pressed || gw_point_equal (point, gesture->point))
    return;
  gesture->previous = gesture->point;
  gesture->point = point;
  if (gesture->tool->advance != nullptr)
    gesture->tool->advance (self, gesture);
  refresh (self);
}

void
gw_canvas_release (GwCanvas *self)
{
  if (!self->gesture.is_pressed)
    return;

  GwGesture ended = lift (self);

  ended.tool->finish (self, &ended);
  close_group (self, &ended);
  self->cursor = near_board (self, self->gesture.point);
  self->gesture.tool = nullptr;
  refresh (self);
}

void
gw_canvas_cancel (GwCanvas *self)
{
  if (!self->gesture.is_pressed)
    return;

  GwGesture ended = lift (self);

  if (ended.tool->advance != nullptr)
    gw_document_revert_group (self->document);
  close_group (self, &ended);
  self->cursor = near_board (self, self->cursor);
  self->gesture.tool = nullptr;
  refresh (self);
}

const GwGesture *
gw_canvas_get_gesture (GwCanvas *self)
{
  return self->gesture.is_pressed ? &self->gesture : nullptr;
}

const GwPreview *
gw_canvas_get_preview (GwCanvas *self)
{
  return &self->preview;
}

GwPoint
gw_canvas_get_cursor (GwCanvas *self)
{
  return self->cursor;
}

void
gw_canvas_move_cursor (GwCanvas *self, GwPoint point)
{
  self->cursor = self->gesture.is_pressed ? point : near_board (self, point);
  if (self->gesture.is_pressed)
    gw_canvas_drag (self, self->cursor);
  else
    gw_canvas_hover (self, nullptr);
}

GwRect
gw_canvas_get_selected (GwCanvas *self)
{
  return gw_workshop_get_selected (self->workshop);
}

gboolean
gw_canvas_has_selection (GwCanvas *self)
{
  return !gw_rect_is_empty (gw_canvas_get_selected (self));
}

void
gw_canvas_select (GwCanvas *self, GwRect rect)
{
  gw_workshop_alter (self->workshop, (GwAlteration){ GW_ALTER_SELECT, .rect = rect });
}

void
gw_canvas_alter (GwCanvas *self, GwAlteration alteration)
{
  gw_canvas_release (self);
  gw_workshop_alter (self->workshop, alteration);
}

void
gw_canvas_erase (GwCanvas *self)
{
  gw_document_settle (self->document);

  GwStroke stroke = { gw_area_trace_path, self->cursor, self->cursor, nullptr, self->mirror };

  gw_canvas_hover (self, nullptr);
  if (gw_canvas_has_selection (self))
    gw_canvas_alter (self, (GwAlteration){ GW_ALTER_ERASE });
  else
    gw_canvas_paint (self, &stroke);
  refresh (self);
}

gboolean
gw_canvas_paste (GwCanvas *self, const GwBoard *clip)
{
  gw_document_settle (self->document);
  gw_canvas_choose_tool (self, &gw_select_tool);

  GwRect rect = gw_canvas_get_selected (self);
  gboolean is_pointed_at = self->gesture.tool != nullptr;
  GwPoint at = is_pointed_at ? near_board (self, self->gesture.point) : self->cursor;

  if (is_pointed_at ? gw_rect_contains (rect, at) : gw_canvas_has_selection (self))
    at = (GwPoint){ rect.x, rect.y };

  GwRect whole = gw_rect_union (gw_board_rect (gw_canvas_get_board (self)),
                                (GwRect){ at.x, at.y, clip->width, clip->height });

  if (MAX (whole.width, whole.height) > gw_canvas_get_rules (self)->max_side)
    return FALSE;
  gw_workshop_alter (self->workshop, (GwAlteration){ GW_ALTER_PASTE, at, gw_board_ref (clip) });
  return TRUE;
}

void
gw_canvas_paint (GwCanvas *self, const GwStroke *stroke)
{
  g_autoptr (GArray) ghosts =
      gw_stroke_list_ghosts (stroke, gw_canvas_get_board (self), PAINT_LIMIT);

  if (ghosts != nullptr)
    gw_ghosts_paint (ghosts, self->document);
  else
    gw_workshop_alter (self->workshop, (GwAlteration){ GW_ALTER_PAINT, .stroke = *stroke });
}

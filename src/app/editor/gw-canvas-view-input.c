/* Drives the canvas from the pointer and the keys. */

#include "app/editor/gw-canvas-view-private.h"
#include "app/editor/gw-editor-widgets.h"
#include "app/gw-connect.h"

/* What the pointer or a key did. It reaches the canvas once any background edit is done. */
typedef struct Input Input;

struct Input
{
  void (*apply) (GwCanvasView *self, const Input *input);
  GwPoint cell; /* less the drift, so that it follows the drawing meanwhile */
  GwGestureFlags flags;
  GwDirection direction;
};

/* These mean something else wherever the board does not have the focus. */
static const GwKey board_keys[] = {
  { "<Alt>Left", "canvas.nudge::left" },
  { "<Alt>Up", "canvas.nudge::up" },
  { "<Alt>Right", "canvas.nudge::right" },
  { "<Alt>Down", "canvas.nudge::down" },
  { "<Control>Left", "canvas.insert::left" },
  { "<Control>Up", "canvas.insert::up" },
  { "<Control>Right", "canvas.insert::right" },
  { "<Control>Down", "canvas.insert::down" },
  { "<Control>Delete", "canvas.delete-rows" },
  { "<Control><Shift>Delete", "canvas.delete-columns" },
  { nullptr },
};

/* A drag that leaves the view stops at its edge, rather than drawing out of sight. */
static GwPoint
get_pointed_cell (GwCanvasView *self)
{
  GtkWidget *board = GTK_WIDGET (self->board);

  return gw_board_view_get_cell_at (self->board,
                                    CLAMP (self->pointer.x, 0, gtk_widget_get_width (board) - 1),
                                    CLAMP (self->pointer.y, 0, gtk_widget_get_height (board) - 1));
}

static void
on_board_replaced (GwCanvasView *self, const GwPoint *shift)
{
  if (shift != nullptr)
    self->drift = (GwPoint){ self->drift.x + shift->x, self->drift.y + shift->y };
}

static void
apply_input (gpointer owner, gpointer data)
{
  GwCanvasView *self = owner;
  Input *input = data;

  input->cell = (GwPoint){ input->cell.x + self->drift.x, input->cell.y + self->drift.y };
  if (self->canvas != nullptr)
    input->apply (self, input);
}

static void
submit (GwCanvasView *self, Input input)
{
  if (self->canvas == nullptr)
    return;
  input.cell = (GwPoint){ input.cell.x - self->drift.x, input.cell.y - self->drift.y };
  gw_document_when_settled (
      gw_canvas_get_document (self->canvas),
      (GwCall){ self, apply_input, g_memdup2 (&input, sizeof input), g_free });
}

static void
apply_press (GwCanvasView *self, const Input *input)
{
  self->is_shift_dragging = FALSE;
  gw_canvas_press (self->canvas, input->cell, input->flags);
}

static void
apply_drag (GwCanvasView *self, const Input *input)
{
  gw_canvas_drag (self->canvas, input->cell);
}

static void
apply_release (GwCanvasView *self, const Input *input)
{
  gw_canvas_release (self->canvas);
}

static void
apply_cancel (GwCanvasView *self, const Input *input)
{
  gw_canvas_cancel (self->canvas);
}

static void
follow_pointer (GwCanvasView *self)
{
  GwPoint cell = get_pointed_cell (self);

  if (self->is_pointer_down)
    submit (self, (Input){ apply_drag, cell });
  else if (self->follows_pointer)
    gw_canvas_hover (self->canvas, &cell);
}

static void
on_follow (gpointer user_data)
{
  GwCanvasView *self = user_data;

  self->follow_id = 0;
  follow_pointer (self);
}

/* The view also changes in the middle of an edit, which is no time to start another. */
static void
on_view_changed (GwCanvasView *self)
{
  if (self->follow_id == 0)
    self->follow_id = g_idle_add_once (on_follow, self);
}

static void
on_motion (GwCanvasView *self, double x, double y)
{
  graphene_point_t pointer = { (float) x, (float) y };

  if (self->is_pointer_down || graphene_point_equal (&pointer, &self->pointer))
    return;
  self->pointer = pointer;
  self->follows_pointer = TRUE;
  follow_pointer (self);
}

static void
on_leave (GwCanvasView *self)
{
  self->follows_pointer = FALSE;
  if (self->canvas != nullptr)
    gw_canvas_hover (self->canvas, nullptr);
}

static void
on_drag_begin (GwCanvasView *self, double x, double y, GtkGesture *drag)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag));
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag));

  if (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY)
    {
      gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gw_board_view_set_held (self->board, TRUE);
  self->is_pointer_down = TRUE;
  self->pointer = (graphene_point_t){ (float) x, (float) y };
  submit (self, (Input){ apply_press, get_pointed_cell (self),
                         (button == GDK_BUTTON_SECONDARY ? GW_GESTURE_ERASES : GW_GESTURE_PLAIN) |
                             (state & GDK_CONTROL_MASK ? GW_GESTURE_CARRIES : GW_GESTURE_PLAIN) });
}

static void
on_drag_update (GwCanvasView *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  self->pointer = (graphene_point_t){ (float) (x + dx), (float) (y + dy) };
  follow_pointer (self);
}

static void
on_drag_end (GwCanvasView *self)
{
  if (!self->is_pointer_down)
    return;
  submit (self, (Input){ apply_release });
  self->is_pointer_down = FALSE;
  gw_board_view_set_held (self->board, FALSE);
  gw_canvas_view_show_cursor (self);
}

/* A second finger has made it a pinch. */
static void
on_drag_cancel (GwCanvasView *self)
{
  if (self->is_pointer_down)
    submit (self, (Input){ apply_cancel });
}

static void
apply_step (GwCanvasView *self, const Input *input)
{
  gw_canvas_move_cursor (self->canvas,
                         gw_point_step (gw_canvas_get_cursor (self->canvas), input->direction));
}

static void
apply_shift_step (GwCanvasView *self, const Input *input)
{
  GwCanvas *canvas = self->canvas;

  if (!self->is_shift_dragging && gw_canvas_get_gesture (canvas) == nullptr)
    {
      self->is_shift_dragging = TRUE;
      gw_canvas_select (canvas, (GwRect){});
      gw_canvas_press (canvas, gw_canvas_get_cursor (canvas), GW_GESTURE_PLAIN);
    }
  apply_step (self, input);
}

static void
apply_tool (GwCanvasView *self, const Input *input)
{
  GwCanvas *canvas = self->canvas;
  gboolean is_marked = gw_canvas_get_gesture (canvas) != nullptr;

  if (!is_marked)
    gw_canvas_press (canvas, gw_canvas_get_cursor (canvas), GW_GESTURE_PLAIN);
  if (is_marked || !gw_canvas_get_tool (canvas)->spans)
    gw_canvas_release (canvas);
}

static void
apply_erase (GwCanvasView *self, const Input *input)
{
  gw_canvas_erase (self->canvas);
}

static Input
read_key (guint keyval, gboolean shifted)
{
  /* The arrows' key values are in the same order as the directions. */
  guint arrow = keyval - (keyval >= GDK_KEY_KP_Left ? GDK_KEY_KP_Left : GDK_KEY_Left);

  if (arrow < GW_N_DIRECTIONS)
    return (Input){ shifted ? apply_shift_step : apply_step, .direction = (GwDirection) arrow };
  if (keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    return (Input){ apply_tool };
  if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete || keyval == GDK_KEY_BackSpace)
    return (Input){ apply_erase };
  return (Input){};
}

static gboolean
on_key_pressed (GwCanvasView *self, guint keyval, guint keycode, GdkModifierType state)
{
  Input input = read_key (keyval, (state & GDK_SHIFT_MASK) != 0);

  if (self->is_pointer_down || state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || input.apply == nullptr)
    return GDK_EVENT_PROPAGATE;
  submit (self, input);
  self->follows_pointer = FALSE;
  gw_canvas_view_show_cursor (self);
  return GDK_EVENT_STOP;
}

static void
apply_shift_up (GwCanvasView *self, const Input *input)
{
  if (!self->is_shift_dragging)
    return;
  self->is_shift_dragging = FALSE;
  gw_canvas_release (self->canvas);
}

static void
apply_alt_up (GwCanvasView *self, const Input *input)
{
  const GwGesture *gesture = gw_canvas_get_gesture (self->canvas);

  if (!self->is_shift_dragging && gesture != nullptr && gesture->flags & GW_GESTURE_CARRIES)
    gw_canvas_release (self->canvas);
}

static void
on_key_released (GwCanvasView *self, guint keyval)
{
  if (keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R)
    submit (self, (Input){ apply_shift_up });
  else if ((keyval == GDK_KEY_Alt_L || keyval == GDK_KEY_Alt_R) && !self->is_pointer_down)
    submit (self, (Input){ apply_alt_up });
}

static void
on_focus_left (GwCanvasView *self)
{
  submit (self, (Input){ apply_shift_up });
  if (!self->is_pointer_down)
    submit (self, (Input){ apply_cancel });
}

void
gw_canvas_view_class_init_input (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, on_view_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_left);
}

void
gw_canvas_view_init_input (GwCanvasView *self)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gw_keys_add (shortcuts, board_keys);
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);
  gw_connect (gw_canvas_get_document (self->canvas), "board-replaced", on_board_replaced, self);
}

#include "app/editor/gw-editor-view.h"

#include "app/editor/gw-canvas-actions.h"
#include "app/editor/gw-canvas-view.h"
#include "app/editor/gw-clipboard-actions.h"
#include "app/editor/gw-editor-widgets.h"
#include "app/editor/gw-generate-dialog.h"
#include "app/editor/gw-narrator.h"
#include "app/editor/gw-toolbar.h"
#include "app/editor/gw-verdict-bar.h"
#include "app/editor/panel/gw-details.h"
#include "app/gw-access.h"
#include "app/gw-connect.h"
#include "app/gw-document-actions.h"
#include "app/gw-later.h"

/* Any narrower, and the panel would leave the board too little room. */
constexpr int LEAST_WIDTH_FOR_PANEL = 670;

struct _GwEditorView
{
  AdwBin parent_instance;

  GwToolbar *toolbar;
  GwCanvasView *canvas_view;
  GwVerdictBar *verdict_bar;
  GtkRevealer *panel;
  GtkViewport *viewport;

  GwCanvas *canvas;
  GwValidator *validator;
  GwDetails *details;       /* nullptr until the first frames are out of the way */
  gboolean is_panel_chosen; /* by the user, so it no longer follows the width */
};

G_DEFINE_FINAL_TYPE (GwEditorView, gw_editor_view, ADW_TYPE_BIN)

static guint watch_signal;

static const GwKey keys[] = {
  { "Escape", "editor.cancel" },          { "F2", "editor.rename" },
  { "<Shift>F9", "editor.toggle-panel" }, { "<Control>g", "editor.generate" },
  { "<Control>k", "editor.keep" },        { nullptr },
};

static GwDocument *
get_document (gpointer self)
{
  return gw_canvas_get_document (GW_EDITOR_VIEW (self)->canvas);
}

static GwBoardView *
get_board_view (GwEditorView *self)
{
  return gw_canvas_view_get_board (self->canvas_view);
}

static GwDetails *
ensure_details (GwEditorView *self)
{
  if (self->details == nullptr)
    {
      self->details = gw_details_new (get_document (self), self->validator, get_board_view (self));
      gtk_viewport_set_child (self->viewport, GTK_WIDGET (self->details));
    }
  return self->details;
}

static void
clear_picked (GwEditorView *self)
{
  gw_board_view_set_marks (get_board_view (self), GW_LAYER_PICKED, nullptr);
}

static void
on_second_frame (GtkWidget *widget)
{
  ensure_details (GW_EDITOR_VIEW (widget));
}

/* The second frame has the level list to lay out. */
static void
on_first_frame (GtkWidget *widget)
{
  gw_call_after_frame (widget, on_second_frame);
}

static void
on_panel_toggled (GwEditorView *self)
{
  self->is_panel_chosen = TRUE;
}

/* Whoever takes up a tool means the next keys for the board, unless they are still choosing. */
static void
on_chosen (GwEditorView *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->toolbar)) == nullptr)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_cancel (GSimpleAction *action, GVariant *unused, gpointer widget)
{
  GwEditorView *self = widget;

  if (gw_canvas_get_gesture (self->canvas) != nullptr)
    gw_canvas_cancel (self->canvas);
  else
    gw_canvas_select (self->canvas, (GwRect){});
  gw_canvas_hover (self->canvas, nullptr);
  clear_picked (self);
  gtk_widget_grab_focus (widget);
}

static void
on_go_to (GSimpleAction *action, GVariant *cell, gpointer widget)
{
  GwCanvas *canvas = GW_EDITOR_VIEW (widget)->canvas;
  GwPoint point = gw_board_point (gw_canvas_get_board (canvas), g_variant_get_int32 (cell));

  gw_canvas_move_cursor (canvas, point);
  gw_board_view_reveal (get_board_view (GW_EDITOR_VIEW (widget)), gw_rect_of_point (point));
  gtk_widget_grab_focus (widget);
}

static void
on_rename (GSimpleAction *action, GVariant *unused, gpointer widget)
{
  GwEditorView *self = GW_EDITOR_VIEW (widget);

  gtk_revealer_set_reveal_child (self->panel, TRUE);
  self->is_panel_chosen = TRUE;
  gtk_widget_grab_focus (GTK_WIDGET (ensure_details (self)));
}

static void
on_toggle_panel (GtkWidget *widget, const char *action, GVariant *unused)
{
  GtkRevealer *panel = GW_EDITOR_VIEW (widget)->panel;

  gtk_revealer_set_reveal_child (panel, !gtk_revealer_get_reveal_child (panel));
  gtk_widget_grab_focus (widget);
}

static void
on_keep (GSimpleAction *action, GVariant *unused, gpointer widget)
{
  gw_details_keep_found (ensure_details (GW_EDITOR_VIEW (widget)));
}

static void
on_watch (GSimpleAction *action, GVariant *moves, gpointer widget)
{
  g_signal_emit (widget, watch_signal, 0, g_variant_get_string (moves, nullptr));
}

static void
present_generator (gpointer widget, gpointer unused)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  gtk_widget_grab_focus (widget);
  gw_generate_dialog_present (widget, GW_EDITOR_VIEW (widget)->canvas);
}

/* Ending a stroke may start another background edit. */
static void
on_generate (GSimpleAction *action, GVariant *unused, gpointer widget)
{
  gw_canvas_release (GW_EDITOR_VIEW (widget)->canvas);
  gw_document_when_settled (get_document (widget), (GwCall){ widget, present_generator });
}

static void
install_actions (GwEditorView *self)
{
  static const GActionEntry entries[] = {
    { "cancel", on_cancel }, { "generate", on_generate }, { "go-to", on_go_to, "i" },
    { "keep", on_keep },     { "rename", on_rename },     { "watch", on_watch, "s" },
  };
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  GActionMap *actions = gw_document_actions_install (
      "editor", entries, G_N_ELEMENTS (entries), (GwActionContext){ widget, self, get_document });

  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "generate")),
                               gw_canvas_get_rules (self->canvas)->generator != nullptr);
  gw_canvas_actions_install (widget, shortcuts, self->canvas);
  gw_clipboard_actions_install (widget, shortcuts, self->canvas);
  gw_keys_add (shortcuts, keys);

  /* While the editor shows, its keys work from anywhere that has no use of its own for them. */
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (shortcuts),
                                     GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_widget_add_controller (widget, shortcuts);
}

/* Without sliding, since this follows the window's own change of size. */
static void
fit_panel (GwEditorView *self, int width)
{
  gboolean fits = width >= LEAST_WIDTH_FOR_PANEL;
  guint duration = gtk_revealer_get_transition_duration (self->panel);

  if (self->is_panel_chosen || fits == gtk_revealer_get_reveal_child (self->panel) ||
      gtk_widget_get_focus_child (GTK_WIDGET (self->panel)) != nullptr)
    return;
  gtk_revealer_set_transition_duration (self->panel, 0);
  gtk_revealer_set_reveal_child (self->panel, fits);
  gtk_revealer_set_transition_duration (self->panel, duration);
  self->is_panel_chosen = FALSE;
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, for_size, minimum, natural,
                      nullptr, nullptr);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  fit_panel (GW_EDITOR_VIEW (widget), width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, nullptr, nullptr, nullptr, nullptr);
  gtk_widget_allocate (child, width, height, baseline, nullptr);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static gboolean
gw_editor_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (get_board_view (GW_EDITOR_VIEW (widget))));
}

static void
gw_editor_view_finalize (GObject *object)
{
  g_clear_object (&GW_EDITOR_VIEW (object)->canvas);
  g_clear_object (&GW_EDITOR_VIEW (object)->validator);

  G_OBJECT_CLASS (gw_editor_view_parent_class)->finalize (object);
}

static void
gw_editor_view_class_init (GwEditorViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_editor_view_finalize;
  widget_class->focus = gw_bin_focus;
  widget_class->grab_focus = gw_editor_view_grab_focus;

  watch_signal = g_signal_new ("watch", GW_TYPE_EDITOR_VIEW, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                               nullptr, G_TYPE_NONE, 1, G_TYPE_STRING);

  g_type_ensure (GW_TYPE_CANVAS_VIEW);
  g_type_ensure (GW_TYPE_TOOLBAR);
  g_type_ensure (GW_TYPE_VERDICT_BAR);

  gtk_widget_class_set_css_name (widget_class, "editor");
  gtk_widget_class_set_template_from_resource (widget_class, GW_EDITOR_UI ("editor-view"));
  gtk_widget_class_bind_template_child (widget_class, GwEditorView, toolbar);
  gtk_widget_class_bind_template_child (widget_class, GwEditorView, canvas_view);
  gtk_widget_class_bind_template_child (widget_class, GwEditorView, verdict_bar);
  gtk_widget_class_bind_template_child (widget_class, GwEditorView, panel);
  gtk_widget_class_bind_template_child (widget_class, GwEditorView, viewport);

  gw_focus_board_install (widget_class);
  gtk_widget_class_install_action (widget_class, "editor.toggle-panel", nullptr, on_toggle_panel);

  /* Also as a local key, which a toast cannot take first. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "editor.cancel", nullptr);
}

static void
gw_editor_view_init (GwEditorView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
  gw_connect (self->panel, "notify::reveal-child", on_panel_toggled, self);
}

GtkWidget *
gw_editor_view_new (GwDocument *document, GwValidator *validator)
{
  GwEditorView *self = g_object_new (GW_TYPE_EDITOR_VIEW, nullptr);
  GwBoardView *board = get_board_view (self);

  self->canvas = g_object_ref (gw_canvas_view_bind (self->canvas_view, document));
  self->validator = g_object_ref (validator);
  install_actions (self);
  gw_narrate_choices (board, self->canvas);
  gw_toolbar_bind (self->toolbar, self->canvas, self->panel);
  gw_verdict_bar_bind (self->verdict_bar, gw_canvas_get_rules (self->canvas), validator, board);
  gw_call_after_frame (GTK_WIDGET (self), on_first_frame);
  gw_connect (self->canvas, "chosen", on_chosen, self);
  gw_connect (document, "cells-changed", clear_picked, self);
  gw_connect (document, "board-replaced", clear_picked, self);
  return GTK_WIDGET (self);
}

void
gw_editor_view_zoom (GwEditorView *self, int steps)
{
  gw_board_view_zoom (get_board_view (self), steps);
}

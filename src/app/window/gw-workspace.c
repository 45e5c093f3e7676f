#include "config.h"

#include "app/window/gw-workspace.h"

#include <glib/gi18n.h>

#include "app/board/gw-board-view.h"
#include "app/editor/gw-editor-view.h"
#include "app/gw-access.h"
#include "app/gw-connect.h"
#include "app/gw-later.h"
#include "app/gw-toast.h"
#include "app/play/gw-play-view.h"
#include "app/window/gw-level-list.h"
#include "model/collection/gw-arrange.h"
#include "model/collection/gw-quick-play.h"

struct _GwWorkspace
{
  AdwBin parent_instance;

  GtkRevealer *sidebar;
  AdwBin *list_slot;
  GtkStack *views;
  GwLevelList *list;    /* is made once the board has been drawn */
  GwEditorView *editor; /* each view is made when it is first shown */
  GwPlayView *player;

  GwStorage *storage;
  GwDocument *document; /* the storage's */
  GwValidator *validator;
  GwProgress *progress;
  GwScorecard *scorecard;

  GwMode mode;
  GwMode wanted_mode; /* differs only until the drag under way has ended */
  gboolean came_from_play;
  gboolean has_won; /* the level that is being played */
  GCancellable *dealing;
};

G_DEFINE_FINAL_TYPE (GwWorkspace, gw_workspace, ADW_TYPE_BIN)

static guint changed_signal;

static void change_mode (GwWorkspace *self, GwMode mode);

static void
announce (GwWorkspace *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static guint
count_levels (GwWorkspace *self)
{
  return gw_document_get_collection (self->document)->levels->len;
}

/* nullptr unless this is a run of quick play. */
static const GwPreset *
get_preset (GwWorkspace *self)
{
  const GwCollection *collection = gw_document_get_collection (self->document);

  if (gw_storage_get_file (self->storage) != nullptr)
    return nullptr;
  return gw_quick_play_find_preset (collection->rules, collection->info.title);
}

static void
stop_dealing (GwWorkspace *self)
{
  g_cancellable_cancel (self->dealing);
  g_clear_object (&self->dealing);
  gtk_widget_set_cursor (GTK_WIDGET (self), nullptr);
}

static void
remember_game (GwWorkspace *self)
{
  GFile *file = gw_storage_get_file (self->storage);
  g_autofree char *uri = file != nullptr ? g_file_get_uri (file) : nullptr;
  g_autofree char *name = gw_storage_dup_name (self->storage);

  gw_progress_set_last_game (self->progress, gw_document_get_level (self->document), name, uri,
                             gw_document_get_current (self->document));
}

static void
start_level (GwWorkspace *self)
{
  const GwLevel *level = gw_document_get_level (self->document);

  self->has_won = FALSE;
  if (self->mode == GW_MODE_PLAY)
    {
      gw_play_view_play (self->player, level);
      remember_game (self);
    }
  else
    gw_play_view_test (self->player, level);
  /* Only now: disabling Next Level while it has the focus would take the keys from the board. */
  gw_play_view_set_has_next (self->player,
                             self->mode == GW_MODE_PLAY && gw_workspace_has_next (self));
}

static void
on_current_changed (GwWorkspace *self)
{
  stop_dealing (self);
  if (self->mode != GW_MODE_EDIT)
    start_level (self);
  announce (self);
}

static void
on_dealt (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (GwCollection) dealt = gw_quick_play_deal_finish (result, &error);
  GwWorkspace *self = data;
  gboolean modified;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  stop_dealing (self);
  if (dealt == nullptr)
    {
      gw_toast_show (GTK_WIDGET (self), "%s", error->message);
      return;
    }

  /* A level that was dealt is not work that anyone would want to be asked about. */
  modified = gw_document_get_modified (self->document);
  gw_arrange_insert (self->document, count_levels (self), dealt, nullptr);
  if (!modified)
    gw_document_set_saved_revision (self->document, gw_document_get_revision (self->document));
}

static gboolean
is_last_unsolved (GwWorkspace *self)
{
  return self->mode == GW_MODE_PLAY && get_preset (self) == nullptr && count_levels (self) > 1 &&
         gw_scorecard_count_solved (self->scorecard) + 1 == count_levels (self) &&
         gw_scorecard_lookup (self->scorecard, gw_document_get_level (self->document)) == nullptr;
}

static void
congratulate (GwWorkspace *self)
{
  AdwToast *toast = gw_toast_new (_ ("You have solved every level"));

  adw_toast_set_button_label (toast, _ ("_More Levels"));
  adw_toast_set_action_name (toast, "win.start-page");
  gw_toast_dismiss_on (toast, self, "destroy");
  gw_toast_present (GTK_WIDGET (self), toast);
}

static void
on_won (GwWorkspace *self, const char *moves)
{
  self->has_won = TRUE;
  if (is_last_unsolved (self))
    congratulate (self);
  if (moves != nullptr && self->mode == GW_MODE_TEST)
    gw_validator_suggest (self->validator, moves);
}

static void
on_keep_solution (GwWorkspace *self, const char *moves)
{
  gw_document_add_solution (self->document, moves);
}

static void
on_leave (GwWorkspace *self)
{
  gw_workspace_set_mode (self, GW_MODE_EDIT);
}

/* The player's own Escape is a window-wide key, which a toast would take first. */
static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  GwWorkspace *self = GW_WORKSPACE (widget);

  return self->mode == GW_MODE_TEST &&
         gtk_widget_activate_action (GTK_WIDGET (self->player), "play.escape", nullptr);
}

static void
on_watch (GwWorkspace *self, const char *given_moves)
{
  g_autofree char *moves = g_strdup (given_moves);

  change_mode (self, GW_MODE_TEST);
  gw_play_view_watch (self->player, gw_document_get_level (self->document), moves);
}

static GtkWidget *
ensure_editor (GwWorkspace *self)
{
  if (self->editor == nullptr)
    {
      self->editor = GW_EDITOR_VIEW (gw_editor_view_new (self->document, self->validator));
      gw_connect (self->editor, "watch", on_watch, self);
      gtk_stack_add_child (self->views, GTK_WIDGET (self->editor));
    }
  return GTK_WIDGET (self->editor);
}

static GtkWidget *
ensure_player (GwWorkspace *self)
{
  if (self->player == nullptr)
    {
      self->player = GW_PLAY_VIEW (gw_play_view_new (self->progress));
      gw_connect (self->player, "next-level", gw_workspace_go_next, self);
      gw_connect (self->player, "leave", on_leave, self);
      gw_connect (self->player, "won", on_won, self);
      gw_connect (self->player, "keep-solution", on_keep_solution, self);
      gw_connect (self->player, "notify::can-undo", announce, self);
      gw_connect (self->player, "notify::can-redo", announce, self);
      gtk_stack_add_child (self->views, GTK_WIDGET (self->player));
    }
  return GTK_WIDGET (self->player);
}

static void
ensure_list (GtkWidget *widget)
{
  GwWorkspace *self = GW_WORKSPACE (widget);

  if (self->list != nullptr)
    return;
  self->list = gw_level_list_new (self->document, self->validator, self->scorecard);
  gw_level_list_set_mode (self->list, self->mode);
  gw_connect (self->list, "done", gtk_widget_grab_focus, self);
  adw_bin_set_child (self->list_slot, GTK_WIDGET (self->list));
}

static void
enter_mode (GwWorkspace *self, GwMode mode)
{
  stop_dealing (self);
  self->mode = self->wanted_mode = mode;
  gw_validator_set_active (self->validator, mode != GW_MODE_PLAY);
  gw_scorecard_set_active (self->scorecard, mode == GW_MODE_PLAY);
  if (self->list != nullptr)
    gw_level_list_set_mode (self->list, mode);
  gtk_stack_set_visible_child (self->views,
                               mode == GW_MODE_EDIT ? ensure_editor (self) : ensure_player (self));
  if (mode != GW_MODE_EDIT)
    start_level (self);
  else if (self->player != nullptr)
    gw_play_view_stop (self->player);
}

static void
change_mode (GwWorkspace *self, GwMode mode)
{
  if (mode != self->mode)
    {
      self->came_from_play = self->mode == GW_MODE_PLAY;
      enter_mode (self, mode);
    }
  gtk_widget_grab_focus (GTK_WIDGET (self));
  announce (self);
}

/* The state flag alone will not do, since a menu that takes the pointer can leave it set. */
static gboolean
is_held (GwWorkspace *self)
{
  GtkWidget *widget = GTK_WIDGET (self->views);
  GdkModifierType buttons = 0;

  if (!(gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_ACTIVE))
    return FALSE;
  gdk_surface_get_device_position (
      gtk_native_get_surface (gtk_widget_get_native (widget)),
      gdk_seat_get_pointer (gdk_display_get_default_seat (gtk_widget_get_display (widget))),
      nullptr, nullptr, &buttons);
  /* The release may be among the events that are waiting. */
  return gw_document_has_backlog (self->document) ||
         (buttons & (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)) != 0;
}

static void
enter_wanted_mode (gpointer owner, gpointer unused)
{
  GwWorkspace *self = owner;

  if (!is_held (self))
    change_mode (self, self->wanted_mode);
}

static void
catch_up (GtkWidget *widget)
{
  GwWorkspace *self = GW_WORKSPACE (widget);

  if (self->wanted_mode != self->mode)
    gw_workspace_set_mode (self, self->wanted_mode);
}

/* The release has yet to reach the view. */
static void
on_views_state_changed (GwWorkspace *self)
{
  if (self->wanted_mode != self->mode)
    gw_call_after_frame (GTK_WIDGET (self), catch_up);
}

/* An arrow that the board has no use for just now must not carry the focus off to a button. */
static gboolean
gw_workspace_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  return (!is_tab && GW_IS_BOARD_VIEW (gtk_root_get_focus (gtk_widget_get_root (widget)))) ||
         gw_bin_focus (widget, direction);
}

static gboolean
gw_workspace_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (GW_WORKSPACE (widget)->views));
}

static void
gw_workspace_finalize (GObject *object)
{
  GwWorkspace *self = GW_WORKSPACE (object);

  g_object_unref (self->scorecard);
  g_object_unref (self->progress);
  g_object_unref (self->validator);
  g_object_unref (self->storage);

  G_OBJECT_CLASS (gw_workspace_parent_class)->finalize (object);
}

static void
gw_workspace_class_init (GwWorkspaceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_workspace_finalize;
  widget_class->focus = gw_workspace_focus;
  widget_class->grab_focus = gw_workspace_grab_focus;

  changed_signal = g_signal_new ("changed", GW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, nullptr,
                                 nullptr, nullptr, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, GW_RESOURCE_PATH "/gw-workspace.ui");
  gtk_widget_class_bind_template_child (widget_class, GwWorkspace, sidebar);
  gtk_widget_class_bind_template_child (widget_class, GwWorkspace, list_slot);
  gtk_widget_class_bind_template_child (widget_class, GwWorkspace, views);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, nullptr);
}

static void
gw_workspace_init (GwWorkspace *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_connect (self->views, "state-flags-changed", on_views_state_changed, self);
}

GwWorkspace *
gw_workspace_new (GwStorage *storage, GwProgress *progress, GwMode mode)
{
  GwWorkspace *self = g_object_new (GW_TYPE_WORKSPACE, nullptr);

  self->storage = g_object_ref (storage);
  self->document = gw_storage_get_document (storage);
  self->validator = gw_validator_new (GW_BOARD_SOURCE (self->document));
  self->progress = g_object_ref (progress);
  self->scorecard = gw_scorecard_new (self->document, progress);
  gw_call_after_frame (GTK_WIDGET (self), ensure_list);

  gw_connect (self->document, "notify::current", on_current_changed, self);
  gw_connect (self->document, "notify::modified", announce, self);
  gw_connect (self->scorecard, "changed", announce, self);
  gw_connect (self->storage, "changed", announce, self);
  enter_mode (self, mode);
  return self;
}

void
gw_workspace_close (GwWorkspace *self)
{
  stop_dealing (self);
  gw_validator_set_active (self->validator, FALSE);
  if (self->player != nullptr)
    gw_play_view_stop (self->player);
}

GwStorage *
gw_workspace_get_storage (GwWorkspace *self)
{
  return self->storage;
}

GwDocument *
gw_workspace_get_document (GwWorkspace *self)
{
  return self->document;
}

GwMode
gw_workspace_get_mode (GwWorkspace *self)
{
  return self->mode;
}

void
gw_workspace_set_mode (GwWorkspace *self, GwMode mode)
{
  self->wanted_mode = mode;
  gw_document_when_settled (self->document, (GwCall){ self, enter_wanted_mode });
}

void
gw_workspace_play (GwWorkspace *self)
{
  gboolean is_finished =
      !gw_document_get_modified (self->document) &&
      (gw_storage_get_file (self->storage) != nullptr || get_preset (self) != nullptr);
  GwMode wanted = is_finished ? GW_MODE_PLAY : GW_MODE_TEST;

  gw_workspace_set_mode (self, self->mode == GW_MODE_EDIT ? wanted : self->mode);
}

void
gw_workspace_switch (GwWorkspace *self)
{
  if (self->mode != GW_MODE_EDIT)
    gw_workspace_set_mode (self, GW_MODE_EDIT);
  else if (self->came_from_play)
    gw_workspace_play (self);
  else
    gw_workspace_set_mode (self, GW_MODE_TEST);
}

void
gw_workspace_undo (GwWorkspace *self)
{
  if (self->mode == GW_MODE_EDIT)
    gw_document_undo (self->document);
  else
    gw_play_view_undo (self->player);
}

void
gw_workspace_redo (GwWorkspace *self)
{
  if (self->mode == GW_MODE_EDIT)
    gw_document_redo (self->document);
  else
    gw_play_view_redo (self->player);
}

gboolean
gw_workspace_get_can_undo (GwWorkspace *self)
{
  return self->mode == GW_MODE_EDIT ? gw_document_get_can_undo (self->document)
                                    : gw_play_view_get_can_undo (self->player);
}

gboolean
gw_workspace_get_can_redo (GwWorkspace *self)
{
  return self->mode == GW_MODE_EDIT ? gw_document_get_can_redo (self->document)
                                    : gw_play_view_get_can_redo (self->player);
}

void
gw_workspace_zoom (GwWorkspace *self, int steps)
{
  if (self->mode == GW_MODE_EDIT)
    gw_editor_view_zoom (self->editor, steps);
  else
    gw_play_view_zoom (self->player, steps);
}

gboolean
gw_workspace_has_next (GwWorkspace *self)
{
  return gw_document_get_current (self->document) + 1 < count_levels (self) ||
         (self->mode == GW_MODE_PLAY && get_preset (self) != nullptr);
}

void
gw_workspace_go_next (GwWorkspace *self)
{
  const GwLevel *level = gw_document_get_level (self->document);
  guint next = gw_document_get_current (self->document) + 1;

  if (next < count_levels (self))
    gw_document_set_current (self->document, next);
  else if (gw_workspace_has_next (self) && self->dealing == nullptr)
    {
      self->dealing = g_cancellable_new ();
      gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "progress");
      gw_quick_play_deal (level->rules, get_preset (self), level->board,
                          self->has_won || gw_scorecard_lookup (self->scorecard, level) != nullptr,
                          self->dealing, on_dealt, self);
    }
}

gboolean
gw_workspace_find_unsolved (GwWorkspace *self, guint *index)
{
  guint current = gw_document_get_current (self->document);

  return self->mode == GW_MODE_PLAY &&
         gw_scorecard_find_unsolved (self->scorecard, current + 1, index) && *index != current;
}

void
gw_workspace_show_list (GwWorkspace *self, gboolean show)
{
  if (!show && gtk_widget_get_focus_child (GTK_WIDGET (self->sidebar)) != nullptr)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_can_focus (GTK_WIDGET (self->sidebar), show);
  gtk_revealer_set_reveal_child (self->sidebar, show);
}

void
gw_workspace_search (GwWorkspace *self)
{
  ensure_list (GTK_WIDGET (self));
  gw_level_list_search (self->list);
}

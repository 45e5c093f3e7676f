#include "config.h"

#include <glib/gi18n.h>

#include "app/gw-later.h"
#include "app/gw-settings.h"
#include "app/gw-toast.h"
#include "app/window/gw-recents.h"
#include "app/window/gw-start-page.h"
#include "app/window/gw-window-private.h"

G_DEFINE_FINAL_TYPE (GwWindow, gw_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_title (GwWindow *self)
{
  GwStorage *storage = gw_window_get_storage (self);
  GFile *file = gw_window_get_own_file (self);
  gboolean modified = gw_window_is_modified (self);
  g_autofree char *name = storage != nullptr ? gw_storage_dup_name (storage) : nullptr;
  g_autofree char *title = g_strconcat (modified ? "• " : "", name, nullptr);
  g_autofree char *folder = file != nullptr ? gw_recents_describe_folder (file) : nullptr;

  if (storage == nullptr)
    gtk_window_set_title (GTK_WINDOW (self), _ ("Gridwright"));
  else if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  if (g_strcmp0 (name, gtk_label_get_text (self->name_label)) != 0)
    gtk_label_set_text (self->name_label, name);
  if (g_strcmp0 (folder, gtk_widget_get_tooltip_text (GTK_WIDGET (self->name_label))) != 0)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->name_label), folder);
  gtk_widget_set_visible (self->modified_mark, modified);
}

static void
update (GwWindow *self)
{
  GtkWidget *const for_documents[] = { self->list_button, self->home_button, self->history_box,
                                       self->mode_switch };

  for (gsize i = 0; i < G_N_ELEMENTS (for_documents); i++)
    gtk_widget_set_visible (for_documents[i], self->workspace != nullptr);
  gtk_widget_set_visible (GTK_WIDGET (self->start_title), self->workspace == nullptr);
  update_title (self);
  gw_window_update_actions (self);
  gw_window_update_notice (self);
}

/* Unsaved work stays in its draft. */
static void
drop_workspace (GwWindow *self)
{
  gw_window_stop_loading (self);
  if (self->workspace == nullptr)
    return;
  gw_window_remember_file (self);
  g_signal_handlers_disconnect_by_data (gw_window_get_storage (self), self);
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  gw_workspace_close (g_steal_pointer (&self->workspace));
  gtk_window_set_focus (GTK_WINDOW (self), nullptr);
  adw_bin_set_child (self->page, nullptr);
  self->dismissed_notices = 0;
  self->after_save = nullptr;
}

static void
discard_workspace (GwWindow *self)
{
  if (self->workspace != nullptr)
    gw_storage_discard (gw_window_get_storage (self));
  drop_workspace (self);
}

static void
close_for_good (GwWindow *self)
{
  GSettings *settings = gw_settings_get ();
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  discard_workspace (self);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* What the first frame can do without. */
static void
finish_building (GtkWidget *widget)
{
  g_autoptr (GMenuModel) recents = gw_recents_new_menu ();

  adw_split_button_set_menu_model (GW_WINDOW (widget)->open_button, recents);
  if (gtk_window_get_default_icon_name () == nullptr)
    gtk_window_set_default_icon_name (GW_APP_ID);
}

static void
remember_file (GtkWidget *widget)
{
  gw_window_remember_file (GW_WINDOW (widget));
}

static void
on_menu_wanted (GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_menu_model (button) == nullptr)
    gtk_menu_button_set_menu_model (button, GW_WINDOW (data)->main_menu);
}

static void
on_draft_failed (GwWindow *self, const char *message)
{
  gw_toast_show (GTK_WIDGET (self), _ ("Save soon: no draft can be kept (%s)"), message);
}

static void
on_active_changed (GwWindow *self)
{
  if (self->workspace != nullptr && gtk_window_is_active (GTK_WINDOW (self)))
    gw_storage_check (gw_window_get_storage (self));
}

static gboolean
gw_window_close_request (GtkWindow *window)
{
  g_autoptr (GwWindow) self = g_object_ref (GW_WINDOW (window));

  gw_window_confirm (self, close_for_good);
  return GDK_EVENT_STOP;
}

static void
gw_window_dispose (GObject *object)
{
  drop_workspace (GW_WINDOW (object));

  G_OBJECT_CLASS (gw_window_parent_class)->dispose (object);
}

static void
gw_window_class_init (GwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = gw_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, GW_RESOURCE_PATH "/gw-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GwWindow, list_button);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, home_button);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, history_box);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, mode_switch);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, start_title);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, name_label);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, modified_mark);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, new_menu);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, toast_area);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, page);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, notice_label);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, notice_button);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
}

static void
gw_window_init (GwWindow *self)
{
  GSettings *settings = gw_settings_get ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));

  gw_toast_make_room (self->toast_area);
  gtk_menu_button_set_create_popup_func (self->menu_button, on_menu_wanted, self, nullptr);
  gw_call_after_frame (GTK_WIDGET (self), finish_building);

  gw_window_init_actions (self);
  gw_window_init_notices (self);
  gw_window_init_opening (self);
  gw_window_init_saving (self);
  gw_window_init_type_ahead (self);
  update (self);
}

GwWindow *
gw_window_new (GwApplication *application)
{
  /* It is a construct property, so its default would undo a maximising in init. */
  gboolean maximized = g_settings_get_boolean (gw_settings_get (), "window-maximized");
  GwWindow *self =
      g_object_new (GW_TYPE_WINDOW, "application", application, "maximized", maximized, nullptr);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* So that a dialog holds up only its own window. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  return self;
}

GwWindow *
gw_window_present_start (GwApplication *application)
{
  GwWindow *self = nullptr;

  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (application)); link != nullptr;
       link = link->next)
    if (GW_IS_START_PAGE (adw_bin_get_child (GW_WINDOW (link->data)->page)))
      self = link->data;
  if (self == nullptr)
    {
      self = gw_window_new (application);
      gw_window_show_start (self);
    }
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

GwWorkspace *
gw_window_get_workspace (GwWindow *self)
{
  return self->workspace;
}

GwProgress *
gw_window_get_progress (GwWindow *self)
{
  return gw_application_get_progress (
      GW_APPLICATION (gtk_window_get_application (GTK_WINDOW (self))));
}

GwStorage *
gw_window_get_storage (GwWindow *self)
{
  return self->workspace != nullptr ? gw_workspace_get_storage (self->workspace) : nullptr;
}

GFile *
gw_window_get_file (GwWindow *self)
{
  return self->workspace != nullptr ? gw_storage_get_file (gw_window_get_storage (self)) : nullptr;
}

gboolean
gw_window_is_modified (GwWindow *self)
{
  return self->workspace != nullptr &&
         gw_document_get_modified (gw_workspace_get_document (self->workspace));
}

void
gw_window_set_storage (GwWindow *self, GwStorage *storage, GwMode mode)
{
  discard_workspace (self);
  self->workspace = gw_workspace_new (storage, gw_window_get_progress (self), mode);
  gw_workspace_show_list (self->workspace,
                          gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->list_button)));
  g_signal_connect_swapped (self->workspace, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (storage, "draft-failed", G_CALLBACK (on_draft_failed), self);
  adw_bin_set_child (self->page, GTK_WIDGET (self->workspace));
  gtk_widget_grab_focus (GTK_WIDGET (self->workspace));
  update (self);
  gw_call_after_frame (GTK_WIDGET (self), remember_file);
  if (gw_storage_was_restored (storage))
    gw_window_tell_of_restoring (self);
}

void
gw_window_show_start (GwWindow *self)
{
  GtkWidget *page = gw_start_page_new (gw_window_get_progress (self));

  /* Taking the old page apart can wait until the new one is on show. */
  if (self->workspace != nullptr)
    g_idle_add_once (g_object_unref, g_object_ref (self->workspace));
  discard_workspace (self);
  adw_bin_set_child (self->page, page);
  update (self);
  gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

GwStart
gw_window_get_place (GwWindow *self)
{
  guint current = gw_document_get_current (gw_workspace_get_document (self->workspace));
  gboolean playing = gw_workspace_get_mode (self->workspace) == GW_MODE_PLAY;

  return (GwStart){ playing ? GW_MODE_PLAY : GW_MODE_EDIT, (int) current + 1 };
}

GFile *
gw_window_get_own_file (GwWindow *self)
{
  GFile *file = gw_window_get_file (self);

  return file != nullptr && !gw_storage_is_bundled (gw_window_get_storage (self)) ? file : nullptr;
}

GFile *
gw_window_dup_folder (GwWindow *self)
{
  GFile *file = gw_window_get_own_file (self);

  return file != nullptr ? gw_recents_dup_folder (file) : nullptr;
}

void
gw_window_remember_file (GwWindow *self)
{
  if (gw_window_get_own_file (self) != nullptr)
    gw_recents_add (gw_window_get_own_file (self), gw_window_get_place (self));
}

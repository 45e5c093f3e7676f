/* The window's actions on its document, and the one place that enables them. */

#include "app/gw-document-actions.h"
#include "app/play/gw-solution-files.h"
#include "app/share/gw-share-window.h"
#include "app/window/gw-window-private.h"

static GwWorkspace *
get_workspace (gpointer self)
{
  return GW_WINDOW (self)->workspace;
}

static GwDocument *
get_document (gpointer self)
{
  return get_workspace (self) != nullptr ? gw_workspace_get_document (get_workspace (self))
                                         : nullptr;
}

static GSimpleAction *
get_action (GwWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

static void
enable (GwWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (get_action (self, name), enabled);
}

static void
on_start_page (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_window_confirm (self, gw_window_show_start);
}

static void
on_mode (GSimpleAction *action, GVariant *mode, gpointer self)
{
  if (g_str_equal (g_variant_get_string (mode, nullptr), "edit"))
    gw_workspace_set_mode (get_workspace (self), GW_MODE_EDIT);
  else
    gw_workspace_play (get_workspace (self));
}

static void
on_switch_mode (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_workspace_switch (get_workspace (self));
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_workspace_undo (get_workspace (self));
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_workspace_redo (get_workspace (self));
}

static void
on_zoom (GSimpleAction *action, GVariant *steps, gpointer self)
{
  gw_workspace_zoom (get_workspace (self), g_variant_get_int32 (steps));
}

static void
on_previous_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_document_set_current (get_document (self), gw_document_get_current (get_document (self)) - 1);
}

static void
on_next_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_workspace_go_next (get_workspace (self));
}

static void
on_next_unsolved (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  guint index;

  if (gw_workspace_find_unsolved (get_workspace (self), &index))
    gw_document_set_current (get_document (self), index);
}

static void
on_show_list (GSimpleAction *action, GVariant *show, gpointer self)
{
  g_simple_action_set_state (action, show);
  gw_workspace_show_list (get_workspace (self), g_variant_get_boolean (show));
}

static void
on_search (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_action_group_change_action_state (self, "show-list", g_variant_new_boolean (TRUE));
  gw_workspace_search (get_workspace (self));
}

static void
share (GwWindow *self, gboolean printing)
{
  g_autofree char *name = gw_storage_dup_name (gw_window_get_storage (self));

  gtk_window_present (gw_share_window_new (GTK_WINDOW (self), get_document (self), name, printing));
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  share (self, FALSE);
}

static void
on_print (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  share (self, TRUE);
}

static void
on_export_solutions (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_solution_files_export (self, gw_window_get_progress (self),
                            gw_document_get_collection (get_document (self)));
}

static void
on_import_solutions (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_solution_files_import (self, gw_window_get_progress (self));
}

static const GActionEntry document_actions[] = {
  { "start-page", on_start_page },
  { "mode", on_mode, "s", "'edit'" },
  { "switch-mode", on_switch_mode },
  { "undo", on_undo },
  { "redo", on_redo },
  { "previous-level", on_previous_level },
  { "next-level", on_next_level },
  { "next-unsolved", on_next_unsolved },
  { "export", on_export },
  { "print", on_print },
  { "export-solutions", on_export_solutions },
};

static const GActionEntry actions[] = {
  { "zoom", on_zoom, "i" },
  { "show-list", nullptr, nullptr, "true", on_show_list },
  { "search", on_search },
  { "import-solutions", on_import_solutions },
};

void
gw_window_init_actions (GwWindow *self)
{
  gw_document_actions_add (self, document_actions, G_N_ELEMENTS (document_actions),
                           (GwActionContext){ GTK_WIDGET (self), self, get_document });
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

void
gw_window_update_actions (GwWindow *self)
{
  static const char *const for_documents[] = {
    "start-page", "mode",  "switch-mode",      "zoom", "show-list", "search",
    "export",     "print", "export-solutions", "save", "save-as",
  };
  GwWorkspace *workspace = self->workspace;
  gboolean open = workspace != nullptr;
  gboolean has_own_file = gw_window_get_own_file (self) != nullptr;
  gboolean playing = open && gw_workspace_get_mode (workspace) != GW_MODE_EDIT;
  guint index;

  for (gsize i = 0; i < G_N_ELEMENTS (for_documents); i++)
    enable (self, for_documents[i], open);
  enable (self, "reload", has_own_file);
  enable (self, "choose-encoding", has_own_file);
  enable (self, "undo", open && gw_workspace_get_can_undo (workspace));
  enable (self, "redo", open && gw_workspace_get_can_redo (workspace));
  enable (self, "previous-level", open && gw_document_get_current (get_document (self)) > 0);
  enable (self, "next-level", open && gw_workspace_has_next (workspace));
  enable (self, "next-unsolved", open && gw_workspace_find_unsolved (workspace, &index));
  g_simple_action_set_state (get_action (self, "mode"),
                             g_variant_new_string (playing ? "play" : "edit"));
}

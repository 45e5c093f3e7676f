/* Adding, removing, moving and copying the levels that are selected in the list. */

#include <glib/gi18n.h>

#include "app/gw-document-actions.h"
#include "app/gw-toast.h"
#include "app/window/gw-level-clipboard.h"
#include "app/window/gw-level-list-private.h"

static GwDocument *
get_document (gpointer self)
{
  return GW_LEVEL_LIST (self)->document;
}

static const GwCollection *
get_collection (GwLevelList *self)
{
  return gw_document_get_collection (self->document);
}

static guint
get_last (const GArray *indices)
{
  return g_array_index (indices, guint, indices->len - 1);
}

static void
on_add (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwLevelList *self = data;

  gtk_editable_set_text (self->search, "");
  gw_level_list_show_all (self);
  gw_arrange_add (self->document);
  gw_level_list_leave (self);
}

static void
on_duplicate (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwLevelList *self = data;
  g_autoptr (GArray) indices = gw_level_list_dup_selected (self);
  g_autoptr (GwCollection) part = gw_arrange_renew (gw_arrange_extract (self->document, indices));

  gw_level_list_insert (self, get_last (indices) + 1, part);
}

static void
on_delete (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GArray) indices = gw_level_list_dup_selected (self);

  gw_level_list_delete (self, indices);
}

static void
on_move_up (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GArray) indices = gw_level_list_dup_selected (self);

  gw_level_list_move (self, indices, MAX (g_array_index (indices, guint, 0), 1) - 1);
}

static void
on_move_down (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GArray) indices = gw_level_list_dup_selected (self);

  gw_level_list_move (self, indices,
                      MIN (get_last (indices) + 2, get_collection (self)->levels->len));
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GArray) indices = gw_level_list_dup_selected (self);

  gw_level_clipboard_write (self, gw_arrange_extract (GW_LEVEL_LIST (self)->document, indices));
}

static void
on_cut (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwLevelList *self = data;
  g_autoptr (GArray) indices = gw_level_list_dup_selected (self);

  gw_level_clipboard_write (data, gw_arrange_extract (self->document, indices));
  gw_arrange_remove (self->document, indices);
}

static void
paste_levels (gpointer owner, gpointer result)
{
  GwLevelList *self = owner;
  g_autoptr (GError) error = nullptr;
  g_autoptr (GwCollection) levels = gw_level_clipboard_read_finish (result, &error);
  g_autoptr (GArray) indices = gw_level_list_dup_selected (self);

  if (!gtk_widget_get_realized (GTK_WIDGET (self)) || self->mode != GW_MODE_EDIT)
    return;
  if (levels != nullptr)
    gw_level_list_insert (self, get_last (indices) + 1, levels);
  else
    gw_toast_show (GTK_WIDGET (self), _ ("Could not paste: %s"), error->message);
}

static void
on_levels_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwLevelList) self = data;

  gw_document_when_settled (self->document,
                            (GwCall){ self, paste_levels, g_object_ref (result), g_object_unref });
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_level_clipboard_read (self, get_collection (self)->rules, on_levels_read, g_object_ref (self));
}

static const GActionEntry actions[] = {
  { "add", on_add },         { "duplicate", on_duplicate }, { "delete", on_delete },
  { "move-up", on_move_up }, { "move-down", on_move_down }, { "cut", on_cut },
  { "copy", on_copy },       { "paste", on_paste },
};

void
gw_level_list_add_actions (GwLevelList *self, const GActionEntry *entries, int n_entries)
{
  gw_document_actions_add (self->actions, entries, n_entries,
                           (GwActionContext){ GTK_WIDGET (self), self, get_document });
}

void
gw_level_list_init_actions (GwLevelList *self)
{
  self->actions = g_simple_action_group_new ();
  gw_level_list_add_actions (self, actions, G_N_ELEMENTS (actions));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "levels", G_ACTION_GROUP (self->actions));
}

void
gw_level_list_update_actions (GwLevelList *self)
{
  static const char *const for_editing[] = {
    "add", "duplicate", "delete", "move-up",         "move-down",
    "cut", "paste",     "sort",   "find-duplicates", "delete-duplicates",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (for_editing); i++)
    {
      GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->actions), for_editing[i]);

      if (action != nullptr)
        g_simple_action_set_enabled (G_SIMPLE_ACTION (action), self->mode == GW_MODE_EDIT);
    }
}

void
gw_level_list_offer_undo (GwLevelList *self, const char *text)
{
  AdwToast *toast = gw_toast_new (text);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_action_name (toast, "win.undo");
  gw_toast_dismiss_on (toast, self->document, "changed");
  gw_toast_dismiss_on (toast, self->actions, "action-enabled-changed::delete");
  gw_toast_dismiss_on (toast, self, "destroy");
  gw_toast_present (GTK_WIDGET (self), toast);
}

void
gw_level_list_delete (GwLevelList *self, const GArray *indices)
{
  g_autofree char *text = g_strdup_printf (
      ngettext ("%u level deleted", "%u levels deleted", indices->len), indices->len);

  gw_arrange_remove (self->document, indices);
  gw_level_list_offer_undo (self, text);
}

gboolean
gw_level_list_insert (GwLevelList *self, guint position, GwCollection *levels)
{
  g_autoptr (GError) error = nullptr;

  if (gw_arrange_insert (self->document, position, levels, &error))
    gw_level_list_select (self, position, levels->levels->len);
  else
    gw_toast_show (GTK_WIDGET (self), "%s", error->message);
  return error == nullptr;
}

void
gw_level_list_move (GwLevelList *self, const GArray *indices, guint before)
{
  gw_level_list_select (self, gw_arrange_move (self->document, indices, before), indices->len);
}

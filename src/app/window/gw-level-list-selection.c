/* The list's selection, focus and scrolling follow the document's current level, and choosing a
 * row makes its level the current one. */

#include "app/gw-later.h"
#include "app/window/gw-level-list-private.h"
#include "app/window/gw-selection-model.h"

static gboolean
find_current (GwLevelList *self, guint *position)
{
  guint current = gw_document_get_current (self->document);

  *position = gw_level_model_find (self->shown, current);
  return gw_level_model_get_index (self->shown, *position) == current;
}

static gboolean
has_focus (GwLevelList *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != nullptr ? gtk_root_get_focus (root) : nullptr;

  return focus != nullptr && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->view));
}

static void
focus_row (GwLevelList *self, guint position)
{
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, &item, nullptr))
    if (gtk_list_item_get_position (item) == position)
      {
        gtk_widget_grab_focus (gtk_widget_get_parent (gtk_list_item_get_child (item)));
        return;
      }
}

static void
scroll_to_current (GtkWidget *widget)
{
  GwLevelList *self = GW_LEVEL_LIST (widget);
  guint position;

  if (gtk_widget_get_height (GTK_WIDGET (self->view)) > 0 && find_current (self, &position))
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
}

/* Waits for the list to be laid out, since until then it cannot tell where a new row is. */
static void
queue_reveal (GwLevelList *self)
{
  gw_call_after_frame (GTK_WIDGET (self), scroll_to_current);
}

static void
follow_current (GwLevelList *self)
{
  guint position;

  if (!find_current (self, &position) ||
      !gtk_selection_model_is_selected (self->selection, position))
    gw_level_list_select (self, gw_document_get_current (self->document), 1);
}

/* Runs before any row goes, and with it the focus. */
static void
on_splicing (GwLevelList *self)
{
  self->had_focus = has_focus (self);
  self->syncing = TRUE;
}

static void
make_current (gpointer document, gpointer index)
{
  if (GPOINTER_TO_UINT (index) < gw_document_get_collection (document)->levels->len)
    gw_document_set_current (document, GPOINTER_TO_UINT (index));
}

static void
on_selection_changed (GwLevelList *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  guint position;

  if (self->syncing || gtk_bitset_is_empty (selected) ||
      (find_current (self, &position) && gtk_bitset_contains (selected, position)))
    return;
  gw_level_list_go_to (self,
                       gw_level_model_get_index (self->shown, gtk_bitset_get_minimum (selected)));
}

static void
on_reset (GwLevelList *self)
{
  gw_level_list_select (self, gw_document_get_current (self->document), 1);
}

void
gw_level_list_init_selection (GwLevelList *self)
{
  gw_connect (self->document, "levels-spliced", on_splicing, self);
  self->shown = gw_level_model_new (self->document);
  self->selection = gw_selection_model_new (G_LIST_MODEL (self->shown));
  gtk_list_view_set_model (self->view, self->selection);

  /* These come after the models and the view have taken the change in. */
  gw_connect (self->shown, "reset", on_reset, self);
  gw_connect (self->shown, "searched", follow_current, self);
  gw_connect (self->document, "notify::current", follow_current, self);
  gw_connect (self->selection, "selection-changed", on_selection_changed, self);
  gw_connect (self->view, "map", queue_reveal, self);
  follow_current (self);
}

void
gw_level_list_go_to (GwLevelList *self, guint index)
{
  gw_document_when_settled (self->document,
                            (GwCall){ self->document, make_current, GUINT_TO_POINTER (index) });
}

GArray *
gw_level_list_dup_selected (GwLevelList *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  GArray *indices = gw_indices_new ();
  GtkBitsetIter iter;
  guint position;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, selected, &position); more;
       more = gtk_bitset_iter_next (&iter, &position))
    g_array_append_vals (indices, &(guint){ gw_level_model_get_index (self->shown, position) }, 1);
  if (indices->len == 0)
    g_array_append_vals (indices, &(guint){ gw_document_get_current (self->document) }, 1);
  return indices;
}

void
gw_level_list_select (GwLevelList *self, guint first, guint count)
{
  GtkWidget *view = GTK_WIDGET (self->view);
  guint start = gw_level_model_find (self->shown, first),
        end = gw_level_model_find (self->shown, first + count);

  self->syncing = TRUE;
  /* Through the view, so that Shift extends the selection from here. */
  if (start < end)
    gtk_widget_activate_action (view, "list.select-item", "(ubb)", start, FALSE, FALSE);
  gtk_selection_model_select_range (self->selection, start, end - start, TRUE);
  self->syncing = FALSE;

  if (start < end && (self->had_focus || has_focus (self)))
    {
      scroll_to_current (GTK_WIDGET (self));
      focus_row (self, end - 1);
    }
  self->had_focus = FALSE;
  queue_reveal (self);
}

void
gw_level_list_select_item (GwLevelList *self, GtkListItem *item)
{
  if (!gtk_list_item_get_selected (item))
    gtk_selection_model_select_item (self->selection, gtk_list_item_get_position (item), TRUE);
}

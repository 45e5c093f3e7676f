/* The list itself: which levels it shows, and a selection that follows the document. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/window/gw-level-list-private.h"

/* Rows lag a little behind a stroke, so that drawing is not slowed by its own thumbnail. */
#define REFRESH_DELAY_MS 150

G_DEFINE_FINAL_TYPE (GwLevelList, gw_level_list, ADW_TYPE_BIN)

static guint done_signal;

static guint
count_shown (GwLevelList *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->shown));
}

static guint
get_index_at (GwLevelList *self, guint position)
{
  g_autoptr (GwLevelItem) item = g_list_model_get_item (G_LIST_MODEL (self->shown), position);

  return gw_level_item_get_index (item);
}

/* The position of the first shown level whose index is at least @index. */
static guint
find_position (GwLevelList *self, guint index)
{
  guint low = 0, high = count_shown (self);

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (get_index_at (self, middle) < index)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static gboolean
find_current (GwLevelList *self, guint *position)
{
  guint current = gw_document_get_current (self->document);

  *position = find_position (self, current);
  return *position < count_shown (self) && get_index_at (self, *position) == current;
}

static gboolean
has_focus (GwLevelList *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->view));
}

static void
focus_row (GwLevelList *self, guint position)
{
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    if (gtk_list_item_get_position (item) == position)
      {
        gtk_widget_grab_focus (gtk_widget_get_parent (gtk_list_item_get_child (item)));
        return;
      }
}

static void
scroll_to_current (GwLevelList *self)
{
  guint position;

  if (gtk_widget_get_height (GTK_WIDGET (self->view)) > 0 && find_current (self, &position))
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
}

static void
on_reveal_due (gpointer data)
{
  GwLevelList *self = data;

  self->reveal_source = 0;
  scroll_to_current (self);
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  GwLevelList *self = GW_LEVEL_LIST (widget);

  if (self->reveal_source == 0)
    self->reveal_source = g_idle_add_once (on_reveal_due, self);
  return G_SOURCE_REMOVE;
}

/* Waits for the list to be laid out, since until then it cannot tell where a new row is. */
static void
queue_reveal (GwLevelList *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
}

static void
follow_current (GwLevelList *self)
{
  guint position;

  if (!find_current (self, &position) ||
      !gtk_selection_model_is_selected (self->selection, position))
    gw_level_list_select (self, gw_document_get_current (self->document), 1);
}

static void
refresh (GwLevelList *self)
{
  g_autofree char *score = gw_scorecard_describe (self->scorecard);
  g_autofree char *checked = NULL;
  guint done, total;

  g_clear_handle_id (&self->refresh_source, g_source_remove);
  gw_survey_get_progress (self->survey, &done, &total);
  checked = g_strdup_printf (_ ("Checked %u of %u"), done, total);
  gtk_progress_bar_set_text (self->check_progress, checked);
  gtk_progress_bar_set_fraction (self->check_progress, (double) done / MAX (total, 1));
  gtk_label_set_label (self->score_label, score);
  gtk_widget_set_visible (self->check_bar, gw_survey_get_running (self->survey));

  gtk_widget_set_visible (self->edit_bar, self->mode != GW_MODE_PLAY);
  gtk_widget_set_visible (self->play_bar, self->mode == GW_MODE_PLAY);
  gw_level_list_refresh_rows (self);
  gw_level_list_update_actions (self);
}

static gboolean
is_shown (gpointer item, gpointer data)
{
  GwLevelList *self = data;
  const char *query = gtk_editable_get_text (self->search);

  if (self->originals != NULL &&
      gw_level_list_get_original (self, gw_level_item_get_index (item)) == GW_UNIQUE)
    return FALSE;
  return *query == '\0' || gw_level_item_matches (item, query);
}

static void
refilter (GwLevelList *self)
{
  g_autoptr (GtkCustomFilter) filter = NULL;

  if (self->originals != NULL || *gtk_editable_get_text (self->search) != '\0')
    filter = gtk_custom_filter_new (is_shown, self, NULL);
  gtk_filter_list_model_set_filter (self->shown, GTK_FILTER (filter));
}

static void
update_placeholder (GwLevelList *self)
{
  if (gtk_filter_list_model_get_pending (self->shown) == 0)
    gtk_widget_set_visible (self->no_results, count_shown (self) == 0);
}

static void
on_shown_changed (GwLevelList *self)
{
  update_placeholder (self);
  follow_current (self);
}

static void
on_refresh_due (gpointer data)
{
  GwLevelList *self = data;

  self->refresh_source = 0;
  refresh (self);
}

static void
on_document_changed (GwLevelList *self)
{
  if (self->refresh_source == 0)
    self->refresh_source = g_timeout_add_once (REFRESH_DELAY_MS, on_refresh_due, self);
}

/* Runs before the rows go, and with them the focus. */
static void
on_splicing (GwLevelList *self)
{
  self->had_focus = has_focus (self);
  self->syncing = TRUE;
}

static void
on_spliced (GwLevelList *self)
{
  gw_level_list_show_duplicates (self, NULL);
  gw_level_list_select (self, gw_document_get_current (self->document), 1);
  refresh (self);
}

static void
on_selection_changed (GwLevelList *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  guint position;

  if (self->syncing || gtk_bitset_is_empty (selected) ||
      (find_current (self, &position) && gtk_bitset_contains (selected, position)))
    return;
  gw_document_set_current (self->document, get_index_at (self, gtk_bitset_get_minimum (selected)));
}

/* Goes to the level with that number, or else to the first match. The list itself may not have
 * caught up with the typing. */
static void
on_search_activated (GwLevelList *self)
{
  GListModel *levels = gtk_filter_list_model_get_model (self->shown);
  guint n_levels = g_list_model_get_n_items (levels);
  const char *query = gtk_editable_get_text (self->search);
  guint64 number = 0;

  g_ascii_string_to_unsigned (query, 10, 1, n_levels, &number, NULL);
  for (guint i = 0; i < n_levels && number == 0 && *query != '\0'; i++)
    {
      g_autoptr (GwLevelItem) item = g_list_model_get_item (levels, i);

      if (is_shown (item, self))
        number = i + 1;
    }
  if (number == 0)
    return;
  gw_document_set_current (self->document, (guint) number - 1);
  gw_level_list_leave (self);
}

static void
on_search_stopped (GwLevelList *self)
{
  gtk_editable_set_text (self->search, "");
  gw_level_list_leave (self);
}

static void
gw_level_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gw_level_list_parent_class)->map (widget);

  queue_reveal (GW_LEVEL_LIST (widget));
}

static void
gw_level_list_dispose (GObject *object)
{
  GwLevelList *self = GW_LEVEL_LIST (object);

  g_clear_handle_id (&self->refresh_source, g_source_remove);
  g_clear_handle_id (&self->reveal_source, g_source_remove);
  g_cancellable_cancel (self->finding);
  g_clear_pointer (&self->popover, gtk_widget_unparent);

  G_OBJECT_CLASS (gw_level_list_parent_class)->dispose (object);
}

static void
gw_level_list_finalize (GObject *object)
{
  GwLevelList *self = GW_LEVEL_LIST (object);

  g_clear_object (&self->finding);
  g_clear_pointer (&self->originals, g_array_unref);
  g_object_unref (self->actions);
  g_hash_table_unref (self->items);
  g_object_unref (self->selection);
  g_object_unref (self->scorecard);
  g_object_unref (self->survey);
  g_object_unref (self->document);

  G_OBJECT_CLASS (gw_level_list_parent_class)->finalize (object);
}

static void
gw_level_list_class_init (GwLevelListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = gw_level_list_dispose;
  object_class->finalize = gw_level_list_finalize;
  widget_class->map = gw_level_list_map;

  done_signal = g_signal_new ("done", GW_TYPE_LEVEL_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, GW_RESOURCE_PATH "/gw-level-list.ui");
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, search);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, view);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, no_results);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, check_bar);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, check_progress);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, duplicates_bar);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, duplicates_label);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, edit_bar);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, play_bar);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, score_label);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, row_menu);
  gtk_widget_class_bind_template_callback (widget_class, refilter);
  gtk_widget_class_bind_template_callback (widget_class, gw_level_list_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
}

static void
gw_level_list_init (GwLevelList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->items = g_hash_table_new (NULL, NULL);
}

GwLevelList *
gw_level_list_new (GwDocument *document, GwValidator *validator, GwScorecard *scorecard)
{
  GwLevelList *self = g_object_new (GW_TYPE_LEVEL_LIST, NULL);
  g_autoptr (GtkListItemFactory) factory = gw_level_list_new_factory (self);

  self->document = g_object_ref (document);
  self->survey = gw_survey_new (document, validator);
  self->scorecard = g_object_ref (scorecard);

  gw_connect (document, "levels-spliced", on_splicing, self);
  self->shown = gtk_filter_list_model_new (gw_level_model_new (document), NULL);
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->shown)));
  gtk_filter_list_model_set_incremental (self->shown, TRUE);
  gtk_list_view_set_factory (self->view, factory);
  gtk_list_view_set_model (self->view, self->selection);
  gw_connect (document, "levels-spliced", on_spliced, self);

  gw_connect (document, "notify::current", follow_current, self);
  gw_connect (document, "changed", on_document_changed, self);
  gw_connect (self->shown, "items-changed", on_shown_changed, self);
  gw_connect (self->shown, "notify::pending", update_placeholder, self);
  gw_connect (self->selection, "selection-changed", on_selection_changed, self);
  gw_connect (self->survey, "changed", refresh, self);
  gw_connect (self->survey, "notify::running", refresh, self);
  gw_connect (scorecard, "changed", refresh, self);

  gw_level_list_init_actions (self);
  gw_level_list_init_drop (self);
  follow_current (self);
  return self;
}

void
gw_level_list_set_mode (GwLevelList *self, GwMode mode)
{
  self->mode = mode;
  if (mode == GW_MODE_PLAY)
    gw_level_list_show_duplicates (self, NULL);
  refresh (self);
}

void
gw_level_list_search (GwLevelList *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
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
    g_array_append_vals (indices, &(guint){ get_index_at (self, position) }, 1);
  if (indices->len == 0)
    g_array_append_vals (indices, &(guint){ gw_document_get_current (self->document) }, 1);
  return indices;
}

void
gw_level_list_select (GwLevelList *self, guint first, guint count)
{
  GtkWidget *view = GTK_WIDGET (self->view);
  guint start = find_position (self, first), end = find_position (self, first + count);

  self->syncing = TRUE;
  /* Through the view, so that Shift extends the selection from here. */
  if (start < end)
    gtk_widget_activate_action (view, "list.select-item", "(ubb)", start, FALSE, FALSE);
  gtk_selection_model_select_range (self->selection, start, end - start, TRUE);
  self->syncing = FALSE;

  if (start < end && (self->had_focus || has_focus (self)))
    {
      scroll_to_current (self);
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

void
gw_level_list_leave (GwLevelList *self)
{
  g_signal_emit (self, done_signal, 0);
}

void
gw_level_list_show_duplicates (GwLevelList *self, GArray *originals)
{
  g_cancellable_cancel (self->finding);
  gtk_widget_set_visible (self->duplicates_bar, originals != NULL);
  if (originals == self->originals)
    return;
  g_clear_pointer (&self->originals, g_array_unref);
  self->originals = originals;
  refilter (self);
  refresh (self);
}

guint
gw_level_list_get_original (GwLevelList *self, guint index)
{
  return self->originals != NULL && index < self->originals->len
             ? g_array_index (self->originals, guint, index)
             : GW_UNIQUE;
}

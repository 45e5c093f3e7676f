/* The list itself: which levels it shows, and the bars around them. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/gw-tab-stop.h"
#include "app/window/gw-level-list-private.h"

/* Rows lag a little behind a stroke, so that drawing is not slowed by its own thumbnail. */
constexpr int REFRESH_DELAY_MS = 150;

G_DEFINE_FINAL_TYPE (GwLevelList, gw_level_list, ADW_TYPE_BIN)

static guint done_signal;

static void
refresh (GwLevelList *self)
{
  g_autofree char *score = gw_scorecard_describe (self->scorecard);
  g_autofree char *checked = nullptr;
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
  gw_level_list_update_actions (self);
  gw_level_list_refresh_rows (self);
}

static gboolean
is_wanted (const GwLevel *level, guint index, gpointer data)
{
  GwLevelList *self = data;

  return (self->narrowing == nullptr || self->narrowing (level, index, self)) &&
         gw_query_matches (&self->query, level, index);
}

static void
on_searched (GwLevelList *self)
{
  gtk_widget_set_visible (self->no_results,
                          !gw_level_model_is_searching (self->shown) &&
                              g_list_model_get_n_items (G_LIST_MODEL (self->shown)) == 0);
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

/* Goes to the level with that number, or else to the first match. The list itself may not have
 * caught up with the typing. */
static void
on_search_activated (GwLevelList *self)
{
  const GwCollection *collection = gw_document_get_collection (self->document);
  guint64 number;

  gw_query_set (&self->query, gtk_editable_get_text (self->search));
  number = self->query.number <= collection->levels->len ? self->query.number : 0;
  for (guint i = 0; i < collection->levels->len && number == 0 && *self->query.folded != '\0'; i++)
    if (is_wanted (gw_collection_get_level (collection, i), i, self))
      number = i + 1;
  if (number == 0)
    return;
  gw_level_list_go_to (self, (guint) number - 1);
  gw_level_list_leave (self);
}

static void
on_search_stopped (GwLevelList *self)
{
  gtk_editable_set_text (self->search, "");
  gw_level_list_leave (self);
}

static void
gw_level_list_dispose (GObject *object)
{
  GwLevelList *self = GW_LEVEL_LIST (object);

  g_clear_handle_id (&self->refresh_source, g_source_remove);
  g_cancellable_cancel (self->finding);
  g_clear_pointer (&self->popover, gtk_widget_unparent);

  G_OBJECT_CLASS (gw_level_list_parent_class)->dispose (object);
}

static void
gw_level_list_finalize (GObject *object)
{
  GwLevelList *self = GW_LEVEL_LIST (object);

  gw_query_clear (&self->query);
  g_clear_object (&self->finding);
  g_clear_pointer (&self->originals, g_array_unref);
  g_object_unref (self->actions);
  g_hash_table_unref (self->items);
  g_object_unref (self->selection);
  g_object_unref (self->shown);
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

  done_signal = g_signal_new ("done", GW_TYPE_LEVEL_LIST, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                              nullptr, G_TYPE_NONE, 0);

  g_type_ensure (GW_TYPE_TAB_STOP);
  gtk_widget_class_set_template_from_resource (widget_class, GW_RESOURCE_PATH "/gw-level-list.ui");
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, search);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, view);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, no_results);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, check_bar);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, check_progress);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, narrow_bar);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, prune_button);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, narrow_label);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, edit_bar);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, play_bar);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, score_label);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, row_menu);
  gtk_widget_class_bind_template_callback (widget_class, gw_level_list_refilter);
  gtk_widget_class_bind_template_callback (widget_class, gw_level_list_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
}

static void
gw_level_list_init (GwLevelList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->items = g_hash_table_new (nullptr, nullptr);
}

GwLevelList *
gw_level_list_new (GwDocument *document, GwValidator *validator, GwScorecard *scorecard)
{
  GwLevelList *self = g_object_new (GW_TYPE_LEVEL_LIST, nullptr);
  g_autoptr (GtkListItemFactory) factory = gw_level_list_new_factory (self);

  self->document = g_object_ref (document);
  self->survey = gw_survey_new (document, validator);
  self->scorecard = g_object_ref (scorecard);

  gtk_list_view_set_factory (self->view, factory);
  gw_level_list_init_selection (self);

  gw_connect (document, "changed", on_document_changed, self);
  gw_connect (self->shown, "reset", gw_level_list_refresh_rows, self);
  gw_connect (self->shown, "searched", on_searched, self);
  gw_connect (self->survey, "changed", refresh, self);
  gw_connect (self->survey, "notify::running", refresh, self);
  gw_connect (scorecard, "changed", refresh, self);

  gw_level_list_init_actions (self);
  gw_level_list_init_review (self);
  gw_level_list_init_drop (self);
  return self;
}

void
gw_level_list_set_mode (GwLevelList *self, GwMode mode)
{
  self->mode = mode;
  if (mode == GW_MODE_PLAY)
    gw_level_list_show_all (self);
  refresh (self);
}

void
gw_level_list_search (GwLevelList *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

void
gw_level_list_leave (GwLevelList *self)
{
  g_signal_emit (self, done_signal, 0);
}

void
gw_level_list_refilter (GwLevelList *self)
{
  gw_query_set (&self->query, gtk_editable_get_text (self->search));
  gw_level_model_set_filter (
      self->shown, self->narrowing != nullptr || *self->query.folded != '\0' ? is_wanted : nullptr,
      self);
}

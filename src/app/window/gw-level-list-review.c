/* Going over the whole collection: Check All, sorting and duplicates. What they find can narrow the
 * list to a few levels. */

#include <glib/gi18n.h>

#include "app/gw-access.h"
#include "app/gw-toast.h"
#include "app/window/gw-level-list-private.h"

static guint
count_levels (GwLevelList *self)
{
  return gw_document_get_collection (self->document)->levels->len;
}

static gboolean
is_duplicate (const GwLevel *level, guint index, gpointer self)
{
  return gw_level_list_get_original (self, index) != GW_UNIQUE;
}

static gboolean
is_broken (const GwLevel *level, guint index, gpointer self)
{
  const GwFinding *finding = gw_survey_lookup (GW_LEVEL_LIST (self)->survey, level);

  return finding != nullptr &&
         (finding->verdict == GW_VERDICT_UNSOLVABLE || finding->verdict == GW_VERDICT_INVALID);
}

/* With no @filter, only says what is under way. */
static void
narrow (GwLevelList *self, GwLevelFilter filter, const char *label)
{
  gtk_label_set_label (self->narrow_label, label);
  gtk_widget_set_visible (self->narrow_bar, TRUE);
  gtk_widget_set_visible (self->prune_button, filter == is_duplicate);
  self->narrowing = filter;
  if (filter != nullptr)
    gw_level_list_refilter (self);
}

static void
show_broken (GwLevelList *self)
{
  gw_level_list_show_all (self);
  narrow (self, is_broken, _ ("Not solvable"));
  if (g_list_model_get_n_items (G_LIST_MODEL (self->shown)) > 0)
    gw_level_list_go_to (self, gw_level_model_get_index (self->shown, 0));
}

static GArray *
dup_repeats (GwLevelList *self)
{
  GArray *indices = gw_indices_new ();

  for (guint i = 0; i < count_levels (self); i++)
    if (gw_level_list_get_original (self, i) < i)
      g_array_append_val (indices, i);
  return indices;
}

static void
check_all (GwLevelList *self)
{
  self->sort_after_check = FALSE;
  gw_survey_start (self->survey, TRUE);
}

static void
report_check (GwLevelList *self)
{
  guint total = count_levels (self);
  guint solved = gw_survey_count (self->survey, GW_VERDICT_SOLVED);
  guint undecided = gw_survey_count (self->survey, GW_VERDICT_UNKNOWN);
  guint broken = gw_survey_count (self->survey, GW_VERDICT_UNSOLVABLE) +
                 gw_survey_count (self->survey, GW_VERDICT_INVALID);
  g_autofree char *text =
      solved == total ? g_strdup (_ ("Every level is solvable"))
                      : g_strdup_printf (_ ("Solvable: %u · Not solvable: %u · Undecided: %u"),
                                         solved, broken, undecided);
  AdwToast *toast = gw_toast_new (text);

  if (broken > 0)
    {
      adw_toast_set_button_label (toast, _ ("_Show"));
      gw_connect (toast, "button-clicked", show_broken, self);
    }
  else if (undecided > 0)
    {
      adw_toast_set_button_label (toast, _ ("Search _Longer"));
      gw_connect (toast, "button-clicked", check_all, self);
    }
  gw_toast_dismiss_on (toast, self->survey, "notify::running");
  gw_toast_dismiss_on (toast, self, "destroy");
  gw_toast_present (GTK_WIDGET (self), toast);
}

static void
finish_check (gpointer owner, gpointer unused)
{
  GwLevelList *self = owner;

  if (gtk_widget_get_root (owner) == nullptr)
    return;
  if (!self->sort_after_check || self->mode != GW_MODE_EDIT)
    report_check (self);
  else if (gw_survey_sort (self->survey))
    gw_level_list_offer_undo (self, _ ("Sorted from easiest to hardest"));
  else
    gw_toast_show (GTK_WIDGET (self), "%s", _ ("The levels are already in order of difficulty"));
}

static void
on_check_finished (GwLevelList *self)
{
  gw_document_when_settled (self->document, (GwCall){ self, finish_check });
}

static void
on_check_all (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  check_all (self);
}

static void
on_sort (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwLevelList *self = data;

  self->sort_after_check = TRUE;
  gw_survey_start (self->survey, FALSE);
}

static void
on_stop_check (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_survey_stop (GW_LEVEL_LIST (self)->survey);
}

static void
on_duplicates_found (GObject *document, GAsyncResult *result, gpointer data)
{
  GArray *originals = gw_duplicates_find_finish (result, nullptr);
  GwLevelList *self = data;
  g_autoptr (GArray) repeats = nullptr;
  g_autofree char *text = nullptr;

  if (originals == nullptr)
    return;
  self->originals = originals;
  repeats = dup_repeats (self);
  if (repeats->len == 0)
    {
      gw_level_list_show_all (self);
      gw_toast_show (GTK_WIDGET (self), "%s", _ ("No two levels are the same"));
      return;
    }
  text = g_strdup_printf (ngettext ("%u duplicate", "%u duplicates", repeats->len), repeats->len);
  narrow (self, is_duplicate, text);
  gw_access_announce (GTK_WIDGET (self), text);
}

static void
on_find_duplicates (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwLevelList *self = data;

  gw_level_list_show_all (self);
  narrow (self, nullptr, _ ("Comparing…"));
  self->finding = g_cancellable_new ();
  gw_duplicates_find (self->document, self->finding, on_duplicates_found, self);
}

static void
on_delete_duplicates (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GArray) repeats = dup_repeats (self);

  if (repeats->len > 0)
    gw_level_list_delete (self, repeats);
}

static void
on_show_all (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gw_level_list_show_all (self);
}

/* A level that has been edited may be a duplicate no longer. */
static void
forget_duplicates (GwLevelList *self)
{
  if (self->finding != nullptr)
    gw_level_list_show_all (self);
}

static const GActionEntry actions[] = {
  { "check-all", on_check_all },
  { "stop-check", on_stop_check },
  { "sort", on_sort },
  { "find-duplicates", on_find_duplicates },
  { "delete-duplicates", on_delete_duplicates },
  { "show-all", on_show_all },
};

void
gw_level_list_init_review (GwLevelList *self)
{
  gw_level_list_add_actions (self, actions, G_N_ELEMENTS (actions));
  if (gw_document_get_collection (self->document)->rules->rate == nullptr)
    g_action_map_remove_action (G_ACTION_MAP (self->actions), "sort");
  gw_connect (self->survey, "finished", on_check_finished, self);
  gw_connect (self->document, "level-changed", forget_duplicates, self);
  gw_connect (self->document, "levels-spliced", forget_duplicates, self);
}

void
gw_level_list_show_all (GwLevelList *self)
{
  g_cancellable_cancel (self->finding);
  g_clear_object (&self->finding);
  g_clear_pointer (&self->originals, g_array_unref);
  gtk_widget_set_visible (self->narrow_bar, FALSE);
  if (self->narrowing == nullptr)
    return;
  self->narrowing = nullptr;
  gw_level_list_refilter (self);
}

guint
gw_level_list_get_original (GwLevelList *self, guint index)
{
  return self->originals != nullptr && index < self->originals->len
             ? g_array_index (self->originals, guint, index)
             : GW_UNIQUE;
}

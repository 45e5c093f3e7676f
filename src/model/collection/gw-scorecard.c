#include "model/collection/gw-scorecard.h"

#include <glib/gi18n.h>

#include "model/gw-worker.h"

struct _GwScorecard
{
  GObject parent_instance;

  GwDocument *document;
  GwProgress *progress;
  gboolean active;

  GCancellable *cancellable;
  GArray *asked;        /* the ids of the levels in the survey under way */
  GPtrArray *standings; /* of the last survey */
  GHashTable *solved;   /* some of those, by level id */
};

G_DEFINE_FINAL_TYPE (GwScorecard, gw_scorecard, G_TYPE_OBJECT)

static guint changed_signal;

static void
cancel_survey (GwScorecard *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
discard_standings (GPtrArray *standings)
{
  gw_worker_discard (standings, (GDestroyNotify) g_ptr_array_unref);
}

static void
on_surveyed (GObject *progress, GAsyncResult *result, gpointer data)
{
  GPtrArray *standings = gw_progress_survey_finish (GW_PROGRESS (progress), result);
  GwScorecard *self = data;

  if (standings == nullptr)
    return;

  g_hash_table_remove_all (self->solved);
  g_clear_pointer (&self->standings, discard_standings);
  self->standings = standings;
  for (guint i = 0; i < standings->len; i++)
    if (gw_standing_is_solved (g_ptr_array_index (standings, i)))
      g_hash_table_insert (self->solved, GUINT_TO_POINTER (g_array_index (self->asked, guint, i)),
                           g_ptr_array_index (standings, i));
  g_signal_emit (self, changed_signal, 0);
}

static void
refresh (GwScorecard *self)
{
  const GwCollection *collection = gw_document_get_collection (self->document);

  cancel_survey (self);
  if (!self->active)
    return;

  g_array_set_size (self->asked, 0);
  for (guint i = 0; i < collection->levels->len; i++)
    g_array_append_vals (self->asked, &gw_collection_get_level (collection, i)->id, 1);
  self->cancellable = g_cancellable_new ();
  gw_progress_survey_async (self->progress, collection, self->cancellable, on_surveyed, self);
}

static void
gw_scorecard_finalize (GObject *object)
{
  GwScorecard *self = GW_SCORECARD (object);

  cancel_survey (self);
  g_hash_table_unref (self->solved);
  g_clear_pointer (&self->standings, discard_standings);
  g_array_unref (self->asked);
  g_object_unref (self->progress);
  g_object_unref (self->document);

  G_OBJECT_CLASS (gw_scorecard_parent_class)->finalize (object);
}

static void
gw_scorecard_class_init (GwScorecardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_scorecard_finalize;

  changed_signal = g_signal_new ("changed", GW_TYPE_SCORECARD, G_SIGNAL_RUN_LAST, 0, nullptr,
                                 nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
gw_scorecard_init (GwScorecard *self)
{
  self->asked = g_array_new (FALSE, FALSE, sizeof (guint));
  self->solved = g_hash_table_new (nullptr, nullptr);
}

GwScorecard *
gw_scorecard_new (GwDocument *document, GwProgress *progress)
{
  GwScorecard *self = g_object_new (GW_TYPE_SCORECARD, nullptr);

  self->document = g_object_ref (document);
  self->progress = g_object_ref (progress);
  g_signal_connect_object (progress, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return self;
}

void
gw_scorecard_set_active (GwScorecard *self, gboolean active)
{
  if (self->active == active)
    return;
  self->active = active;
  refresh (self);
}

const GwStanding *
gw_scorecard_lookup (GwScorecard *self, const GwLevel *level)
{
  return g_hash_table_lookup (self->solved, GUINT_TO_POINTER (level->id));
}

guint
gw_scorecard_count_solved (GwScorecard *self)
{
  return g_hash_table_size (self->solved);
}

char *
gw_scorecard_describe (GwScorecard *self)
{
  guint solved = gw_scorecard_count_solved (self);

  return g_strdup_printf (ngettext ("%u of %u solved", "%u of %u solved", solved), solved,
                          gw_document_get_collection (self->document)->levels->len);
}

gboolean
gw_scorecard_find_unsolved (GwScorecard *self, guint start, guint *index)
{
  const GwCollection *collection = gw_document_get_collection (self->document);

  for (guint i = 0; i < collection->levels->len; i++)
    {
      guint candidate = (start + i) % collection->levels->len;

      if (gw_scorecard_lookup (self, gw_collection_get_level (collection, candidate)) == nullptr)
        {
          *index = candidate;
          return TRUE;
        }
    }
  return FALSE;
}

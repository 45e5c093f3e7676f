#include "model/collection/gw-survey.h"

#include "core/gw-judge.h"
#include "model/collection/gw-arrange.h"
#include "model/gw-worker.h"

constexpr double FIRST_TIME_LIMIT = 2.0;
constexpr int RETRY_FACTOR = 4;
constexpr int MAX_WORKERS = 4;
constexpr int NEWS_INTERVAL_MS = 100;
constexpr double UNRATED = -1.0;

typedef struct
{
  GwLevel *level;
  GwFinding finding;
} Job;

/* Shared with the workers, which outlive a run that is stopped. */
typedef struct
{
  GArray *jobs;
  atomic_uint next;
  atomic_bool cancelled;
  GAsyncQueue *done; /* of Job */
} Run;

struct _GwSurvey
{
  GObject parent_instance;

  GwDocument *document;
  GwValidator *validator;
  GHashTable *findings; /* by level id */
  guint news_id;

  Run *run;
  guint n_done;
  GHashTable *edited; /* the ids of the levels that have changed since the run took them */
};

G_DEFINE_FINAL_TYPE (GwSurvey, gw_survey, G_TYPE_OBJECT)

enum
{
  PROP_RUNNING = 1,
  N_PROPS,
};

enum
{
  CHANGED,
  FINISHED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
clear_job (gpointer job)
{
  gw_level_unref (((Job *) job)->level);
}

static void
clear_run (gpointer data)
{
  Run *run = data;

  g_array_unref (run->jobs);
  g_async_queue_unref (run->done);
}

static void
release_run (gpointer run)
{
  g_atomic_rc_box_release_full (run, clear_run);
}

static void
check_level (Job *job, const atomic_bool *cancelled)
{
  const GwLevel *level = job->level;
  g_autoptr (GwReport) report = gw_check (level->rules, level->board);
  g_auto (GStrv) solutions = gw_level_get_solutions (level);
  g_autoptr (GwAnswer) answer = nullptr;
  GwBudget budget = gw_budget_for_seconds (job->finding.time_limit);

  budget.cancelled = cancelled;
  budget.memory /= MAX_WORKERS;
  answer = gw_solve_checked (level->rules, level->board, report, (const char *const *) solutions,
                             &budget);
  job->finding.verdict = answer->verdict;
  if (answer->verdict == GW_VERDICT_SOLVED && level->rules->rate != nullptr)
    job->finding.difficulty = level->rules->rate (level->board, answer);
}

static gpointer
work (gpointer data)
{
  Run *run = data;
  guint index;

  while (!run->cancelled && (index = atomic_fetch_add (&run->next, 1)) < run->jobs->len)
    {
      Job *job = &g_array_index (run->jobs, Job, index);

      check_level (job, &run->cancelled);
      g_async_queue_push (run->done, job);
    }
  release_run (run);
  return nullptr;
}

/* A search that gave up takes nothing away from one that decided. */
static void
record (GwSurvey *self, const GwLevel *level, GwFinding finding)
{
  const GwFinding *known = gw_survey_lookup (self, level);

  if (known != nullptr && finding.verdict == GW_VERDICT_UNKNOWN)
    finding.verdict = known->verdict;
  if (known != nullptr)
    {
      finding.difficulty = MAX (finding.difficulty, known->difficulty);
      finding.time_limit = MAX (finding.time_limit, known->time_limit);
    }
  g_hash_table_insert (self->findings, GUINT_TO_POINTER (level->id),
                       g_memdup2 (&finding, sizeof finding));
}

static void
collect (GwSurvey *self)
{
  const Job *job;

  while ((job = g_async_queue_try_pop (self->run->done)) != nullptr)
    {
      if (!g_hash_table_contains (self->edited, GUINT_TO_POINTER (job->level->id)))
        record (self, job->level, job->finding);
      self->n_done++;
    }
}

static void
end_run (GwSurvey *self)
{
  self->run->cancelled = TRUE;
  gw_worker_discard (g_steal_pointer (&self->run), release_run);
}

static double
rank_level (const GwLevel *level, gpointer self)
{
  const GwFinding *finding = gw_survey_lookup (self, level);

  if (finding != nullptr && finding->difficulty >= 0)
    return finding->difficulty;
  if (finding == nullptr || finding->verdict == GW_VERDICT_UNKNOWN ||
      finding->verdict == GW_VERDICT_SOLVED)
    return G_MAXINT;
  return G_MAXDOUBLE;
}

static gboolean
on_news_due (gpointer data)
{
  g_autoptr (GwSurvey) self = g_object_ref (data);
  gboolean finished = FALSE, more;

  if (self->run != nullptr)
    {
      collect (self);
      finished = self->n_done == self->run->jobs->len;
    }
  more = self->run != nullptr && !finished;
  if (!more)
    self->news_id = 0;
  if (finished)
    gw_survey_stop (self);
  g_signal_emit (self, signals[CHANGED], 0);
  if (finished)
    g_signal_emit (self, signals[FINISHED], 0);
  return more;
}

static void
queue_news (GwSurvey *self)
{
  if (self->news_id == 0)
    self->news_id = g_timeout_add (NEWS_INTERVAL_MS, on_news_due, self);
}

static void
ask_validator (GwSurvey *self)
{
  const GwAnswer *answer = gw_validator_get_answer (self->validator);

  if (answer == nullptr)
    return;
  record (self, gw_document_get_level (self->document), (GwFinding){ answer->verdict, UNRATED });
  queue_news (self);
}

static void
on_level_changed (GwSurvey *self, guint index)
{
  const GwCollection *collection = gw_document_get_collection (self->document);
  gpointer id = GUINT_TO_POINTER (gw_collection_get_level (collection, index)->id);

  g_hash_table_add (self->edited, id);
  if (g_hash_table_remove (self->findings, id))
    queue_news (self);
}

static void
gw_survey_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, gw_survey_get_running (GW_SURVEY (object)));
}

static void
gw_survey_finalize (GObject *object)
{
  GwSurvey *self = GW_SURVEY (object);

  if (self->run != nullptr)
    end_run (self);
  g_clear_handle_id (&self->news_id, g_source_remove);
  gw_worker_discard (self->findings, (GDestroyNotify) g_hash_table_unref);
  g_hash_table_unref (self->edited);
  g_object_unref (self->validator);
  g_object_unref (self->document);

  G_OBJECT_CLASS (gw_survey_parent_class)->finalize (object);
}

static void
gw_survey_class_init (GwSurveyClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gw_survey_get_property;
  object_class->finalize = gw_survey_finalize;

  properties[PROP_RUNNING] = g_param_spec_boolean ("running", nullptr, nullptr, FALSE,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", GW_TYPE_SURVEY, G_SIGNAL_RUN_LAST, 0, nullptr,
                                   nullptr, nullptr, G_TYPE_NONE, 0);
  signals[FINISHED] = g_signal_new ("finished", GW_TYPE_SURVEY, G_SIGNAL_RUN_LAST, 0, nullptr,
                                    nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
gw_survey_init (GwSurvey *self)
{
  self->findings = g_hash_table_new_full (nullptr, nullptr, nullptr, g_free);
  self->edited = g_hash_table_new (nullptr, nullptr);
}

GwSurvey *
gw_survey_new (GwDocument *document, GwValidator *validator)
{
  GwSurvey *self = g_object_new (GW_TYPE_SURVEY, nullptr);

  self->document = g_object_ref (document);
  self->validator = g_object_ref (validator);
  g_signal_connect_object (document, "level-changed", G_CALLBACK (on_level_changed), self,
                           G_CONNECT_SWAPPED);
  /* A change of words alone leaves the validator's answer standing. */
  g_signal_connect_object (document, "changed", G_CALLBACK (ask_validator), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (validator, "changed", G_CALLBACK (ask_validator), self,
                           G_CONNECT_SWAPPED);
  ask_validator (self);
  return self;
}

const GwFinding *
gw_survey_lookup (GwSurvey *self, const GwLevel *level)
{
  return g_hash_table_lookup (self->findings, GUINT_TO_POINTER (level->id));
}

guint
gw_survey_count (GwSurvey *self, GwVerdict verdict)
{
  const GwCollection *collection = gw_document_get_collection (self->document);
  guint count = 0;

  for (guint i = 0; i < collection->levels->len; i++)
    {
      const GwFinding *finding = gw_survey_lookup (self, gw_collection_get_level (collection, i));

      count += finding != nullptr && finding->verdict == verdict;
    }
  return count;
}

void
gw_survey_start (GwSurvey *self, gboolean retry)
{
  const GwCollection *collection = gw_document_get_collection (self->document);
  /* One core is left for the window and the validator. */
  int n_workers = CLAMP ((int) g_get_num_processors () - 1, 1, MAX_WORKERS);

  if (self->run != nullptr)
    return;

  self->run = g_atomic_rc_box_new0 (Run);
  self->run->jobs = g_array_new (FALSE, FALSE, sizeof (Job));
  self->run->done = g_async_queue_new ();
  g_array_set_clear_func (self->run->jobs, clear_job);
  for (guint i = 0; i < collection->levels->len; i++)
    {
      const GwLevel *level = gw_collection_get_level (collection, i);
      const GwFinding *known = gw_survey_lookup (self, level);
      double spent = known != nullptr ? known->time_limit : 0;
      Job job = { .finding = { GW_VERDICT_UNKNOWN, UNRATED,
                               MAX (FIRST_TIME_LIMIT, spent * RETRY_FACTOR) } };

      if (known != nullptr && spent > 0 && !(retry && known->verdict == GW_VERDICT_UNKNOWN))
        continue;
      job.level = gw_level_ref (level);
      g_array_append_val (self->run->jobs, job);
    }

  self->n_done = 0;
  g_hash_table_remove_all (self->edited);
  for (int i = 0; i < n_workers; i++)
    g_thread_unref (g_thread_new ("survey", work, g_atomic_rc_box_acquire (self->run)));
  queue_news (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
}

void
gw_survey_stop (GwSurvey *self)
{
  if (self->run == nullptr)
    return;
  collect (self);
  end_run (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
}

gboolean
gw_survey_get_running (GwSurvey *self)
{
  return self->run != nullptr;
}

void
gw_survey_get_progress (GwSurvey *self, guint *done, guint *total)
{
  *done = self->n_done;
  *total = self->run != nullptr ? self->run->jobs->len : self->n_done;
}

gboolean
gw_survey_sort (GwSurvey *self)
{
  return gw_arrange_sort (self->document, rank_level, self);
}

#include "model/gw-validator.h"

#include <gio/gio.h>

#include "core/gw-judge.h"

constexpr double FIRST_SECONDS = 5.0;
constexpr int LONGER_FACTOR = 6;
/* The first search runs unasked, beside everything else that the user has open. */
constexpr gsize FIRST_MEMORY = 512 << 20;
/* A larger board is checked in the background, once the changes pause: checking it takes a while,
 * and the snapshot makes the next change copy it. */
constexpr int SMALL_BOARD_CELLS = 128 * 128;
constexpr int PAUSE_MS = 150;
/* A tiny board first gets a moment inside the change, so that a quick answer replaces the old one
 * with no gap to flicker in. */
constexpr int TINY_BOARD_CELLS = 32 * 32;
constexpr double MOMENT_SECONDS = 0.002;

/* One piece of background work: a check if the board has no report yet, and otherwise a search. */
typedef struct
{
  GwValidator *validator; /* nullptr once its result is no longer wanted */
  const GwRules *rules;
  GwBoard *board;
  GStrv candidates;
  GwBudget budget;
  atomic_bool cancelled;
  GwReport *report;
  GwAnswer *answer;
} Job;

struct _GwValidator
{
  GObject parent_instance;

  GwBoardSource *source;
  gboolean active;
  double seconds;

  guint start_id;
  Job *job;
  GwReport *report;
  GwAnswer *answer;
  char *last_solution;
};

G_DEFINE_FINAL_TYPE (GwValidator, gw_validator, G_TYPE_OBJECT)

enum
{
  PROP_ACTIVE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static void on_job_done (GObject *object, GAsyncResult *result, gpointer user_data);

static void
job_free (Job *job)
{
  gw_board_unref (job->board);
  g_strfreev (job->candidates);
  g_clear_pointer (&job->report, gw_report_free);
  g_clear_pointer (&job->answer, gw_answer_free);
  g_free (job);
}

static void
check_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->report = gw_check (job->rules, job->board);
  g_task_return_boolean (task, TRUE);
}

static void
search_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->answer = gw_solve_checked (job->rules, job->board, nullptr,
                                  (const char *const *) job->candidates, &job->budget);
  g_task_return_boolean (task, TRUE);
}

static GStrv
list_candidates (GwValidator *self)
{
  if (gw_board_source_get_rules (self->source)->solves_optimally)
    return nullptr;

  g_autoptr (GStrvBuilder) candidates = g_strv_builder_new ();
  g_auto (GStrv) offered = gw_board_source_dup_candidates (self->source);

  if (self->last_solution != nullptr)
    g_strv_builder_add (candidates, self->last_solution);
  g_strv_builder_addv (candidates, (const char **) offered);
  return g_strv_builder_end (candidates);
}

static void
start_job (GwValidator *self)
{
  Job *job = g_new0 (Job, 1);
  g_autoptr (GTask) task = g_task_new (nullptr, nullptr, on_job_done, job);

  job->validator = self;
  job->rules = gw_board_source_get_rules (self->source);
  job->board = gw_board_ref (gw_board_source_get_board (self->source));
  job->budget = gw_budget_for_seconds (self->seconds);
  job->budget.cancelled = &job->cancelled;
  if (self->seconds > FIRST_SECONDS)
    job->budget.threads = (int) g_get_num_processors ();
  else
    job->budget.memory = MIN (job->budget.memory, FIRST_MEMORY);
  if (self->report != nullptr)
    job->candidates = list_candidates (self);

  self->job = job;
  g_task_set_task_data (task, job, nullptr);
  g_task_run_in_thread (task, self->report == nullptr ? check_in_thread : search_in_thread);
}

static gboolean
on_start (gpointer user_data)
{
  GwValidator *self = user_data;

  self->start_id = 0;
  start_job (self);
  return G_SOURCE_REMOVE;
}

static void
abandon_job (GwValidator *self)
{
  Job *job = g_steal_pointer (&self->job);

  g_clear_handle_id (&self->start_id, g_source_remove);
  if (job != nullptr)
    {
      job->validator = nullptr;
      atomic_store (&job->cancelled, TRUE);
    }
}

static void
remember_solution (GwValidator *self, const char *moves)
{
  /* It would never be a candidate, and may be millions of moves long. */
  if (gw_board_source_get_rules (self->source)->solves_optimally)
    return;

  char *copy = g_strdup (moves);

  g_free (self->last_solution);
  self->last_solution = copy;
}

/* Takes @answer, which may be nullptr. */
static void
publish (GwValidator *self, GwAnswer *answer)
{
  g_clear_pointer (&self->answer, gw_answer_free);
  self->answer = answer;
  if (answer != nullptr && answer->solution != nullptr)
    remember_solution (self, answer->solution);
  g_signal_emit (self, changed_signal, 0);
}

static GwAnswer *
answer_at_once (GwValidator *self, const GwRules *rules, const GwBoard *board)
{
  if (gw_report_get_error (self->report) == nullptr && gw_board_n_cells (board) > TINY_BOARD_CELLS)
    return nullptr;

  g_auto (GStrv) candidates = list_candidates (self);
  GwBudget budget = gw_budget_for_seconds (MOMENT_SECONDS);
  g_autoptr (GwAnswer) answer =
      gw_solve_checked (rules, board, self->report, (const char *const *) candidates, &budget);

  return answer->verdict != GW_VERDICT_UNKNOWN ? g_steal_pointer (&answer) : nullptr;
}

/* Drops the answer, and sets about finding it again. */
static void
advance (GwValidator *self)
{
  const GwRules *rules = gw_board_source_get_rules (self->source);
  const GwBoard *board = gw_board_source_get_board (self->source);
  GwAnswer *answer = nullptr;

  abandon_job (self);
  if (self->active)
    {
      if (self->report == nullptr && gw_board_n_cells (board) <= SMALL_BOARD_CELLS)
        self->report = gw_check (rules, board);
      if (self->report != nullptr)
        answer = answer_at_once (self, rules, board);
      /* Even with no pause, waiting for the main loop gathers a burst of changes into one search.
       */
      if (answer == nullptr)
        self->start_id = g_timeout_add (self->report != nullptr ? 0 : PAUSE_MS, on_start, self);
    }
  publish (self, answer);
}

static void
start_over (GwValidator *self)
{
  self->seconds = FIRST_SECONDS;
  g_clear_pointer (&self->report, gw_report_free);
  advance (self);
}

static void
on_job_done (GObject *object, GAsyncResult *result, gpointer user_data)
{
  Job *job = user_data;
  GwValidator *self = job->validator;
  g_autoptr (GwReport) report = g_steal_pointer (&job->report);
  g_autoptr (GwAnswer) answer = g_steal_pointer (&job->answer);

  job_free (job);
  if (self == nullptr)
    return;

  self->job = nullptr;
  if (report != nullptr)
    {
      self->report = g_steal_pointer (&report);
      advance (self);
    }
  else
    publish (self, g_steal_pointer (&answer));
}

static void
gw_validator_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ACTIVE)
    g_value_set_boolean (value, GW_VALIDATOR (object)->active);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
gw_validator_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ACTIVE)
    gw_validator_set_active (GW_VALIDATOR (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
gw_validator_finalize (GObject *object)
{
  GwValidator *self = GW_VALIDATOR (object);

  abandon_job (self);
  g_clear_object (&self->source);
  g_clear_pointer (&self->report, gw_report_free);
  g_clear_pointer (&self->answer, gw_answer_free);
  g_free (self->last_solution);

  G_OBJECT_CLASS (gw_validator_parent_class)->finalize (object);
}

static void
gw_validator_class_init (GwValidatorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gw_validator_get_property;
  object_class->set_property = gw_validator_set_property;
  object_class->finalize = gw_validator_finalize;

  properties[PROP_ACTIVE] =
      g_param_spec_boolean ("active", nullptr, nullptr, TRUE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", GW_TYPE_VALIDATOR, G_SIGNAL_RUN_LAST, 0, nullptr,
                                 nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
gw_validator_init (GwValidator *self)
{
  self->active = TRUE;
}

GwValidator *
gw_validator_new (GwBoardSource *source)
{
  GwValidator *self = g_object_new (GW_TYPE_VALIDATOR, nullptr);

  self->source = g_object_ref (source);
  g_signal_connect_object (source, "cells-changed", G_CALLBACK (start_over), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (source, "board-replaced", G_CALLBACK (start_over), self,
                           G_CONNECT_SWAPPED);
  start_over (self);
  return self;
}

void
gw_validator_set_active (GwValidator *self, gboolean active)
{
  if (self->active == !!active)
    return;
  self->active = !!active;
  if (self->answer == nullptr)
    advance (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ACTIVE]);
}

const GwReport *
gw_validator_get_report (GwValidator *self)
{
  return self->report;
}

const GwAnswer *
gw_validator_get_answer (GwValidator *self)
{
  return self->answer;
}

double
gw_validator_get_time_limit (GwValidator *self)
{
  return self->seconds;
}

void
gw_validator_search_longer (GwValidator *self)
{
  self->seconds *= LONGER_FACTOR;
  advance (self);
}

void
gw_validator_stop (GwValidator *self)
{
  if (self->answer != nullptr || self->report == nullptr)
    return;

  GwAnswer *answer = gw_answer_new ();

  abandon_job (self);
  gw_answer_unknown (answer, GW_LIMIT_CANCELLED);
  publish (self, answer);
}

void
gw_validator_suggest (GwValidator *self, const char *moves)
{
  if (self->answer != nullptr && self->answer->verdict != GW_VERDICT_UNKNOWN)
    return;
  remember_solution (self, moves);
  advance (self);
}

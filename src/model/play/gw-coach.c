#include "model/play/gw-coach.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/gw-validator.h"
#include "model/gw-worker.h"
#include "model/play/gw-guide.h"

/* Characters of moves that a hint is drawn from within a millisecond or so. */
constexpr int QUICK_LENGTH = 20000;

/* What is known of the pieces as they now stand. Walking about changes none of it. */
typedef enum
{
  OUTLOOK_UNCHECKED,
  OUTLOOK_OPEN, /* the quick check found nothing */
  OUTLOOK_UNDECIDED,
  OUTLOOK_SOLVABLE,
  OUTLOOK_PLAINLY_LOST,
  OUTLOOK_PROVED_LOST,
} Outlook;

/* Draws a hint from the moves or, without any, shuffles. */
typedef struct
{
  GwPosition *position;
  char *moves;
  GwMarks *hint;
  GwBoard *shuffled;
} Job;

struct _GwCoach
{
  GObject parent_instance;

  GwGame *game;
  const GwRules *rules;
  GwValidator *validator; /* active only while an answer is wanted; nullptr without a solver */
  GwGuide *guide;
  gboolean show_deadlocks, search_deadlocks;

  Outlook outlook;
  char *trouble;
  GwMarks *faults;
  GwMarks *hint;
  gboolean trouble_was_asked;

  GwRequest request;
  GwWorker *worker;
  guint rewind_id;
  gboolean is_undoing;
};

G_DEFINE_FINAL_TYPE (GwCoach, gw_coach, G_TYPE_OBJECT)

enum
{
  PROP_SHOW_DEADLOCKS = 1,
  PROP_SEARCH_DEADLOCKS,
  N_PROPS
};

enum
{
  CHANGED,
  SOLVED,
  GAVE_UP,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void proceed (GwCoach *self);

static gboolean
is_lost (GwCoach *self)
{
  return self->outlook >= OUTLOOK_PLAINLY_LOST;
}

static void
set_searching (GwCoach *self, gboolean searching)
{
  if (self->validator != nullptr)
    gw_validator_set_active (self->validator, searching);
}

static void
withdraw_request (GwCoach *self)
{
  self->request = GW_REQUEST_NONE;
  gw_worker_abandon (self->worker);
  g_clear_handle_id (&self->rewind_id, g_source_remove);
}

static void
give_up (GwCoach *self, const char *reason)
{
  withdraw_request (self);
  g_signal_emit (self, signals[GAVE_UP], 0, reason);
}

/* Takes @trouble. */
static void
set_lost (GwCoach *self, Outlook outlook, char *trouble, const GArray *cells)
{
  self->outlook = outlook;
  self->trouble = trouble;
  self->faults =
      gw_marks_new_for_cells (GW_MARKS_FAULT, gw_game_get_position (self->game)->board, cells);
}

static void
check_quickly (GwCoach *self)
{
  const GwPosition *position = gw_game_get_position (self->game);
  g_autoptr (GArray) cells = gw_cells_new ();
  gboolean won = gw_position_is_won (position);
  char *trouble = !won && self->rules->find_trouble != nullptr
                      ? self->rules->find_trouble (position, cells)
                      : nullptr;

  self->outlook = won ? OUTLOOK_SOLVABLE : OUTLOOK_OPEN;
  if (trouble != nullptr)
    set_lost (self, OUTLOOK_PLAINLY_LOST, trouble, cells);
}

static void
take_answer (GwCoach *self, const GwAnswer *answer)
{
  const GwPosition *position = gw_game_get_position (self->game);

  if (answer->verdict == GW_VERDICT_SOLVED)
    {
      self->outlook = OUTLOOK_SOLVABLE;
      gw_guide_add (self->guide, position, answer->solution, TRUE);
    }
  else if (answer->verdict == GW_VERDICT_UNKNOWN)
    self->outlook = OUTLOOK_UNDECIDED;
  else if (position->counters[GW_COUNTER_MOVES] == 0)
    set_lost (self, OUTLOOK_PROVED_LOST, g_strdup (answer->reason), answer->cells);
  else
    set_lost (self, OUTLOOK_PROVED_LOST, g_strdup (_ ("The level can no longer be won from here")),
              answer->cells);
}

/* Improves the outlook as far as it can without waiting, and returns a solution if it has one. */
static char *
look_deeper (GwCoach *self)
{
  const char *way = gw_guide_find_way (self->guide, gw_game_get_position (self->game));

  self->outlook = way != nullptr ? OUTLOOK_SOLVABLE : OUTLOOK_OPEN;
  if (way != nullptr || gw_guide_is_looking (self->guide))
    return g_strdup (way);
  set_searching (self, TRUE);

  const GwAnswer *answer = gw_validator_get_answer (self->validator);

  if (answer == nullptr)
    return nullptr;
  take_answer (self, answer);
  return g_strdup (answer->solution);
}

static void
run_job (gpointer data, const atomic_bool *stopped)
{
  Job *job = data;
  const GwRules *rules = job->position->rules;

  if (job->moves != nullptr)
    job->hint = rules->hint (job->position, job->moves);
  else
    job->shuffled = rules->shuffle (job->position->board, g_random_int ());
}

static void
report_job (gpointer data, gpointer owner)
{
  GwCoach *self = owner;
  Job *job = data;

  withdraw_request (self);
  if (job->moves != nullptr)
    {
      gw_game_mark_assisted (self->game);
      g_clear_pointer (&self->hint, gw_marks_unref);
      self->hint = g_steal_pointer (&job->hint);
    }
  else if (job->shuffled != nullptr)
    gw_game_shuffle (self->game, job->shuffled);
  else
    give_up (self, _ ("No arrangement that can be won was found"));
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  gw_position_free (job->position);
  g_free (job->moves);
  g_clear_pointer (&job->hint, gw_marks_unref);
  g_clear_pointer (&job->shuffled, gw_board_unref);
  g_free (job);
}

static void
start_job (GwCoach *self, const char *moves)
{
  static const GwJobKind kind = { run_job, report_job, free_job };
  Job job = { gw_position_copy (gw_game_get_position (self->game)), g_strdup (moves) };

  gw_worker_start (self->worker, &kind, g_memdup2 (&job, sizeof job),
                   moves != nullptr && strlen (moves) < QUICK_LENGTH);
}

static void
play_out (GwCoach *self, const char *moves)
{
  withdraw_request (self);
  gw_game_mark_assisted (self->game);
  gw_game_run_bulk (self->game, gw_bulk_queue, moves);
  g_signal_emit (self, signals[SOLVED], 0);
}

static gboolean
on_rewind (gpointer user_data)
{
  GwCoach *self = user_data;

  self->rewind_id = 0;
  self->is_undoing = TRUE;
  gw_game_undo (self->game);
  self->is_undoing = FALSE;
  return G_SOURCE_REMOVE;
}

static gboolean
can_go_back (GwCoach *self)
{
  return gw_game_get_step (self->game) >
         gw_timeline_get_attempt (gw_game_get_timeline (self->game))->first_step;
}

static void
serve_request (GwCoach *self, const char *moves)
{
  if (self->request == GW_REQUEST_REWIND && is_lost (self) && can_go_back (self))
    {
      if (self->rewind_id == 0)
        self->rewind_id = g_idle_add (on_rewind, self);
    }
  else if (is_lost (self))
    {
      self->trouble_was_asked = TRUE;
      give_up (self, self->trouble);
    }
  else if (self->request == GW_REQUEST_REWIND)
    withdraw_request (self);
  else if (moves != nullptr)
    (self->request == GW_REQUEST_HINT ? start_job : play_out) (self, moves);
  else
    give_up (self, _ ("No solution was found in time. Ask again to search for longer."));
}

static void
on_answered (GwCoach *self)
{
  if (gw_validator_get_answer (self->validator) != nullptr)
    proceed (self);
}

/* Does whatever can be done now, and leaves a search running if more is wanted. */
static void
proceed (GwCoach *self)
{
  gboolean wants_moves = self->request == GW_REQUEST_HINT || self->request == GW_REQUEST_SOLVE;
  gboolean is_asked = wants_moves || self->request == GW_REQUEST_REWIND;
  /* A game that knows no trouble cannot be lost, and is not worth a search on every move. */
  gboolean is_watching = self->search_deadlocks && self->rules->find_trouble != nullptr;
  gboolean may_search = self->validator != nullptr && (is_asked || is_watching);
  g_autofree char *moves = nullptr;

  if (self->validator != nullptr)
    g_signal_handlers_block_by_func (self->validator, on_answered, self);
  if (self->outlook == OUTLOOK_UNCHECKED)
    check_quickly (self);
  if (may_search && (self->outlook == OUTLOOK_OPEN || (wants_moves && !is_lost (self))))
    moves = look_deeper (self);

  gboolean is_waiting = may_search && self->outlook == OUTLOOK_OPEN;

  set_searching (self, is_waiting && !gw_guide_is_looking (self->guide));
  if (self->validator != nullptr)
    g_signal_handlers_unblock_by_func (self->validator, on_answered, self);
  if (is_asked && !is_waiting)
    serve_request (self, moves);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_looked (gpointer self)
{
  proceed (self);
}

/* This runs before the validator hears of the change, which may not be worth a search. */
static void
on_cells_changed (GwCoach *self)
{
  set_searching (self, FALSE);
}

static void
on_moved (GwCoach *self, const GwMotion *motion)
{
  if (motion->kind == GW_MOTION_QUEUE)
    return;
  gw_guide_forget (self->guide);
  if (!self->is_undoing)
    withdraw_request (self);
  if (!motion->only_walked || gw_position_is_won (gw_game_get_position (self->game)))
    {
      self->outlook = OUTLOOK_UNCHECKED;
      self->trouble_was_asked = FALSE;
      g_clear_pointer (&self->trouble, g_free);
      g_clear_pointer (&self->faults, gw_marks_unref);
      g_clear_pointer (&self->hint, gw_marks_unref);
    }
  proceed (self);
}

static void
on_state_changed (GwCoach *self)
{
  if (gw_game_is_open (self->game) || self->request == GW_REQUEST_NONE)
    return;
  withdraw_request (self);
  proceed (self);
}

static void
gw_coach_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwCoach *self = GW_COACH (object);

  g_value_set_boolean (value,
                       id == PROP_SHOW_DEADLOCKS ? self->show_deadlocks : self->search_deadlocks);
}

static void
gw_coach_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwCoach *self = GW_COACH (object);

  if (id == PROP_SHOW_DEADLOCKS)
    self->show_deadlocks = g_value_get_boolean (value);
  else
    self->search_deadlocks = g_value_get_boolean (value);
  proceed (self);
}

static void
gw_coach_finalize (GObject *object)
{
  GwCoach *self = GW_COACH (object);

  withdraw_request (self);
  gw_worker_free (self->worker);
  g_clear_object (&self->validator);
  g_object_unref (self->game);
  gw_guide_free (self->guide);
  g_free (self->trouble);
  g_clear_pointer (&self->faults, gw_marks_unref);
  g_clear_pointer (&self->hint, gw_marks_unref);

  G_OBJECT_CLASS (gw_coach_parent_class)->finalize (object);
}

static void
gw_coach_class_init (GwCoachClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gw_coach_get_property;
  object_class->set_property = gw_coach_set_property;
  object_class->finalize = gw_coach_finalize;

  properties[PROP_SHOW_DEADLOCKS] =
      g_param_spec_boolean ("show-deadlocks", nullptr, nullptr, FALSE, flags);
  properties[PROP_SEARCH_DEADLOCKS] =
      g_param_spec_boolean ("search-deadlocks", nullptr, nullptr, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", GW_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                   nullptr, G_TYPE_NONE, 0);
  signals[SOLVED] = g_signal_new ("solved", GW_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                  nullptr, G_TYPE_NONE, 0);
  signals[GAVE_UP] = g_signal_new ("gave-up", GW_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                                   nullptr, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
gw_coach_init (GwCoach *self)
{
  self->guide = gw_guide_new (on_looked, self);
  self->worker = gw_worker_new (self);
}

GwCoach *
gw_coach_new (GwGame *game)
{
  GwCoach *self = g_object_new (GW_TYPE_COACH, nullptr);

  self->game = g_object_ref (game);
  self->rules = gw_game_get_position (game)->rules;
  g_signal_connect_object (game, "cells-changed", G_CALLBACK (on_cells_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::state", G_CALLBACK (on_state_changed), self,
                           G_CONNECT_SWAPPED);
  if (self->rules->solve != nullptr)
    {
      self->validator = gw_validator_new (GW_BOARD_SOURCE (game));
      g_signal_connect_object (self->validator, "changed", G_CALLBACK (on_answered), self,
                               G_CONNECT_SWAPPED);
    }
  proceed (self);
  return self;
}

void
gw_coach_suggest (GwCoach *self, const char *moves)
{
  if (self->validator != nullptr)
    gw_guide_add (self->guide, gw_game_get_timeline (self->game)->origin, moves, FALSE);
}

gboolean
gw_coach_can (GwCoach *self, GwRequest request)
{
  if (!gw_game_is_open (self->game))
    return FALSE;
  if (request == GW_REQUEST_SHUFFLE)
    return self->rules->shuffle != nullptr;
  if (request == GW_REQUEST_REWIND)
    return gw_coach_get_trouble (self) != nullptr && can_go_back (self);
  return self->validator != nullptr && (request != GW_REQUEST_HINT || self->rules->hint != nullptr);
}

void
gw_coach_ask (GwCoach *self, GwRequest request)
{
  if (request != GW_REQUEST_NONE && !gw_coach_can (self, request))
    return;

  gboolean wants_moves = request == GW_REQUEST_HINT || request == GW_REQUEST_SOLVE;

  withdraw_request (self);
  self->request = request;
  if (request == GW_REQUEST_SHUFFLE)
    start_job (self, nullptr);
  if (wants_moves && self->outlook == OUTLOOK_UNDECIDED)
    gw_validator_search_longer (self->validator);
  proceed (self);
}

GwRequest
gw_coach_get_request (GwCoach *self)
{
  return self->request;
}

const char *
gw_coach_get_trouble (GwCoach *self)
{
  /* With nobody to steer, plain trouble means that no move is left, which is no secret. */
  gboolean is_told = self->outlook == OUTLOOK_PLAINLY_LOST
                         ? self->show_deadlocks || !self->rules->has_player
                         : self->search_deadlocks;

  return is_told || self->trouble_was_asked || self->request == GW_REQUEST_REWIND ? self->trouble
                                                                                  : nullptr;
}

GwMarks *
gw_coach_get_faults (GwCoach *self)
{
  return gw_coach_get_trouble (self) != nullptr ? self->faults : nullptr;
}

GwMarks *
gw_coach_get_hint (GwCoach *self)
{
  return self->hint;
}

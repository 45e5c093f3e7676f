#include "model/play/gw-timeline.h"

#include <glib/gi18n.h>
#include <string.h>

#define N_TRACED_STEPS 512

/* What it takes to undo some moves, and to show that. */
typedef struct
{
  GwPatch *patch;
  GArray *slides;
} Trace;

typedef struct
{
  GwStepKind kind;
  guint end;    /* the number of moves in this step and all before it */
  Trace *trace; /* only while the step is recent and in effect */
  GwBoard *shuffled;
} Step;

static void
trace_free (Trace *trace)
{
  gw_patch_free (trace->patch);
  g_array_unref (trace->slides);
  g_free (trace);
}

static void
step_free (gpointer data)
{
  Step *step = data;

  g_clear_pointer (&step->trace, trace_free);
  g_clear_pointer (&step->shuffled, gw_board_unref);
  g_free (step);
}

static Step *
get_step (const GwTimeline *timeline, guint index)
{
  return gw_history_get_step (timeline->history, index);
}

static guint
count_moves (const GwTimeline *timeline, guint n_steps)
{
  return n_steps > 0 ? get_step (timeline, n_steps - 1)->end : 0;
}

static void
forget_last_call (GwTimeline *timeline)
{
  timeline->touched = (GwRect){ 0 };
  g_array_set_size (timeline->slides, 0);
  g_array_set_size (timeline->line, 0);
}

static void
touch (GwTimeline *timeline, int cell)
{
  if (cell == GW_NO_CELL)
    return;

  GwPoint point = gw_board_point (timeline->position->board, cell);

  timeline->touched = gw_rect_union (timeline->touched, gw_rect_between (point, point));
}

/* Play moves only pieces, and in a large level few rows of them. */
static void
set_pieces (GwTimeline *timeline, const GwBoard *source)
{
  GwBoard *board = gw_board_unshare (&timeline->position->board);

  for (int row = 0; row < gw_board_n_cells (board); row += board->width)
    if (memcmp (board->piece + row, source->piece + row, (gsize) board->width) != 0)
      for (int cell = row; cell < row + board->width; cell++)
        if (board->piece[cell] != source->piece[cell])
          {
            board->piece[cell] = source->piece[cell];
            touch (timeline, cell);
          }
}

static void
return_to_origin (GwTimeline *timeline)
{
  set_pieces (timeline, timeline->origin->board);
  memcpy (timeline->position->counters, timeline->origin->counters,
          sizeof timeline->origin->counters);
}

/* Applies and completes as many of @moves as it can, and leaves that number in @n_moves. With a
 * @trace to set, which stays NULL if none was made, they can be undone. */
static const char *
apply_moves (GwTimeline *timeline, GwMove *moves, guint *n_moves, Trace **trace)
{
  GwPosition *position = timeline->position;
  const char *refusal = NULL;
  guint n_made = 0;

  g_array_set_size (timeline->slides, 0);
  g_array_set_size (timeline->line, 0);
  position->patch = trace != NULL ? gw_patch_new () : NULL;
  while (n_made < *n_moves && refusal == NULL)
    {
      refusal = gw_position_is_won (position) ? _ ("The level is already solved")
                                              : gw_position_apply (position, &moves[n_made]);
      n_made += refusal == NULL;
    }

  g_autoptr (GwPatch) patch = g_steal_pointer (&position->patch);

  for (guint i = 0; i < timeline->slides->len; i++)
    {
      touch (timeline, g_array_index (timeline->slides, GwSlide, i).from);
      touch (timeline, g_array_index (timeline->slides, GwSlide, i).to);
    }
  if (trace != NULL && n_made > 0)
    {
      gw_patch_trim (patch);
      *trace = g_new (Trace, 1);
      **trace = (Trace){ g_steal_pointer (&patch), g_array_copy (timeline->slides) };
    }
  *n_moves = n_made;
  return refusal;
}

static void
drop_old_trace (GwTimeline *timeline)
{
  guint n_steps = gw_history_get_position (timeline->history);

  if (n_steps > N_TRACED_STEPS)
    g_clear_pointer (&get_step (timeline, n_steps - N_TRACED_STEPS - 1)->trace, trace_free);
}

static void
push (GwTimeline *timeline, Step step)
{
  guint n_steps = gw_history_get_position (timeline->history);

  step.end += count_moves (timeline, n_steps);
  g_array_set_size (timeline->moves, step.end);
  g_array_set_size (timeline->attempts, timeline->attempt + 1);
  gw_history_push (timeline->history, g_memdup2 (&step, sizeof step));
  drop_old_trace (timeline);
}

static void
redo (GwTimeline *timeline, gboolean traced)
{
  guint first = count_moves (timeline, gw_history_get_position (timeline->history));
  Step *step = gw_history_redo (timeline->history);
  guint n_moves = step->end - first;

  if (step->kind == GW_STEP_MOVES)
    apply_moves (timeline, &g_array_index (timeline->moves, GwMove, first), &n_moves,
                 traced ? &step->trace : NULL);
  else if (step->kind == GW_STEP_SHUFFLE)
    set_pieces (timeline, step->shuffled);
  else
    {
      return_to_origin (timeline);
      timeline->attempt++;
    }
  drop_old_trace (timeline);
}

static void
undo_traced (GwTimeline *timeline)
{
  GwPosition *position = timeline->position;
  Step *step = gw_history_undo (timeline->history);
  GwRect touched =
      gw_patch_toggle (step->trace->patch, gw_board_unshare (&position->board), position->counters);

  timeline->touched = gw_rect_union (timeline->touched, touched);
  g_array_set_size (timeline->slides, 0);
  for (guint i = step->trace->slides->len; i-- > 0;)
    {
      GwSlide slide = g_array_index (step->trace->slides, GwSlide, i);
      GwSlide back = { slide.to, slide.from, slide.piece };

      g_array_append_val (timeline->slides, back);
    }
  g_clear_pointer (&step->trace, trace_free);
}

/* Goes back to the start of the attempt that @n_steps falls in. */
static void
rewind_attempt (GwTimeline *timeline, guint n_steps)
{
  while (gw_timeline_get_attempt (timeline)->first_step > n_steps)
    timeline->attempt--;
  while (gw_history_get_position (timeline->history) >
         gw_timeline_get_attempt (timeline)->first_step)
    {
      Step *step = gw_history_undo (timeline->history);

      g_clear_pointer (&step->trace, trace_free);
    }
  return_to_origin (timeline);
}

GwTimeline *
gw_timeline_new (const GwRules *rules, const GwBoard *board)
{
  GwTimeline *timeline = g_new0 (GwTimeline, 1);

  timeline->position = gw_position_new (rules, board);
  timeline->origin = gw_position_copy (timeline->position);
  /* Most games begin with the level as drawn, and then need no third board. */
  if (rules->begin == NULL || gw_board_equal (timeline->origin->board, board))
    {
      gw_board_unref (timeline->origin->board);
      timeline->origin->board = gw_board_ref (board);
    }
  timeline->history = gw_history_new (step_free);
  timeline->moves = g_array_sized_new (FALSE, FALSE, sizeof (GwMove), 1);
  timeline->attempts = g_array_new (FALSE, TRUE, sizeof (GwAttempt));
  g_array_set_size (timeline->attempts, 1);
  timeline->position->slides = timeline->slides = g_array_new (FALSE, FALSE, sizeof (GwSlide));
  timeline->position->line = timeline->line = g_array_new (FALSE, FALSE, sizeof (GwPoint));
  return timeline;
}

void
gw_timeline_free (GwTimeline *timeline)
{
  gw_position_free (timeline->position);
  gw_position_free (timeline->origin);
  gw_history_free (timeline->history);
  g_array_unref (timeline->moves);
  g_array_unref (timeline->attempts);
  g_array_unref (timeline->slides);
  g_array_unref (timeline->line);
  g_free (timeline);
}

const char *
gw_timeline_play (GwTimeline *timeline, const GwMove *moves, guint n_moves)
{
  g_return_val_if_fail (n_moves > 0, NULL);

  g_autofree GwMove *made = g_memdup2 (moves, n_moves * sizeof *moves);
  Trace *trace = NULL;

  forget_last_call (timeline);

  const char *refusal = apply_moves (timeline, made, &n_moves, &trace);

  if (n_moves == 0)
    return refusal;
  push (timeline, (Step){ GW_STEP_MOVES, n_moves, trace });
  memcpy (&g_array_index (timeline->moves, GwMove, timeline->moves->len - n_moves), made,
          n_moves * sizeof *made);
  return NULL;
}

void
gw_timeline_restart (GwTimeline *timeline)
{
  forget_last_call (timeline);
  return_to_origin (timeline);
  push (timeline, (Step){ GW_STEP_RESTART });

  GwAttempt attempt = { gw_history_get_position (timeline->history) };

  g_array_append_val (timeline->attempts, attempt);
  timeline->attempt++;
}

void
gw_timeline_shuffle (GwTimeline *timeline, const GwBoard *shuffled)
{
  forget_last_call (timeline);
  set_pieces (timeline, shuffled);
  push (timeline, (Step){ GW_STEP_SHUFFLE, .shuffled = gw_board_ref (shuffled) });
  gw_timeline_get_attempt (timeline)->assisted = TRUE;
}

void
gw_timeline_seek (GwTimeline *timeline, guint n_steps)
{
  g_return_if_fail (n_steps <= gw_history_get_length (timeline->history));

  guint now = gw_history_get_position (timeline->history);
  gboolean is_one_step =
      now + 1 == n_steps || (now == n_steps + 1 && get_step (timeline, n_steps)->trace != NULL);

  forget_last_call (timeline);
  while (now > n_steps && get_step (timeline, now - 1)->trace != NULL)
    {
      undo_traced (timeline);
      now--;
    }
  if (now > n_steps)
    rewind_attempt (timeline, n_steps);
  while ((now = gw_history_get_position (timeline->history)) < n_steps)
    redo (timeline, n_steps - now <= N_TRACED_STEPS);

  if (!is_one_step)
    {
      g_array_set_size (timeline->slides, 0);
      g_array_set_size (timeline->line, 0);
    }
}

GwStep
gw_timeline_get_step (const GwTimeline *timeline, guint index)
{
  const Step *step = get_step (timeline, index);
  guint first = count_moves (timeline, index);

  return (GwStep){ step->kind, &g_array_index (timeline->moves, GwMove, first), step->end - first,
                   step->shuffled };
}

const GwMove *
gw_timeline_get_moves (const GwTimeline *timeline, guint *n_moves)
{
  guint first = count_moves (timeline, gw_timeline_get_attempt (timeline)->first_step);

  *n_moves = count_moves (timeline, gw_history_get_position (timeline->history)) - first;
  return &g_array_index (timeline->moves, GwMove, first);
}

gboolean
gw_timeline_is_replayable (const GwTimeline *timeline)
{
  for (guint i = gw_timeline_get_attempt (timeline)->first_step;
       i < gw_history_get_position (timeline->history); i++)
    if (get_step (timeline, i)->kind == GW_STEP_SHUFFLE)
      return FALSE;
  return TRUE;
}

#include "model/play/gw-timeline.h"

#include <glib/gi18n.h>
#include <string.h>

#define N_TRACED_STEPS 512
#define MAX_QUEUED_STEPS 20000

/* What it takes to undo some moves, and to show that. */
typedef struct
{
  GwPatch *patch;
  GArray *slides;
} Trace;

static void
trace_free (gpointer data)
{
  Trace *trace = data;

  gw_patch_free (trace->patch);
  g_array_unref (trace->slides);
  g_free (trace);
}

/* A step in the history is only a number: how many moves there are up to its end. */
static guint
count_moves (const GwTimeline *timeline, guint n_steps)
{
  return n_steps > 0 ? GPOINTER_TO_UINT (gw_history_get_step (timeline->history, n_steps - 1)) : 0;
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

  timeline->touched = gw_rect_union (timeline->touched, gw_rect_of_point (point));
}

/* Play moves only pieces, and in a large level few rows of them. */
static void
set_pieces (GwTimeline *timeline, const GwBoard *source)
{
  GwBoard *board = gw_board_unshare (&timeline->position->board);

  g_queue_clear_full (&timeline->traces, trace_free);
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

/* Applies and completes as many of @moves as it can, and leaves that number in @n_moves. */
static const char *
apply_moves (GwPosition *position, GwMove *moves, guint *n_moves)
{
  const char *refusal = NULL;
  guint n_made = 0;

  while (n_made < *n_moves && refusal == NULL)
    {
      refusal = gw_position_is_won (position) ? _ ("The level is already solved")
                                              : gw_position_apply (position, &moves[n_made]);
      n_made += refusal == NULL;
    }
  *n_moves = n_made;
  return refusal;
}

static const char *
make_moves (GwTimeline *timeline, GwMove *moves, guint *n_moves, gboolean traced)
{
  GwPosition *position = timeline->position;

  g_array_set_size (timeline->slides, 0);
  g_array_set_size (timeline->line, 0);
  position->patch = traced ? gw_patch_new () : NULL;

  const char *refusal = apply_moves (position, moves, n_moves);
  g_autoptr (GwPatch) patch = g_steal_pointer (&position->patch);

  for (guint i = 0; i < timeline->slides->len; i++)
    {
      touch (timeline, g_array_index (timeline->slides, GwSlide, i).from);
      touch (timeline, g_array_index (timeline->slides, GwSlide, i).to);
    }
  if (!traced)
    g_queue_clear_full (&timeline->traces, trace_free);
  else if (*n_moves > 0)
    {
      gw_patch_trim (patch);

      Trace trace = { g_steal_pointer (&patch), g_array_copy (timeline->slides) };

      g_queue_push_tail (&timeline->traces, g_memdup2 (&trace, sizeof trace));
      if (timeline->traces.length > N_TRACED_STEPS)
        trace_free (g_queue_pop_head (&timeline->traces));
    }
  return refusal;
}

/* Adds a step of @moves, or one without any, in place of those that could have been redone. */
static void
push (GwTimeline *timeline, const GwMove *moves, guint n_moves)
{
  guint n_steps = gw_history_get_position (timeline->history);

  g_array_set_size (timeline->moves, count_moves (timeline, n_steps));
  g_array_append_vals (timeline->moves, moves, n_moves);
  g_array_set_size (timeline->attempts, timeline->attempt + 1);
  for (guint i = n_steps; i < gw_history_get_length (timeline->history); i++)
    g_hash_table_remove (timeline->shuffles, GUINT_TO_POINTER (i));
  gw_history_push (timeline->history, GUINT_TO_POINTER (timeline->moves->len));
}

static void
redo (GwTimeline *timeline, gboolean traced)
{
  GwStep step = gw_timeline_get_step (timeline, gw_history_get_position (timeline->history));

  gw_history_redo (timeline->history);
  if (step.kind == GW_STEP_MOVES)
    make_moves (timeline, (GwMove *) step.moves, &step.n_moves, traced);
  else if (step.kind == GW_STEP_SHUFFLE)
    set_pieces (timeline, step.shuffled);
  else
    {
      return_to_origin (timeline);
      timeline->attempt++;
    }
}

static void
undo_traced (GwTimeline *timeline)
{
  GwPosition *position = timeline->position;
  Trace *trace = g_queue_pop_tail (&timeline->traces);
  GwRect touched =
      gw_patch_toggle (trace->patch, gw_board_unshare (&position->board), position->counters);

  gw_history_undo (timeline->history);
  timeline->touched = gw_rect_union (timeline->touched, touched);
  g_array_set_size (timeline->slides, 0);
  for (guint i = trace->slides->len; i-- > 0;)
    {
      GwSlide slide = g_array_index (trace->slides, GwSlide, i);
      GwSlide back = { slide.to, slide.from, slide.piece };

      g_array_append_val (timeline->slides, back);
    }
  trace_free (trace);
}

/* Changes only the history's own place in its line. */
static void
skip_back (GwTimeline *timeline, guint n_steps)
{
  while (gw_history_get_position (timeline->history) > n_steps)
    gw_history_undo (timeline->history);
}

/* Goes back to the start of the attempt that @n_steps falls in. */
static void
rewind_attempt (GwTimeline *timeline, guint n_steps)
{
  while (gw_timeline_get_attempt (timeline)->first_step > n_steps)
    timeline->attempt--;
  skip_back (timeline, gw_timeline_get_attempt (timeline)->first_step);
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
  timeline->history = gw_history_new (NULL);
  timeline->shuffles = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gw_board_unref);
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
  g_hash_table_unref (timeline->shuffles);
  g_queue_clear_full (&timeline->traces, trace_free);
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

  forget_last_call (timeline);

  const char *refusal = make_moves (timeline, made, &n_moves, TRUE);

  if (n_moves == 0)
    return refusal;
  push (timeline, made, n_moves);
  return NULL;
}

guint
gw_timeline_queue (GwTimeline *timeline, GwMove *moves, guint n_moves)
{
  g_autoptr (GwPosition) scratch = gw_position_copy (timeline->position);
  guint now = gw_history_get_position (timeline->history);
  guint stride = n_moves / MAX_QUEUED_STEPS + 1;

  forget_last_call (timeline);
  apply_moves (scratch, moves, &n_moves);
  for (guint i = 0; i < n_moves; i += stride)
    push (timeline, moves + i, MIN (stride, n_moves - i));
  skip_back (timeline, now);
  return n_moves;
}

void
gw_timeline_restart (GwTimeline *timeline)
{
  forget_last_call (timeline);
  return_to_origin (timeline);
  push (timeline, NULL, 0);

  GwAttempt attempt = { gw_history_get_position (timeline->history) };

  g_array_append_val (timeline->attempts, attempt);
  timeline->attempt++;
}

void
gw_timeline_shuffle (GwTimeline *timeline, const GwBoard *shuffled)
{
  guint index = gw_history_get_position (timeline->history);

  forget_last_call (timeline);
  set_pieces (timeline, shuffled);
  push (timeline, NULL, 0);
  g_hash_table_insert (timeline->shuffles, GUINT_TO_POINTER (index), gw_board_ref (shuffled));
  gw_timeline_get_attempt (timeline)->assisted = TRUE;
}

void
gw_timeline_seek (GwTimeline *timeline, guint n_steps)
{
  g_return_if_fail (n_steps <= gw_history_get_length (timeline->history));

  guint now = gw_history_get_position (timeline->history);
  gboolean is_one_step = now + 1 == n_steps || (now == n_steps + 1 && timeline->traces.length > 0);

  forget_last_call (timeline);
  while (now > n_steps && timeline->traces.length > 0)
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
  guint first = count_moves (timeline, index);
  GwStep step = { GW_STEP_MOVES, &g_array_index (timeline->moves, GwMove, first),
                  count_moves (timeline, index + 1) - first };

  if (step.n_moves == 0)
    {
      step.shuffled = g_hash_table_lookup (timeline->shuffles, GUINT_TO_POINTER (index));
      step.kind = step.shuffled != NULL ? GW_STEP_SHUFFLE : GW_STEP_RESTART;
    }
  return step;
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
    if (gw_timeline_get_step (timeline, i).kind == GW_STEP_SHUFFLE)
      return FALSE;
  return TRUE;
}

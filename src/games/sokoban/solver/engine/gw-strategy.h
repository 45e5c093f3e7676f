/* A way of going about a level: one lane, or a scout from the far end and a lane that follows it.
 *
 * Scout and follower take turns in rounds of doubling length. When the scout has got further, the
 * follower starts again with a new plan. */

#pragma once

#include "games/sokoban/solver/engine/gw-distance-guide.h"
#include "games/sokoban/solver/engine/gw-landmark-guide.h"
#include "games/sokoban/solver/engine/gw-lane.h"
#include "games/sokoban/solver/engine/gw-plan-guide.h"
#include "games/sokoban/solver/engine/gw-scout-guide.h"

typedef enum
{
  /* Bring the boxes nearer to the targets. */
  AIM_NEARER,
  /* Fill the targets in any order. */
  AIM_FILL,
  /* Fill the targets, the innermost first. */
  AIM_LAYERS,
  /* Fill the targets in the order that a scout with sinks emptied them. */
  AIM_PACKING,
  /* Go for the loosest position that a scout found. */
  AIM_OPENING,
  AIM_OPENING_FILL,
  AIM_OPENING_NEARER,
  AIM_RELAY,
} Aim;

typedef struct
{
  Aim aim;
  Direction direction;
  LaneStyle style;
  /* Its part of the time, and the effort that the others have had when it joins in. */
  int share;
  int delay;
} Recipe;

typedef struct
{
  const Recipe *recipe;
  Lane lane;
  Lane scout;
  gboolean is_scouting;
  Score followed_score;
  LandmarkGuide marks[2];
  int n_marks[2];
  int n_legs;
  guint64 round_length;
  guint64 turn_end;

  guint64 effort, charged, last_gain;
  gboolean is_running;
  gboolean is_retired;
} Strategy;

static Guide *
strategy_make_guide (Strategy *strategy, Worker *worker)
{
  const Recipe *recipe = strategy->recipe;
  Search *search = worker->search;
  const Map *map = &search->map;
  const Node *best = strategy->scout.best;
  Bits aim = best != NULL ? best->boxes : map->targets[recipe->direction];
  g_autoptr (GArray) boards = NULL;
  Bits empty = NO_BITS;

  if (recipe->aim == AIM_NEARER || recipe->aim == AIM_OPENING_NEARER)
    return distance_guide_new (&worker->survey, recipe->direction, aim, recipe->style.variant,
                               search->arena);

  boards = g_array_new (FALSE, FALSE, sizeof (Bits));
  g_array_append_val (boards, aim);
  if (recipe->aim == AIM_PACKING && best != NULL)
    for (const Node *node = best; (node = search_get_node (search, node->parent)) != NULL;)
      g_array_prepend_val (boards, node->boxes);

  if (recipe->aim == AIM_FILL || recipe->aim == AIM_OPENING_FILL)
    g_array_append_val (boards, empty);
  else
    peel_boards (boards, &worker->survey, !recipe->direction,
                 best != NULL ? (int) best->player : bits_first (bits_minus (map->floor, aim)));
  worker->effort += 40 * (guint64) bits_count (map->floor);
  return plan_guide_new (boards, &worker->survey, recipe->direction, recipe->style.variant,
                         search->arena);
}

static void
strategy_begin_following (Strategy *strategy, Worker *worker)
{
  Score score = leading_features (strategy->scout.best_score, 2);

  if (strategy->lane.guide == NULL || score < strategy->followed_score ||
      strategy->recipe->style.restart)
    {
      lane_clear (&strategy->lane);
      lane_init (&strategy->lane, worker, strategy->recipe->direction, strategy->recipe->style,
                 strategy_make_guide (strategy, worker));
      strategy->followed_score = score;
    }
  strategy->is_scouting = FALSE;
  strategy->turn_end =
      strategy->scout.guide != NULL ? strategy->effort + 4 * strategy->round_length : G_MAXUINT64;
  if (strategy->recipe->style.restart)
    strategy->turn_end =
        strategy->effort + strategy->recipe->style.restart * 1000 + strategy->effort / 8;
}

static void
strategy_begin_scouting (Strategy *strategy, Worker *worker)
{
  const Recipe *recipe = strategy->recipe;
  Search *search = worker->search;

  if (recipe->style.restart)
    lane_clear (&strategy->scout);
  if (strategy->scout.guide == NULL)
    {
      LaneStyle style = { TRUE, 3, 4, 1, 0, 1, 2 };

      if (recipe->style.noise)
        style = (LaneStyle){ TRUE, 0, 0, 1, 0, 0, 2 };
      lane_init (&strategy->scout, worker, !recipe->direction, style,
                 scout_guide_new (&search->map, !recipe->direction,
                                  recipe->aim == AIM_PACKING ? 2 + recipe->style.local : -1,
                                  search->arena));
    }
  strategy->is_scouting = TRUE;
  strategy->round_length =
      MAX (2 * strategy->round_length, (guint64) (recipe->aim == AIM_RELAY ? 50000 : 20000));
  if (recipe->style.restart)
    strategy->round_length = 20000 + strategy->effort / 32;
  strategy->turn_end = strategy->effort + strategy->round_length;
}

static void
strategy_hand_over (Strategy *strategy, Worker *worker)
{
  const Lane *last = strategy->lane.guide != NULL ? &strategy->lane : &strategy->scout;
  Direction direction = !last->direction;
  Guide *guide;
  static const int cycle[] = { 313, 1939, 212, 1636, 413, 1424, 133 };
  int variant = 0 ? cycle[strategy->n_legs % 7] : strategy->recipe->style.variant;
  Bits aim = last->best != NULL ? last->best->boxes : worker->search->map.targets[direction];

  if (50 && last->best != NULL && (last == &strategy->lane || 0))
    {
      int depth = 0;
      const Node *n = last->best;
      for (; n->parent; n = search_get_node (worker->search, n->parent))
        depth++;
      n = last->best;
      for (int i = 0; i < depth * 50 / 100; i++)
        n = search_get_node (worker->search, n->parent);
      aim = n->boxes;
    }
  strategy->n_legs++;
  if (strategy->recipe->style.slope)
    {
      LandmarkGuide *m = &strategy->marks[direction];
      int depth = 0, i = 0;
      if (1 == 1)
        strategy->n_marks[direction] = 0;
      for (const Node *n = last->best; n; n = search_get_node (worker->search, n->parent))
        depth++;
      m->landmarks[strategy->n_marks[direction]++ % MAX_LANDMARKS] = aim;
      for (const Node *n = last->best; n; n = search_get_node (worker->search, n->parent), i++)
        if (i % (depth / 16 + 1) == 0 && i >= depth * 0 / 100 && i <= depth * 100 / 100)
          m->landmarks[strategy->n_marks[direction]++ % MAX_LANDMARKS] = n->boxes;
      m->n_landmarks = MIN (strategy->n_marks[direction], MAX_LANDMARKS);
      m->guide.appraise = landmark_guide_appraise;
      guide = &m->guide;
    }
  else
    guide = distance_guide_new (&worker->survey, direction, aim, variant, worker->search->arena);
  lane_clear (&strategy->lane);
  lane_init (&strategy->lane, worker, direction, strategy->recipe->style, guide);
  strategy->is_scouting = FALSE;
  strategy->turn_end = strategy->effort + 100000 + strategy->effort / 2;
}

/* Takes up to @n_steps, and no more once @effort is spent. */
static void
strategy_run (Strategy *strategy, Worker *worker, int n_steps, guint64 effort)
{
  guint64 start = worker_get_effort (worker);
  Lane *lane;

  if (strategy->effort >= strategy->turn_end)
    {
      if (strategy->recipe->aim == AIM_RELAY && strategy->scout.guide != NULL)
        strategy_hand_over (strategy, worker);
      else if (strategy->is_scouting || strategy->recipe->aim < AIM_PACKING)
        strategy_begin_following (strategy, worker);
      else
        strategy_begin_scouting (strategy, worker);
    }

  lane = strategy->is_scouting ? &strategy->scout : &strategy->lane;
  Score before = leading_features (lane->best_score, 1);
  for (int i = 0; i < n_steps && worker_get_effort (worker) - start < effort &&
                  !search_is_finished (worker->search);
       i++)
    if (!lane_step (lane, worker))
      {
        if (lane->is_exhaustive)
          search_finish (worker->search, GW_VERDICT_UNSOLVABLE, GW_LIMIT_NONE);
        strategy->is_retired = !strategy->is_scouting;
        strategy->turn_end = 0;
        break;
      }
  strategy->effort += worker_get_effort (worker) - start;
  strategy->charged +=
      (worker_get_effort (worker) - start) /
      (strategy->effort - strategy->last_gain < strategy->effort * 0 / 100 ? 3 : 1);
  if (!strategy->is_scouting && leading_features (lane->best_score, 1) < before)
    strategy->last_gain = strategy->effort;
}

static void
strategy_clear (Strategy *strategy)
{
  lane_clear (&strategy->lane);
  lane_clear (&strategy->scout);
}

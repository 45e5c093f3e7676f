/* A way of going about a level: one lane, or a scout from the far end and a lane that follows it.
 *
 * Scout and follower take turns in rounds of doubling length. When the scout has got further, the
 * follower starts again with a new plan. */

#pragma once

#include "games/sokoban/solver/engine/gw-distance-guide.h"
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
  guint64 round_length;
  guint64 turn_end;

  guint64 effort;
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
    return distance_guide_new (&worker->survey, recipe->direction, aim, search->arena);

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
  return plan_guide_new (boards, &worker->survey, recipe->direction, search->arena);
}

static void
strategy_begin_following (Strategy *strategy, Worker *worker)
{
  Score score = leading_features (strategy->scout.best_score, 3);

  if (strategy->lane.guide == NULL || score < strategy->followed_score)
    {
      lane_clear (&strategy->lane);
      lane_init (&strategy->lane, worker, strategy->recipe->direction, strategy->recipe->style,
                 strategy_make_guide (strategy, worker));
      strategy->followed_score = score;
    }
  strategy->is_scouting = FALSE;
  strategy->turn_end =
      strategy->scout.guide != NULL ? strategy->effort + 4 * strategy->round_length : G_MAXUINT64;
}

static void
strategy_begin_scouting (Strategy *strategy, Worker *worker)
{
  const Recipe *recipe = strategy->recipe;
  Search *search = worker->search;

  if (strategy->scout.guide == NULL)
    {
      LaneStyle style = { TRUE, 3, 4, 1, 0, 1, 2 };

      lane_init (&strategy->scout, worker, !recipe->direction, style,
                 scout_guide_new (&search->map, !recipe->direction,
                                  recipe->aim == AIM_PACKING ? 2 : -1, search->arena));
    }
  strategy->is_scouting = TRUE;
  strategy->round_length = MAX (2 * strategy->round_length, 20000);
  strategy->turn_end = strategy->effort + strategy->round_length;
}

/* Takes up to @n_steps, and no more once @effort is spent. */
static void
strategy_run (Strategy *strategy, Worker *worker, int n_steps, guint64 effort)
{
  guint64 start = worker_get_effort (worker);
  Lane *lane;

  if (strategy->effort >= strategy->turn_end)
    {
      if (strategy->is_scouting || strategy->recipe->aim < AIM_PACKING)
        strategy_begin_following (strategy, worker);
      else
        strategy_begin_scouting (strategy, worker);
    }

  lane = strategy->is_scouting ? &strategy->scout : &strategy->lane;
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
}

static void
strategy_clear (Strategy *strategy)
{
  lane_clear (&strategy->lane);
  lane_clear (&strategy->scout);
}

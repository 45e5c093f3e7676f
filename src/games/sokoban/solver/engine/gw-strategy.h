/* A recipe at work: it starts lanes, gives each a round of effort, and aims each new lane at what
 * the last one found.
 *
 * The tight spots of a level are at its two ends, and each is far easier to leave than to enter.
 * So all methods but the direct one begin with a scout from the far end. */

#pragma once

#include "games/sokoban/solver/engine/gw-census.h"
#include "games/sokoban/solver/engine/gw-distance-guide.h"
#include "games/sokoban/solver/engine/gw-landmark-guide.h"
#include "games/sokoban/solver/engine/gw-plan-guide.h"
#include "games/sokoban/solver/engine/gw-recipes.h"

enum
{
  FIRST_SCOUTING_ROUND = 20000,
  FIRST_RELAY_ROUND = 100000,
  FIRST_DRAWN_ROUND = 600000,
  /* How much longer a plan is followed than it is scouted for. */
  FOLLOWING_PER_SCOUTING = 6,
  PLANNING_EFFORT_PER_CELL = 40,
};

typedef struct
{
  Recipe recipe;
  GwRandom random;
  Census *census;
  Lane scout;
  Lane lane;
  gboolean is_scouting;
  Score followed_progress;
  /* Round the boxes that the last lane in each direction never placed. */
  Bits stubborn[N_DIRECTIONS];

  guint64 effort;
  guint64 round_length;
  guint64 round_end;
  gboolean is_running;
  gboolean is_retired;
} Strategy;

/* The boards on the way to the lane's best position, from that one back to the origins. */
static GArray *
list_boards (const Lane *lane, const Search *search)
{
  GArray *boards = g_array_new (FALSE, FALSE, sizeof (Bits));

  for (const Node *node = lane->best; node != NULL; node = search_get_node (search, node->parent))
    g_array_append_vals (boards, &node->boxes, 1);
  if (boards->len == 0)
    g_array_append_vals (boards, &search->map.targets[!lane->direction], 1);
  return boards;
}

static Guide *
make_plan_guide (const Lane *scout, Worker *worker, Bits stubborn)
{
  const Search *search = worker->search;
  g_autoptr (GArray) path = list_boards (scout, search);
  g_autoptr (GArray) boards = g_array_new (FALSE, FALSE, sizeof (Bits));
  int player = scout->best != NULL
                   ? (int) scout->best->player
                   : bits_first (bits_minus (search->map.floor, g_array_index (path, Bits, 0)));

  /* If the scout played the real game, it is enough to get to where it got. */
  for (guint i = scout->guide->relax != NULL ? path->len : 1; i > 0; i--)
    g_array_append_vals (boards, &g_array_index (path, Bits, i - 1), 1);
  peel_boards (boards, &worker->survey, scout->direction, player);
  worker->effort += PLANNING_EFFORT_PER_CELL * (guint64) bits_count (search->map.floor);
  return plan_guide_new (boards, &worker->survey, !scout->direction, stubborn, search->arena);
}

static void
strategy_start_lane (Strategy *strategy, Worker *worker, Direction direction, Guide *guide)
{
  guide_set_blend (guide, strategy->recipe.blend);
  lane_clear (&strategy->lane);
  lane_init (&strategy->lane, worker, direction, strategy->recipe.style, guide);
}

static void
strategy_start_scout (Strategy *strategy, Worker *worker, GwRandom *noise)
{
  Search *search = worker->search;
  Direction direction = !strategy->recipe.direction;

  lane_clear (&strategy->scout);
  lane_init (&strategy->scout, worker, direction, &scouting,
             scout_guide_new (&search->map, direction, strategy->recipe.sink_distance, noise,
                              search->arena));
}

/* The boxes that a lane could not place may be the ones to take first, while there is room. */
static void
strategy_note_stubborn (Strategy *strategy, const Map *map)
{
  const Lane *lane = &strategy->lane;

  if (lane->best != NULL)
    strategy->stubborn[lane->direction] = map_widen (
        map, map_widen (map, bits_minus (lane->best->boxes, map->targets[lane->direction])));
}

/* Each of these begins the next round of one method, and returns its length. */

static guint64
begin_direct_round (Strategy *strategy, Worker *worker)
{
  Search *search = worker->search;
  Direction direction = strategy->recipe.direction;

  strategy_start_lane (strategy, worker, direction,
                       distance_guide_new (&worker->survey, direction,
                                           search->map.targets[direction], search->arena));
  return G_MAXINT64;
}

static guint64
begin_relay_round (Strategy *strategy, Worker *worker)
{
  Search *search = worker->search;
  const Lane *last = strategy->is_scouting ? &strategy->scout : &strategy->lane;
  g_autoptr (GArray) boards = NULL;
  Guide *guide;

  strategy->is_scouting = strategy->scout.guide == NULL;
  if (strategy->is_scouting)
    {
      strategy_start_scout (strategy, worker, NULL);
      return FIRST_RELAY_ROUND / 2;
    }

  /* The end of a greedy path is often a dead end, but a scout's is not. */
  boards = list_boards (last, search);
  if (strategy->recipe.method == METHOD_RELAY)
    guide = distance_guide_new (
        &worker->survey, !last->direction,
        g_array_index (boards, Bits, last == &strategy->scout ? 0 : (boards->len - 1) / 2),
        search->arena);
  else
    guide = landmark_guide_new (boards, search->arena);
  strategy_start_lane (strategy, worker, !last->direction, guide);
  return FIRST_RELAY_ROUND + strategy->effort / 2;
}

static guint64
begin_following (Strategy *strategy, Worker *worker)
{
  const Lane *scout = &strategy->scout;
  Score progress = leading_features (scout->best_score, N_SCOUT_PROGRESS_FEATURES);

  if (strategy->lane.guide == NULL || progress < strategy->followed_progress)
    strategy_start_lane (strategy, worker, !scout->direction,
                         make_plan_guide (scout, worker, strategy->stubborn[!scout->direction]));
  strategy->followed_progress = progress;
  return FOLLOWING_PER_SCOUTING * strategy->round_length;
}

static guint64
begin_plan_round (Strategy *strategy, Worker *worker)
{
  strategy->is_scouting = !strategy->is_scouting;
  if (!strategy->is_scouting)
    return begin_following (strategy, worker);

  if (strategy->recipe.method == METHOD_PLAN_BY_LOT)
    {
      strategy_note_stubborn (strategy, &worker->search->map);
      recipe_draw_lots (&strategy->recipe, &strategy->random);
      lane_clear (&strategy->lane);
      strategy_start_scout (strategy, worker, &strategy->random);
      return (FIRST_DRAWN_ROUND + strategy->effort / 16) / FOLLOWING_PER_SCOUTING;
    }

  if (strategy->scout.guide == NULL)
    strategy_start_scout (strategy, worker, NULL);
  return FIRST_SCOUTING_ROUND + strategy->effort / FOLLOWING_PER_SCOUTING;
}

static guint64
strategy_begin_round (Strategy *strategy, Worker *worker)
{
  switch (strategy->recipe.method)
    {
    case METHOD_CENSUS:
      strategy->census = census_new (worker);
      return G_MAXINT64;
    case METHOD_DIRECT:
      return begin_direct_round (strategy, worker);
    case METHOD_RELAY:
    case METHOD_RELAY_BY_LANDMARKS:
      return begin_relay_round (strategy, worker);
    default:
      return begin_plan_round (strategy, worker);
    }
}

/* The lane at work has run out of moves. */
static void
strategy_exhaust (Strategy *strategy, Search *search, const Lane *lane)
{
  if (lane->is_exhaustive)
    search_refute (search, NO_BITS);
  strategy->is_retired = !strategy->is_scouting;
  strategy->round_end = 0;
}

/* Takes up to @n_steps, and no more once @effort is spent. */
static void
strategy_run (Strategy *strategy, Worker *worker, int n_steps, guint64 effort)
{
  guint64 start = worker_get_effort (worker);
  Lane *lane;

  if (strategy->effort >= strategy->round_end)
    {
      strategy->round_length = strategy_begin_round (strategy, worker);
      strategy->round_end = strategy->effort + strategy->round_length;
    }

  lane = strategy->is_scouting ? &strategy->scout : &strategy->lane;
  for (int i = 0; i < n_steps && worker_get_effort (worker) - start < effort &&
                  !search_is_finished (worker->search);
       i++)
    if (!(strategy->census != NULL ? census_step (strategy->census, worker)
                                   : lane_step (lane, worker)))
      {
        strategy_exhaust (strategy, worker->search, lane);
        break;
      }
  strategy->effort += worker_get_effort (worker) - start;
}

static void
strategy_clear (Strategy *strategy, GwArena *arena)
{
  if (strategy->census != NULL)
    census_clear (strategy->census, arena);
  lane_clear (&strategy->scout);
  lane_clear (&strategy->lane);
}

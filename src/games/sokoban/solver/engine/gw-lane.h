/* One best-first search, in one direction, under one guide.
 *
 * A move weighs nothing if an advisor chose it, and one otherwise; in each bin of the frontier
 * the move with the lightest path goes first. Only sound tests drop a position, so a lane that
 * plays the real game and runs out of moves has proved the level unsolvable. */

#pragma once

#include "games/sokoban/solver/engine/gw-guide.h"
#include "games/sokoban/solver/engine/gw-pi-corral.h"
#include "games/sokoban/solver/engine/gw-search.h"

enum
{
  FIRST_BATCH = 8,
  MAX_WEIGHT = (1 << (64 - SCORE_BITS)) - 1,
};

typedef struct
{
  /* Whether a move takes a box any distance, or one step. */
  gboolean far;
  /* How many of the leading features pick a position's bin, and how many have an advisor. */
  int n_bin_features;
  int n_advisors;
  /* Whether a position that is worse than its parent stays in its parent's bin. */
  gboolean ratchet;
  int novelty;
  int weigh;
  int greed;
} LaneStyle;

typedef struct
{
  Direction direction;
  LaneStyle style;
  Guide *guide;
  guint id;
  gsize node_size;
  GwFrontier frontier;
  gboolean is_exhaustive;
  const Node *best;
  Score best_score;
} Lane;

/* An entry of the frontier stands for one move, or for a batch of moves yet to be listed. */
typedef union
{
  struct
  {
    guint from : 12;
    guint to : 12;
    guint side : 2;
    guint batch : 6;
  };
  guint32 packed;
} Errand;

/* A node that is being expanded. */
typedef struct
{
  const Node *node;
  Position position;
  Score score;
  GwBin *bin;
  guint weight;
} Visit;

static inline void
lane_queue (Lane *lane, const Visit *visit, guint weight, Score score, Errand errand)
{
  GwArena *arena = lane->frontier.arena;
  GwEntry entry = { (guint64) MIN (weight, MAX_WEIGHT) << SCORE_BITS | score,
                    gw_arena_to_handle (arena, visit->node), errand.packed };

  gw_heap_push (&visit->bin->heap, arena, entry);
}

static inline void
lane_queue_child (Lane *lane, const Visit *visit, guint weight, const Child *child)
{
  lane_queue (lane, visit, weight, child->score,
              (Errand){ { child->move.from, child->move.to, child->move.side, 0 } });
}

static inline guint
lane_get_penalty (const Lane *lane)
{
  return lane->style.weigh != 0;
}

/* Lists and scores the moves of the visit, unless its position is dead. */
static gboolean
lane_list_children (Lane *lane, Worker *worker, Visit *visit)
{
  Search *search = worker->search;
  const Map *map = &search->map;
  const Node *node = visit->node;
  Position *position = &visit->position;
  /* A way out and back is not among the far moves, but a level that starts solved needs one. */
  gboolean far = lane->style.far && !(search->starts_solved && node->parent == GW_NO_HANDLE);
  Bits boxes;

  worker->effort += 8 + map->n_boxes / 4;
  if (!referee_admit (&worker->referees[lane->direction], position))
    return FALSE;

  boxes = find_movable_boxes (map, lane->direction, position);
  if (lane->direction == FORWARD && position->n_regions > 1 && 1)
    boxes = find_urgent_boxes (map, position, boxes);
  /* Wherever the last box can go from here, it could go from the parent. */
  if (far && node->parent != GW_NO_HANDLE && !search->starts_solved && 1)
    boxes = bits_without (boxes, node->player - map->step[node->side]);

  children_generate (&worker->children, &worker->survey, lane->direction, position, boxes, far);
  lane->is_exhaustive &= !worker->children.truncated;
  visit->score = lane->guide->appraise (lane->guide, position, node->notes, &worker->children);
  worker->effort += 8 + worker->children.length + bits_count (boxes) * (2 + map->n_boxes / 6);
  return TRUE;
}

/* Queues the next few best moves, and an errand to come back for more. Most moves are never
 * tried, so listing them again is cheaper than keeping them. */
static void
lane_queue_batch (Lane *lane, Worker *worker, const Visit *visit, guint batch, guint weight)
{
  const Children *children = &worker->children;
  GwHeap *ranking = &worker->ranking;
  int first = batch == 1 ? 0 : FIRST_BATCH << (2 * (batch - 2));
  int end = FIRST_BATCH << (2 * (batch - 1));

  ranking->length = 0;
  for (int i = 0; i < children->length; i++)
    gw_heap_push (ranking, lane->frontier.arena,
                  (GwEntry){ .key = children->items[i].score, .move = (guint32) i });

  for (int rank = 0; ranking->length > 0; rank++)
    {
      const Child *child = &children->items[gw_heap_pop (ranking).move];

      if (rank == end)
        {
          lane_queue (lane, visit, weight, child->score, (Errand){ .batch = batch + 1 });
          return;
        }
      if (rank >= first)
        lane_queue_child (lane, visit, weight, child);
    }
}

/* The best child that improves one feature, and does not give up the first one for it. */
static Child *
lane_ask_advisor (Worker *worker, const Referee *referee, const Visit *visit, int index)
{
  Children *children = &worker->children;
  Score mask = feature_mask (index);
  Child *best = NULL;

  Score bound = (leading_features (visit->score, 1) + 1) << feature_shift[1];
  for (Child *child = children->items; child < children->items + children->length; child++)
    if (child->score < bound && (child->score & mask) < (visit->score & mask) &&
        !referee_forbids (referee, &visit->position, child->move))
      {
        best = child;
        bound = child->score;
      }
  return best;
}

static Child *
lane_ask_novelty (Lane *lane, Worker *worker, const Referee *referee, const Visit *visit)
{
  Children *children = &worker->children;
  Bits *seen = (Bits *) visit->bin->notes;
  Score bound = G_MAXUINT64;
  Child *best = NULL;

  *seen = bits_or (*seen, visit->position.boxes);
  for (Child *child = children->items; child < children->items + children->length; child++)
    if (child->score < bound && !bits_has (seen, child->move.to) &&
        !referee_forbids (referee, &visit->position, child->move))
      {
        best = child;
        bound = child->score;
      }
  if (best != NULL)
    *seen = bits_with (*seen, best->move.to);
  return best;
}

static void
lane_queue_children (Lane *lane, Worker *worker, const Visit *visit)
{
  const Referee *referee = &worker->referees[lane->direction];
  Children *children = &worker->children;
  guint weight = visit->weight + lane_get_penalty (lane);
  Score least = G_MAXUINT64;

  for (int i = 0; i < lane->style.n_advisors + (lane->style.novelty != 0); i++)
    {
      Child *child = i < lane->style.n_advisors ? lane_ask_advisor (worker, referee, visit, i)
                                                : lane_ask_novelty (lane, worker, referee, visit);

      if (child != NULL && child->sides != 0)
        {
          lane_queue_child (
              lane, visit,
              i == lane->style.n_advisors && lane->style.novelty == 2 ? 0 : visit->weight, child);
          child->sides = 0;
        }
    }

  if (children->length <= 2 * FIRST_BATCH)
    {
      for (int i = 0; i < children->length; i++)
        if (children->items[i].sides != 0)
          lane_queue_child (lane, visit,
                            lane->style.weigh == 2 &&
                                    leading_features (children->items[i].score, 1) <
                                        leading_features (visit->score, 1)
                                ? visit->weight
                                : weight,
                            &children->items[i]);
      return;
    }
  for (int i = 0; i < children->length; i++)
    if (children->items[i].sides != 0)
      least = MIN (least, children->items[i].score);
  lane_queue (lane, visit, weight, least, (Errand){ .batch = 1 });
}

/* Puts first any move that lands on a position that a lane from the other end has visited. */
static void
lane_look_ahead (Lane *lane, Worker *worker, const Visit *visit, guint64 hash)
{
  Search *search = worker->search;
  const Map *map = &search->map;
  const Children *children = &worker->children;

  for (int i = 0; i < children->length; i++)
    gw_table_probe (&search->table, hash ^ map->keys[children->items[i].move.from] ^
                                        map->keys[children->items[i].move.to]);

  for (int i = 0; i < children->length; i++)
    {
      Move move = children->items[i].move;
      GwProbe probe =
          gw_table_probe (&search->table, hash ^ map->keys[move.from] ^ map->keys[move.to]);

      for (const Node *other; (other = search_get_node (search, gw_probe_next (&probe))) != NULL;)
        if (other->direction != lane->direction &&
            bits_equal (other->boxes, move_apply (move, visit->node->boxes)))
          {
            Bits reach = map_reach (map, other->boxes, other->player);

            if (bits_has (&reach, move_player (map, move)))
              lane_queue (lane, visit, 0, 0, (Errand){ { move.from, move.to, move.side, 0 } });
          }
    }
  worker->effort += children->length / 2;
}

static void
lane_expand (Lane *lane, Worker *worker, Visit *visit, guint64 hash)
{
  guint64 features;

  worker->work++;
  if (!lane_list_children (lane, worker, visit))
    return;

  if (visit->score < lane->best_score)
    {
      lane->best = visit->node;
      lane->best_score = visit->score;
    }

  features = leading_features (visit->score, lane->style.n_bin_features);
  if (visit->bin == NULL || features < visit->bin->features ||
      (features > visit->bin->features && !lane->style.ratchet))
    visit->bin = gw_frontier_get_bin (&lane->frontier, features);
  if (lane->style.far && lane->guide->relax == NULL && 1)
    lane_look_ahead (lane, worker, visit, hash);
  lane_queue_children (lane, worker, visit);
}

/* Visits the position that @move leads to from @parent, or a root if there is no parent. */
static void
lane_visit (Lane *lane, Worker *worker, Visit *visit, const Node *parent, Move move)
{
  Search *search = worker->search;
  const Map *map = &search->map;
  Position *position = &visit->position;
  Node *node = worker_draft_node (worker, lane->node_size);
  guint64 hash;
  GwProbe probe;

  worker->effort += 6;
  position->targets = map->targets[lane->direction];
  if (lane->guide->annotate != NULL)
    lane->guide->annotate (lane->guide, parent != NULL ? parent->notes : NULL, move, position,
                           node->notes);
  if (lane->guide->relax != NULL)
    lane->guide->relax (node->notes, position);

  hash = map_hash (map, position->boxes);
  probe = gw_table_probe (&search->table, hash);
  if (parent != NULL && patterns_find (&search->patterns[lane->direction], move.to, position->boxes,
                                       position->player, position_vacancies (position)))
    return;
  position->reach = map_reach (map, position->boxes, position->player);

  *node = (Node){
    .parent = parent != NULL ? gw_arena_to_handle (search->arena, parent) : GW_NO_HANDLE,
    .player = (guint) position->player,
    .side = move.side,
    .direction = lane->direction,
    .lane = lane->id,
    .boxes = position->boxes,
  };
  if ((parent == NULL && search->starts_solved && lane->direction == FORWARD) ||
      worker_post (worker, probe, node, &position->reach))
    {
      worker_keep_node (worker, lane->node_size);
      visit->node = node;
      lane_expand (lane, worker, visit, hash);
    }
}

/* Takes one errand from the frontier. Returns FALSE if there is none. */
static gboolean
lane_step (Lane *lane, Worker *worker)
{
  const Map *map = &worker->search->map;
  GwBin *bin = gw_frontier_next_bin (&lane->frontier);
  const Node *node;
  GwEntry entry;
  Errand errand;
  Visit visit;

  if (bin == NULL)
    return FALSE;

  __builtin_prefetch (search_get_node (worker->search, bin->heap.entries[0].node));
  entry = gw_heap_pop (&bin->heap);
  errand.packed = entry.move;
  node = search_get_node (worker->search, entry.node);
  visit.bin = bin;
  visit.weight = (guint) (entry.key >> SCORE_BITS);

  if (errand.batch == 0)
    {
      Move move = { errand.from, errand.to, errand.side };

      visit.position.boxes = move_apply (move, node->boxes);
      visit.position.player = move_player (map, move);
      lane_visit (lane, worker, &visit, node, move);
      return TRUE;
    }

  visit.node = node;
  visit.position = (Position){ .boxes = node->boxes,
                               .targets = map->targets[lane->direction],
                               .reach = map_reach (map, node->boxes, node->player),
                               .player = node->player };
  if (lane->guide->relax != NULL)
    lane->guide->relax (node->notes, &visit.position);
  if (lane_list_children (lane, worker, &visit))
    lane_queue_batch (lane, worker, &visit, errand.batch, visit.weight);
  return TRUE;
}

static void
lane_init (Lane *lane, Worker *worker, Direction direction, LaneStyle style, Guide *guide)
{
  Search *search = worker->search;
  const Map *map = &search->map;

  *lane = (Lane){
    .direction = direction,
    .style = style,
    .guide = guide,
    .id = atomic_fetch_add (&search->n_lanes, 1),
    .node_size = sizeof (Node) + (guide->notes_size + 7) / 8 * 8,
    .is_exhaustive = guide->relax == NULL && !(search->starts_solved && direction == BACKWARD),
    .best_score = G_MAXUINT64,
  };
  gw_frontier_init (&lane->frontier, search->arena, sizeof (Bits));
  lane->frontier.greed = style.greed;

  FOR_EACH_CELL (player, map_first_players (map, direction))
  {
    Visit visit = { .position = { .boxes = map_origins (map, direction), .player = player } };

    lane_visit (lane, worker, &visit, NULL, (Move){ 0 });
  }
}

static void
lane_clear (Lane *lane)
{
  if (lane->guide != NULL)
    gw_frontier_clear (&lane->frontier);
  lane->guide = NULL;
}

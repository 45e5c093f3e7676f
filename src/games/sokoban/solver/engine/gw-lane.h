/* One best-first search, in one direction, under one guide.
 *
 * A greedy lane always tries the move with the best score. A wary one is FESS: it files positions
 * in bins by their features, and in each bin tries first the path that has least often ignored
 * its advisors. Only sound tests drop a position, so a lane that plays the real game and runs out
 * of moves has proved the level unsolvable. */

#pragma once

#include "games/sokoban/solver/engine/gw-advisors.h"
#include "games/sokoban/solver/engine/gw-pi-corral.h"
#include "games/sokoban/solver/engine/gw-search.h"

enum
{
  /* Each batch is four times the size of the one before, and the last has no limit. */
  FIRST_BATCH = 8,
  LAST_BATCH = 4,
  MAX_RANKED = (FIRST_BATCH << 2 * (LAST_BATCH - 2)) + 1,
};

typedef struct
{
  /* Whether a move takes a box any distance, or one step. */
  gboolean far;
  /* How many of the leading features pick a position's bin, and how many have an advisor. */
  int n_bin_features;
  int n_advisors;
  /* Whether a position that is worse than its parent stays in its parent's bin. */
  gboolean ratchets;
} LaneStyle;

typedef struct
{
  Direction direction;
  const LaneStyle *style;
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
lane_queue (Lane *lane, const Visit *visit, Score score, Errand errand)
{
  GwArena *arena = lane->frontier.arena;
  /* The weight of the path ranks above all the features. */
  guint64 weight = MIN (visit->weight, G_MAXUINT64 >> SCORE_BITS);
  GwEntry entry = { weight << SCORE_BITS | MIN (score, WORST_SCORE),
                    gw_arena_to_handle (arena, visit->node), errand.packed };

  gw_heap_push (&visit->bin->heap, arena, entry);
}

static inline void
lane_queue_child (Lane *lane, const Visit *visit, const Child *child)
{
  lane_queue (lane, visit, child->score,
              (Errand){ { child->move.from, child->move.to, child->move.side, 0 } });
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
  gboolean far = lane->style->far && !(search->starts_solved && node->parent == GW_NO_HANDLE);
  Bits boxes;

  worker->effort += 8 + map->n_boxes / 4;
  if (!referee_admit (&worker->referees[lane->direction], position))
    return FALSE;

  boxes = find_movable_boxes (map, lane->direction, position);
  if (lane->direction == FORWARD && position->shape.n_regions > 1)
    boxes = find_urgent_boxes (map, position, boxes);
  /* Wherever the last box can go from here, it could go from the parent. */
  if (far && node->parent != GW_NO_HANDLE && !search->starts_solved)
    boxes = bits_without (boxes, node->player - map->step[node->side]);

  children_generate (&worker->children, &worker->survey, lane->direction, position, boxes, far);
  lane->is_exhaustive &= !worker->children.truncated;
  visit->score = lane->guide->appraise (lane->guide, position, node->notes, &worker->children);
  worker->effort += 8 + worker->children.length + bits_count (boxes) * (2 + map->n_boxes / 6);
  return TRUE;
}

/* Fills @ranked with the best children in order, @limit of them at most. Returns how many. */
static int
rank_children (const Children *children, const Child **ranked, int limit)
{
  Score bound = G_MAXUINT64;
  int length = 0;

  FOR_EACH_CHILD (child, children)
    if (child->score < bound)
      {
        int place = length < limit ? length++ : limit - 1;

        for (; place > 0 && ranked[place - 1]->score > child->score; place--)
          ranked[place] = ranked[place - 1];
        ranked[place] = child;
        if (length == limit)
          bound = ranked[limit - 1]->score;
      }
  return length;
}

/* Queues the next few best moves, and an errand to come back for more. Most moves are never
 * tried, so listing them again is cheaper than keeping them. */
static void
lane_queue_batch (Lane *lane, const Children *children, const Visit *visit, guint batch)
{
  int first = batch == 1 ? 0 : FIRST_BATCH << 2 * (batch - 2);
  int end = FIRST_BATCH << 2 * (batch - 1);
  const Child *ranked[MAX_RANKED];
  int length;

  if (batch == LAST_BATCH || children->length <= FIRST_BATCH * 3 / 2)
    {
      for (int i = 0; i < children->length; i++)
        lane_queue_child (lane, visit, &children->items[i]);
      return;
    }

  length = rank_children (children, ranked, end + 1);
  for (int rank = first; rank < MIN (length, end); rank++)
    lane_queue_child (lane, visit, ranked[rank]);
  if (length > end)
    lane_queue (lane, visit, ranked[end]->score, (Errand){ .batch = batch + 1 });
}

static void
lane_expand (Lane *lane, Worker *worker, Visit *visit)
{
  const Child *advised[N_FEATURES];
  int n_advised, n_telling = lane->guide->relax != NULL ? N_SCOUT_PROGRESS_FEATURES : N_FEATURES;
  guint64 features;

  worker->work++;
  if (!lane_list_children (lane, worker, visit))
    return;

  /* Whatever else a scout with sinks does makes its plan longer, not better. */
  if (leading_features (visit->score, n_telling) < leading_features (lane->best_score, n_telling))
    {
      lane->best = visit->node;
      lane->best_score = visit->score;
    }

  features = leading_features (MIN (visit->score, WORST_SCORE), lane->style->n_bin_features);
  if (visit->bin == NULL || features < visit->bin->features ||
      (features > visit->bin->features && !lane->style->ratchets))
    visit->bin = gw_frontier_get_bin (&lane->frontier, features);

  n_advised = ask_advisors (&worker->referees[lane->direction], &visit->position, visit->score,
                            &worker->children, lane->style->n_advisors, advised);
  for (int i = 0; i < n_advised; i++)
    lane_queue_child (lane, visit, advised[i]);
  visit->weight += lane->style->n_advisors > 0;
  lane_queue_batch (lane, &worker->children, visit, 1);
}

/* Visits the position that @move leads to from @parent, or a root if there is no parent. */
static void
lane_visit (Lane *lane, Worker *worker, Visit *visit, const Node *parent, Move move)
{
  Search *search = worker->search;
  const Map *map = &search->map;
  Guide *guide = lane->guide;
  const void *parent_notes = parent != NULL ? parent->notes : NULL;
  Position *position = &visit->position;
  Node *node = worker_draft_node (worker, lane->node_size);
  GwProbe probe;

  worker->effort += 6;
  position->targets = map->targets[lane->direction];
  if (guide->relax != NULL)
    {
      guide->annotate (guide, parent_notes, move, position, node->notes);
      guide->relax (node->notes, position);
    }

  probe = gw_table_probe (&search->table, bits_hash (position->boxes));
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
  if (!(parent == NULL && search->starts_solved && lane->direction == FORWARD) &&
      !worker_post (worker, probe, node, &position->reach))
    return;

  worker_keep_node (worker, lane->node_size);
  if (guide->relax == NULL && guide->annotate != NULL)
    guide->annotate (guide, parent_notes, move, position, node->notes);
  visit->node = node;
  lane_expand (lane, worker, visit);
}

/* Lists the moves of the visit's node again, for another batch of them. */
static void
lane_revisit (Lane *lane, Worker *worker, Visit *visit, guint batch)
{
  const Map *map = &worker->search->map;
  const Node *node = visit->node;

  visit->position = (Position){
    .boxes = node->boxes,
    .targets = map->targets[lane->direction],
    .reach = map_reach (map, node->boxes, node->player),
    .player = node->player,
  };
  if (lane->guide->relax != NULL)
    lane->guide->relax (node->notes, &visit->position);
  if (lane_list_children (lane, worker, visit))
    lane_queue_batch (lane, &worker->children, visit, batch);
}

/* Runs one errand from the frontier. Returns FALSE if there is none. */
static gboolean
lane_step (Lane *lane, Worker *worker)
{
  Visit visit;
  GwEntry entry;
  Errand errand;
  Move move;

  visit.bin = gw_frontier_next_bin (&lane->frontier);
  if (visit.bin == NULL)
    return FALSE;

  visit.node = search_get_node (worker->search, visit.bin->heap.entries[0].node);
  __builtin_prefetch (visit.node);
  entry = gw_heap_pop (&visit.bin->heap);
  errand.packed = entry.move;
  visit.weight = (guint) (entry.key >> SCORE_BITS);
  if (errand.batch != 0)
    {
      lane_revisit (lane, worker, &visit, errand.batch);
      return TRUE;
    }

  move = (Move){ errand.from, errand.to, errand.side };
  visit.position.boxes = move_apply (move, visit.node->boxes);
  visit.position.player = move_player (&worker->search->map, move);
  lane_visit (lane, worker, &visit, visit.node, move);
  return TRUE;
}

static void
lane_init (Lane *lane, Worker *worker, Direction direction, const LaneStyle *style, Guide *guide)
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
  gw_frontier_init (&lane->frontier, search->arena);

  FOR_EACH_CELL (player, map_first_players (map, direction, map_origins (map, direction)))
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

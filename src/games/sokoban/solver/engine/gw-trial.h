/* Tries a few boxes on their own, to prove that they are a deadlock for a forward search.
 *
 * The trial is a small exhaustive search of an easier game: all other boxes are gone, and a box
 * that has been moved into the open leaves the board too. It acquits the boxes as soon as the
 * player can walk everywhere. If it runs out of positions instead, the real game is lost as well.
 * Sound: a trial that runs out of budget proves nothing. */

#pragma once

#include "games/sokoban/solver/engine/gw-freeze.h"
#include "games/sokoban/solver/engine/gw-patterns.h"

enum
{
  MAX_TRIAL_POSITIONS = 2048,
};

typedef enum
{
  TRIAL_ACQUITTED,
  TRIAL_UNDECIDED,
  TRIAL_DEAD,
} TrialResult;

typedef struct
{
  Bits boxes;
  Bits reach;
} TrialPosition;

typedef struct
{
  const Map *map;
  const Patterns *patterns;
  Bits live;
  /* Whether the boxes must really be placed: slower, but it finds deadlocks without a corral. */
  gboolean is_strict;
  guint64 n_tried;

  int budget;
  int vacancy;
  gboolean placed_boxes;
  gboolean reached_vacancy;
  gboolean acquitted;

  int n_positions;
  int n_pending;
  guint16 *pending;
  guint16 *slots;
  guint slot_mask;
  TrialPosition *positions;
} Trial;

static void
trial_init (Trial *trial, const Map *map, const Patterns *patterns, Bits live, GwArena *arena)
{
  *trial = (Trial){
    .map = map,
    .patterns = patterns,
    .live = live,
    .pending = gw_arena_alloc (arena, MAX_TRIAL_POSITIONS * sizeof (guint16)),
    .slots = gw_arena_alloc (arena, MAX_TRIAL_POSITIONS * sizeof (guint16) * 2),
    .positions = gw_arena_alloc (arena, MAX_TRIAL_POSITIONS * sizeof (TrialPosition)),
  };
}

/* The slot that holds the position, or the empty one where it belongs. */
static inline guint16 *
trial_find_slot (Trial *trial, Bits boxes, int player)
{
  for (guint i = (guint) (bits_hash (boxes) >> 40);; i++)
    {
      guint16 *slot = &trial->slots[i & trial->slot_mask];
      const TrialPosition *known = &trial->positions[MAX (*slot, 1) - 1];

      if (*slot == 0 || (bits_equal (known->boxes, boxes) && bits_has (&known->reach, player)))
        return slot;
    }
}

static inline void
trial_add (Trial *trial, guint16 *slot, Bits boxes, Bits reach)
{
  const Map *map = trial->map;

  if (bits_within (boxes, map->targets[FORWARD]))
    trial->placed_boxes = TRUE;
  if (trial->vacancy == NO_CELL || bits_has (&reach, trial->vacancy) ||
      bits_has (&boxes, trial->vacancy))
    trial->reached_vacancy = TRUE;
  if ((trial->placed_boxes && trial->reached_vacancy) ||
      (!trial->is_strict && bits_equal (bits_or (boxes, reach), map->floor)))
    trial->acquitted = TRUE;

  trial->positions[trial->n_positions] = (TrialPosition){ boxes, reach };
  trial->pending[trial->n_pending++] = (guint16) trial->n_positions++;
  *slot = (guint16) trial->n_positions;
}

/* Whether the box on @cell is out of the player's way. */
static inline gboolean
trial_is_in_the_open (const Trial *trial, Bits boxes, int cell)
{
  const Map *map = trial->map;
  guint ring = map->wall_ring[MARGIN + cell];

  for (int i = 0; i < 8; i++)
    if (!(ring >> i & 1))
      ring |= (guint) bits_has (&boxes, cell + map->ring_step[i]) << i;
  return gw_rings[ring].n_gaps <= 1;
}

/* Returns whether the box left the board. */
static gboolean
trial_try_move (Trial *trial, const TrialPosition *parent, int from, int side, int n_older)
{
  const Map *map = trial->map;
  int to = from + map->step[OPPOSITE (side)];
  int player = to + map->step[side];
  Bits boxes = bits_with (bits_without (parent->boxes, from), to);
  guint16 *slot = trial_find_slot (trial, boxes, player);
  Bits reach, region, frozen;
  gboolean leaves;

  if (*slot != 0 || patterns_find (trial->patterns, to, boxes, player, NO_BITS))
    return FALSE;

  trial->n_tried++;
  leaves = trial_is_in_the_open (trial, boxes, to);
  reach = map_flood (map,
                     leaves || !bits_has (&parent->reach, to)
                         ? bits_with (bits_without (parent->reach, to), player)
                         : bits_of (player),
                     bits_minus (map->floor, boxes));
  region = reach;
  frozen = find_frozen (map, FORWARD, trial->live, boxes, &region);
  if (!bits_within (frozen, map->targets[FORWARD]))
    return FALSE;

  leaves = leaves && !trial->is_strict && !bits_has (&frozen, to);
  if (leaves)
    {
      /* Having one box fewer is at least as good as any other move from here. */
      while (trial->n_pending > n_older)
        {
          /* They may still be reached another way, so they must not count as searched. */
          trial->positions[trial->pending[--trial->n_pending]].reach = NO_BITS;
        }
      boxes = bits_without (boxes, to);
      reach = bits_with (reach, to);
      slot = trial_find_slot (trial, boxes, player);
    }
  if (*slot == 0)
    trial_add (trial, slot, boxes, reach);
  return leaves;
}

static void
trial_expand (Trial *trial, const TrialPosition *position)
{
  const Map *map = trial->map;
  Bits open = bits_minus (map->floor, position->boxes);
  int n_older = trial->n_pending;

  for (int side = 0; side < 4; side++)
    {
      Bits movable = map_movable (map, FORWARD, side, position->reach, open, trial->live);

      FOR_EACH_CELL (box, bits_and (movable, position->boxes))
        if (trial->acquitted || trial->n_positions == trial->budget ||
            trial_try_move (trial, position, box, side, n_older))
          return;
    }
}

/* Tries the boxes and vacancy of @pattern. If they are dead, completes the pattern. @budget is a
 * power of two. */
static TrialResult
trial_run (Trial *trial, Pattern *pattern, int player, int budget)
{
  Bits reach = map_reach (trial->map, pattern->boxes, player);

  trial->budget = budget;
  trial->vacancy = pattern->vacancy;
  trial->placed_boxes = trial->reached_vacancy = trial->acquitted = FALSE;
  trial->n_positions = trial->n_pending = 0;
  trial->slot_mask = 2 * (guint) budget - 1;
  memset (trial->slots, 0, (trial->slot_mask + 1) * sizeof *trial->slots);
  trial->n_tried++;
  trial_add (trial, trial_find_slot (trial, pattern->boxes, player), pattern->boxes, reach);

  while (trial->n_pending > 0 && !trial->acquitted && trial->n_positions < budget)
    trial_expand (trial, &trial->positions[trial->pending[--trial->n_pending]]);

  if (trial->acquitted)
    return TRIAL_ACQUITTED;
  if (trial->n_positions == budget)
    return TRIAL_UNDECIDED;
  pattern->region = reach;
  if (!trial->placed_boxes)
    pattern->vacancy = NO_CELL;
  return TRIAL_DEAD;
}

/* Drops the boxes that a dead pattern does not need, so that it matches more positions. */
static void
trial_shrink (Trial *trial, Pattern *pattern, int player, int budget)
{
  FOR_EACH_CELL (box, pattern->boxes)
    {
      Pattern smaller = { .boxes = bits_without (pattern->boxes, box),
                          .vacancy = pattern->vacancy };

      if (trial_run (trial, &smaller, player, budget) == TRIAL_DEAD)
        *pattern = smaller;
    }
}

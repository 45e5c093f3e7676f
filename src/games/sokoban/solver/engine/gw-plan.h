/* A packing plan: the boards to pass through, from an empty one to the one that is aimed at.
 *
 * Plans are made backward. A scout's path gives the last stages, parking included. The boxes that
 * it left are then peeled off, a layer of those that can get away at a time. Only a heuristic. */

#pragma once

#include "games/sokoban/solver/engine/gw-terrain.h"
#include "games/sokoban/solver/gw-arena.h"

typedef struct
{
  Bits board;
  /* What the next stage adds. */
  Bits next;
  /* Where a box will sooner or later be cut off from the rest of the plan. */
  Bits doomed;
  /* The boxes still to be placed after this stage, parked ones counting again. */
  int n_left;
} Stage;

/* The stages are in reverse: the first is the aim, and the last is empty. */
typedef struct
{
  Stage *stages;
  int n_stages;
  Bits squares;
} Plan;

/* The boxes that can be moved in @direction all the way to one of @exits, or else at all. */
static Bits
find_outer_layer (Survey *survey, Direction direction, Bits boxes, Bits reach, Bits exits)
{
  const Map *map = survey->map;
  Bits open = bits_minus (map->floor, boxes);
  Bits leaving = NO_BITS, movable = NO_BITS;
  Stances basin;
  Ways ways;

  ways_init (&ways, survey, open);
  basin = ways_find_basin (&ways, map, direction, exits);
  FOR_EACH_SIDE (side)
    {
      /* A pushed box has the player where it stood, so the basin knows nothing of that side. */
      Bits onward = direction == FORWARD ? stances_cells (&basin) : basin.side[side];

      leaving = bits_or (leaving, map_movable (map, direction, side, reach, open, onward));
      movable = bits_or (movable, map_movable (map, direction, side, reach, open, open));
    }
  return bits_and (boxes, bits_meet (leaving, boxes)   ? leaving
                          : bits_meet (movable, boxes) ? movable
                                                       : boxes);
}

/* Appends to @boards what is left of its last board after each layer, down to nothing. */
static void
peel_boards (GArray *boards, Survey *survey, Direction direction, int player)
{
  const Map *map = survey->map;
  Bits boxes = g_array_index (boards, Bits, boards->len - 1);
  Bits exits = bits_minus (map->targets[direction], boxes);

  while (bits_any (boxes))
    {
      boxes = bits_minus (boxes, find_outer_layer (survey, direction, boxes,
                                                   map_reach (map, boxes, player), exits));
      g_array_append_val (boards, boxes);
    }
}

static void
plan_find_doomed (Plan *plan, Survey *survey, Direction direction)
{
  Bits later = NO_BITS, cut_off = NO_BITS;

  for (Stage *stage = plan->stages + 1; stage < plan->stages + plan->n_stages; stage++)
    {
      Bits open = bits_minus (survey->map->floor, stage->board);

      later = bits_or (later, stage->next);
      cut_off = bits_or (cut_off, bits_minus (open, find_basin_within (survey, direction, open,
                                                                       bits_and (later, open))));
      stage->doomed = bits_minus (cut_off, stage->board);
    }
}

/* @boards run from the aim to the empty board; the plan is to be followed in @direction. */
static void
plan_init (Plan *plan, const GArray *boards, Survey *survey, Direction direction, GwArena *arena)
{
  *plan = (Plan){ .stages = gw_arena_alloc (arena, boards->len * sizeof (Stage)),
                  .n_stages = (int) boards->len };
  for (int i = 0; i < plan->n_stages; i++)
    {
      Stage *stage = &plan->stages[i];

      stage->board = g_array_index (boards, Bits, i);
      plan->squares = bits_or (plan->squares, stage->board);
      if (i > 0)
        {
          stage->next = bits_minus (stage[-1].board, stage->board);
          stage->n_left = stage[-1].n_left + bits_count (stage->next);
        }
    }
  plan_find_doomed (plan, survey, direction);
}

/* The furthest stage that @boxes have completed. */
static inline const Stage *
plan_find_stage (const Plan *plan, Bits boxes)
{
  const Stage *stage = plan->stages;

  while (!bits_within (stage->board, boxes))
    stage++;
  return stage;
}

/* Steers along a packing plan, and between its stages toward a board that is easy to work on:
 * few regions, few closed corridors, and no boxes left where they are doomed or in the way.
 * These are the features of FESS. Only a heuristic. */

#pragma once

#include "games/sokoban/solver/engine/gw-guide.h"
#include "games/sokoban/solver/engine/gw-plan.h"

typedef struct
{
  Guide guide;
  Plan plan;
  Bits hotspots;
  int weights[5];
} PlanGuide;

/* The part of a score that does not depend on the shape of the free floor. */
static inline Score
plan_guide_score (const PlanGuide *self, const Stage *stage, Bits boxes)
{
  return feature (0, stage->n_left - bits_count (bits_and (boxes, stage->next))) |
         feature (3, bits_count (bits_and (boxes, stage->doomed))) |
         feature (4, bits_count (bits_and (boxes, bits_minus (self->hotspots, stage->board)))) |
         feature (5, 1 * bits_count (bits_minus (self->plan.stages[0].board, boxes)));
}

static inline Score
plan_guide_blend (const PlanGuide *self, Score score)
{
  int sum = 0;

  if (self->weights[0] == 0)
    return score;
  for (int i = 0; i < 5; i++)
    sum += self->weights[i] * (int) ((score & feature_mask (i)) >> feature_shift[i + 1]);
  return (score & ~feature_mask (0)) | feature (0, sum);
}

static Score
plan_guide_appraise (Guide *guide, const Position *position, const void *notes, Children *children)
{
  const PlanGuide *self = (PlanGuide *) guide;
  const Stage *stage = NULL;
  Bits others = NO_BITS, notable = NO_BITS;
  Score plain = 0;
  int box = NO_CELL;

  for (Child *child = children->items; child < children->items + children->length; child++)
    {
      int to = child->move.to;

      if (child->move.from != box)
        {
          box = child->move.from;
          others = bits_without (position->boxes, box);
          stage = plan_find_stage (&self->plan, others);
          plain = plan_guide_score (self, stage, others);
          notable = bits_or (stage->doomed, bits_or (self->plan.squares, self->hotspots));
        }

      child->score = plain;
      if (bits_has (&notable, to))
        {
          Bits boxes = bits_with (others, to);

          child->score = plan_guide_score (
              self,
              bits_has (&self->plan.squares, to) ? plan_find_stage (&self->plan, boxes) : stage,
              boxes);
        }
      child->score = plan_guide_blend (self, child->score | feature (1, child->n_regions) |
                                                 feature (2, child->n_closed_loops));
    }

  return plan_guide_blend (
      self,
      plan_guide_score (self, plan_find_stage (&self->plan, position->boxes), position->boxes) |
          feature (1, position->n_regions) | feature (2, position->n_closed_loops));
}

/* The squares where a box would keep some other box from the middle of the plan. */
static Bits
find_hotspots (Survey *survey, Direction direction, Bits aim)
{
  const Map *map = survey->map;
  Bits hotspots = NO_BITS;
  Stances basin;
  Bits served;
  Ways ways;

  if (N_WORDS > 8 || !1)
    return NO_BITS;

  ways_init (&ways, survey, map->floor);
  basin = ways_find_basin (&ways, map, direction, aim);
  served = bits_minus (stances_cells (&basin), aim);
  FOR_EACH_CELL (cell, served)
  {
    ways_init (&ways, survey, bits_without (map->floor, cell));
    basin = ways_find_basin (&ways, map, direction, aim);
    if (!bits_within (
            bits_without (bits_and (served, 1 == 1 ? map_origins (map, direction) : served), cell),
            stances_cells (&basin)))
      hotspots = bits_with (hotspots, cell);
  }
  return hotspots;
}

static Guide *
plan_guide_new (
    const GArray *boards, Survey *survey, Direction direction, int variant, GwArena *arena)
{
  PlanGuide *self = gw_arena_alloc (arena, sizeof *self);

  for (int i = 4; i >= 0; i--, variant /= 10)
    self->weights[i] = variant % 10;
  self->guide.appraise = plan_guide_appraise;
  plan_init (&self->plan, boards, survey, direction, arena);
  self->hotspots = find_hotspots (survey, direction, self->plan.stages[0].board);
  return &self->guide;
}

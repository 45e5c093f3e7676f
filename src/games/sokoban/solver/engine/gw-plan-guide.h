/* Steers along a packing plan, and between its stages toward a board that is easy to work on,
 * with no boxes left where they are doomed or in the way of others. Only a heuristic. */

#pragma once

#include "games/sokoban/solver/engine/gw-guide.h"
#include "games/sokoban/solver/engine/gw-plan.h"

typedef struct
{
  Guide guide;
  Plan plan;
  Bits hotspots;
  /* To the nearest square of the aim. They break ties, so that far boxes are fetched first. */
  guint8 distances[N_CELLS];
} PlanGuide;

/* The part of a score that does not depend on the shape of the free floor. */
static inline Score
plan_guide_score (const PlanGuide *self, const Stage *stage, Bits boxes)
{
  const Guide *guide = &self->guide;
  Bits in_the_way = bits_minus (bits_and (boxes, self->hotspots), stage->board);

  return guide_score (guide, FEATURE_LEAD,
                      stage->n_left - bits_count (bits_and (boxes, stage->next))) +
         guide_score (guide, FEATURE_MISPLACED, bits_count (bits_and (boxes, stage->doomed))) +
         guide_score (guide, FEATURE_IN_THE_WAY, bits_count (in_the_way));
}

static Score
plan_guide_appraise (Guide *guide, const Position *position, const void *notes, Children *children)
{
  const PlanGuide *self = (PlanGuide *) guide;
  const Plan *plan = &self->plan;
  const Stage *stage = plan_find_stage (plan, position->boxes);
  Score own = plan_guide_score (self, stage, position->boxes);
  /* With one box lifted: the others, their score, and the cells where it would change that. */
  Bits others = NO_BITS, notable = NO_BITS;
  Score plain = 0;
  int box = NO_CELL, distance = 0;

  FOR_EACH_CELL (cell, position->boxes)
    distance += self->distances[cell];

  FOR_EACH_CHILD (child, children)
    {
      int to = child->move.to;

      if (child->move.from != box)
        {
          box = child->move.from;
          others = bits_without (position->boxes, box);
          stage = plan_find_stage (plan, others);
          plain = plan_guide_score (self, stage, others);
          notable = bits_or (stage->doomed, bits_or (plan->squares, self->hotspots));
        }

      child->score = plain;
      if (bits_has (&notable, to))
        {
          Bits boxes = bits_with (others, to);

          child->score = plan_guide_score (
              self, bits_has (&plan->squares, to) ? plan_find_stage (plan, boxes) : stage, boxes);
        }
      child->score +=
          guide_score_shape (guide, child->shape) +
          guide_score (guide, FEATURE_TIE, distance - self->distances[box] + self->distances[to]);
    }
  return own + guide_score (guide, FEATURE_TIE, distance) +
         guide_score_shape (guide, position->shape);
}

/* The squares where a box would keep some other box from leaving its origin for @aim. */
static Bits
find_hotspots (Survey *survey, Direction direction, Bits aim)
{
  const Map *map = survey->map;
  Bits served = bits_minus (find_basin_within (survey, direction, map->floor, aim), aim);
  Bits origins = bits_and (served, map_origins (map, direction));
  Bits hotspots = NO_BITS;

  FOR_EACH_CELL (cell, served)
    if (!bits_within (bits_without (origins, cell),
                      find_basin_within (survey, direction, bits_without (map->floor, cell), aim)))
      hotspots = bits_with (hotspots, cell);
  return hotspots;
}

static void
plan_guide_measure (PlanGuide *self, Survey *survey, Direction direction)
{
  const Map *map = survey->map;
  Stances stances;
  Ways ways;

  ways_init (&ways, survey, map->floor);
  stances = ways_stances_at (&ways, map, self->plan.stages[0].board);
  for (int distance = 0; distance < G_MAXUINT8; distance++)
    {
      FOR_EACH_CELL (cell, bits_minus (map->floor, stances_cells (&stances)))
        self->distances[cell]++;
      if (!ways_advance (&ways, map, !direction, &stances))
        break;
    }
}

/* @boards run from the aim to the empty board. Boxes on @stubborn count as doomed. */
static Guide *
plan_guide_new (
    const GArray *boards, Survey *survey, Direction direction, Bits stubborn, GwArena *arena)
{
  PlanGuide *self = gw_arena_alloc (arena, sizeof *self);

  self->guide.appraise = plan_guide_appraise;
  plan_init (&self->plan, boards, survey, direction, arena);
  for (int i = 0; i < self->plan.n_stages; i++)
    self->plan.stages[i].doomed =
        bits_or (self->plan.stages[i].doomed, bits_minus (stubborn, self->plan.squares));
  plan_guide_measure (self, survey, direction);
  /* They take a flood for each square, which is too dear on a large board. */
  if (N_WORDS <= 8)
    self->hotspots = find_hotspots (survey, direction, self->plan.stages[0].board);
  return &self->guide;
}

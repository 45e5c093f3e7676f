/* Steers toward whichever of some positions from the other end is nearest, counted in boxes that
 * are out of place. Only a heuristic. */

#pragma once

#include "games/sokoban/solver/engine/gw-guide.h"

enum
{
  MAX_LANDMARKS = 128,
};

typedef struct
{
  Guide guide;
  int n_landmarks;
  Bits landmarks[MAX_LANDMARKS];
} LandmarkGuide;

static inline Score
landmark_score (int n_astray, int n_regions, int tangle)
{
  return feature (0, 3 * n_astray + 3 * n_regions + tangle) | feature (1, n_regions);
}

static Score
landmark_guide_appraise (Guide *guide,
                         const Position *position,
                         const void *notes,
                         Children *children)
{
  const LandmarkGuide *self = (LandmarkGuide *) guide;
  int astray[MAX_LANDMARKS], near[MAX_LANDMARKS];
  int least = G_MAXINT, n_near = 0, box = NO_CELL, without = 0;
  Bits wanted = NO_BITS;

  for (int i = 0; i < self->n_landmarks; i++)
    {
      astray[i] = bits_count (bits_minus (self->landmarks[i], position->boxes));
      least = MIN (least, astray[i]);
    }
  for (int i = 0; i < self->n_landmarks; i++)
    {
      near[n_near] = i;
      n_near += astray[i] <= least + 1;
    }

  for (Child *child = children->items; child < children->items + children->length; child++)
    {
      if (child->move.from != box)
        {
          box = child->move.from;
          without = G_MAXINT;
          for (int i = 0; i < n_near; i++)
            {
              const Bits *landmark = &self->landmarks[near[i]];
              int count = astray[near[i]] + bits_has (landmark, box);

              if (count <= without)
                wanted = count < without ? *landmark : bits_or (wanted, *landmark);
              without = MIN (without, count);
            }
        }
      child->score = landmark_score (without - bits_has (&wanted, child->move.to), child->n_regions,
                                     child->n_closed_loops);
    }
  return landmark_score (least, position->n_regions, position->n_closed_loops);
}

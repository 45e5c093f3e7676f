/* Steers toward whichever of some positions from the other end is nearest, counted in boxes that
 * are out of place. Only a heuristic. */

#pragma once

#include "games/sokoban/solver/engine/gw-guide.h"

enum
{
  MAX_LANDMARKS = 16,
};

typedef struct
{
  Guide guide;
  int n_landmarks;
  Bits landmarks[MAX_LANDMARKS];
} LandmarkGuide;

/* With @box lifted, returns how many boxes the nearest landmarks lack, and sets @wanted to where
 * they lack them. @lacking is by landmark, before the lift. */
static inline int
landmark_guide_lift (
    const LandmarkGuide *self, const int *lacking, int least, int box, Bits *wanted)
{
  int nearest = least + 1;

  *wanted = NO_BITS;
  for (int i = 0; i < self->n_landmarks; i++)
    {
      int count = lacking[i] + bits_has (&self->landmarks[i], box);

      if (count <= nearest)
        *wanted = count < nearest ? self->landmarks[i] : bits_or (*wanted, self->landmarks[i]);
      nearest = MIN (nearest, count);
    }
  return nearest;
}

static Score
landmark_guide_appraise (Guide *guide,
                         const Position *position,
                         const void *notes,
                         Children *children)
{
  const LandmarkGuide *self = (LandmarkGuide *) guide;
  int lacking[MAX_LANDMARKS] = { 0 };
  int least = N_CELLS, nearest = 0, box = NO_CELL;
  Bits wanted = NO_BITS;

  for (int i = 0; i < self->n_landmarks; i++)
    {
      lacking[i] = bits_count (bits_minus (self->landmarks[i], position->boxes));
      least = MIN (least, lacking[i]);
    }

  FOR_EACH_CHILD (child, children)
    {
      if (child->move.from != box)
        {
          box = child->move.from;
          nearest = landmark_guide_lift (self, lacking, least, box, &wanted);
        }
      child->score =
          guide_score (guide, FEATURE_LEAD, nearest - bits_has (&wanted, child->move.to)) +
          guide_score_shape (guide, child->shape);
    }
  return guide_score (guide, FEATURE_LEAD, least) + guide_score_shape (guide, position->shape);
}

/* Takes landmarks at even intervals along @boards, the first included. */
static Guide *
landmark_guide_new (const GArray *boards, GwArena *arena)
{
  LandmarkGuide *self = gw_arena_alloc (arena, sizeof *self);

  self->guide.appraise = landmark_guide_appraise;
  for (guint i = 0; i < boards->len; i += boards->len / MAX_LANDMARKS + 1)
    self->landmarks[self->n_landmarks++] = g_array_index (boards, Bits, i);
  return &self->guide;
}

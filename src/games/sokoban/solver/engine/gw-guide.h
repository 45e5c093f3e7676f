/* What steers a lane: a few small features of a position, most important first, less being better.
 *
 * Guides only order the search, so they may be as rough as they like. */

#pragma once

#include "games/sokoban/solver/engine/gw-moves.h"

enum
{
  N_FEATURES = 6,
  SCORE_BITS = 50,
};

/* The features side by side, so that scores compare as numbers. */
typedef guint64 Score;

static const int feature_shift[N_FEATURES + 1] = { SCORE_BITS, 38, 31, 24, 17, 12, 0 };

typedef struct Guide Guide;

struct Guide
{
  /* A guide may keep notes with each position. */
  gsize notes_size;
  /* Optional. Writes the notes for a root, or for the position that @move has led to. */
  void (*annotate) (
      Guide *guide, const void *parent_notes, Move move, Position *position, void *notes);
  /* Optional. Takes the position out of the real game, as its notes say. */
  void (*relax) (const void *notes, Position *position);
  /* Scores the children, and returns the score of the position itself. */
  Score (*appraise) (Guide *guide, const Position *position, const void *notes, Children *children);
};

static inline Score
feature (int index, int value)
{
  int largest = (1 << (feature_shift[index] - feature_shift[index + 1])) - 1;

  return (Score) CLAMP (value, 0, largest) << feature_shift[index + 1];
}

static inline Score
feature_mask (int index)
{
  return feature (index, G_MAXINT);
}

/* A path's weight ranks above all the features. */
static inline Score
weight_score (guint weight)
{
  return (Score) MIN (weight, G_MAXUINT64 >> SCORE_BITS) << SCORE_BITS;
}

static inline Score
leading_features (Score score, int count)
{
  return score >> feature_shift[count];
}

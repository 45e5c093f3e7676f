/* The strategies of the portfolio. The figures were found by experiment. */

#pragma once

#include "core/gw-random.h"
#include "games/sokoban/solver/engine/gw-lane.h"
#include "games/sokoban/solver/engine/gw-scout-guide.h"

typedef enum
{
  /* One lane brings the boxes ever nearer to the targets. */
  METHOD_DIRECT,
  /* Lanes from the two ends take turns, and each heads for the middle of the last one's path. */
  METHOD_RELAY,
  /* The same, but each heads for whichever point of that path is nearest. */
  METHOD_RELAY_BY_LANDMARKS,
  /* A lane follows a scout's plan, and starts again whenever the scout has a better one. */
  METHOD_PLAN,
  /* The same, but each round begins afresh, with a recipe drawn by lot. */
  METHOD_PLAN_BY_LOT,
  /* No lane: it plays with a few boxes at a time, to find deadlocks. */
  METHOD_CENSUS,
} Method;

typedef struct
{
  Method method;
  Direction direction;
  const LaneStyle *style;
  Blend blend;
  int sink_distance;
  /* Its part of the time, and how much of that it lets pass before it begins. */
  int share;
  int delay;
} Recipe;

static const LaneStyle stepping = { .far = FALSE };
static const LaneStyle greedy = { .far = TRUE };
static const LaneStyle scouting = {
  .far = TRUE, .n_bin_features = 3, .n_advisors = 4, .ratchets = TRUE
};

/* The first few keep their features apart; the rest blend them. */
#define N_UNBLENDED_STYLES 3
static const LaneStyle wary[] = {
  { .far = TRUE, .n_bin_features = 4, .n_advisors = 5, .ratchets = TRUE },
  { .far = TRUE, .n_bin_features = 2, .n_advisors = 5, .ratchets = FALSE },
  { .far = TRUE, .n_bin_features = 4, .n_advisors = 0, .ratchets = FALSE },
  { .far = TRUE, .n_bin_features = 2, .n_advisors = 5, .ratchets = TRUE },
  { .far = TRUE, .n_bin_features = 1, .n_advisors = 5, .ratchets = TRUE },
  { .far = TRUE, .n_bin_features = 1, .n_advisors = 0, .ratchets = TRUE },
};

/* A blend weighs the lead, regions, tangle, misplaced boxes and boxes in the way. */
static const Recipe recipes[GW_N_STRATEGIES] = {
  { METHOD_DIRECT, FORWARD, &stepping, { { 1, 2, 1, 2 } }, NO_SINKS, 2, 0 },
  { METHOD_DIRECT, BACKWARD, &stepping, { { 1, 2, 1, 2 } }, NO_SINKS, 1, 0 },
  { METHOD_DIRECT, FORWARD, &greedy, { { 1, 9, 3, 9 } }, NO_SINKS, 4, 2000 },
  { METHOD_DIRECT, BACKWARD, &greedy, { { 1, 9, 3, 9 } }, NO_SINKS, 1, 2000 },
  { METHOD_RELAY, FORWARD, &greedy, { { 0, 3, 1, 3 } }, NO_SINKS, 3, 10000 },
  { METHOD_RELAY, BACKWARD, &greedy, { { 1, 9, 3, 9 } }, NO_SINKS, 3, 10000 },
  { METHOD_RELAY_BY_LANDMARKS, FORWARD, &greedy, { { 3, 3, 1 } }, NO_SINKS, 3, 10000 },
  { METHOD_RELAY_BY_LANDMARKS, BACKWARD, &greedy, { { 3, 3, 1 } }, NO_SINKS, 3, 10000 },
  { METHOD_PLAN, FORWARD, &wary[0], { { 1 } }, 6, 2, 10000 },
  { METHOD_PLAN, FORWARD, &greedy, { { 2, 3, 1, 2, 1 } }, 2, 2, 10000 },
  { METHOD_PLAN, BACKWARD, &greedy, { { 2, 3, 1, 2, 1 } }, 2, 1, 20000 },
  { METHOD_PLAN_BY_LOT, .share = 4, .delay = 100000 },
  { METHOD_PLAN_BY_LOT, .share = 24, .delay = 700000 },
  { METHOD_CENSUS, .share = 3, .delay = 20000 },
};

static void
recipe_draw_lots (Recipe *recipe, GwRandom *random)
{
  int style = gw_random_below (random, G_N_ELEMENTS (wary));

  recipe->direction = gw_random_below (random, 5) == 0 ? BACKWARD : FORWARD;
  recipe->sink_distance = gw_random_below (random, 4) == 0 ? NO_SINKS : gw_random_below (random, 8);
  recipe->style = &wary[style];
  recipe->blend = UNBLENDED;
  if (style >= N_UNBLENDED_STYLES)
    {
      recipe->blend.of[FEATURE_LEAD] = (guint8) (2 + gw_random_below (random, 3));
      recipe->blend.of[FEATURE_REGIONS] = (guint8) (1 + gw_random_below (random, 3));
      recipe->blend.of[FEATURE_TANGLE] = 1;
      recipe->blend.of[FEATURE_MISPLACED] = (guint8) (1 + gw_random_below (random, 3));
      recipe->blend.of[FEATURE_IN_THE_WAY] = 1;
    }
}

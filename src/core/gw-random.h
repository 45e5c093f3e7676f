/* A seeded generator (SplitMix64) that gives the same numbers on every machine, and is cheap enough
 * for inner loops, which GRand is not. */

#pragma once

#include <glib.h>

typedef struct
{
  guint64 state; /* initialise with the seed */
} GwRandom;

/* Scatters the bits of @value; also serves as a hash. */
static inline guint64
gw_random_mix (guint64 value)
{
  value = (value ^ (value >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  value = (value ^ (value >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return value ^ (value >> 31);
}

static inline guint64
gw_random_next (GwRandom *random)
{
  random->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return gw_random_mix (random->state);
}

/* From 0 to @limit - 1. */
static inline int
gw_random_below (GwRandom *random, int limit)
{
  return (int) (((gw_random_next (random) >> 32) * (guint64) limit) >> 32);
}

static inline void
gw_random_shuffle (GwRandom *random, int *items, int n_items)
{
  for (int i = n_items - 1; i > 0; i--)
    {
      int other = gw_random_below (random, i + 1);
      int item = items[i];

      items[i] = items[other];
      items[other] = item;
    }
}

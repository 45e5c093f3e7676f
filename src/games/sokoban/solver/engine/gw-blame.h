/* Looks for a few boxes that are to blame for a level that has been proved unsolvable. */

#pragma once

#include "games/sokoban/solver/engine/gw-search.h"

enum
{
  MAX_BLAME_EFFORT = 20000,
};

/* Tries ever fewer of the boxes. Returns none unless some can be left out. */
static Bits
find_culprits (Worker *worker)
{
  const Map *map = &worker->search->map;
  Trial *trial = &worker->referees[FORWARD].trial;
  Bits all = map_origins (map, FORWARD);
  Bits culprits = all;
  guint64 end = trial->n_tried + MAX_BLAME_EFFORT / N_WORDS;

  trial->is_strict = TRUE;
  FOR_EACH_CELL (box, all)
    {
      Pattern fewer = { .boxes = bits_without (culprits, box), .vacancy = NO_CELL };

      if (trial->n_tried < end &&
          trial_run (trial, &fewer, map->player, MAX_TRIAL_POSITIONS) == TRIAL_DEAD)
        culprits = fewer.boxes;
    }
  return bits_equal (culprits, all) ? NO_BITS : culprits;
}

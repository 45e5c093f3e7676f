/* Checks that every box can have a target of its own.
 *
 * A bipartite matching by augmenting paths, where a target's edges are its basin. Sound. */

#pragma once

#include "games/sokoban/solver/engine/gw-terrain.h"

typedef struct
{
  const Terrain *terrain;
  Bits unmatched;
  Bits unvisited;
  guint16 basin_of[N_CELLS];
} Matching;

static gboolean
matching_augment (Matching *matching, int basin)
{
  Bits cells = matching->terrain->basins[basin];
  Bits rivals = bits_and (cells, matching->unvisited);
  int free_box = bits_first (bits_and (cells, matching->unmatched));

  if (free_box != NO_CELL)
    {
      matching->unmatched = bits_without (matching->unmatched, free_box);
      matching->basin_of[free_box] = (guint16) basin;
      return TRUE;
    }

  matching->unvisited = bits_minus (matching->unvisited, rivals);
  FOR_EACH_CELL (box, rivals)
    if (matching_augment (matching, matching->basin_of[box]))
      {
        matching->basin_of[box] = (guint16) basin;
        return TRUE;
      }
  return FALSE;
}

/* Whether @boxes can be shared out among @targets, a subset of @all_targets. */
static gboolean
boxes_can_match (const Terrain *terrain, Bits boxes, Bits targets, Bits all_targets)
{
  Matching matching;
  int spare = bits_count (bits_and (targets, terrain->open)) - bits_count (boxes);
  int basin = 0;

  matching.terrain = terrain;
  /* Boxes on targets start as their own match, which leaves little to search for. */
  matching.unmatched = bits_minus (boxes, targets);
  FOR_EACH_CELL (target, bits_and (all_targets, terrain->open))
    matching.basin_of[target] = (guint16) basin++;

  basin = 0;
  FOR_EACH_CELL (target, bits_and (all_targets, terrain->open))
    {
      if (bits_has (&targets, target) && !bits_has (&boxes, target))
        {
          matching.unvisited = boxes;
          if (!matching_augment (&matching, basin) && --spare < 0)
            return FALSE;
        }
      basin++;
    }
  return !bits_any (matching.unmatched);
}

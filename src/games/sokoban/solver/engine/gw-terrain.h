/* Where one box can go, once the boxes that will never move again are taken for walls.
 *
 * Each target has a basin: the squares from which a lone box can be brought to it, given that
 * the player must walk round the box. A square in no basin is dead. Sound: other boxes can only
 * be in the way. The same few terrains recur all through a search, so they are cached. */

#pragma once

#include "games/sokoban/solver/engine/gw-survey.h"

/* A set of places for a box, by the side of it that the player is on. */
typedef struct
{
  Bits side[4];
} Stances;

/* The floor, and for each two sides the squares where the player can walk between them. */
typedef struct
{
  Bits open;
  Bits turns[4][4];
} Ways;

typedef struct
{
  Bits open;
  Bits live;
  Stances live_stances;
  /* One for each target within @open, in order of cell. */
  int n_basins;
  Bits basins[];
} Terrain;

static void
ways_init (Ways *ways, Survey *survey, Bits open)
{
  const Map *map = survey->map;
  Bits plain = open;

  memset (ways, 0, sizeof *ways);
  ways->open = open;
  survey_set_boxes (survey, bits_minus (map->floor, open));
  FOR_EACH_CELL (cell, open)
    if (gw_rings[survey_ring (survey, cell)].n_gaps > 1)
      {
        Cut cut = survey_cut (survey, cell);

        if (cut.new_regions == 0)
          continue;
        plain = bits_without (plain, cell);
        for (int a = 0; a < 4; a++)
          for (int b = 0; b < 4; b++)
            if (cut.linked[a] >> b & 1)
              ways->turns[a][b] = bits_with (ways->turns[a][b], cell);
      }

  for (int a = 0; a < 4; a++)
    for (int b = 0; b < 4; b++)
      ways->turns[a][b] = bits_and (bits_or (ways->turns[a][b], plain), map_facing (map, open, b));
}

static inline Bits
stances_cells (const Stances *stances)
{
  return bits_or (bits_or (stances->side[0], stances->side[1]),
                  bits_or (stances->side[2], stances->side[3]));
}

static inline Stances
ways_stances_at (const Ways *ways, const Map *map, Bits cells)
{
  Stances stances;

  FOR_EACH_SIDE (side)
    stances.side[side] = bits_and (cells, map_facing (map, ways->open, side));
  return stances;
}

/* Adds the stances that one more step of the box leads to. Returns whether there were any. */
static inline gboolean
ways_advance (const Ways *ways, const Map *map, Direction direction, Stances *stances)
{
  Bits fresh[4];
  Bits any = NO_BITS;

  FOR_EACH_SIDE (side)
    {
      Bits moved = direction == FORWARD ? map_facing (map, stances->side[side], side)
                                        : map_shift (map, stances->side[side], side);

      fresh[side] = bits_minus (bits_and (moved, ways->turns[side][side]), stances->side[side]);
      any = bits_or (any, fresh[side]);
    }
  if (!bits_any (any) || map_is_interrupted (map))
    return FALSE;

  FOR_EACH_SIDE (a)
    FOR_EACH_SIDE (b)
      stances->side[b] = bits_or (stances->side[b], bits_and (fresh[a], ways->turns[a][b]));
  return TRUE;
}

/* The stances from which a lone box can be moved in @direction onto one of @targets. */
static Stances
ways_find_basin (const Ways *ways, const Map *map, Direction direction, Bits targets)
{
  Stances stances = ways_stances_at (ways, map, targets);

  while (ways_advance (ways, map, !direction, &stances))
    ;
  return stances;
}

/* The cells from which a lone box can be moved to one of @targets, across @open. */
static Bits
find_basin_within (Survey *survey, Direction direction, Bits open, Bits targets)
{
  Stances basin;
  Ways ways;

  ways_init (&ways, survey, open);
  basin = ways_find_basin (&ways, survey->map, direction, targets);
  return stances_cells (&basin);
}

static gsize
terrain_size (const Map *map)
{
  return sizeof (Terrain) + map->n_boxes * sizeof (Bits);
}

static void
terrain_init (Terrain *terrain, Survey *survey, Direction direction, Bits open)
{
  const Map *map = survey->map;
  Ways ways;

  ways_init (&ways, survey, open);
  *terrain = (Terrain){ .open = open };
  FOR_EACH_CELL (target, bits_and (map->targets[direction], open))
    {
      Stances basin = ways_find_basin (&ways, map, direction, bits_of (target));
      Bits cells = bits_with (stances_cells (&basin), target);

      FOR_EACH_SIDE (side)
        terrain->live_stances.side[side] =
            bits_or (terrain->live_stances.side[side], basin.side[side]);
      terrain->live = bits_or (terrain->live, cells);
      terrain->basins[terrain->n_basins++] = cells;
    }
}

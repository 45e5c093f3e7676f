/* A position under examination, with what the deadlock tests and the guides all need of it. */

#pragma once

#include "games/sokoban/solver/engine/gw-terrain.h"

/* How the boxes divide the free floor. */
typedef struct
{
  gint16 n_regions;
  /* Rises by one for each region made and each loop closed, and is never negative. */
  gint16 tangle;
} Shape;

typedef struct
{
  Bits boxes;
  /* The targets that are still in play: all of them, unless a guide has relaxed the game. */
  Bits targets;
  Bits reach;
  Bits frozen;
  int player;
  Shape shape;
  const Terrain *terrain;
} Position;

static inline Bits
position_vacancies (const Position *position)
{
  return bits_minus (position->targets, position->boxes);
}

/* The free squares that the player cannot walk to. Each region of them is a corral. */
static inline Bits
position_fenced (const Position *position, const Map *map)
{
  return bits_minus (map->floor, bits_or (position->boxes, position->reach));
}

/* Removes one corral from @fenced and returns it. */
static inline Bits
take_corral (const Map *map, Bits *fenced)
{
  Bits corral = map_flood (map, bits_of (bits_first (*fenced)), *fenced);

  *fenced = bits_minus (*fenced, corral);
  return corral;
}

/* Where the player may be with @boxes on their origins: at the end, one cell of each region. */
static Bits
map_first_players (const Map *map, Direction direction, Bits boxes)
{
  Bits regions = bits_minus (map->floor, boxes);
  Bits players = NO_BITS;

  if (direction == FORWARD)
    return bits_of (map->player);
  while (bits_any (regions))
    players = bits_with (players, bits_first (take_corral (map, &regions)));
  return players;
}

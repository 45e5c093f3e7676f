/* Finds the boxes that can never move again.
 *
 * Take away every box that the player can move, let the player walk on, and repeat. Whichever of
 * the remaining boxes moved first would have to be movable now, so none ever does. This covers
 * blocks, zigzags along walls and sealed rooms alike, for pulls as for pushes. Sound. */

#pragma once

#include "games/sokoban/solver/engine/gw-map.h"

/* Returns the frozen boxes, and widens @reach to all the floor that they leave the player. */
static inline Bits
find_frozen (const Map *map, Direction direction, Bits live, Bits boxes, Bits *reach)
{
  Bits region = *reach;

  while (bits_any (boxes))
    {
      Bits open = bits_minus (map->floor, boxes);
      Bits thawed = NO_BITS;
      Bits grown;

      FOR_EACH_SIDE (side)
        thawed = bits_or (thawed, map_movable (map, direction, side, region, open, live));
      thawed = bits_and (thawed, boxes);
      grown = bits_or (bits_or (region, thawed), bits_and (map_beside (map, region), open));
      if (bits_equal (grown, region))
        {
          *reach = region;
          return boxes;
        }
      boxes = bits_minus (boxes, thawed);
      region = grown;
    }
  *reach = map->floor;
  return boxes;
}

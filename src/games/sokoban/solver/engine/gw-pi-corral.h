/* Narrows the choice of pushes to the fence of one corral.
 *
 * If a corral must be disturbed, every first push of its fence goes inward, and the player can
 * make all of those pushes now, then some solution (if there is one) begins with one of them:
 * nothing done outside beforehand is hindered by it. Sound, for pushes only. */

#pragma once

#include "games/sokoban/solver/engine/gw-position.h"

/* Widens @inside, a corral, until its fence qualifies. Returns the fence, or no boxes. */
static Bits
grow_pi_corral (const Map *map, const Position *position, Bits inside)
{
  Bits fenced = position_fenced (position, map);
  Bits fence = NO_BITS;

  for (;;)
    {
      Bits outside, in_the_way = NO_BITS;

      fence = bits_or (fence, bits_and (map_beside (map, inside), position->boxes));
      outside = bits_minus (position->terrain->open, bits_or (inside, fence));
      FOR_EACH_SIDE (side)
        {
          /* The pushes that could come first if everything outside were cleared away. */
          Bits pushed = bits_and (fence, map_facing (map, outside, side));
          Bits outward =
              bits_and (pushed, map_shift (map, bits_and (outside, position->terrain->live), side));
          Bits inward =
              bits_and (pushed, map_shift (map, bits_and (inside, position->terrain->live), side));
          Bits ahead = map_facing (map, outward, side);
          Bits behind = map_shift (map, bits_or (outward, inward), side);

          if (bits_meet (bits_and (outward, map_facing (map, position->reach, side)),
                         map_shift (map, position->reach, side)))
            return NO_BITS;
          in_the_way = bits_or (in_the_way, bits_minus (bits_or (ahead, behind), position->reach));
        }
      if (!bits_any (in_the_way))
        break;
      fence = bits_or (fence, bits_and (in_the_way, position->boxes));
      inside = bits_or (inside, map_flood (map, bits_and (in_the_way, fenced), fenced));
    }

  if (bits_within (fence, position->targets) && !bits_meet (inside, position->targets))
    return NO_BITS;
  return fence;
}

/* The boxes that are worth pushing next. */
static Bits
find_urgent_boxes (const Map *map, const Position *position, Bits movable)
{
  Bits fenced = bits_and (position_fenced (position, map), position->terrain->open);
  Bits best = movable;

  while (bits_any (fenced))
    {
      Bits fence = grow_pi_corral (map, position, take_corral (map, &fenced));

      if (bits_any (fence) && bits_count (bits_and (fence, movable)) < bits_count (best))
        best = bits_and (fence, movable);
    }
  return best;
}

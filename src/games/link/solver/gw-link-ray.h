/* The line test, made one chute at a time. A ray stands for all the lines that have left a tile in
 * an earlier chute, as they arrive at the next. Lanes run across the chutes, one at each place. */

#pragma once

#include "games/link/solver/gw-link-chute.h"

enum
{
  GW_LINK_FOOT_MARGIN = 1 << 0,
  GW_LINK_HEAD_MARGIN = 1 << 1,
};

typedef struct
{
  guint64 lanes;    /* those that any line is on */
  guint64 may_turn; /* those with a line that has a turn left */
  guint8 unturned;  /* one more than the lane of the line that has both turns left, or 0 */
  guint8 margins;   /* lines on these have a turn left too */
} GwLinkRay;

/* The lane of the line with both turns left, if @chute lets it in. */
static inline guint64
gw_link_ray_get_unturned (GwLinkRay ray, const GwLinkChute *chute)
{
  return ray.unturned == 0 ? 0 : gw_link_bit (ray.unturned - 1) & ~gw_link_chute_get_taken (chute);
}

/* The places of the tiles in @chute that @ray ends at. */
static inline guint64
gw_link_ray_find_ends (GwLinkRay ray, const GwLinkChute *chute)
{
  guint64 taken = gw_link_chute_get_taken (chute);
  guint64 ends = ray.lanes;

  if (chute->tiles == 0)
    return 0;
  for (guint64 turns = ray.may_turn & ~taken; turns != 0;)
    {
      guint64 run = gw_link_span (taken, gw_link_first_place (turns));

      ends |= run << 1 | run >> 1;
      turns &= ~run;
    }
  if (ray.margins & GW_LINK_FOOT_MARGIN)
    ends |= gw_link_bit (gw_link_first_place (taken));
  if (ray.margins & GW_LINK_HEAD_MARGIN)
    ends |= gw_link_bit (gw_link_last_place (taken));
  return ends & chute->tiles;
}

/* What is left of @ray beyond @chute, whose places are @inside. */
static inline GwLinkRay
gw_link_ray_cross (GwLinkRay ray, const GwLinkChute *chute, guint64 inside)
{
  guint64 taken = gw_link_chute_get_taken (chute);
  guint64 unturned = gw_link_ray_get_unturned (ray, chute);

  ray.lanes &= ~taken;
  ray.may_turn &= ~taken;
  if (unturned != 0)
    ray.lanes |= gw_link_span (taken, gw_link_first_place (unturned)) & inside;
  else
    ray.unturned = 0;
  return ray;
}

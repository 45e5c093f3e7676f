/* The faces that a ray may end at in a set of positions. Most rays find no partner, and this tells
 * so without following them. */

#pragma once

#include "games/link/solver/gw-link-ray.h"
#include "games/link/solver/gw-link-set.h"

/* Each member is a mask of faces. */
struct GwLinkSight
{
  guint64 from_foot, from_head; /* along the margins */
  struct
  {
    guint64 straight, one_turn, two_turns;
  } lanes[];
};

/* Works out the sight of @set, whose chutes have @length places, and keeps it there. */
const GwLinkSight *gw_link_sight_survey (GwLinkSets *sets, GwLinkSet *set, int length);

/* Faces share bits, so a mask of them can only rule a face out. */
static inline guint64
gw_link_face_bit (int face)
{
  return gw_link_bit (face % 64);
}

static inline guint64
gw_link_sight_get_faces (const GwLinkSight *sight, GwLinkRay ray)
{
  guint64 faces = (ray.margins & GW_LINK_FOOT_MARGIN ? sight->from_foot : 0) |
                  (ray.margins & GW_LINK_HEAD_MARGIN ? sight->from_head : 0);

  if (ray.unturned != 0)
    faces |= sight->lanes[ray.unturned - 1].two_turns;
  for (guint64 left = ray.lanes; left != 0; left &= left - 1)
    {
      int lane = gw_link_first_place (left);

      faces |= ray.may_turn >> lane & 1 ? sight->lanes[lane].one_turn : sight->lanes[lane].straight;
    }
  return faces;
}

#pragma once

#include "core/gw-rules.h"

typedef enum
{
  GW_SOKOBAN_PUSHING,
  GW_SOKOBAN_PULLING,
} GwSokobanGrip;

/* The pick hook: appends every other cell that the box at @box can be taken to by itself. */
gboolean gw_sokoban_pick (const GwPosition *position, GwSokobanGrip grip, int box, GArray *targets);
/* The interpret hook's answer to GW_INTENT_CARRY, with the fewest pushes or pulls. */
const char *gw_sokoban_carry (const GwPosition *position,
                              GwSokobanGrip grip,
                              const GwIntent *intent,
                              GArray *moves);

/* Walks to @stand and moves a box in @direction from there, both on @position and in @moves. */
void gw_sokoban_walk_and_shove (GwPosition *position,
                                int stand,
                                GwDirection direction,
                                GArray *moves);

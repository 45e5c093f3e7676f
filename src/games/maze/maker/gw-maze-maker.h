/* The maze generator. */

#pragma once

#include "core/gw-generator.h"

/* The options of a recipe. */
enum
{
  GW_MAZE_ALGORITHM,
  GW_MAZE_LOOPS, /* the percentage of dead ends to open */
  GW_MAZE_ENDS,
};

enum
{
  GW_MAZE_ENDS_CORNERS,
  GW_MAZE_ENDS_LONGEST,
};

extern const GwGenerator gw_maze_generator;

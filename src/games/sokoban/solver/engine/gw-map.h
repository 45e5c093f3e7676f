/* The level as the engine sees it, and the rules of movement in both directions of time.
 *
 * A forward search pushes boxes from the start to the goals. A backward search pulls them from
 * the goals to the start. Everything else in the engine is written once for both, in terms of
 * the origins that boxes leave and the targets that they must reach. */

#pragma once

#include "games/sokoban/solver/engine/gw-bits.h"
#include "games/sokoban/solver/gw-engine.h"
#include "games/sokoban/solver/gw-rings.h"

typedef enum
{
  FORWARD,
  BACKWARD,
  N_DIRECTIONS,
} Direction;

/* Sides are numbered left, up, right, down. */
#define FOR_EACH_SIDE(side) _Pragma ("GCC unroll 4") for (int (side) = 0; (side) < 4; (side)++)
#define OPPOSITE(side) ((side) ^ 2)

enum
{
  /* Arrays by cell have this much to spare at each end, so that any neighbour can be read. */
  MARGIN = 65,
  N_PADDED_CELLS = N_CELLS + 2 * MARGIN,
};

typedef struct
{
  Bits floor;
  Bits targets[N_DIRECTIONS];
  int player;
  int n_boxes;
  int stride;
  int step[4];
  int ring_step[8];

  guint8 wall_ring[N_PADDED_CELLS];
  /* For each wall, the number of its island of touching walls. */
  guint16 island[N_PADDED_CELLS];
  int n_islands;
  const GwBudget *budget;
} Map;

/* One box moved any distance, leaving the player on @side of it. */
typedef struct
{
  guint from : 12;
  guint to : 12;
  guint side : 2;
} Move;

/* On a wide board, one step of a search can outlast the deadline, so the longest loops give up
 * when this says so. Nothing that is worked out from then on may be believed. */
static inline gboolean
map_is_interrupted (const Map *map)
{
  return N_WORDS > 8 && gw_budget_check (map->budget, 0) != GW_LIMIT_NONE;
}

ALWAYS_INLINE Bits
map_origins (const Map *map, Direction direction)
{
  return map->targets[!direction];
}

ALWAYS_INLINE Bits
map_shift (const Map *map, Bits cells, int side)
{
  int offset = side & 1 ? map->stride : 1;

  return side & 2 ? bits_raise (cells, offset) : bits_lower (cells, offset);
}

/* The cells that have one of @cells on that side. */
ALWAYS_INLINE Bits
map_facing (const Map *map, Bits cells, int side)
{
  return map_shift (map, cells, OPPOSITE (side));
}

ALWAYS_INLINE Bits
map_beside (const Map *map, Bits cells)
{
  return bits_or (bits_or (map_shift (map, cells, 0), map_shift (map, cells, 1)),
                  bits_or (map_shift (map, cells, 2), map_shift (map, cells, 3)));
}

/* @cells, and the floor beside them. */
ALWAYS_INLINE Bits
map_widen (const Map *map, Bits cells)
{
  return bits_and (bits_or (cells, map_beside (map, cells)), map->floor);
}

/* Everything in @open that can be walked to from @seeds, which lie within it. */
ALWAYS_INLINE Bits
map_flood (const Map *map, Bits seeds, Bits open)
{
  for (;;)
    {
      Bits grown = bits_or (bits_fill_runs (seeds, open), bits_and (map_beside (map, seeds), open));

      if (bits_equal (grown, seeds))
        return seeds;
      seeds = grown;
    }
}

ALWAYS_INLINE Bits
map_reach (const Map *map, Bits boxes, int player)
{
  return map_flood (map, bits_of (player), bits_minus (map->floor, boxes));
}

/* The way that a box goes when the player moves it from @side. */
static inline int
heading (Direction direction, int side)
{
  return direction == FORWARD ? OPPOSITE (side) : side;
}

/* The cells from which a player within @reach could move a box from @side, across @open and
 * onto one of @allowed. */
ALWAYS_INLINE Bits
map_movable (const Map *map, Direction direction, int side, Bits reach, Bits open, Bits allowed)
{
  if (direction == FORWARD)
    return bits_and (map_facing (map, reach, side),
                     map_shift (map, bits_and (open, allowed), side));

  return map_facing (map, bits_and (bits_and (reach, allowed), map_facing (map, open, side)), side);
}

/* The regions of @open less the loops in it, by Euler's formula, from the fewest there could be. */
static inline int
map_measure_tangle (const Map *map, Bits open)
{
  Bits pairs = bits_and (open, map_shift (map, open, 0));

  return map->n_islands + map->n_boxes + bits_count (open) - bits_count (pairs) -
         bits_count (bits_and (open, map_shift (map, open, 1))) +
         bits_count (bits_and (pairs, map_shift (map, pairs, 1)));
}

ALWAYS_INLINE Bits
move_apply (Move move, Bits boxes)
{
  return bits_with (bits_without (boxes, move.from), move.to);
}

static inline int
move_player (const Map *map, Move move)
{
  return move.to + map->step[move.side];
}

static inline gboolean
map_is_floor (const Map *map, int cell)
{
  return cell >= 0 && cell < N_CELLS && bits_has (&map->floor, cell);
}

static void
map_number_islands (Map *map)
{
  guint16 *island = map->island + MARGIN;
  gint16 stack[N_PADDED_CELLS];

  memset (map->island, 0xff, sizeof map->island);
  FOR_EACH_CELL (cell, map->floor)
    island[cell] = 0;

  for (int first = -MARGIN; first < N_CELLS + MARGIN; first++)
    {
      int depth = 0;

      if (island[first] != G_MAXUINT16)
        continue;
      island[first] = (guint16) map->n_islands++;
      stack[depth++] = (gint16) first;
      while (depth > 0)
        {
          int cell = stack[--depth];

          for (int i = 0; i < 8; i++)
            {
              int next = cell + map->ring_step[i];

              if (next >= -MARGIN && next < N_CELLS + MARGIN && island[next] == G_MAXUINT16)
                {
                  island[next] = island[first];
                  stack[depth++] = (gint16) next;
                }
            }
        }
    }
}

static void
map_init (Map *map, const GwGrid *grid, const GwLayout *layout, const GwBudget *budget)
{
  int stride = layout->stride;

  *map = (Map){
    .budget = budget,
    .stride = stride,
    .step = { -1, -stride, 1, stride },
    .ring_step = { -1, -stride - 1, -stride, -stride + 1, 1, stride + 1, stride, stride - 1 },
    .n_boxes = grid->n_boxes,
    .player = gw_layout_to_bit (layout, grid->player),
  };

  for (int square = 0; square < grid->size; square++)
    if (!(grid->tiles[square] & GW_TILE_WALL))
      {
        int cell = gw_layout_to_bit (layout, square);

        map->floor = bits_with (map->floor, cell);
        if (grid->tiles[square] & GW_TILE_GOAL)
          map->targets[FORWARD] = bits_with (map->targets[FORWARD], cell);
        if (grid->tiles[square] & GW_TILE_BOX)
          map->targets[BACKWARD] = bits_with (map->targets[BACKWARD], cell);
      }

  FOR_EACH_CELL (cell, map->floor)
    for (int i = 0; i < 8; i++)
      map->wall_ring[MARGIN + cell] |= !map_is_floor (map, cell + map->ring_step[i]) << i;
  map_number_islands (map);
}

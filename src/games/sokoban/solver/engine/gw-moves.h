/* Lists the moves from a position.
 *
 * A move takes one box any distance while the others stay put, so that a search can carry a box
 * across the level in one step. Each comes with its effect on the shape of the free floor.
 * Sound: only moves onto dead squares and into solid blocks are left out. */

#pragma once

#include "games/sokoban/solver/engine/gw-position.h"

enum
{
  MAX_CHILDREN = 16 * N_CELLS,
};

typedef struct
{
  Move move;
  Shape shape;
  guint16 n_steps;
  /* The sides of the box that the player can then walk to. */
  guint8 sides;
  guint64 score;
} Child;

/* The moves of one box are together, shortest first. */
typedef struct
{
  Child *items;
  int length;
  /* Whether moves were left out for lack of room. */
  gboolean truncated;
  guint8 seen[N_CELLS];
  /* By box: the board with that box taken off. */
  Shape bare[N_CELLS];
} Children;

#define FOR_EACH_CHILD(child, children)                                                            \
  for (Child * (child) = (children)->items; (child) < (children)->items + (children)->length;      \
       (child)++)

static inline Bits
find_movable_boxes (const Map *map, Direction direction, const Position *position)
{
  Bits open = bits_minus (map->floor, position->boxes);
  Bits movable = NO_BITS;

  FOR_EACH_SIDE (side)
    movable = bits_or (movable, map_movable (map, direction, side, position->reach, open,
                                             position->terrain->live_stances.side[side]));
  return bits_and (movable, position->boxes);
}

/* Appends the moves that take the box one step on from @stance. @bare describes the board
 * without the box. */
ALWAYS_INLINE void
children_extend (Children *children,
                 Survey *survey,
                 Direction direction,
                 const Position *position,
                 Child stance,
                 const Child *bare,
                 gboolean far)
{
  const Map *map = survey->map;
  int cell = stance.move.to;
  guint free_sides = gw_rings[survey_ring (survey, cell)].free_sides;
  /* A push needs the opposite side free as well. */
  guint sides =
      direction == FORWARD ? stance.sides & (free_sides << 2 | free_sides >> 2) : stance.sides;

  for (; sides != 0; sides &= sides - 1)
    {
      int side = __builtin_ctz (sides);
      int to = cell + map->step[heading (direction, side)];
      const GwRing *ring = &gw_rings[survey_ring (survey, to)];
      Cut cut = { { 1, 2, 4, 8 }, 0 };

      if ((children->seen[to] >> side & 1) | survey_is_blocked (survey, to, side) |
          !bits_has (&position->terrain->live_stances.side[side], to))
        continue;
      if (direction == FORWARD && ring->completes_block && !bits_has (&position->targets, to))
        continue;

      /* For a single step, the tangle says enough and costs far less. */
      if (far)
        cut = survey_cut (survey, to);
      children->seen[to] |= cut.linked[side];
      children->items[children->length++] = (Child){
        .move = { bare->move.from, (guint) to, (guint) side },
        .shape = { (gint16) (bare->shape.n_regions + cut.new_regions),
                   (gint16) (bare->shape.tangle + ring->tangle) },
        .n_steps = stance.n_steps + 1,
        .sides = cut.linked[side],
      };
    }
}

ALWAYS_INLINE void
children_add_box (Children *children,
                  Survey *survey,
                  Direction direction,
                  const Position *position,
                  const Bits *reached,
                  int box,
                  gboolean far)
{
  int first = children->length;
  Child bare = { .move = { (guint) box, (guint) box, 0 } };
  const GwRing *ring = &gw_rings[survey_ring (survey, box)];

  FOR_EACH_SIDE (side)
    bare.sides |= bits_has (&reached[side], box) << side;
  survey_lift (survey, box, bare.sides);
  /* With two gaps at most, the box parts two regions if the player has only one of them. */
  bare.shape.tangle = (gint16) (position->shape.tangle - ring->tangle);
  bare.shape.n_regions =
      (gint16) (position->shape.n_regions - (ring->n_gaps > 2 ? survey_cut (survey, box).new_regions
                                                              : bare.sides != ring->free_sides));

  children->bare[box] = bare.shape;
  children->seen[box] = bare.sides;
  children_extend (children, survey, direction, position, bare, &bare, far);
  for (int i = first; far && i < children->length; i++)
    children_extend (children, survey, direction, position, children->items[i], &bare, far);

  children->seen[box] = 0;
  for (int i = first; i < children->length; i++)
    children->seen[children->items[i].move.to] = 0;
  survey_put_back (survey, box);
}

/* Lists the moves of @boxes: of any length if @far, else of one step. */
static void
children_generate (Children *children,
                   Survey *survey,
                   Direction direction,
                   const Position *position,
                   Bits boxes,
                   gboolean far)
{
  Bits reached[4];

  FOR_EACH_SIDE (side)
    reached[side] = map_facing (survey->map, position->reach, side);
  survey_set_boxes (survey, position->boxes);
  children->length = 0;
  children->truncated = FALSE;

  FOR_EACH_CELL (box, boxes)
    /* A direction that is a constant lets the compiler make a loop for each. */
    if (children->length + 4 * N_CELLS > MAX_CHILDREN)
      children->truncated = TRUE;
    else if (direction == FORWARD)
      children_add_box (children, survey, FORWARD, position, reached, box, far);
    else
      children_add_box (children, survey, BACKWARD, position, reached, box, far);
}

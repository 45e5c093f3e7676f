/* Tells, without a flood, which sides of a box the player can walk between.
 *
 * On a plane, a box cuts the floor in two exactly when it touches the same clump of walls and
 * boxes at two separate places. So one union-find over the boxes answers, for every square at
 * once, how the player gets round a box there, how many regions it makes, and how many loops of
 * corridor it closes. Most squares touch one clump at most, and need only a table. Exact. */

#pragma once

#include "games/sokoban/solver/engine/gw-map.h"

enum
{
  STALE = -2,
};

typedef struct
{
  guint16 box;
  guint16 other;
} Contact;

typedef struct
{
  const Map *map;
  Bits boxes;
  guint8 ring[N_PADDED_CELLS];

  Contact contacts[4 * N_CELLS];
  int n_contacts;
  guint16 cells[N_CELLS];
  int n_cells;

  /* The box that is taken off the board, and the one that the clumps were worked out without. */
  int lifted;
  int clumped_without;
  guint16 clump[2 * N_CELLS + 2 * MARGIN];
  int n_closed_loops;
} Survey;

/* What a box does to the floor round it. */
typedef struct
{
  /* For each free side, the sides that can be walked to from there. */
  guint8 linked[4];
  int new_regions;
  int closed_loops;
} Cut;

static void
survey_init (Survey *survey, const Map *map)
{
  survey->map = map;
  survey->boxes = NO_BITS;
  memcpy (survey->ring, map->wall_ring, sizeof survey->ring);
}

static inline guint
survey_ring (const Survey *survey, int cell)
{
  return survey->ring[MARGIN + cell];
}

static inline gboolean
survey_is_blocked (const Survey *survey, int cell, int side)
{
  return (gboolean) (survey_ring (survey, cell) >> (2 * side) & 1);
}

static inline void
survey_toggle (Survey *survey, int cell)
{
  guint8 *ring = survey->ring + MARGIN + cell;
  int stride = survey->map->stride;

  ring[1] ^= 1 << 0;
  ring[stride + 1] ^= 1 << 1;
  ring[stride] ^= 1 << 2;
  ring[stride - 1] ^= 1 << 3;
  ring[-1] ^= 1 << 4;
  ring[-stride - 1] ^= 1 << 5;
  ring[-stride] ^= 1 << 6;
  ring[-stride + 1] ^= 1 << 7;
}

static void
survey_set_boxes (Survey *survey, Bits boxes)
{
  const Map *map = survey->map;
  const guint16 *obstacle = map->obstacle + MARGIN;
  int n_contacts = 0;
  int n_cells = 0;

  FOR_EACH_CELL (cell, bits_xor (boxes, survey->boxes))
  survey_toggle (survey, cell);

  FOR_EACH_CELL (box, boxes)
  {
    guint walls = map->wall_ring[MARGIN + box];
    guint earlier_boxes = survey_ring (survey, box) & ~walls & 0x0f;

    survey->cells[n_cells++] = obstacle[box];
    for (guint rest = gw_rings[walls].pillars | earlier_boxes; rest != 0; rest &= rest - 1)
      survey->contacts[n_contacts++] =
          (Contact){ obstacle[box], obstacle[box + map->ring_step[__builtin_ctz (rest)]] };
  }

  survey->boxes = boxes;
  survey->n_contacts = n_contacts;
  survey->n_cells = n_cells;
  survey->lifted = NO_CELL;
  survey->clumped_without = STALE;
}

static inline void
survey_lift (Survey *survey, int box)
{
  survey_toggle (survey, box);
  /* A box that touches one clump at one place holds nothing together. */
  survey->lifted = gw_rings[survey_ring (survey, box)].n_gaps > 1 ? box : NO_CELL;
}

static inline void
survey_put_back (Survey *survey, int box)
{
  survey_toggle (survey, box);
  survey->lifted = NO_CELL;
}

static inline int
survey_find_clump (const Survey *survey, int obstacle)
{
  obstacle = survey->clump[obstacle];
  while (survey->clump[obstacle] != obstacle)
    obstacle = survey->clump[obstacle];
  return obstacle;
}

static void
survey_join_clumps (Survey *survey)
{
  const Map *map = survey->map;
  int lifted = survey->lifted == NO_CELL ? NO_CELL : map->obstacle[MARGIN + survey->lifted];
  int n_closed_loops = 0;

  for (int i = 0; i < map->n_islands; i++)
    survey->clump[i] = (guint16) i;
  for (int i = 0; i < survey->n_cells; i++)
    survey->clump[survey->cells[i]] = survey->cells[i];

  for (int i = 0; i < survey->n_contacts; i++)
    {
      Contact contact = survey->contacts[i];
      int a, b;

      if (contact.box == lifted || contact.other == lifted)
        continue;
      /* Islands have the lowest numbers, so a clump that holds walls is named after one. */
      a = survey_find_clump (survey, contact.box);
      b = survey_find_clump (survey, contact.other);
      survey->clump[MAX (a, b)] = (guint16) MIN (a, b);
      n_closed_loops += (a != b) & (MAX (a, b) < map->n_islands);
    }
  survey->n_closed_loops = n_closed_loops;
  survey->clumped_without = survey->lifted;
}

/* How many of the empty level's loops of corridor the boxes close. */
static int
survey_count_closed_loops (Survey *survey)
{
  if (survey->map->n_islands == 1)
    return 0;
  if (survey->clumped_without != survey->lifted)
    survey_join_clumps (survey);
  return survey->n_closed_loops;
}

static void
survey_cut_between_gaps (Survey *survey, int cell, const GwRing *ring, Cut *cut)
{
  const Map *map = survey->map;
  int clumps[4];
  int n_walled = 0;

  if (survey->clumped_without != survey->lifted)
    survey_join_clumps (survey);

  for (int i = 0; i < ring->n_gaps; i++)
    {
      int neighbour = cell + map->ring_step[ring->pillar[i]];
      gboolean repeated = FALSE;
      guint between = 0;

      clumps[i] = survey_find_clump (survey, map->obstacle[MARGIN + neighbour]);
      for (int j = i - 1; j >= 0 && !repeated; j--)
        {
          between |= ring->gap[j];
          repeated = clumps[j] == clumps[i];
        }
      if (repeated)
        FOR_EACH_SIDE (side)
      cut->linked[side] &= between >> side & 1 ? between : ~between;
      cut->new_regions += repeated;
      n_walled += !repeated && clumps[i] < map->n_islands;
    }
  cut->closed_loops = MAX (n_walled - 1, 0);
}

/* What a box on the free square @cell would do. */
static inline Cut
survey_cut (Survey *survey, int cell)
{
  const GwRing *ring = &gw_rings[survey_ring (survey, cell)];
  guint8 sides = ring->free_sides;
  Cut cut = { { sides, sides, sides, sides }, sides == 0 ? -1 : 0, 0 };

  if (ring->n_gaps > 1)
    survey_cut_between_gaps (survey, cell, ring, &cut);
  return cut;
}

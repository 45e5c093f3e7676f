/* Tells, without a flood, which sides of a box the player can walk between.
 *
 * On a plane, a box cuts the floor in two exactly when it touches the same clump of walls and
 * boxes at two separate places. Most squares touch one clump at most, and need only a table. For
 * the rest, clumps are traced on demand in a small graph of which obstacles touch. Exact. */

#pragma once

#include "games/sokoban/solver/engine/gw-map.h"
#include "games/sokoban/solver/gw-arena.h"

/* Obstacles are numbered: first the islands of wall, then the boxes. A set of them is a run of
 * @n_words words, which is one word on nearly every level. */
typedef struct
{
  const Map *map;
  Bits boxes;
  guint8 ring[N_PADDED_CELLS];

  guint16 obstacle[N_PADDED_CELLS];
  gboolean has_contacts;
  int n_words;
  guint64 *contacts;
  /* The box that is off the board for now; and the same, if that can split a clump. */
  int raised;
  int lifted;
  /* By obstacle: the name of its clump, if that is at least @first_name. */
  guint64 *names;
  guint64 first_name;
  guint64 next_name;
} Survey;

/* What a box does to the floor round it. */
typedef struct
{
  /* For each free side, the sides that can be walked to from there. */
  guint8 linked[4];
  int new_regions;
} Cut;

static void
survey_init (Survey *survey, const Map *map, GwArena *arena)
{
  survey->map = map;
  survey->boxes = NO_BITS;
  survey->contacts =
      gw_arena_alloc (arena, (map->n_islands + N_CELLS) * sizeof (guint64) * (N_WORDS + 1));
  survey->names = gw_arena_alloc (arena, (map->n_islands + N_CELLS) * sizeof (guint64));
  memcpy (survey->ring, map->wall_ring, sizeof survey->ring);
  memcpy (survey->obstacle, map->island, sizeof survey->obstacle);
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

static inline void
survey_forget_clumps (Survey *survey)
{
  survey->first_name = ++survey->next_name;
}

static void
survey_set_boxes (Survey *survey, Bits boxes)
{
  FOR_EACH_CELL (cell, bits_xor (boxes, survey->boxes))
    survey_toggle (survey, cell);
  survey->boxes = boxes;
  survey->has_contacts = FALSE;
  survey->lifted = NO_CELL;
  survey->raised = NO_CELL;
  survey_forget_clumps (survey);
}

/* Takes @box off the board until survey_put_back(). The player can walk to @sides of it. */
static inline void
survey_lift (Survey *survey, int box, guint sides)
{
  const GwRing *ring = &gw_rings[survey_ring (survey, box)];
  int n_gaps = ring->n_gaps;
  /* With floor of two regions between them, two pillars are joined the long way round too. */
  int lifted = n_gaps > 2 || (n_gaps == 2 && sides == ring->free_sides) ? box : NO_CELL;

  survey_toggle (survey, box);
  survey->raised = box;
  if (lifted != survey->lifted)
    survey_forget_clumps (survey);
  survey->lifted = lifted;
}

static inline void
survey_put_back (Survey *survey, int box)
{
  survey_toggle (survey, box);
  survey->raised = NO_CELL;
}

static void
survey_find_contacts (Survey *survey)
{
  const Map *map = survey->map;
  guint16 *obstacle = survey->obstacle + MARGIN;
  guint64 *contacts = survey->contacts;
  int n_obstacles = map->n_islands + bits_count (survey->boxes);
  int n_words = (n_obstacles + 63) / 64;
  int own = map->n_islands;

  if (survey->raised != NO_CELL)
    survey_toggle (survey, survey->raised);
  memset (contacts, 0, sizeof (guint64) * n_obstacles * n_words);
  FOR_EACH_CELL (box, survey->boxes)
    {
      guint walls = map->wall_ring[MARGIN + box];
      guint earlier_boxes = survey_ring (survey, box) & ~walls & 0x0f;

      for (guint rest = gw_rings[walls].pillars | earlier_boxes; rest != 0; rest &= rest - 1)
        {
          int other = obstacle[box + map->ring_step[__builtin_ctz (rest)]];

          contacts[own * n_words + (other >> 6)] |= (guint64) 1 << (other & 63);
          contacts[other * n_words + (own >> 6)] |= (guint64) 1 << (own & 63);
        }
      obstacle[box] = (guint16) own++;
    }
  if (survey->raised != NO_CELL)
    survey_toggle (survey, survey->raised);
  survey->n_words = n_words;
  survey->has_contacts = TRUE;
}

ALWAYS_INLINE void
survey_name_clump (Survey *survey, int first, int n_words)
{
  guint64 seen[N_WORDS + 1], done[N_WORDS + 1];
  guint64 name = survey->next_name++;

  for (int i = 0; i < n_words; i++)
    seen[i] = done[i] = 0;
  if (survey->lifted != NO_CELL)
    {
      int lifted = survey->obstacle[MARGIN + survey->lifted];

      done[n_words == 1 ? 0 : lifted >> 6] = (guint64) 1 << (lifted & 63);
    }
  seen[n_words == 1 ? 0 : first >> 6] = (guint64) 1 << (first & 63);

  for (int word = 0; word < n_words;)
    {
      guint64 fresh = seen[word] & ~done[word];
      int obstacle;

      if (fresh == 0)
        {
          word++;
          continue;
        }
      obstacle = word * 64 + __builtin_ctzll (fresh);
      done[word] |= fresh & -fresh;
      survey->names[obstacle] = name;
      for (int i = 0; i < n_words; i++)
        seen[i] |= survey->contacts[obstacle * n_words + i];
      word = 0;
    }
}

static inline guint64
survey_get_clump (Survey *survey, int cell)
{
  int obstacle = survey->obstacle[MARGIN + cell];

  if (survey->names[obstacle] < survey->first_name)
    {
      if (survey->n_words == 1)
        survey_name_clump (survey, obstacle, 1);
      else
        survey_name_clump (survey, obstacle, survey->n_words);
    }
  return survey->names[obstacle];
}

static void
survey_cut_between_gaps (Survey *survey, int cell, const GwRing *ring, Cut *cut)
{
  const int *ring_step = survey->map->ring_step;
  guint64 clumps[4];

  if (!survey->has_contacts)
    survey_find_contacts (survey);

  clumps[0] = survey_get_clump (survey, cell + ring_step[ring->pillar[0]]);
  for (int i = 1; i < ring->n_gaps; i++)
    {
      guint between = 0;
      guint repeated = FALSE;

      clumps[i] = survey_get_clump (survey, cell + ring_step[ring->pillar[i]]);
      for (int j = i - 1; j >= 0; j--)
        {
          between |= repeated ? 0 : ring->gap[j];
          repeated |= clumps[j] == clumps[i];
        }
      between = repeated ? between : 0;
      FOR_EACH_SIDE (side)
        cut->linked[side] &= between ^ ((between >> side & 1) - 1);
      cut->new_regions += (int) repeated;
    }
}

/* What a box on the free square @cell would do. */
static inline Cut
survey_cut (Survey *survey, int cell)
{
  const GwRing *ring = &gw_rings[survey_ring (survey, cell)];
  guint8 sides = ring->free_sides;
  Cut cut = { { sides, sides, sides, sides }, sides == 0 ? -1 : 0 };

  if (ring->n_gaps > 1)
    survey_cut_between_gaps (survey, cell, ring, &cut);
  return cut;
}

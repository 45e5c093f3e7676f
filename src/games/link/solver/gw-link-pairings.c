/* The search for boards without gravity.
 *
 * There a removal never closes a line, so order does not matter: only who is paired with whom. The
 * search promises partners to tiles. At each node it plays greedily, keeping the promises. If that
 * gets stuck, it plays on by an easier rule, which lets one tile leave as soon as it can reach the
 * cell of any partner that it is allowed. Tiles that are stuck even then refute the promises that
 * hold them back, and the search jumps back to the last of those. Otherwise it branches on a tile
 * that could reach a partner which the greedy play had spent. */

#include <string.h>

#include "core/gw-random.h"
#include "games/link/solver/gw-link-solver.h"

#define FIRST_RUN 16 /* nodes before the first restart */

typedef struct
{
  GwLinkTable *table;
  const GwBudget *budget;
  GwAnswer *answer;
  GwRandom random;
  guint64 end_of_run;

  int *order;    /* the tiles, as the greedy play tries them */
  int *promised; /* each tile's partner, or GW_NO_TILE */
  int *depths;   /* where that promise was made */
  guint weights[GW_LINK_MAX_FACE + 1]; /* how often each face has been to blame */

  int *stuck;
  int n_stuck;
  guint64 *blame; /* for each depth, a set of depths */
  int n_words;
} Search;

static inline gboolean
may_pair (const Search *search, int a, int b)
{
  return search->promised[a] == b ||
         (a != b && search->promised[a] == GW_NO_TILE && search->promised[b] == GW_NO_TILE);
}

static guint64 *
get_blame (const Search *search, int depth)
{
  return search->blame + (gsize) depth * (gsize) search->n_words;
}

/* Blames the earlier of the promises that keep @a from @b. */
static void
blame_parting (const Search *search, int a, int b, guint64 *blame)
{
  int depth = MIN (search->promised[a] != GW_NO_TILE ? search->depths[a] : G_MAXINT,
                   search->promised[b] != GW_NO_TILE ? search->depths[b] : G_MAXINT);

  blame[depth / 64] |= G_GUINT64_CONSTANT (1) << depth % 64;
}

static inline void
try_to_take (Search *search, int a)
{
  GwLinkTable *table = search->table;

  for (int b = a + 1; b < table->tiles[a].end; b++)
    if (!table->tiles[b].is_taken && may_pair (search, a, b) && gw_link_table_joins (table, a, b))
      {
        gw_link_table_take (table, (GwLinkPair){ a, b });
        return;
      }
}

/* Leaves the tiles that it could not take in @stuck. */
static void
play_greedily (Search *search)
{
  GwLinkTable *table = search->table;
  int n_turns = 0;

  gw_link_table_rewind (table, 0);
  memcpy (search->stuck, search->order, (gsize) table->n_tiles * sizeof (int));
  search->n_stuck = table->n_tiles;
  do
    {
      int n_kept = 0;

      n_turns = table->n_turns;
      for (int i = 0; i < search->n_stuck; i++)
        {
          int tile = search->stuck[i];

          if (!table->tiles[tile].is_taken)
            try_to_take (search, tile);
          search->stuck[n_kept] = tile;
          n_kept += !table->tiles[tile].is_taken;
        }
      search->n_stuck = n_kept;
    }
  while (table->n_turns > n_turns);
}

/* An allowed partner whose cell @a can reach on @grid, or GW_NO_TILE. */
static int
find_way_out (const Search *search, const GwLinkGrid *grid, int a)
{
  const GwLinkTile *tiles = search->table->tiles;

  for (int b = tiles[a].first; b < tiles[a].end; b++)
    if (may_pair (search, a, b) && gw_link_grid_joins (grid, tiles[a].point, tiles[b].point))
      return b;
  return GW_NO_TILE;
}

/* A pair that would have let the greedy play go on, from the face most to blame so far. */
static GwLinkPair
choose_pair (Search *search)
{
  const GwLinkTable *table = search->table;
  GwLinkPair best = { GW_NO_TILE, GW_NO_TILE };

  for (int i = 0; i < search->n_stuck; i++)
    {
      GwLinkPair pair = { search->stuck[i], GW_NO_TILE };

      if (best.a == GW_NO_TILE ||
          search->weights[table->tiles[pair.a].face] > search->weights[table->tiles[best.a].face])
        pair.b = find_way_out (search, &table->grid, pair.a);
      if (pair.b != GW_NO_TILE)
        best = pair;
    }
  return best;
}

/* Takes from @stuck and @grid whatever can leave by the easier rule. */
static void
play_easily (Search *search, GwLinkGrid *grid)
{
  for (int before = 0; before != search->n_stuck;)
    {
      before = search->n_stuck;
      search->n_stuck = 0;
      for (int i = 0; i < before; i++)
        {
          int tile = search->stuck[i];

          if (find_way_out (search, grid, tile) != GW_NO_TILE)
            gw_link_grid_toggle (grid, search->table->tiles[tile].point);
          else
            search->stuck[search->n_stuck++] = tile;
        }
    }
}

/* The stuck tiles stay stuck until a promise is dropped that parts one from a tile it can reach. */
static void
explain (Search *search, const GwLinkGrid *grid, guint64 *blame)
{
  const GwLinkTile *tiles = search->table->tiles;

  for (int i = 0; i < search->n_stuck; i++)
    {
      int a = search->stuck[i];

      for (int b = tiles[a].first; b < tiles[a].end; b++)
        if (a != b && gw_link_grid_joins (grid, tiles[a].point, tiles[b].point))
          {
            blame_parting (search, a, b, blame);
            search->weights[tiles[a].face]++;
          }
    }
}

static GwVerdict visit (Search *search, int depth);

/* Tries each partner for @pair's first tile, starting with its second. */
static GwVerdict
branch (Search *search, int depth, GwLinkPair pair)
{
  const GwLinkTile *tile = &search->table->tiles[pair.a];
  int n_copies = tile->end - tile->first;
  guint64 *blame = get_blame (search, depth);
  const guint64 *below = get_blame (search, depth + 1);
  guint64 own_bit = G_GUINT64_CONSTANT (1) << depth % 64;

  for (int i = 0; i < n_copies; i++)
    {
      int a = pair.a;
      int b = tile->first + (pair.b - tile->first + i) % n_copies;

      if (!may_pair (search, a, b))
        {
          if (a != b)
            blame_parting (search, a, b, blame);
          continue;
        }
      search->promised[a] = b;
      search->promised[b] = a;
      search->depths[a] = search->depths[b] = depth;

      GwVerdict verdict = visit (search, depth + 1);

      search->promised[a] = search->promised[b] = GW_NO_TILE;
      if (verdict != GW_VERDICT_UNSOLVABLE)
        return verdict;
      if (!(below[depth / 64] & own_bit))
        {
          memcpy (blame, below, (gsize) search->n_words * sizeof *blame);
          return verdict;
        }
      for (int word = 0; word < search->n_words; word++)
        blame[word] |= below[word];
    }
  blame[depth / 64] &= ~own_bit;
  return GW_VERDICT_UNSOLVABLE;
}

/* When the promises so far cannot be kept, leaves those to blame in this depth's set. */
static GwVerdict
visit (Search *search, int depth)
{
  GwAnswer *answer = search->answer;

  answer->limit = gw_budget_check (search->budget, answer->work);
  if (answer->limit != GW_LIMIT_NONE || answer->work == search->end_of_run)
    return GW_VERDICT_UNKNOWN;
  answer->work++;

  play_greedily (search);
  if (search->n_stuck == 0)
    return GW_VERDICT_SOLVED;

  GwLinkPair pair = choose_pair (search);
  g_autofree GwLinkGrid *grid = g_memdup2 (&search->table->grid, sizeof (GwLinkGrid));

  memset (get_blame (search, depth), 0, (gsize) search->n_words * sizeof (guint64));
  play_easily (search, grid);
  if (search->n_stuck == 0)
    return branch (search, depth, pair);

  explain (search, grid, get_blame (search, depth));
  for (int i = 0; depth == 0 && i < search->n_stuck; i++)
    g_array_append_val (answer->cells, search->table->tiles[search->stuck[i]].home);
  return GW_VERDICT_UNSOLVABLE;
}

GwVerdict
gw_link_search_pairings (GwLinkTable *table, const GwBudget *budget, GwAnswer *answer)
{
  int n_tiles = table->n_tiles;
  int n_depths = n_tiles / 2 + 1;
  int n_words = n_depths / 64 + 1;
  g_autofree int *numbers = g_new (int, 4 * n_tiles);
  g_autofree guint64 *blame = g_new (guint64, n_depths * n_words);
  GwVerdict verdict = GW_VERDICT_UNKNOWN;
  Search search = {
    .table = table,
    .budget = budget,
    .answer = answer,
    .order = numbers,
    .promised = numbers + n_tiles,
    .depths = numbers + 2 * n_tiles,
    .stuck = numbers + 3 * n_tiles,
    .blame = blame,
    .n_words = n_words,
  };

  for (int tile = 0; tile < n_tiles; tile++)
    {
      search.order[tile] = tile;
      search.promised[tile] = GW_NO_TILE;
    }
  for (guint64 run = FIRST_RUN; verdict == GW_VERDICT_UNKNOWN && answer->limit == GW_LIMIT_NONE;
       run += run / 4)
    {
      search.end_of_run = answer->work + run;
      verdict = visit (&search, 0);
      gw_random_shuffle (&search.random, search.order, n_tiles);
      for (int face = 1; face <= GW_LINK_MAX_FACE; face++)
        search.weights[face] -= search.weights[face] / 4;
    }
  return verdict;
}

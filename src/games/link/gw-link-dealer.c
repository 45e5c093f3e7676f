/* A fair shuffle that the solver can clear makes the best game, so that is tried first. Where few
 * can be cleared, the board is played blank, and each pair gets its face as it is taken. Effort is
 * counted in work and never in time, so that a seed repeats. */

#include "games/link/gw-link-dealer.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/gw-error.h"
#include "core/gw-random.h"
#include "games/link/solver/gw-link-solver.h"

#define FAIR_TRIES 4
#define BLANK_TRIES 24
#define SCATTER_TRIES 100
#define LEAST_COPIES 4
#define USUAL_FACES 36

enum
{
  FALLS_DOWN = GW_DOWN + 1,
};

static const GwOption options[] = {
  GW_LINK_BOARD_OPTIONS,
  [GW_LINK_FACES] = { "faces", N_ ("Most Different Faces"), NULL, 1, GW_LINK_MAX_FACE,
                      USUAL_FACES },
  { NULL },
};

#define PRESET(label, width, height, gravity, seconds)                                             \
  {                                                                                                \
    label, width, height, { gravity, GW_LINK_BORDER_OPEN, seconds, USUAL_FACES }                   \
  }

static const GwPreset presets[] = {
  PRESET (N_ ("Small"), 10, 6, 0, 0),
  PRESET (N_ ("Small, Timed"), 10, 6, 0, 150),
  PRESET (N_ ("Small, With Gravity"), 10, 6, FALLS_DOWN, 0),
  PRESET (N_ ("Small, Timed, With Gravity"), 10, 6, FALLS_DOWN, 150),
  PRESET (N_ ("Classic"), 18, 8, 0, 0),
  PRESET (N_ ("Classic, Timed"), 18, 8, 0, 480),
  PRESET (N_ ("Classic, With Gravity"), 18, 8, FALLS_DOWN, 0),
  PRESET (N_ ("Classic, Timed, With Gravity"), 18, 8, FALLS_DOWN, 480),
  PRESET (N_ ("Large"), 24, 12, 0, 0),
  PRESET (N_ ("Large, Timed"), 24, 12, 0, 900),
  PRESET (N_ ("Large, With Gravity"), 24, 12, FALLS_DOWN, 0),
  PRESET (N_ ("Large, Timed, With Gravity"), 24, 12, FALLS_DOWN, 900),
  PRESET (N_ ("Huge"), 30, 16, 0, 0),
  PRESET (N_ ("Huge, Timed"), 30, 16, 0, 1500),
  PRESET (N_ ("Huge, With Gravity"), 30, 16, FALLS_DOWN, 0),
  PRESET (N_ ("Huge, Timed, With Gravity"), 30, 16, FALLS_DOWN, 1500),
  { NULL },
};

static int *
get_items (GArray *array)
{
  return (int *) (gpointer) array->data;
}

static void
shuffle (GArray *array, GwRandom *random)
{
  gw_random_shuffle (random, get_items (array), (int) array->len);
}

static GArray *
find_cells (const GwBoard *board, gboolean with_gaps)
{
  GArray *cells = gw_cells_new ();

  for (int cell = 0; cell < gw_board_n_cells (board); cell++)
    if (with_gaps ? board->ground[cell] != GW_GROUND_WALL : board->piece[cell] != GW_PIECE_NONE)
      g_array_append_val (cells, cell);
  return cells;
}

/* Lays a pair of each of @faces on the first of @cells, and nothing elsewhere. */
static void
lay_out (GwBoard *board, GArray *cells, GArray *faces)
{
  memset (board->piece, GW_PIECE_NONE, (gsize) gw_board_n_cells (board));
  for (guint i = 0; i < 2 * faces->len; i++)
    board->piece[get_items (cells)[i]] = (guint8) get_items (faces)[i / 2];
}

static char *
try_fair_deal (GwBoard *board, GArray *cells, GArray *faces, GwRandom *random)
{
  g_autoptr (GwAnswer) answer = gw_answer_new ();
  GwBudget budget = { .deadline = G_MAXINT64, .memory = G_MAXSIZE };

  /* A node is one move with gravity, and a whole game without. */
  budget.work = gw_link_has_gravity (board) ? 200 + 2 * cells->len : 1 + 2000 / cells->len;
  shuffle (cells, random);
  lay_out (board, cells, faces);
  gw_link_solve (board, &budget, answer);
  return g_steal_pointer (&answer->solution);
}

/* Takes the first pair that can be joined in @left, which is in random order, and drops it. */
static gboolean
take_any_pair (GwLinkTable *table, GArray *left, GwRandom *random)
{
  int *tiles = get_items (left);
  guint n_left = left->len;
  guint first = (guint) gw_random_below (random, (int) n_left);

  /* Neighbours can always be joined, and would make a dull deal: they are the last resort. */
  for (int nearest = 2; nearest > 0; nearest--)
    for (guint i = 0; i < n_left; i++)
      for (guint j = 0; j < n_left; j++)
        {
          guint one = (first + i) % n_left;
          GwLinkPair pair = { tiles[one], tiles[j] };
          GwPoint a = table->tiles[pair.a].point;
          GwPoint b = table->tiles[pair.b].point;

          if (j == 0 && nearest > 1 && gw_link_grid_is_boxed_in (&table->grid, a))
            break;
          if (ABS (a.x - b.x) + ABS (a.y - b.y) < nearest ||
              !gw_link_grid_joins (&table->grid, a, b))
            continue;
          gw_link_table_take (table, pair);
          g_array_remove_index_fast (left, MAX (one, j));
          g_array_remove_index_fast (left, MIN (one, j));
          return TRUE;
        }
  return FALSE;
}

/* Takes pairs whatever their faces, for as long as any can be joined. */
static void
play_blank (GwLinkTable *table, GwRandom *random)
{
  g_autoptr (GArray) left = gw_cells_new ();

  for (int tile = 0; tile < table->n_tiles; tile++)
    g_array_append_val (left, tile);
  shuffle (left, random);
  while (left->len > 1 && take_any_pair (table, left, random))
    continue;
}

/* Leaves in @cells those that the best of @n_tries cleared, pair by pair. Returns its moves if that
 * is all of them. */
static char *
try_blank_deals (const GwBoard *board, GArray *cells, int n_tries, GwRandom *random)
{
  g_autoptr (GwLinkTable) table = gw_link_table_new (board);

  g_array_set_size (cells, 0);
  for (int i = 0; i < n_tries && !gw_link_table_is_clear (table); i++)
    {
      gw_link_table_rewind (table, 0);
      play_blank (table, random);
      if (2 * (guint) table->n_turns <= cells->len)
        continue;
      g_array_set_size (cells, 0);
      for (const GwLinkTurn *turn = table->turns; turn < table->turns + table->n_turns; turn++)
        {
          g_array_append_val (cells, table->tiles[turn->pair.a].home);
          g_array_append_val (cells, table->tiles[turn->pair.b].home);
        }
    }
  return gw_link_table_is_clear (table) ? gw_link_table_format_turns (table) : NULL;
}

/* Lays a pair of each of @faces on @cells, which are just enough, and returns the solution. If it
 * fails, it leaves in @cells as many as it could clear. */
static char *
deal (GwBoard *board, GArray *cells, GArray *faces, GwRandom *random)
{
  char *solution = NULL;

  for (int i = 0; i < FAIR_TRIES && solution == NULL; i++)
    solution = try_fair_deal (board, cells, faces, random);
  if (solution == NULL && (solution = try_blank_deals (board, cells, BLANK_TRIES, random)) != NULL)
    {
      shuffle (faces, random);
      lay_out (board, cells, faces);
    }
  return solution;
}

/* The face of each pair, spread evenly over the first faces. */
static GArray *
choose_faces (guint n_pairs, int most_faces, GwRandom *random)
{
  GArray *faces = gw_cells_new ();
  guint n_faces = CLAMP (2 * n_pairs / LEAST_COPIES, 1, (guint) most_faces);
  int choice[GW_LINK_MAX_FACE];

  for (int i = 0; i < GW_LINK_MAX_FACE; i++)
    choice[i] = i + 1;
  gw_random_shuffle (random, choice, (int) n_faces);
  for (guint i = 0; i < n_pairs; i++)
    g_array_append_val (faces, choice[i % n_faces]);
  return faces;
}

static GwBoard *
generate (const GwRecipe *recipe, char **solution, GError **error)
{
  g_autoptr (GwBoard) board = recipe->shape != NULL ? gw_board_copy (recipe->shape)
                                                    : gw_board_new (recipe->width, recipe->height);
  g_autoptr (GArray) painted = find_cells (board, FALSE);
  g_autoptr (GArray) cells = painted->len > 0 ? g_array_ref (painted) : find_cells (board, TRUE);
  GwRandom random = { recipe->seed };

  memcpy (board->options, recipe->options, GW_LINK_N_OPTIONS * sizeof (int));
  if (cells->len % 2 == 1)
    g_array_remove_index (cells, cells->len / 2);

  /* Each failure drops the cells that blockers keep from being cleared. */
  while (cells->len > 0)
    {
      g_autoptr (GArray) faces =
          choose_faces (cells->len / 2, recipe->options[GW_LINK_FACES], &random);

      if ((*solution = deal (board, cells, faces, &random)) != NULL)
        return g_steal_pointer (&board);
    }
  g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                       _ ("The shape has no two cells that a line can join"));
  return NULL;
}

const GwGenerator gw_link_generator = {
  .options = options,
  .min_side = 2,
  .max_side = GW_LINK_MAX_SIDE,
  .width = 18,
  .height = 8,
  .shape_hint = N_ ("Deals onto the cells painted with any face, and keeps the blockers"),
  .presets = presets,
  .generate = generate,
};

/* The face of each pair on @board, or NULL if a tile has no partner. */
static GArray *
collect_faces (const GwBoard *board)
{
  g_autoptr (GwLinkTable) table = gw_link_table_new (board);
  g_autoptr (GArray) faces = gw_cells_new ();

  for (int tile = 0; tile < table->n_tiles; tile += 2)
    {
      int face = table->tiles[tile].face;

      if (tile + 1 == table->tiles[tile].end)
        return NULL;
      g_array_append_val (faces, face);
    }
  return g_steal_pointer (&faces);
}

/* Lays blank tiles on @kept, and on enough of @anywhere to make @n_tiles in all. */
static void
scatter (GwBoard *board, GArray *kept, GArray *anywhere, guint n_tiles, GwRandom *random)
{
  memset (board->piece, GW_PIECE_NONE, (gsize) gw_board_n_cells (board));
  for (guint i = 0; i < kept->len; i++)
    board->piece[get_items (kept)[i]] = 1;
  shuffle (anywhere, random);
  for (guint i = 0, n_laid = kept->len; n_laid < n_tiles; i++)
    {
      n_laid += board->piece[get_items (anywhere)[i]] == GW_PIECE_NONE;
      board->piece[get_items (anywhere)[i]] = 1;
    }
}

GwBoard *
gw_link_shuffle (const GwBoard *board, guint64 seed)
{
  g_autoptr (GwBoard) result = gw_board_copy (board);
  g_autoptr (GArray) faces = collect_faces (board);
  g_autoptr (GArray) cells = find_cells (board, FALSE);
  GwRandom random = { seed };

  if (faces == NULL || faces->len == 0)
    return NULL;

  g_autofree char *solution = deal (result, cells, faces, &random);

  if (solution != NULL)
    return g_steal_pointer (&result);

  /* Blockers keep the tiles apart whatever their faces, so some must move to other cells. */
  g_autoptr (GArray) anywhere = find_cells (board, TRUE);

  for (int i = 0; i < SCATTER_TRIES && solution == NULL; i++)
    {
      scatter (result, cells, anywhere, 2 * faces->len, &random);
      solution = try_blank_deals (result, cells, 1, &random);
    }
  if (solution == NULL)
    return NULL;
  shuffle (faces, &random);
  lay_out (result, cells, faces);
  return g_steal_pointer (&result);
}

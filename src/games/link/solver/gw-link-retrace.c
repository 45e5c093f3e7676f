/* The set keeps no moves, so they are found backwards from the clear board: each position in it has
 * another there, with two more tiles, that leads to it. */

#include "games/link/solver/gw-link-retrace.h"

#include <string.h>

#include "games/link/gw-link-gravity.h"

typedef struct
{
  GwBoard *board; /* shows the position before the move, once that is found */
  const GwLinkChute *before[GW_LINK_MAX_SIDE];
  const GwLinkChute *after[GW_LINK_MAX_SIDE];
  int cells[2];
} Step;

static gboolean find_move (Step *step, const GwLinkSet *set, int level, int n_taken);

static gboolean
find_clear_board (const GwLinkSet *set, const GwLinkChute **chutes)
{
  for (int i = 0; i < set->n_branches; i++)
    if (set->branches[i].chute->n_tiles == 0)
      {
        *chutes = set->branches[i].chute;
        return find_clear_board (set->branches[i].rest, chutes + 1);
      }
  return set->n_branches == 0;
}

static gboolean
is_legal (Step *step)
{
  GwBoard *board = step->board;
  GwLinkGrid grid;

  for (int level = 0; level < gw_link_count_chutes (board); level++)
    gw_link_chute_write (step->before[level], board, level);
  gw_link_grid_init (&grid, board);
  return board->piece[step->cells[0]] == board->piece[step->cells[1]] &&
         gw_link_grid_joins (&grid, gw_board_point (board, step->cells[0]),
                             gw_board_point (board, step->cells[1]));
}

/* Tries each way to get the chute wanted at @level, by taking tiles from places below @end. */
static gboolean
take_spare_tiles (Step *step, GwLinkBranch branch, int level, int end, int n_taken)
{
  g_assert (step->after[level] != nullptr);

  int n_spare = branch.chute->n_tiles - step->after[level]->n_tiles;

  if (branch.chute == step->after[level])
    return find_move (step, branch.rest, level + 1, n_taken);
  if (n_spare <= 0 || n_taken + n_spare > 2)
    return FALSE;

  GwLinkCourse course = gw_link_find_course (step->board, level);

  for (int place = 0; place < MIN (end, course.length); place++)
    {
      GwLinkBranch fewer = { branch.chute->after[place], branch.rest };

      step->cells[n_taken] = course.foot + place * course.rise;
      if (fewer.chute != nullptr && take_spare_tiles (step, fewer, level, place, n_taken + 1))
        return TRUE;
    }
  return FALSE;
}

static gboolean
find_move (Step *step, const GwLinkSet *set, int level, int n_taken)
{
  for (int i = 0; i < set->n_branches; i++)
    {
      step->before[level] = set->branches[i].chute;
      if (take_spare_tiles (step, set->branches[i], level, GW_LINK_MAX_SIDE, n_taken))
        return TRUE;
    }
  return set->n_branches == 0 && n_taken == 2 && is_legal (step);
}

static void
take_first_pair (GwLinkTable *table, const GwBoard *outcome)
{
  int n_turns = table->n_turns;

  for (GwLinkCursor cursor = {}; gw_link_table_next_pair (table, &cursor);)
    {
      gw_link_table_take (table, cursor.pair);
      if (memcmp (table->board->piece, outcome->piece, (gsize) gw_board_n_cells (outcome)) == 0)
        return;
      gw_link_table_rewind (table, n_turns);
    }
  g_assert_not_reached ();
}

gboolean
gw_link_retrace (GwLinkTable *table, const GwLinkSet *reached)
{
  g_autoptr (GwBoard) board = gw_board_copy (table->board);
  g_autofree GwPoint *points = g_new0 (GwPoint, table->n_tiles);
  Step step = { board };
  int n_points = 0;

  if (reached == nullptr || !find_clear_board (reached, step.after))
    return FALSE;
  memset (board->piece, GW_PIECE_NONE, (gsize) gw_board_n_cells (board));
  while (n_points + 2 * (table->n_turns + 1) < table->n_tiles && find_move (&step, reached, 0, 0))
    {
      points[n_points++] = gw_board_point (board, step.cells[0]);
      points[n_points++] = gw_board_point (board, step.cells[1]);
      memcpy (step.after, step.before, sizeof step.after);
    }

  take_first_pair (table, board);
  for (; n_points > 0; n_points -= 2)
    gw_link_table_take (table,
                        (GwLinkPair){ gw_link_table_get_tile (table, points[n_points - 2]),
                                      gw_link_table_get_tile (table, points[n_points - 1]) });
  return TRUE;
}

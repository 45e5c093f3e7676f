/* Boards, regions, patches and history. */

#include <string.h>

#include "core/gw-blocks.h"
#include "core/gw-history.h"
#include "core/gw-region.h"
#include "games/gw-registry.h"
#include "support/gw-test.h"

static const GwRules *sokoban;

static void
test_turn (void)
{
  g_autoptr (GwBoard) board = gw_test_board ("sokoban", "#@$|.--");
  g_autoptr (GwBoard) clockwise = gw_board_turn (board, GW_TURN_CLOCKWISE);
  g_autoptr (GwBoard) mirrored = gw_board_turn (board, GW_TURN_FLIP_X);

  gw_assert_board (sokoban, clockwise, ".#|-@|-$");
  gw_assert_board (sokoban, mirrored, "$@#|--.");
}

static void
test_turns_agree (void)
{
  GwRandom random = { 1 };

  for (GwTurn turn = 0; turn < GW_N_TURNS; turn++)
    {
      g_autoptr (GwBoard) board = gw_test_random_board (sokoban, &random, 150);
      g_autoptr (GwBoard) turned = gw_board_turn (board, turn);
      GwTransform transform = { board->width, board->height, turn };

      for (int cell = 0; cell < gw_board_n_cells (board); cell++)
        {
          int image = gw_board_index (
              turned, gw_transform_point (&transform, gw_board_point (board, cell)));
          GwDirection direction = gw_random_below (&random, GW_N_DIRECTIONS);

          g_assert_true (gw_cell_equal (gw_board_get (board, cell), gw_board_get (turned, image)));
          g_assert_cmpint (gw_board_step (board, cell, direction) == GW_NO_CELL, ==,
                           gw_board_step (turned, image, gw_turn_direction (turn, direction)) ==
                               GW_NO_CELL);
        }
    }
}

static void
test_reframe (void)
{
  g_autoptr (GwBoard) board = gw_test_board ("sokoban", "#@$|.--");
  g_autoptr (GwBoard) moved = gw_board_reframe (board, (GwRect){ 1, -1, 3, 3 });

  gw_assert_board (sokoban, moved, "---|@$-|---");
  g_assert_true (gw_rect_equal (gw_board_get_content (moved), (GwRect){ 0, 1, 2, 1 }));
}

static void
test_unshare (void)
{
  g_autoptr (GwBoard) board = gw_test_board ("sokoban", "#@$");
  const GwBoard *alone = board;

  g_assert_true (gw_board_unshare (&board) == alone);

  g_autoptr (GwBoard) snapshot = gw_board_ref (board);

  gw_board_set (gw_board_unshare (&board), 0, (GwCell){});
  gw_assert_board (sokoban, snapshot, "#@$");
  gw_assert_board (sokoban, board, "-@$");
}

static void
assert_outside (const char *rows, const char *expected)
{
  g_autoptr (GwBoard) board = gw_test_board ("sokoban", rows);
  g_autofree guint8 *outside = gw_region_outside (board);

  for (int cell = 0; cell < gw_board_n_cells (board); cell++)
    gw_board_set (board, cell, (GwCell){ outside[cell] ? GW_GROUND_WALL : GW_GROUND_FLOOR });
  gw_assert_board (sokoban, board, expected);
}

static void
test_outside (void)
{
  assert_outside ("-###-|-#@#-|-###-", "#---#|#---#|#---#");
  assert_outside ("-###-|-#@--|-###-", "#----|#----|#----");
  assert_outside ("-|#|@", "#|-|-");
}

static void
test_patches_undo (void)
{
  GwRandom random = { 2 };
  g_autoptr (GwBoard) board = gw_board_new (5, 4);
  g_autoptr (GwHistory) history = gw_history_new ((GDestroyNotify) gw_patch_free);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_board_unref);

  g_ptr_array_add (states, gw_board_copy (board));
  for (int round = 0; round < 2000; round++)
    {
      int choice = gw_random_below (&random, 4);
      GwPatch *patch = nullptr;

      if (choice == 0)
        {
          patch = gw_patch_new ();
          for (int n = 0; n < 12; n++)
            gw_patch_set_cell (
                patch, board, gw_random_below (&random, 20),
                (GwCell){ gw_random_below (&random, 3), gw_random_below (&random, 256) });
          gw_history_push (history, patch);
          g_ptr_array_set_size (states, (int) gw_history_get_position (history));
          g_ptr_array_add (states, gw_board_copy (board));
        }
      else if ((patch = choice == 1 ? gw_history_undo (history) : gw_history_redo (history)) !=
               nullptr)
        gw_patch_toggle (patch, board, nullptr);

      g_assert_cmpuint (gw_history_get_length (history) + 1, ==, states->len);
      g_assert_true (
          gw_board_equal (board, g_ptr_array_index (states, gw_history_get_position (history))));
    }
}

/* Enough rounds that some boards are made in the block that was kept ready. */
static void
test_huge_boards (void)
{
  g_autoptr (GwBoard) kept = gw_board_new (2100, 2100);

  gw_blocks_favour_thread ();
  memset (kept->ground, GW_GROUND_WALL, (gsize) gw_board_n_cells (kept));
  for (int i = 0; i < 20; i++)
    {
      g_autoptr (GwBoard) fresh = gw_board_new (1500 + i % 3 * 700, 1500);

      g_assert_true (gw_rect_is_empty (gw_board_get_content (fresh)));
      memset (fresh->piece, GW_PIECE_PLAYER, (gsize) gw_board_n_cells (fresh));

      g_autoptr (GwBoard) copy = gw_board_copy (kept);

      g_assert_true (gw_board_equal (copy, kept));
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  sokoban = gw_registry_find ("sokoban");
  g_test_add_func ("/board/turn", test_turn);
  g_test_add_func ("/board/turns-agree", test_turns_agree);
  g_test_add_func ("/board/reframe", test_reframe);
  g_test_add_func ("/board/unshare", test_unshare);
  g_test_add_func ("/board/huge", test_huge_boards);
  g_test_add_func ("/region/outside", test_outside);
  g_test_add_func ("/patch/undo", test_patches_undo);
  return g_test_run ();
}

/* The link solver, against brute force and against itself. */

#include "core/gw-judge.h"
#include "games/link/solver/gw-link-solver.h"
#include "link/gw-link-oracle.h"
#include "support/gw-test.h"

static GwAnswer *
solve (const GwBoard *board)
{
  GwBudget budget = gw_budget_for_seconds (600);

  return gw_solve (&gw_link_rules, board, &budget);
}

static void
test_matches_brute_force (void)
{
  GwRandom random = { 4 };
  int counts[2][GW_VERDICT_INVALID + 1] = { 0 };

  for (int i = 0; i < 20000; i++)
    {
      int width = 2 + gw_random_below (&random, 4);
      int height = 2 + gw_random_below (&random, 3);
      int n_faces = 1 + width * height / 8 + gw_random_below (&random, 4);
      g_autoptr (GwBoard) board = gw_oracle_new_board (width, height, n_faces, &random);
      g_autoptr (GwAnswer) answer = solve (board);

      counts[gw_link_has_gravity (board)][answer->verdict]++;
      if (answer->verdict != GW_VERDICT_INVALID)
        g_assert_cmpint (answer->verdict, ==,
                         gw_oracle_can_clear (board) ? GW_VERDICT_SOLVED : GW_VERDICT_UNSOLVABLE);
    }
  for (int falls = 0; falls < 2; falls++)
    g_assert_cmpint (MIN (counts[falls][GW_VERDICT_SOLVED], counts[falls][GW_VERDICT_UNSOLVABLE]),
                     >, 500);
}

/* Small boards rarely make the pairing search jump back. The search over orders is exhaustive
 * without gravity too, and reaches boards that do. */
static void
test_searches_agree (void)
{
  GwRandom random = { 5 };
  int n_deep_proofs = 0;

  for (int i = 0; i < 4000; i++)
    {
      g_autoptr (GwBoard) board = gw_oracle_new_board (6, 5, 5 + i % 3, &random);
      GwBudget budget = gw_budget_for_seconds (600);

      board->options[GW_LINK_GRAVITY] = 0;

      g_autoptr (GwLinkTable) one = gw_link_table_new (board);
      g_autoptr (GwLinkTable) other = gw_link_table_new (board);
      g_autoptr (GwAnswer) by_pairings = gw_answer_new ();
      g_autoptr (GwAnswer) by_orders = gw_answer_new ();
      GwVerdict verdict = gw_link_search_pairings (one, &budget, by_pairings);

      g_assert_cmpint (gw_link_search_orders (other, &budget, by_orders), ==, verdict);
      n_deep_proofs += verdict == GW_VERDICT_UNSOLVABLE && by_pairings->work > 4;
    }
  g_assert_cmpint (n_deep_proofs, >, 20);
}

static void
test_reasons_mark_cells (void)
{
  g_autoptr (GwBoard) crossed = gw_test_board ("link", "1 2 3|2 1 3");
  g_autoptr (GwBoard) walled = gw_test_board ("link", "2 # 1 1|# 1 # 2|. # 1 .");
  g_autoptr (GwAnswer) of_crossed = solve (crossed);
  g_autoptr (GwAnswer) of_walled = solve (walled);

  g_assert_cmpint (of_crossed->verdict, ==, GW_VERDICT_UNSOLVABLE);
  g_assert_cmpuint (of_crossed->cells->len, ==, 4);
  g_assert_cmpint (of_walled->verdict, ==, GW_VERDICT_UNSOLVABLE);
  g_assert_true (g_str_has_prefix (of_walled->reason, "Blockers"));
  g_assert_cmpuint (of_walled->cells->len % 2, ==, 1);
}

static void
test_giving_up_is_no_proof (void)
{
  GwRandom random = { 6 };
  int n_unknown = 0;

  for (int i = 0; i < 100; i++)
    {
      g_autoptr (GwBoard) board = gw_oracle_new_board (7, 5, 8, &random);
      g_autoptr (GwAnswer) truth = solve (board);
      GwBudget budget = gw_budget_for_seconds (600);

      budget.work = 1;

      g_autoptr (GwAnswer) hurried = gw_solve (&gw_link_rules, board, &budget);

      budget.work = 100000;
      budget.memory = 1;

      g_autoptr (GwAnswer) forgetful = gw_solve (&gw_link_rules, board, &budget);

      n_unknown += hurried->limit == GW_LIMIT_WORK;
      g_assert_true (hurried->verdict == truth->verdict || hurried->limit == GW_LIMIT_WORK);
      g_assert_true (forgetful->verdict == truth->verdict || forgetful->limit != GW_LIMIT_NONE);
    }
  g_assert_cmpint (n_unknown, >, 10);
}

static void
test_largest_boards (void)
{
  static const int face_counts[] = { 1, 36 };
  GwRandom random = { 7 };

  for (int i = 0; i < 4; i++)
    {
      g_autoptr (GwBoard) board = gw_board_new (GW_LINK_MAX_SIDE, GW_LINK_MAX_SIDE);

      board->options[GW_LINK_GRAVITY] = i / 2;
      gw_oracle_deal (board, face_counts[i % 2], 0, &random);

      g_autoptr (GwAnswer) answer = solve (board);

      g_assert_cmpint (answer->verdict, ==, GW_VERDICT_SOLVED);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/link/solver/matches-brute-force", test_matches_brute_force);
  g_test_add_func ("/link/solver/searches-agree", test_searches_agree);
  g_test_add_func ("/link/solver/reasons-mark-cells", test_reasons_mark_cells);
  g_test_add_func ("/link/solver/giving-up-is-no-proof", test_giving_up_is_no_proof);
  g_test_add_func ("/link/solver/largest-boards", test_largest_boards);
  return g_test_run ();
}

/* The link solver, against brute force and against itself. */

#include "core/gw-judge.h"
#include "games/link/solver/gw-link-batch.h"
#include "games/link/solver/gw-link-beam.h"
#include "games/link/solver/gw-link-reach.h"
#include "games/link/solver/gw-link-retrace.h"
#include "games/link/solver/gw-link-salvage.h"
#include "games/link/solver/gw-link-solver.h"
#include "games/link/solver/gw-link-sweep.h"
#include "link/gw-link-oracle.h"
#include "support/gw-test.h"

static GwAnswer *
solve (const GwBoard *board)
{
  GwBudget budget = gw_budget_for_seconds (600);

  return gw_solve (&gw_link_rules, board, &budget);
}

static GwVerdict
run_beam (const GwBoard *board)
{
  g_autoptr (GwLinkTable) table = gw_link_table_new (board);
  g_autoptr (GwLinkBeam) beam = gw_link_beam_new (table);
  GwVerdict verdict = GW_VERDICT_UNKNOWN;

  while (verdict == GW_VERDICT_UNKNOWN && gw_link_beam_reserve (beam, G_MAXSIZE))
    verdict = gw_link_beam_step (beam);
  return verdict;
}

static void
test_matches_brute_force (void)
{
  GwRandom random = { 4 };
  int counts[2][GW_VERDICT_INVALID + 1] = {};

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

/* Small boards rarely make the pairing search jump back. The beam is exhaustive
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

      g_autoptr (GwLinkTable) table = gw_link_table_new (board);
      g_autoptr (GwAnswer) by_pairings = gw_answer_new ();
      GwVerdict verdict = gw_link_search_pairings (table, &budget, by_pairings);

      g_assert_cmpint (run_beam (board), ==, verdict);
      n_deep_proofs += verdict == GW_VERDICT_UNSOLVABLE && by_pairings->work > 4;
    }
  g_assert_cmpint (n_deep_proofs, >, 20);
}

static gboolean
never_give_up (gpointer user_data, gsize size)
{
  return TRUE;
}

static double
count_positions (const GwLinkSet *set)
{
  double count = set->n_branches == 0;

  for (int i = 0; i < set->n_branches; i++)
    count += count_positions (set->branches[i].rest);
  return count;
}

static void
collect_positions (GwLinkTable *table, GHashTable *seen)
{
  gsize size = (gsize) gw_board_n_cells (table->board);

  for (GwLinkCursor cursor = {}; gw_link_table_next_pair (table, &cursor);)
    {
      gw_link_table_take (table, cursor.pair);
      if (g_hash_table_add (seen, g_bytes_new (table->board->piece, size)))
        collect_positions (table, seen);
      gw_link_table_rewind (table, table->n_turns - 1);
    }
}

/* Returns whether the sets clear @board. */
static gboolean
check_sets (const GwBoard *board)
{
  g_autoptr (GwLinkTable) table = gw_link_table_new (board);
  g_autoptr (GwLinkReach) reach = gw_link_reach_new (board, never_give_up, nullptr);
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, nullptr);
  GwLinkSet *reached = nullptr;

  collect_positions (table, seen);
  g_assert_true (gw_link_reach_explore (reach, table, &reached));
  g_assert_cmpfloat (reached != nullptr ? count_positions (reached) : 0, ==,
                     g_hash_table_size (seen));

  gboolean is_cleared = gw_link_retrace (table, reached);

  g_assert_cmpint (is_cleared, ==, run_beam (board) == GW_VERDICT_SOLVED);
  if (is_cleared)
    {
      g_autofree char *moves = gw_link_table_format_turns (table);

      g_assert_true (gw_replay (&gw_link_rules, board, moves, nullptr).won);
    }
  return is_cleared;
}

/* The solver leaves small boards to the beam, so the sets are tried alone. One line too many or too
 * few would show in the number of positions, even where the verdict stays the same. */
static void
test_sets_hold_every_position (void)
{
  static const GwPoint sizes[] = { { 3, 3 }, { 4, 4 }, { 5, 4 }, { 3, 7 }, { 6, 4 }, { 1, 12 } };
  GwRandom random = { 8 };
  int counts[2] = {};

  for (guint i = 0; i < 1500; i++)
    {
      GwPoint size = sizes[i % G_N_ELEMENTS (sizes)];
      int n_faces = size.x * size.y / 5 + 1 + gw_random_below (&random, 4);
      g_autoptr (GwBoard) board = gw_oracle_new_board (size.x, size.y, n_faces, &random);

      board->options[GW_LINK_GRAVITY] = 1 + gw_random_below (&random, GW_N_DIRECTIONS);
      counts[check_sets (board)]++;
    }
  g_assert_cmpint (MIN (counts[FALSE], counts[TRUE]), >, 200);
}

/* Chutes as long as a mask, with the tiles near both of its ends. */
static void
test_sets_on_longest_chutes (void)
{
  GwRandom random = { 9 };

  for (int i = 0; i < 100; i++)
    {
      g_autoptr (GwBoard) board = gw_board_new (GW_LINK_MAX_SIDE, 3);

      for (int cell = 0; cell < gw_board_n_cells (board); cell++)
        if ((cell + 3) % GW_LINK_MAX_SIDE >= 6)
          board->ground[cell] = GW_GROUND_WALL;
      board->options[GW_LINK_GRAVITY] = 1 + (i % 2 ? GW_LEFT : GW_RIGHT);
      gw_oracle_deal (board, 5, 2, &random);
      check_sets (board);
    }
}

/* A full deal, with any gravity and border. */
static GwBoard *
new_plain_board (int width, int height, int n_faces, GwRandom *random)
{
  GwBoard *board = gw_board_new (width, height);

  board->options[GW_LINK_GRAVITY] = 1 + gw_random_below (random, GW_N_DIRECTIONS);
  board->options[GW_LINK_BORDER] = gw_random_below (random, 2);
  gw_oracle_deal (board, n_faces, 0, random);
  return board;
}

static void
check_openings (const GwLinkBatchBuild *build,
                GwLinkBatch *batch,
                int member,
                const GwLinkTable *table)
{
  guint16 taken[GW_LINK_MAX_SIDE] = {};
  GwLinkCursor cursor = {};
  int n_openings = 0;

  for (int tile = 0; tile < table->n_tiles; tile++)
    taken[tile / 16] |= table->tiles[tile].is_taken << tile % 16;
  build->set_member (batch, member, taken);

  const GwLinkOpening *openings = build->find_openings (batch, &n_openings);

  for (int i = 0; i < n_openings; i++)
    if (openings[i].member == member)
      {
        g_assert_true (gw_link_table_next_pair (table, &cursor));
        g_assert_cmpint (openings[i].a, ==, cursor.pair.a);
        g_assert_cmpint (openings[i].b, ==, cursor.pair.b);
      }
  g_assert_false (gw_link_table_next_pair (table, &cursor));
}

/* The other members of the batch hold other positions from the same game. */
static void
test_batch_finds_open_pairs (gconstpointer data)
{
  const GwLinkBatchBuild *build = data;
  static const GwPoint sizes[] = { { 2, 1 }, { 6, 5 }, { 16, 3 }, { 2, 16 }, { 16, 10 } };
  GwRandom random = { 11 };

  for (guint i = 0; i < 500; i++)
    {
      GwPoint size = sizes[i % G_N_ELEMENTS (sizes)];
      g_autoptr (GwBoard) board =
          new_plain_board (size.x, size.y, 1 + size.x * size.y / 12, &random);
      g_autoptr (GwLinkTable) table = gw_link_table_new (board);
      GwLinkBatch *batch = build->create (table);

      gw_link_table_play_at_random (table, &random);
      for (int n_turns = table->n_turns; n_turns >= 0; n_turns--)
        {
          gw_link_table_rewind (table, n_turns);
          check_openings (build, batch, gw_random_below (&random, build->size), table);
        }
      build->destroy (batch);
    }
}

/* Given the room, the sweep widens until it misses nothing. It must refuse what it cannot play. */
static void
test_sweep_finds_solutions (gconstpointer build)
{
  GwRandom random = { 12 };
  int counts[2] = {};

  for (int i = 0; i < 600; i++)
    {
      g_autoptr (GwBoard) board =
          i % 2 ? new_plain_board (8, 5, 15, &random) : gw_oracle_new_board (4, 4, 4, &random);

      board->options[GW_LINK_GRAVITY] = 1 + gw_random_below (&random, GW_N_DIRECTIONS);

      g_autoptr (GwLinkTable) table = gw_link_table_new (board);
      g_autoptr (GwLinkSweep) sweep = gw_link_sweep_new (table, build);

      if (sweep == nullptr)
        continue;
      while (gw_link_sweep_step (sweep, G_MAXSIZE) > 0)
        continue;
      gw_link_sweep_play (sweep, table);

      gboolean is_cleared = gw_link_table_is_clear (table);
      g_autofree char *moves = gw_link_table_format_turns (table);

      g_assert_cmpint (is_cleared, ==, run_beam (board) == GW_VERDICT_SOLVED);
      g_assert_cmpint (is_cleared, ==, gw_replay (&gw_link_rules, board, moves, nullptr).won);
      counts[is_cleared]++;
    }
  g_assert_cmpint (MIN (counts[FALSE], counts[TRUE]), >, 50);
}

/* A careless game that got stuck is often put right, and only ever into a real solution. */
static void
test_salvage (void)
{
  GwRandom random = { 14 };
  int counts[2] = {};

  for (int i = 0; i < 150; i++)
    {
      g_autoptr (GwBoard) board = gw_board_new (10, 5);

      board->options[GW_LINK_GRAVITY] = 1 + gw_random_below (&random, GW_N_DIRECTIONS);
      gw_oracle_deal (board, 12, 0, &random);

      g_autoptr (GwLinkTable) table = gw_link_table_new (board);

      if (gw_link_table_play_at_random (table, &random))
        continue;

      gboolean is_saved = gw_link_salvage (table, 100, never_give_up, nullptr);
      g_autofree char *moves = gw_link_table_format_turns (table);

      g_assert_cmpint (gw_replay (&gw_link_rules, board, moves, nullptr).won, ==, is_saved);
      counts[is_saved]++;
    }
  g_assert_cmpint (MIN (counts[FALSE], counts[TRUE]), >, 5);
}

static GwAnswer *
solve_within (const GwBoard *board, guint64 work, gsize memory)
{
  GwBudget budget = gw_budget_for_seconds (600);

  budget.work = work;
  budget.memory = memory;
  return gw_solve (&gw_link_rules, board, &budget);
}

static void
assert_two_threads_give (const GwBoard *board, GwVerdict verdict)
{
  GwBudget budget = gw_budget_for_seconds (600);

  budget.threads = 2;

  g_autoptr (GwAnswer) answer = gw_solve (&gw_link_rules, board, &budget);

  g_assert_cmpint (answer->verdict, ==, verdict);
}

/* Deals that outlast the beam's head start, so that the searches take turns. */
static void
test_long_chutes (void)
{
  GwRandom random = { 10 };
  int counts[GW_VERDICT_INVALID + 1] = {};

  for (int i = 0; i < 20; i++)
    {
      g_autoptr (GwBoard) board = gw_board_new (14, 7);

      board->options[GW_LINK_GRAVITY] = 1 + GW_LEFT;
      gw_oracle_deal (board, 24, 0, &random);

      g_autoptr (GwAnswer) answer = solve_within (board, 150000, G_MAXSIZE);
      g_autoptr (GwAnswer) cramped = solve_within (board, 0, 1 << 19);

      counts[answer->verdict] += answer->work > 2000;
      if (answer->verdict == GW_VERDICT_UNKNOWN)
        g_assert_cmpint (answer->limit, ==, GW_LIMIT_WORK);
      else if (answer->verdict == GW_VERDICT_UNSOLVABLE)
        g_assert_cmpint (run_beam (board), ==, GW_VERDICT_UNSOLVABLE);
      if (answer->verdict != GW_VERDICT_UNKNOWN)
        assert_two_threads_give (board, answer->verdict);
      if (cramped->verdict != answer->verdict || answer->verdict == GW_VERDICT_UNKNOWN)
        g_assert_cmpint (cramped->limit, ==, GW_LIMIT_MEMORY);
    }
  g_assert_cmpint (MIN (counts[GW_VERDICT_SOLVED], counts[GW_VERDICT_UNSOLVABLE]), >, 0);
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
  g_test_add_func ("/link/solver/sets-hold-every-position", test_sets_hold_every_position);
  g_test_add_func ("/link/solver/sets-on-longest-chutes", test_sets_on_longest_chutes);
  g_test_add_data_func ("/link/solver/batch-finds-open-pairs/plain", &gw_link_batch_plain,
                        test_batch_finds_open_pairs);
  g_test_add_data_func ("/link/solver/batch-finds-open-pairs/chosen", gw_link_batch_choose_build (),
                        test_batch_finds_open_pairs);
  g_test_add_data_func ("/link/solver/sweep-finds-solutions/plain", &gw_link_batch_plain,
                        test_sweep_finds_solutions);
  g_test_add_data_func ("/link/solver/sweep-finds-solutions/chosen", gw_link_batch_choose_build (),
                        test_sweep_finds_solutions);
  g_test_add_func ("/link/solver/salvage", test_salvage);
  g_test_add_func ("/link/solver/long-chutes", test_long_chutes);
  g_test_add_func ("/link/solver/reasons-mark-cells", test_reasons_mark_cells);
  g_test_add_func ("/link/solver/giving-up-is-no-proof", test_giving_up_is_no_proof);
  g_test_add_func ("/link/solver/largest-boards", test_largest_boards);
  return g_test_run ();
}

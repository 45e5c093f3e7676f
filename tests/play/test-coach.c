/* GwCoach: deadlocks, hints, solutions, shuffles and the way back. */

#include "model/play/gw-coach.h"
#include "model/play/gw-plan.h"
#include "play/gw-play-test.h"

#define ROOM "#########|#       #|# $ $ . #|#   #   #|# @   . #|#########"
/* The box can reach the top row, but the player can never get behind it there. */
#define TRAP "#######|#.    #|### ###|###$###|### ###|###@###|#######"

static GwCoach *
new_coach (GwGame *game, gboolean show, gboolean search)
{
  GwCoach *coach = gw_coach_new (game);

  g_object_set (coach, "show-deadlocks", show, "search-deadlocks", search, nullptr);
  return coach;
}

static void
ask (GwCoach *coach, GwRequest request)
{
  g_assert_true (gw_coach_can (coach, request));
  gw_coach_ask (coach, request);
  gw_wait_until (gw_coach_get_request (coach) == GW_REQUEST_NONE);
}

static void
assert_can_be_solved (GwGame *game, GwCoach *coach)
{
  ask (coach, GW_REQUEST_SOLVE);
  while (gw_game_get_can_redo (game))
    gw_game_redo (game);
  g_assert_cmpint (gw_game_get_state (game), ==, GW_GAME_WON);
}

static void
test_deadlock_at_once (void)
{
  g_autoptr (GwGame) game = gw_test_game ("sokoban", ROOM);
  g_autoptr (GwCoach) coach = new_coach (game, TRUE, FALSE);

  gw_test_steer (game, "u");
  g_assert_null (gw_coach_get_trouble (coach));
  gw_test_steer (game, "U");
  g_assert_nonnull (gw_coach_get_trouble (coach));
  g_assert_true (gw_point_equal (g_array_index (gw_coach_get_faults (coach)->points, GwPoint, 0),
                                 (GwPoint){ 2, 1 }));

  g_object_set (coach, "show-deadlocks", FALSE, nullptr);
  g_assert_null (gw_coach_get_trouble (coach));
  g_assert_null (gw_coach_get_faults (coach));
  /* Asking for a hint is asking to be told. */
  ask (coach, GW_REQUEST_HINT);
  g_assert_null (gw_coach_get_hint (coach));
  g_assert_nonnull (gw_coach_get_trouble (coach));
}

static void
test_no_false_deadlock (void)
{
  g_autoptr (GwGame) game = gw_test_game ("sokoban", "########|#.@$   #|####   #|########");
  g_autoptr (GwCoach) coach = new_coach (game, TRUE, TRUE);

  gw_test_steer (game, "RR");
  ask (coach, GW_REQUEST_HINT);
  g_assert_null (gw_coach_get_trouble (coach));
  gw_test_steer (game, "drruLLLL");
  g_assert_cmpint (gw_game_get_state (game), ==, GW_GAME_WON);
}

static void
test_packed_block (void)
{
  g_autoptr (GwLevel) level = gw_test_level ("sokoban", "@");
  g_autoptr (GwBoard) board = gw_board_new (24, 46);
  g_autoptr (GwBoard) box = gw_test_board ("sokoban", "$");

  board->piece[0] = GW_PIECE_PLAYER;
  for (int y = 2; y < 22; y++)
    for (int x = 2; x < 22; x++)
      {
        board->piece[y * 24 + x] = box->piece[0];
        board->ground[(y + 22) * 24 + x] = GW_GROUND_GOAL;
      }

  g_autoptr (GwGame) game = gw_game_new (level->rules, board);
  g_autoptr (GwCoach) coach = new_coach (game, TRUE, TRUE);

  /* The main loop has not run, so no search had a part in this. */
  g_assert_nonnull (gw_coach_get_trouble (coach));
}

static void
test_way_back (void)
{
  g_autoptr (GwGame) game = gw_test_game ("sokoban", ROOM);
  g_autoptr (GwCoach) coach = new_coach (game, TRUE, TRUE);

  gw_test_steer (game, "uUrRRll");
  ask (coach, GW_REQUEST_REWIND);
  gw_assert_moves (game, "u");
  g_assert_null (gw_coach_get_trouble (coach));
  g_assert_false (gw_timeline_get_attempt (gw_game_get_timeline (game))->assisted);
  assert_can_be_solved (game, coach);
}

/* A long plan is followed in the background. No search would take its detour. */
static void
test_long_plan (void)
{
  g_autoptr (GwGame) game =
      gw_test_game ("sokoban", "#######|#     #|#@$ . #|#     #|#     #|#######");
  g_autoptr (GwCoach) coach = new_coach (game, TRUE, FALSE);
  g_autoptr (GString) plan = g_string_new (nullptr);

  for (int i = 0; i < 150000; i++)
    g_string_append (plan, "ud");
  gw_coach_suggest (coach, g_string_append (plan, "urDldRRdrU")->str);
  assert_can_be_solved (game, coach);
  gw_assert_moves (game, "urDldRRdrU");
}

static void
test_lost_from_start (void)
{
  g_autoptr (GwGame) game = gw_test_game ("sokoban", TRAP);
  g_autoptr (GwCoach) coach = new_coach (game, TRUE, TRUE);

  gw_wait_until (gw_coach_get_trouble (coach) != nullptr);
  g_assert_false (gw_coach_can (coach, GW_REQUEST_REWIND));
  gw_test_steer (game, "uU");
  gw_wait_until (gw_coach_get_trouble (coach) != nullptr);
  ask (coach, GW_REQUEST_REWIND);
  gw_assert_moves (game, "");
}

static void
test_hints_follow_one_plan (void)
{
  g_autoptr (GwGame) game =
      gw_test_game ("sokoban", "#######|#     #|#@$ $ #|#     #|#.   .#|#######");
  g_autoptr (GwCoach) coach = new_coach (game, TRUE, TRUE);
  const GwPosition *position = gw_game_get_position (game);
  int n_hints = 0;

  while (gw_game_is_open (game))
    {
      ask (coach, GW_REQUEST_HINT);

      g_autoptr (GwMarks) first = gw_marks_ref (gw_coach_get_hint (coach));

      /* Walking about changes nothing. */
      gw_game_act (game, &(GwIntent){ GW_INTENT_GO, .to = 7 + 3 + n_hints % 2 });
      ask (coach, GW_REQUEST_HINT);

      const GArray *points = gw_coach_get_hint (coach)->points;

      g_assert_cmpmem (first->points->data, first->points->len * sizeof (GwPoint), points->data,
                       points->len * sizeof (GwPoint));
      g_assert_true (gw_test_carry (game, g_array_index (points, GwPoint, 0),
                                    g_array_index (points, GwPoint, points->len - 1)));
      g_assert_cmpint (++n_hints, <, 20);
    }
  g_assert_true (gw_position_is_won (position));
  g_assert_true (gw_timeline_get_attempt (gw_game_get_timeline (game))->assisted);
}

static void
test_plan_is_joined (void)
{
  g_autoptr (GwGame) game = gw_test_game ("sokoban", "#######|#     #|#@$  .#|#     #|#######");
  g_autoptr (GPtrArray) plan = gw_plans_new ();
  g_autoptr (GPtrArray) wrong = gw_plans_new ();

  gw_plans_add (plan, gw_game_get_position (game), "udRRR", TRUE);
  gw_plans_add (wrong, gw_game_get_position (game), "RR", TRUE);

  gw_test_steer (game, "Rur");

  g_autofree char *rest = gw_plans_follow (plan, gw_game_get_position (game));

  g_assert_cmpstr (rest, ==, "ldRR");
  g_assert_null (gw_plans_follow (wrong, gw_game_get_position (game)));
  gw_test_steer (game, "D");
  g_assert_null (gw_plans_follow (plan, gw_game_get_position (game)));
}

static void
test_show_the_way (void)
{
  g_autoptr (GwGame) game = gw_test_game ("maze", "#######|#S    #|# ### #|#   E #|#######");
  g_autoptr (GwCoach) coach = new_coach (game, TRUE, TRUE);

  gw_test_steer (game, "rrr");
  ask (coach, GW_REQUEST_HINT);
  g_assert_cmpint (gw_coach_get_hint (coach)->style, ==, GW_MARKS_PATH);
  assert_can_be_solved (game, coach);
  gw_assert_moves (game, "rrrrddl");
}

static void
test_stuck_or_doomed (void)
{
  /* Joining the wrong two of the four 1s leaves the 3s to join, and then a crossed pair. */
  g_autoptr (GwGame) game = gw_test_game ("link", "1 2 # 3 3|2 1 # . .|1 1 # . .");
  g_autoptr (GwCoach) coach = new_coach (game, FALSE, TRUE);

  g_assert_true (gw_test_carry (game, (GwPoint){ 0, 2 }, (GwPoint){ 1, 2 }));
  gw_wait_until (gw_coach_get_trouble (coach) != nullptr);

  g_autofree char *doomed = g_strdup (gw_coach_get_trouble (coach));

  g_assert_true (gw_test_carry (game, (GwPoint){ 3, 0 }, (GwPoint){ 4, 0 }));
  g_assert_nonnull (gw_coach_get_trouble (coach));
  g_assert_cmpstr (gw_coach_get_trouble (coach), !=, doomed);

  g_autoptr (GwBoard) stuck = gw_board_copy (gw_game_get_position (game)->board);

  ask (coach, GW_REQUEST_SHUFFLE);
  assert_can_be_solved (game, coach);

  g_autoptr (GwResult) result = gw_game_dup_result (game);
  const GwPosition *position = gw_game_get_position (game);

  g_assert_null (result->moves);
  g_assert_true (result->assisted);
  g_assert_true (gw_result_verify (result, position->rules, position->start));

  gw_game_seek (game, 2);
  g_assert_true (gw_board_equal (position->board, stuck));
  ask (coach, GW_REQUEST_REWIND);
  gw_assert_moves (game, "");
  assert_can_be_solved (game, coach);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);

  g_test_add_func ("/coach/deadlock-at-once", test_deadlock_at_once);
  g_test_add_func ("/coach/no-false-deadlock", test_no_false_deadlock);
  g_test_add_func ("/coach/packed-block", test_packed_block);
  g_test_add_func ("/coach/way-back", test_way_back);
  g_test_add_func ("/coach/lost-from-start", test_lost_from_start);
  g_test_add_func ("/coach/hints-follow-one-plan", test_hints_follow_one_plan);
  g_test_add_func ("/coach/plan-is-joined", test_plan_is_joined);
  g_test_add_func ("/coach/long-plan", test_long_plan);
  g_test_add_func ("/coach/show-the-way", test_show_the_way);
  g_test_add_func ("/coach/stuck-or-doomed", test_stuck_or_doomed);
  return g_test_run ();
}

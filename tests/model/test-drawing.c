/* The tools, the selection and the mirror, without a window. */

#include "core/gw-judge.h"
#include "games/gw-registry.h"
#include "model/collection/gw-arrange.h"
#include "model/drawing/gw-adopt.h"
#include "model/drawing/gw-burst.h"
#include "model/drawing/gw-canvas.h"
#include "model/gw-worker.h"
#include "model/storage/gw-storage.h"
#include "support/gw-test.h"

enum
{
  WALL,
  FLOOR,
  GOAL,
  BOX,
  PLAYER,
};

#define assert_drawn(canvas, rows)                                                                 \
  gw_assert_board (gw_canvas_get_rules (canvas), gw_canvas_get_board (canvas), rows)

static GwCanvas *
new_canvas_with (const GwRules *rules, const GwBoard *board)
{
  GwCollection *collection = gw_collection_new (rules);

  g_ptr_array_add (collection->levels, gw_level_new (rules, board));

  g_autoptr (GwDocument) document = gw_document_new (collection);

  return gw_canvas_new (document);
}

static GwCanvas *
new_canvas (const char *game, const char *rows)
{
  g_autoptr (GwBoard) board = gw_test_board (game, rows);

  return new_canvas_with (gw_registry_find (game), board);
}

static void
drag (GwCanvas *canvas, GwPoint from, GwPoint to, GwGestureFlags flags)
{
  gw_canvas_press (canvas, from, flags);
  gw_canvas_drag (canvas, to);
  gw_canvas_release (canvas);
}

static GwPoint
random_point (GwRandom *random, const GwBoard *board, int margin)
{
  int x = gw_random_below (random, board->width + 2 * margin);
  int y = gw_random_below (random, board->height + 2 * margin);

  return (GwPoint){ x - margin, y - margin };
}

static void
test_path_has_no_gaps (void)
{
  g_autoptr (GwBoard) board = gw_board_new (40, 40);
  GwRandom random = { 1 };

  for (int round = 0; round < 500; round++)
    {
      GwPoint at = random_point (&random, board, 5);
      GwPoint to = random_point (&random, board, 5);
      g_auto (GwArea) area = gw_area_make (G_MAXINT);

      gw_area_trace_path (&area, board, at, to);
      for (guint i = 0; i < area.rects->len; i++)
        {
          GwRect next = g_array_index (area.rects, GwRect, i);

          g_assert_cmpint (ABS (next.x - at.x) + ABS (next.y - at.y), ==, i > 0);
          at = (GwPoint){ next.x, next.y };
        }
      g_assert_true (gw_point_equal (at, to));
    }
}

/* Whatever is drawn with a mirror on a symmetric board leaves it symmetric, as it grows too. */
static void
test_mirrors (void)
{
  static const GwMirror mirrors[] = { GW_MIRROR_LEFT_RIGHT, GW_MIRROR_TOP_BOTTOM,
                                      GW_MIRROR_HALF_TURN, GW_MIRROR_BOTH };
  GwRandom random = { 2 };

  for (guint m = 0; m < G_N_ELEMENTS (mirrors); m++)
    {
      g_autoptr (GwCanvas) canvas = new_canvas ("sokoban", "-----|-----|-----|-----");

      gw_canvas_choose_mirror (canvas, mirrors[m]);
      for (int round = 0; round < 120; round++)
        {
          gw_canvas_choose_brush (canvas, gw_random_below (&random, PLAYER));
          gw_canvas_choose_tool (canvas, gw_tools[round % 6]);
          gw_canvas_press (canvas, random_point (&random, gw_canvas_get_board (canvas), 1),
                           (GwGestureFlags) (round % 5 == 0));
          gw_canvas_drag (canvas, random_point (&random, gw_canvas_get_board (canvas), 1));
          gw_canvas_release (canvas);
          for (GwTurn turn = GW_TURN_FLIP_X; turn <= GW_TURN_HALF; turn++)
            {
              g_autoptr (GwBoard) image = gw_board_turn (gw_canvas_get_board (canvas), turn);

              if (mirrors[m] & (1U << turn))
                g_assert_true (gw_board_equal (image, gw_canvas_get_board (canvas)));
            }
        }
    }
}

/* The ghosts of a preview, and the way that large strokes take, give the same board. */
static void
test_preview_matches_render (void)
{
  const GwRules *rules = gw_registry_find ("sokoban");
  GwRandom random = { 3 };

  for (int round = 0; round < 600; round++)
    {
      g_autoptr (GwBoard) board = gw_test_random_board (rules, &random, 9);
      g_autoptr (GwCanvas) canvas = new_canvas_with (rules, board);
      g_autoptr (GwLevel) level = gw_level_new (rules, board);
      g_auto (GwRework) rework = gw_rework_make (level);
      GwStroke stroke = { .trace = gw_tools[round % 5]->trace };

      stroke.from = random_point (&random, board, 2);
      stroke.to = random_point (&random, board, 2);
      stroke.brush = round % 7 > 0 ? &rules->palette[gw_random_below (&random, PLAYER)] : nullptr;
      stroke.mirror = round % 3 == 0 ? GW_MIRROR_BOTH : GW_MIRROR_NONE;
      gw_canvas_paint (canvas, &stroke);
      gw_stroke_render (&stroke, &rework);
      g_assert_true (gw_board_equal (rework.board, gw_canvas_get_board (canvas)));
    }
}

static void
edit_at_random (GwCanvas *canvas, GwRandom *random)
{
  GwPoint point = random_point (random, gw_canvas_get_board (canvas), 2);
  g_autoptr (GwBoard) clip = gw_test_random_board (gw_canvas_get_rules (canvas), random, 4);

  switch (gw_random_below (random, 8))
    {
    case 0:
      gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_TURN, .turn = (GwTurn) gw_random_below (
                                                                  random, GW_N_TURNS) });
      break;
    case 1:
      gw_canvas_paste (canvas, clip);
      break;
    case 2:
      gw_canvas_erase (canvas);
      break;
    case 3:
      gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_MOVE, point });
      break;
    default:
      gw_canvas_choose_brush (canvas, gw_random_below (random, gw_canvas_count_brushes (canvas)));
      gw_canvas_choose_tool (canvas, gw_tools[gw_random_below (random, 8)]);
      gw_canvas_press (canvas, point, (GwGestureFlags) gw_random_below (random, 3));
      for (int i = 0; i < 3; i++)
        gw_canvas_drag (canvas, random_point (random, gw_canvas_get_board (canvas), 2));
      gw_canvas_release (canvas);
    }
}

static void
test_each_edit_is_one_step (gconstpointer rules)
{
  GwRandom random = { 4 };

  for (int round = 0; round < 25; round++)
    {
      g_autoptr (GwBoard) board = gw_test_random_board (rules, &random, 8);
      g_autoptr (GwCanvas) canvas = new_canvas_with (rules, board);
      GwDocument *document = gw_canvas_get_document (canvas);

      for (int edit = 0; edit < 20; edit++)
        {
          g_autoptr (GwBoard) before = gw_board_ref (gw_canvas_get_board (canvas));
          guint64 revision = gw_document_get_revision (document);

          edit_at_random (canvas, &random);
          if (gw_document_get_revision (document) != revision && edit % 2 == 0)
            gw_document_undo (document);
          if (gw_document_get_revision (document) == revision || edit % 2 == 0)
            g_assert_true (gw_board_equal (before, gw_canvas_get_board (canvas)));
        }
    }
}

static void
test_one_layer_a_stroke (void)
{
  g_autoptr (GwCanvas) canvas = new_canvas ("sokoban", "**#");

  gw_canvas_press (canvas, (GwPoint){ 0, 0 }, GW_GESTURE_ERASES);
  gw_canvas_drag (canvas, (GwPoint){ 5, 0 });
  gw_canvas_drag (canvas, (GwPoint){ 0, 0 });
  gw_canvas_release (canvas);
  assert_drawn (canvas, "..-");
}

static void
test_unique_piece_moves (void)
{
  g_autoptr (GwCanvas) canvas = new_canvas ("sokoban", "+$#--@");

  gw_canvas_choose_brush (canvas, PLAYER);
  gw_canvas_choose_mirror (canvas, GW_MIRROR_BOTH);
  drag (canvas, (GwPoint){ 0, 0 }, (GwPoint){ 3, 0 }, GW_GESTURE_PLAIN);
  assert_drawn (canvas, ".$#@--");

  gw_canvas_choose_tool (canvas, &gw_select_tool);
  gw_canvas_select (canvas, (GwRect){ 2, 0, 2, 1 });
  drag (canvas, (GwPoint){ 2, 0 }, (GwPoint){ 4, 0 }, GW_GESTURE_CARRIES);
  assert_drawn (canvas, ".$#-#@");
}

static void
test_carry_takes_top_layer (void)
{
  g_autoptr (GwCanvas) canvas = new_canvas ("sokoban", "*#.@");

  drag (canvas, (GwPoint){ 0, 0 }, (GwPoint){ 2, 0 }, GW_GESTURE_CARRIES);
  assert_drawn (canvas, ".#*@");
  drag (canvas, (GwPoint){ 0, 0 }, (GwPoint){ 3, 0 }, GW_GESTURE_CARRIES);
  assert_drawn (canvas, "-#*+");
  drag (canvas, (GwPoint){ 0, 0 }, (GwPoint){ 1, 0 }, GW_GESTURE_CARRIES);
  assert_drawn (canvas, "-#*+");
}

/* No file can hold a maze's start on an exit. */
static void
test_carry_stacks_as_painting_does (void)
{
  g_autoptr (GwCanvas) canvas = new_canvas ("maze", "SEE");
  g_autoptr (GwBoard) start_on_top = gw_test_board ("maze", "-SE");
  g_autoptr (GwBoard) exit_on_top = gw_test_board ("maze", "-E-");

  drag (canvas, (GwPoint){ 0, 0 }, (GwPoint){ 1, 0 }, GW_GESTURE_CARRIES);
  g_assert_true (gw_board_equal (gw_canvas_get_board (canvas), start_on_top));
  drag (canvas, (GwPoint){ 2, 0 }, (GwPoint){ 1, 0 }, GW_GESTURE_CARRIES);
  g_assert_true (gw_board_equal (gw_canvas_get_board (canvas), exit_on_top));
}

static void
test_selection_floats (void)
{
  g_autoptr (GwCanvas) canvas = new_canvas ("sokoban", "#####|#@$.#|#####");

  gw_canvas_select (canvas, (GwRect){ 1, 1, 3, 1 });
  gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_TURN, .turn = GW_TURN_CLOCKWISE });
  assert_drawn (canvas, "##@##|#-$-#|##.##");
  gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_MOVE, { -3, -1 } });
  assert_drawn (canvas, "@-----|$#####|.#---#|-#####");
  gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_MOVE, { 3, 1 } });
  gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_TURN, .turn = GW_TURN_ANTICLOCKWISE });
  assert_drawn (canvas, "------|-#####|-#@$.#|-#####");
}

static void
test_largest_side (void)
{
  g_autoptr (GwCanvas) canvas = new_canvas ("link", "1 1");
  int most = gw_canvas_get_rules (canvas)->max_side;

  gw_canvas_choose_tool (canvas, gw_tools[1]);
  drag (canvas, (GwPoint){ -1, 1 }, (GwPoint){ -500, 1 }, GW_GESTURE_PLAIN);
  g_assert_cmpint (gw_canvas_get_board (canvas)->width, ==, most);

  g_autoptr (GwBoard) full = gw_board_ref (gw_canvas_get_board (canvas));

  g_assert_cmpint (full->piece[most - 1], ==, 1);
  gw_canvas_select (canvas, (GwRect){ most - 2, 0, 2, 1 });
  gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_MOVE, { 1, 0 } });
  g_assert_true (gw_board_equal (full, gw_canvas_get_board (canvas)));
}

static void
test_large_fill (void)
{
  g_autoptr (GwBoard) board = gw_board_new (400, 400);
  g_autoptr (GwCanvas) canvas = new_canvas_with (gw_registry_find ("maze"), board);
  GwDocument *document = gw_canvas_get_document (canvas);
  guint64 before = gw_document_get_revision (document);

  gw_canvas_choose_tool (canvas, gw_tools[4]);
  drag (canvas, (GwPoint){ 7, 7 }, (GwPoint){ 7, 7 }, GW_GESTURE_PLAIN);
  gw_wait_until (gw_document_get_revision (document) != before);
  for (int cell = 0; cell < gw_board_n_cells (board); cell++)
    g_assert_cmpint (gw_canvas_get_board (canvas)->ground[cell], ==, GW_GROUND_WALL);
}

static void
test_solution_turns (void)
{
  g_autoptr (GwCanvas) canvas = new_canvas ("sokoban", "#######|# @$ .#|#######");
  GwDocument *document = gw_canvas_get_document (canvas);

  gw_document_add_solution (document, "RR");
  gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_TURN, .turn = GW_TURN_CLOCKWISE });
  g_assert_true (gw_level_has_moves (gw_document_get_level (document), "DD"));
  gw_document_undo (document);
  g_assert_true (gw_level_has_moves (gw_document_get_level (document), "RR"));
}

static void
test_large_edits_keep_order (void)
{
  g_autoptr (GwBoard) board = gw_board_new (700, 600);
  g_autoptr (GwCanvas) canvas = new_canvas_with (gw_registry_find ("maze"), board);
  GwDocument *document = gw_canvas_get_document (canvas);

  drag (canvas, (GwPoint){ 1, 0 }, (GwPoint){ 1, 0 }, GW_GESTURE_PLAIN);
  gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_TURN, .turn = GW_TURN_TRANSPOSE });
  gw_canvas_select (canvas, (GwRect){ 0, 1, 2, 1 });
  gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_MOVE, { -3, 0 } });
  gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_MOVE, { 0, 2 } });
  gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_CROP });
  gw_wait_until (gw_canvas_get_board (canvas)->width == 2);
  assert_drawn (canvas, "#-");

  for (int i = 0; i < 5; i++)
    gw_document_undo (document);
  g_assert_false (gw_document_get_can_undo (document));
  g_assert_true (gw_board_equal (gw_canvas_get_board (canvas), board));
}

/* Two levels. The first is large, and has a wall at 1,0 that two waiting edits take to 0,2. */
static GwCanvas *
new_busy_canvas (void)
{
  g_autoptr (GwBoard) board = gw_board_new (700, 600);

  board->ground[1] = GW_GROUND_WALL;

  GwCanvas *canvas = new_canvas_with (gw_registry_find ("maze"), board);
  GwDocument *document = gw_canvas_get_document (canvas);
  g_autoptr (GwLevel) other = gw_level_duplicate (gw_document_get_level (document));

  gw_document_splice (document, 1, 0, (const GwLevel *[]){ other }, 1);
  gw_document_set_current (document, 0);
  gw_document_set_saved_revision (document, gw_document_get_revision (document));
  gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_TURN, .turn = GW_TURN_TRANSPOSE });
  gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_INSERT, .side = GW_UP });
  g_assert_cmpint (gw_canvas_get_board (canvas)->width, ==, 700);
  return canvas;
}

static void
assert_wall (GwDocument *document, int height, GwPoint wall)
{
  const GwBoard *board = gw_collection_get_level (gw_document_get_collection (document), 0)->board;

  g_assert_cmpint (board->height, ==, height);
  g_assert_cmpint (board->ground[gw_board_index (board, wall)], ==, GW_GROUND_WALL);
}

static void
test_waiting_edits_settle (void)
{
  g_autoptr (GwCanvas) canvas = new_busy_canvas ();
  GwDocument *document = gw_canvas_get_document (canvas);

  g_assert_true (gw_document_get_modified (document));
  gw_document_settle (document);
  assert_wall (document, 701, (GwPoint){ 0, 2 });
  gw_document_set_saved_revision (document, gw_document_get_revision (document));
  g_assert_false (gw_document_get_modified (document));
}

static void
test_waiting_edits_precede_stroke (void)
{
  g_autoptr (GwCanvas) canvas = new_busy_canvas ();

  drag (canvas, (GwPoint){ 5, 5 }, (GwPoint){ 5, 5 }, GW_GESTURE_PLAIN);
  assert_wall (gw_canvas_get_document (canvas), 701, (GwPoint){ 0, 2 });
  assert_wall (gw_canvas_get_document (canvas), 701, (GwPoint){ 5, 5 });
}

static void
test_waiting_edits_precede_undo (void)
{
  g_autoptr (GwCanvas) canvas = new_busy_canvas ();
  GwDocument *document = gw_canvas_get_document (canvas);

  gw_document_undo (document);
  assert_wall (document, 700, (GwPoint){ 0, 1 });
  gw_document_redo (document);
  assert_wall (document, 701, (GwPoint){ 0, 2 });
}

static void
test_waiting_edits_stay_with_level (void)
{
  g_autoptr (GwCanvas) left = new_busy_canvas ();
  g_autoptr (GwCanvas) removed = new_busy_canvas ();

  gw_document_set_current (gw_canvas_get_document (left), 1);
  assert_wall (gw_canvas_get_document (left), 701, (GwPoint){ 0, 2 });

  gw_document_splice (gw_canvas_get_document (removed), 0, 1, nullptr, 0);
  gw_document_undo (gw_canvas_get_document (removed));
  assert_wall (gw_canvas_get_document (removed), 701, (GwPoint){ 0, 2 });
}

static void
test_waiting_edits_move_with_level (void)
{
  g_autoptr (GwCanvas) canvas = new_busy_canvas ();
  GwDocument *document = gw_canvas_get_document (canvas);
  g_autoptr (GArray) first = g_array_append_vals (gw_indices_new (), (guint[]){ 0 }, 1);

  gw_arrange_move (document, first, 2);
  g_assert_cmpuint (gw_document_get_current (document), ==, 1);
  g_assert_cmpint (gw_canvas_get_board (canvas)->height, ==, 701);
}

static void
test_waiting_edits_are_saved (void)
{
  g_autoptr (GwStorage) storage = gw_storage_new (gw_test_collection ("maze", "S#E", nullptr));
  GwDocument *document = gw_storage_get_document (storage);
  g_autoptr (GwCanvas) canvas = gw_canvas_new (document);
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "a.maze", nullptr);

  g_mkdir_with_parents (g_get_home_dir (), 0700);
  gw_document_reframe (document, (GwRect){ 0, 0, 700, 600 });
  gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_TURN, .turn = GW_TURN_TRANSPOSE });
  gw_storage_save (storage, file, 0, nullptr, nullptr);
  gw_wait_until (!gw_storage_is_saving (storage));

  g_autoptr (GwCollection) saved = gw_test_load (g_file_peek_path (file));

  g_assert_cmpint (gw_collection_get_level (saved, 0)->board->height, ==, 700);
  g_assert_false (gw_document_get_modified (document));
}

static void
test_waiting_edits_keep_other_changes (void)
{
  g_autoptr (GwCanvas) canvas = new_busy_canvas ();
  GwDocument *document = gw_canvas_get_document (canvas);

  gw_document_add_solution (document, "rr");
  gw_document_reframe (document, (GwRect){ 0, 0, 800, 600 });
  gw_wait_until (gw_canvas_get_board (canvas)->height == 801);
  assert_wall (document, 801, (GwPoint){ 0, 2 });
  g_assert_true (gw_level_has_moves (gw_document_get_level (document), "dd"));
}

static void
test_level_change_ends_stroke (void)
{
  g_autoptr (GwDocument) document =
      gw_document_new (gw_test_collection ("sokoban", "---", "...", nullptr));
  g_autoptr (GwCanvas) canvas = gw_canvas_new (document);

  gw_canvas_press (canvas, (GwPoint){ 0, 0 }, GW_GESTURE_PLAIN);
  gw_document_set_current (document, 1);
  gw_canvas_drag (canvas, (GwPoint){ 2, 0 });
  gw_canvas_release (canvas);
  assert_drawn (canvas, "...");
  gw_document_undo (document);
  assert_drawn (canvas, "---");
}

static void
test_inlay_moves_solution (void)
{
  g_autoptr (GwCanvas) canvas = new_canvas ("link", "# # #|# # #");
  g_autoptr (GwBoard) pair = gw_test_board ("link", "7 7");
  g_autoptr (GwLevel) level = gw_level_new (gw_canvas_get_rules (canvas), pair);
  GwBudget budget = gw_budget_for_seconds (60);
  g_autoptr (GwAnswer) answer = gw_solve (level->rules, pair, &budget);

  g_ptr_array_add (level->records, gw_record_new_solution (answer->solution));
  gw_level_inlay (level, gw_canvas_get_document (canvas), (GwPoint){ 1, 1 });
  assert_drawn (canvas, "# # #|# 7 7");

  g_auto (GStrv) solutions =
      gw_level_get_solutions (gw_document_get_level (gw_canvas_get_document (canvas)));

  g_assert_cmpuint (g_strv_length (solutions), ==, 1);
}

static void
type_title (GwBurst *burst, GwDocument *document, const char *title)
{
  g_auto (GwInfo) info = gw_info_make (title, nullptr, nullptr);

  gw_burst_begin (burst, document, burst);
  gw_document_set_level_info (document, &info);
  gw_burst_end (burst, document);
}

static void
test_burst (void)
{
  g_autoptr (GwCanvas) canvas = new_canvas ("sokoban", "--");
  GwDocument *document = gw_canvas_get_document (canvas);
  GwBurst burst = {};

  drag (canvas, (GwPoint){ 0, 0 }, (GwPoint){ 0, 0 }, GW_GESTURE_PLAIN);
  type_title (&burst, document, "");
  type_title (&burst, document, "a");
  type_title (&burst, document, "ab");
  gw_document_set_saved_revision (document, gw_document_get_revision (document));
  type_title (&burst, document, "abc");
  type_title (&burst, document, "abcd");

  gw_document_undo (document);
  g_assert_false (gw_document_get_modified (document));
  gw_document_undo (document);
  g_assert_cmpstr (gw_document_get_level (document)->info.title, ==, "");
  assert_drawn (canvas, "#-");
}

static void
run_until_stopped (gpointer job, const atomic_bool *stopped)
{
  while (!atomic_load (stopped))
    g_usleep (100);
}

static void
append_job (gpointer job, gpointer reports)
{
  g_string_append (reports, job);
}

static void
test_worker_reports_latest (void)
{
  static const GwJobKind kind = { run_until_stopped, append_job, g_free };
  g_autoptr (GString) reports = g_string_new (nullptr);
  GwWorker *worker = gw_worker_new (reports);

  gw_worker_start (worker, &kind, g_strdup ("a"), FALSE);
  gw_worker_start (worker, &kind, g_strdup ("b"), FALSE);
  gw_worker_start (worker, &kind, g_strdup ("c"), FALSE);
  gw_worker_stop (worker);
  gw_wait_until (!gw_worker_is_busy (worker));
  g_assert_cmpstr (reports->str, ==, "c");
  gw_worker_free (worker);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/drawing/path-has-no-gaps", test_path_has_no_gaps);
  g_test_add_func ("/drawing/mirrors", test_mirrors);
  g_test_add_func ("/drawing/preview-matches-render", test_preview_matches_render);
  for (const GwRules *const *rules = gw_registry_get_games (); *rules != nullptr; rules++)
    {
      g_autofree char *path = g_strconcat ("/drawing/one-step/", (*rules)->id, nullptr);

      g_test_add_data_func (path, *rules, test_each_edit_is_one_step);
    }
  g_test_add_func ("/drawing/one-layer-a-stroke", test_one_layer_a_stroke);
  g_test_add_func ("/drawing/unique-piece-moves", test_unique_piece_moves);
  g_test_add_func ("/drawing/carry-takes-top-layer", test_carry_takes_top_layer);
  g_test_add_func ("/drawing/carry-stacks-as-painting-does", test_carry_stacks_as_painting_does);
  g_test_add_func ("/drawing/selection-floats", test_selection_floats);
  g_test_add_func ("/drawing/largest-side", test_largest_side);
  g_test_add_func ("/drawing/large-fill", test_large_fill);
  g_test_add_func ("/drawing/large-edits-keep-order", test_large_edits_keep_order);
  g_test_add_func ("/drawing/waiting-edits/settle", test_waiting_edits_settle);
  g_test_add_func ("/drawing/waiting-edits/precede-stroke", test_waiting_edits_precede_stroke);
  g_test_add_func ("/drawing/waiting-edits/precede-undo", test_waiting_edits_precede_undo);
  g_test_add_func ("/drawing/waiting-edits/stay-with-level", test_waiting_edits_stay_with_level);
  g_test_add_func ("/drawing/waiting-edits/move-with-level", test_waiting_edits_move_with_level);
  g_test_add_func ("/drawing/waiting-edits/are-saved", test_waiting_edits_are_saved);
  g_test_add_func ("/drawing/waiting-edits/keep-other-changes",
                   test_waiting_edits_keep_other_changes);
  g_test_add_func ("/drawing/solution-turns", test_solution_turns);
  g_test_add_func ("/drawing/level-change-ends-stroke", test_level_change_ends_stroke);
  g_test_add_func ("/drawing/inlay-moves-solution", test_inlay_moves_solution);
  g_test_add_func ("/drawing/burst", test_burst);
  g_test_add_func ("/drawing/worker-reports-latest", test_worker_reports_latest);
  return g_test_run ();
}

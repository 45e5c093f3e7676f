/* What is drawn outlasts a test run, and what is won outlasts the process. Keys only. */

#include "app/board/gw-board-view.h"
#include "app/gw-toast.h"
#include "gui/window/gw-gui-shell.h"

#define WALL_ROW "space Right space Right space Right space Right space "

static void
assert_shows (GwWindow *window, const char *rows)
{
  const GwLevel *level = gw_document_get_level (gw_shell_get_document (window));

  g_assert_cmpint (gw_shell_get_mode (window), ==, GW_MODE_EDIT);
  gw_assert_board (level->rules, level->board, rows);
}

static void
test_won_test_run (void)
{
  GwWindow *window = gw_shell_start ();

  gw_gui_keys ("ctrl+n");
  gw_wait_until (gw_window_get_workspace (window) != nullptr);
  gw_gui_keys ("1 " WALL_ROW "Down space Left Left Left Left space Down " WALL_ROW
               "ctrl+shift+x Up Left 3 space Left 4 space Left 5 space");
  assert_shows (window, "#####|#@$.#|#####");

  gw_gui_keys ("F5 Right");
  gw_shell_wait_for_text (window, "Keep");
  gw_toast_show (GTK_WIDGET (window), "%s", "A toast does not get the Escape");
  gw_gui_keys ("Escape");
  assert_shows (window, "#####|#@$.#|#####");
  gw_gui_keys ("ctrl+z ctrl+z");
  assert_shows (window, "#####|#  .#|#####");
  gw_gui_keys ("ctrl+y ctrl+shift+z");
  assert_shows (window, "#####|#@$.#|#####");
  gw_shell_close_all ();
}

static void
count_call (guint *count)
{
  ++*count;
}

static void
click_cell (GwWindow *window, GwPoint point)
{
  gw_gui_settle (GTK_WIDGET (window));

  GwBoardView *board = gw_gui_find (window, GW_TYPE_BOARD_VIEW);
  graphene_rect_t cell = gw_board_view_get_cell_bounds (board, point);

  gw_gui_click_at (board, cell.origin.x + cell.size.width / 2, cell.origin.y + cell.size.height / 2,
                   GDK_BUTTON_PRIMARY);
}

/* The test keeps the document unsettled, as an edit of a huge board does for a moment. */
static void
test_input_during_an_edit (void)
{
  g_autoptr (GFile) file = gw_test_file ("busy.sok", "#######\n#@ $ .#\n#######\n");
  GwWindow *window = gw_shell_open (file, (GwStart){ GW_MODE_EDIT });
  GwDocument *document = gw_shell_get_document (window);
  guint n_blocking_waits = 0;

  g_signal_connect_swapped (document, "settle", G_CALLBACK (count_call), &n_blocking_waits);
  gw_gui_keys ("4");
  gw_document_set_unsettled (document, TRUE);
  click_cell (window, (GwPoint){ 4, 1 });
  gw_gui_keys ("1 Left Left space ctrl+z ctrl+y ctrl+s F5 Right space");
  assert_shows (window, "#######|#@ $ .#|#######");

  gw_document_reframe (document, (GwRect){ -1, 0, 8, 3 });
  gw_document_set_unsettled (document, FALSE);
  gw_wait_until (!gw_document_has_backlog (document) && !gw_document_get_modified (document));
  g_assert_cmpint (gw_shell_get_mode (window), ==, GW_MODE_TEST);
  gw_gui_keys ("Escape");
  assert_shows (window, " #######| #@#$$.#| #######");
  g_assert_cmpuint (n_blocking_waits, ==, 0);
  gw_shell_close_all ();
}

/* Each key must mean what it would have meant had there been no wait. */
static void
test_typing_ahead (void)
{
  g_autoptr (GFile) file =
      gw_test_file ("two.sok", "#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n");
  GwWindow *window = gw_shell_open (file, (GwStart){ GW_MODE_EDIT });
  GwDocument *document = gw_shell_get_document (window);

  gw_document_set_unsettled (document, TRUE);
  gw_gui_keys ("1");
  click_cell (window, (GwPoint){ 2, 1 });
  gw_gui_move_to (gw_gui_find (window, GTK_TYPE_SEARCH_ENTRY), 5, 5);
  gw_gui_keys ("Next F2 h v Return Prior");
  gtk_window_close (GTK_WINDOW (window));
  gw_document_set_unsettled (document, FALSE);
  gw_shell_answer (window, "Cancel");
  assert_shows (window, "#####|#@#.#|#####");
  gw_document_set_current (document, 1);
  assert_shows (window, "######|#@$ .#|######");
  g_assert_cmpstr (gw_document_get_level (document)->info.title, ==, "hv");
  gw_shell_close_all ();
}

/* With no bus it cannot hand its file over to the application in this process. */
static GSubprocess *
play_in_new_process (GFile *file)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  const char *program =
      g_test_get_filename (G_TEST_BUILT, "..", "src", "app", "gridwright", nullptr);

  g_subprocess_launcher_setenv (launcher, "DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  return g_subprocess_launcher_spawn (launcher, nullptr, program, "--play", g_file_peek_path (file),
                                      nullptr);
}

static void
test_quitting_at_once (void)
{
  g_autoptr (GFile) file = gw_test_file ("won.sok", "#####\n#.$@#\n#####\n");
  g_autoptr (GSubprocess) process = play_in_new_process (file);

  gw_gui_activate_window ("won.sok");
  gw_gui_keys ("Left ctrl+q");
  gw_wait_until (g_subprocess_get_identifier (process) == nullptr);
  g_assert_true (g_subprocess_get_successful (process));

  gw_shell_wait_for_text (gw_shell_open (file, (GwStart){ GW_MODE_PLAY }), "1 of 1 solved");
  gw_shell_close_all ();
}

int
main (int argc, char **argv)
{
  gw_shell_init (&argc, &argv);
  g_test_add_func ("/keeping/won-test-run", test_won_test_run);
  g_test_add_func ("/keeping/input-during-an-edit", test_input_during_an_edit);
  g_test_add_func ("/keeping/typing-ahead", test_typing_ahead);
  g_test_add_func ("/keeping/quitting-at-once", test_quitting_at_once);
  return g_test_run ();
}

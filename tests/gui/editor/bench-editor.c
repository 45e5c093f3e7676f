/* bench-editor [SIDE]: the longest that each kind of edit keeps the window busy, on a maze of that
 * side. It counts the main thread's CPU time between two polls, painting included. Needs a display.
 */

#include "bench/gw-timings.h"
#include "core/gw-judge.h"
#include "games/gw-registry.h"
#include "gui/editor/gw-editor-fixture.h"

static double woken_at;
static double longest;

static int
timed_poll (GPollFD *descriptors, guint n_descriptors, int timeout)
{
  longest = MAX (longest, gw_timings_now () - woken_at);

  int result = g_poll (descriptors, n_descriptors, timeout);

  woken_at = gw_timings_now ();
  return result;
}

static void
report (Editor *editor, const char *name)
{
  gw_wait_until (gw_validator_get_answer (editor->validator) != NULL);
  gw_gui_settle (editor->view);
  g_print ("%-24s %6.1f ms\n", name, longest);
  longest = 0;
}

static void
time_keys (Editor *editor, const char *name, const char *keys)
{
  gw_gui_keys (keys);
  report (editor, name);
}

static void
time_drag (Editor *editor, const char *name, const char *keys, GwPoint from, GwPoint to)
{
  guint64 revision = gw_document_get_revision (editor->document);

  gw_gui_keys (keys);
  editor_point_at (editor, from.x, from.y);
  gw_gui_press (GDK_BUTTON_PRIMARY);
  for (int i = 1; i <= 10; i++)
    editor_point_at (editor, from.x + (to.x - from.x) * i / 10, from.y + (to.y - from.y) * i / 10);
  gw_gui_release (GDK_BUTTON_PRIMARY);
  gw_wait_until (gw_document_get_revision (editor->document) != revision);
  report (editor, name);
}

static void
time_undo (Editor *editor, const char *name)
{
  gw_document_undo (editor->document);
  report (editor, name);
}

static GwCollection *
make_maze (int side)
{
  const GwRules *rules = gw_registry_find ("maze");
  GwCollection *collection = gw_collection_new (rules);
  GwRecipe recipe = gw_generator_get_recipe (rules->generator);
  g_autofree char *solution = NULL;

  recipe.width = recipe.height = side;

  g_autoptr (GwBoard) board = gw_generate (rules, &recipe, &solution, NULL);

  g_assert_nonnull (board);
  g_ptr_array_add (collection->levels, gw_level_new (rules, board));
  return collection;
}

int
main (int argc, char **argv)
{
  editor_test_init (&argc, &argv);

  int side = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 4095;
  GwPoint near = { side / 4, side / 4 };
  GwPoint far = { side * 3 / 4, side / 2 };
  g_autoptr (Editor) editor = editor_open_collection (make_maze (side));

  gw_wait_until (gw_validator_get_answer (editor->validator) != NULL);
  woken_at = gw_timings_now ();
  g_main_context_set_poll_func (NULL, timed_poll);

  time_keys (editor, "keep the solution", "ctrl+k");
  time_drag (editor, "pencil", "b 2", near, far);
  time_undo (editor, "undo pencil");
  time_drag (editor, "rectangle", "r 1", near, far);
  time_undo (editor, "undo rectangle");
  time_drag (editor, "filled rectangle", "shift+r", near, far);
  time_undo (editor, "undo filled rectangle");
  time_drag (editor, "flood fill", "f 4", near, far);
  time_undo (editor, "undo flood fill");
  gw_gui_keys ("m");
  editor_drag (editor, near, far, GDK_BUTTON_PRIMARY);
  time_keys (editor, "move a selection", "alt+Down");
  time_keys (editor, "turn a selection", "period");
  time_keys (editor, "delete a row", "Escape ctrl+Delete");
  time_keys (editor, "insert a row", "ctrl+Down");
  time_keys (editor, "turn the level", "period");
  time_keys (editor, "type a title", "F2 a b c");
  return 0;
}

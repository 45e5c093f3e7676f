/* bench-editor [LEVEL...]: the longest that each feature of the editor keeps a maximised window
 * busy. Needs a display. */

#include "gui/board/gw-stalls.h"
#include "gui/editor/gw-editor-fixture.h"

static guint64 unedited_revision;

static void
note (Editor *editor, const char *name)
{
  gw_wait_until (!gw_document_has_backlog (editor->document));
  gw_wait_until (gw_validator_get_report (editor->validator) != nullptr);
  gw_stalls_wait (gw_validator_get_answer (editor->validator) != nullptr);
  gw_stalls_note (editor->view, name);
}

/* A document counts as modified sooner, while the edit is still being made. */
static gboolean
is_edited (Editor *editor)
{
  return gw_document_get_revision (editor->document) != unedited_revision;
}

/* Then takes it back, so that each edit starts from the same level. */
static void
note_edit (Editor *editor, const char *name)
{
  note (editor, name);
  while (gw_document_get_can_undo (editor->document))
    {
      gw_document_undo (editor->document);
      note (editor, "undo");
    }
}

static void
time_keys (Editor *editor, const char *name, const char *keys)
{
  gw_gui_keys (keys);
  gw_wait_until (is_edited (editor));
  note_edit (editor, name);
}

static void
time_drag (Editor *editor, const char *name, const char *keys, GwPoint from, GwPoint to)
{
  gw_gui_keys (keys);
  editor_point_at (editor, from.x, from.y);
  gw_gui_press (GDK_BUTTON_PRIMARY);
  for (int i = 1; i <= 4; i++)
    editor_point_at (editor, from.x + (to.x - from.x) * i / 4, from.y + (to.y - from.y) * i / 4);
  gw_gui_release (GDK_BUTTON_PRIMARY);
  gw_wait_until (is_edited (editor));
  note_edit (editor, name);
}

/* A link puzzle has none, and gives its last cell. */
static int
find_floor (const GwBoard *board)
{
  int cell = gw_board_n_cells (board) / 2;

  while (cell + 1 < gw_board_n_cells (board) && !gw_cell_is_empty (gw_board_get (board, cell)))
    cell++;
  return cell;
}

static void
time_tools (Editor *editor, GwPoint near, GwPoint far)
{
  time_drag (editor, "pencil", "b 1", near, far);
  time_drag (editor, "rectangle", "r", near, far);
  time_drag (editor, "filled rectangle", "shift+r", near, far);
  gtk_widget_activate_action (editor->view, "editor.go-to", "i",
                              find_floor (editor_get_level (editor)->board));
  time_keys (editor, "flood with wall", "f space");
  time_keys (editor, "flood with exits or boxes", "4 space");
}

static void
time_selection (Editor *editor, GwPoint near, GwPoint far)
{
  static const char *const edits[][2] = {
    { "move a selection", "alt+Down" },
    { "turn a selection", "period" },
    { "cut", "ctrl+x" },
    { "crop", "ctrl+shift+x" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      gw_gui_keys ("Escape m");
      editor_drag (editor, near, far, GDK_BUTTON_PRIMARY);
      time_keys (editor, edits[i][0], edits[i][1]);
    }
  time_keys (editor, "select all and erase", "ctrl+a Delete");
  gtk_widget_activate_action (editor->view, "editor.go-to", "i", 0);
  time_keys (editor, "paste", "Escape ctrl+v");
  gw_gui_keys ("Escape");
}

static void
time_overlays (Editor *editor)
{
  const GwOverlay *overlay = editor_get_level (editor)->rules->overlays;

  for (; overlay != nullptr && overlay->label != nullptr; overlay++)
    {
      GtkWidget *check = gtk_widget_get_parent (gw_gui_find_text (editor->view, overlay->label));

      gtk_check_button_set_active (GTK_CHECK_BUTTON (check), TRUE);
      gw_stalls_wait (FALSE);
      gw_editor_view_zoom (GW_EDITOR_VIEW (editor->view), 1);
      note (editor, "overlays");
      gtk_check_button_set_active (GTK_CHECK_BUTTON (check), FALSE);
      gw_editor_view_zoom (GW_EDITOR_VIEW (editor->view), 0);
    }
}

static void
time_commands (Editor *editor)
{
  const GwCommand *commands = editor_get_level (editor)->rules->commands;

  for (int i = 0; commands != nullptr && commands[i].label != nullptr; i++)
    {
      gtk_widget_activate_action (editor->view, "canvas.command", "i", i);
      gw_stalls_wait (is_edited (editor));
      note_edit (editor, "the game's commands");
    }
}

static void
time_generating (Editor *editor)
{
  gw_gui_keys ("ctrl+a ctrl+g");
  gw_wait_until (!gtk_window_is_active (editor->window));
  gw_stalls_wait (FALSE);
  gw_gui_keys ("Return");
  gw_stalls_wait (is_edited (editor));
  note_edit (editor, "generate into the level");
  if (!gtk_window_is_active (editor->window))
    gw_gui_keys ("Escape");
}

static void
time_editor (GwLevel *level)
{
  GwCollection *collection = gw_collection_new (level->rules);
  int side = level->board->width;
  GwPoint near = { side / 8, side / 8 };
  GwPoint far = { side * 7 / 8, side * 3 / 4 };

  g_ptr_array_add (collection->levels, level);

  g_autoptr (Editor) editor = editor_open_collection (collection);

  unedited_revision = gw_document_get_revision (editor->document);
  gtk_window_maximize (editor->window);
  gw_wait_until (gtk_window_is_maximized (editor->window));
  note (editor, "open, and the verdict");
  time_tools (editor, near, far);
  time_selection (editor, near, far);
  time_keys (editor, "delete a row", "ctrl+Delete");
  time_keys (editor, "insert a column", "ctrl+shift+Delete ctrl+Right");
  time_keys (editor, "turn the level", "period");
  time_keys (editor, "flip the level", "h");
  time_keys (editor, "draw during an edit", "b 1 period h space Right space ctrl+a");
  gw_gui_keys ("Escape ctrl+shift+c");
  wait_for_text (editor, "Level copied");
  time_keys (editor, "copy and paste a level", "ctrl+shift+v");
  time_keys (editor, "type a title", "F2 a b c Return");
  gw_document_reframe (editor->document, (GwRect){ 0, 0, side / 2, side });
  note_edit (editor, "resize");
  time_overlays (editor);
  time_commands (editor);
  time_generating (editor);
}

int
main (int argc, char **argv)
{
  editor_test_init (&argc, &argv);
  return gw_stalls_run (argc, argv, time_editor);
}

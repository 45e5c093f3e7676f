#include "app/editor/gw-canvas-actions.h"

#include "app/editor/gw-editor-widgets.h"
#include "app/gw-document-actions.h"

typedef struct
{
  const char *name; /* nullptr ends a table */
  int value;
} Name;

static const Name mirrors[] = {
  { "none", GW_MIRROR_NONE },
  { "left-right", GW_MIRROR_LEFT_RIGHT },
  { "top-bottom", GW_MIRROR_TOP_BOTTOM },
  { "both", GW_MIRROR_BOTH },
  { "half-turn", GW_MIRROR_HALF_TURN },
  { nullptr },
};

static const Name turns[] = {
  { "clockwise", GW_TURN_CLOCKWISE },
  { "anticlockwise", GW_TURN_ANTICLOCKWISE },
  { "flip-x", GW_TURN_FLIP_X },
  { "flip-y", GW_TURN_FLIP_Y },
  { nullptr },
};

static const Name directions[] = {
  { "left", GW_LEFT }, { "up", GW_UP }, { "right", GW_RIGHT }, { "down", GW_DOWN }, { nullptr },
};

static const GwKey keys[] = {
  { "bracketleft", "canvas.step-brush(-1)" },
  { "bracketright", "canvas.step-brush(1)" },
  { "x", "canvas.next-mirror" },
  { "period", "canvas.turn::clockwise" },
  { "comma", "canvas.turn::anticlockwise" },
  { "h", "canvas.turn::flip-x" },
  { "v", "canvas.turn::flip-y" },
  { "<Control>a", "canvas.select-all" },
  { "<Control><Shift>x", "canvas.crop" },
  { nullptr },
};

static int
value_of (const Name *names, GVariant *name)
{
  while (names->name != nullptr && !g_str_equal (names->name, g_variant_get_string (name, nullptr)))
    names++;
  return names->value;
}

static const Name *
find_mirror (GwMirror mirror)
{
  const Name *entry = mirrors;

  while (entry->value != (int) mirror)
    entry++;
  return entry;
}

static GwDocument *
get_document (gpointer canvas)
{
  return gw_canvas_get_document (canvas);
}

static int
get_brush_index (GwCanvas *canvas)
{
  return (int) (gw_canvas_get_brush (canvas) - gw_canvas_get_rules (canvas)->palette);
}

static void
delete_lines (GwCanvas *canvas, GwAxis axis)
{
  gw_canvas_alter (canvas,
                   (GwAlteration){ GW_ALTER_DELETE, gw_canvas_get_cursor (canvas), .axis = axis });
}

static void
on_tool (GSimpleAction *action, GVariant *name, gpointer canvas)
{
  for (const GwTool *const *tool = gw_tools; *tool != nullptr; tool++)
    if (g_str_equal ((*tool)->name, g_variant_get_string (name, nullptr)))
      gw_canvas_choose_tool (canvas, *tool);
}

static void
on_brush (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  int index = g_variant_get_int32 (parameter);

  if (index >= 0 && index < gw_canvas_count_brushes (canvas))
    gw_canvas_choose_brush (canvas, index);
}

static void
on_step_brush (GSimpleAction *action, GVariant *step, gpointer canvas)
{
  int count = gw_canvas_count_brushes (canvas);
  int index = get_brush_index (canvas) + g_variant_get_int32 (step);

  gw_canvas_choose_brush (canvas, index < 0 ? count - 1 : index < count ? index : 0);
}

static void
on_mirror (GSimpleAction *action, GVariant *name, gpointer canvas)
{
  gw_canvas_choose_mirror (canvas, (GwMirror) value_of (mirrors, name));
}

/* The table's end has the value of no mirror. */
static void
on_next_mirror (GSimpleAction *action, GVariant *unused, gpointer canvas)
{
  gw_canvas_choose_mirror (canvas, (GwMirror) find_mirror (gw_canvas_get_mirror (canvas))[1].value);
}

static void
on_turn (GSimpleAction *action, GVariant *name, gpointer canvas)
{
  gw_canvas_alter (canvas,
                   (GwAlteration){ GW_ALTER_TURN, .turn = (GwTurn) value_of (turns, name) });
}

static void
on_nudge (GSimpleAction *action, GVariant *name, gpointer canvas)
{
  GwDirection direction = (GwDirection) value_of (directions, name);
  GwPoint cursor = gw_canvas_get_cursor (canvas);

  if (gw_canvas_has_selection (canvas))
    {
      gw_canvas_alter (canvas,
                       (GwAlteration){ GW_ALTER_MOVE, gw_point_step ((GwPoint){}, direction) });
      return;
    }

  /* The piece lands when Alt is let go, so that it passes over what lies on its way. */
  if (gw_canvas_get_gesture (canvas) == nullptr)
    gw_canvas_press (canvas, cursor, GW_GESTURE_CARRIES);
  gw_canvas_move_cursor (canvas, gw_point_step (cursor, direction));
}

static void
on_select_all (GSimpleAction *action, GVariant *unused, gpointer canvas)
{
  const GwBoard *board = gw_canvas_get_board (canvas);
  GwRect content = gw_board_get_content (board);

  gw_canvas_choose_tool (canvas, &gw_select_tool);
  gw_canvas_select (canvas, gw_rect_is_empty (content) ? gw_board_rect (board) : content);
}

static void
on_crop (GSimpleAction *action, GVariant *unused, gpointer canvas)
{
  gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_CROP });
}

static void
on_insert (GSimpleAction *action, GVariant *name, gpointer canvas)
{
  gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_INSERT, gw_canvas_get_cursor (canvas),
                                           .side = (GwDirection) value_of (directions, name) });
}

static void
on_delete_rows (GSimpleAction *action, GVariant *unused, gpointer canvas)
{
  delete_lines (canvas, GW_AXIS_ROWS);
}

static void
on_delete_columns (GSimpleAction *action, GVariant *unused, gpointer canvas)
{
  delete_lines (canvas, GW_AXIS_COLUMNS);
}

static void
on_command (GSimpleAction *action, GVariant *index, gpointer canvas)
{
  const GwCommand *commands = gw_canvas_get_rules (canvas)->commands;

  for (int i = 0; commands != nullptr && commands[i].label != nullptr; i++)
    if (i == g_variant_get_int32 (index))
      gw_canvas_alter (canvas, (GwAlteration){ GW_ALTER_RUN, .command = &commands[i] });
}

static void
set_state (GActionMap *actions, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)), state);
}

static void
on_chosen (GwCanvas *canvas, GActionMap *actions)
{
  set_state (actions, "tool", g_variant_new_string (gw_canvas_get_tool (canvas)->name));
  set_state (actions, "brush", g_variant_new_int32 (get_brush_index (canvas)));
  set_state (actions, "mirror",
             g_variant_new_string (gw_mirror_get_name (gw_canvas_get_mirror (canvas))));
}

static void
add_choice_keys (GtkEventController *shortcuts)
{
  for (const GwTool *const *tool = gw_tools; *tool != nullptr; tool++)
    {
      g_autofree char *action = g_strconcat ("canvas.tool::", (*tool)->name, nullptr);

      gw_keys_add (shortcuts, (GwKey[]){ { (*tool)->key, action }, { nullptr } });
    }
  for (int i = 0; i < GW_N_BRUSH_KEYS; i++)
    {
      g_autofree char *trigger = g_strdup_printf ("%d|KP_%d", (i + 1) % 10, (i + 1) % 10);
      g_autofree char *action = g_strdup_printf ("canvas.brush(%d)", i);

      gw_keys_add (shortcuts, (GwKey[]){ { trigger, action }, { nullptr } });
    }
}

void
gw_canvas_actions_install (GtkWidget *widget, GtkEventController *shortcuts, GwCanvas *canvas)
{
  static const GActionEntry entries[] = {
    { "tool", on_tool, "s", "''" },
    { "brush", on_brush, "i", "0" },
    { "step-brush", on_step_brush, "i" },
    { "mirror", on_mirror, "s", "''" },
    { "next-mirror", on_next_mirror },
    { "turn", on_turn, "s" },
    { "nudge", on_nudge, "s" },
    { "select-all", on_select_all },
    { "crop", on_crop },
    { "insert", on_insert, "s" },
    { "delete-rows", on_delete_rows },
    { "delete-columns", on_delete_columns },
    { "command", on_command, "i" },
  };
  GActionMap *actions = gw_document_actions_install (
      "canvas", entries, G_N_ELEMENTS (entries), (GwActionContext){ widget, canvas, get_document });

  g_signal_connect_object (canvas, "chosen", G_CALLBACK (on_chosen), actions, G_CONNECT_DEFAULT);
  on_chosen (canvas, actions);
  gw_keys_add (shortcuts, keys);
  add_choice_keys (shortcuts);
}

const char *
gw_mirror_get_name (GwMirror mirror)
{
  return find_mirror (mirror)->name;
}

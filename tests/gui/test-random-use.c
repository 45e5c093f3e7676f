/* Thousands of random keys, drags and commands in the real window, with warnings fatal. Whatever
 * they did, it must save and reopen the same, undo to the bytes that were opened, and leak nothing.
 *
 * With -m thorough it runs ten times as long, from the test's own --seed. */

#include "app/board/gw-board-view.h"
#include "formats/gw-reader.h"
#include "formats/gw-writer.h"
#include "games/gw-registry.h"
#include "gui/window/gw-gui-shell.h"

constexpr int N_WINDOWS = 2;
constexpr int N_ROUNDS = 15;
constexpr int KEYS_A_ROUND = 30;
constexpr int KEYS_IN_THE_LIST = 8;

#define ARROWS "Left Up Right Down Left Up Right Down Left Up Right Down "
#define EVERYWHERE                                                                                 \
  "F5 ctrl+z ctrl+shift+z Prior Next ctrl+plus ctrl+minus ctrl+0 ctrl+c ctrl+shift+c ctrl+v "

static const char editing_keys[] = ARROWS EVERYWHERE
    "space space space space 1 2 3 4 5 b l r f e m i x Delete Escape period comma shift+Right "
    "shift+Down alt+Left alt+Up "
    "ctrl+Left ctrl+Down ctrl+Delete ctrl+shift+Delete ctrl+shift+x ctrl+a ctrl+x ctrl+k";
static const char playing_keys[] =
    ARROWS ARROWS EVERYWHERE "space space space BackSpace shift+BackSpace shift+Left shift+Down "
                             "Home End ctrl+r h shift+h b p p";
static const char listing_keys[] =
    "Up Down Up Down shift+Up shift+Down Home End Insert Delete alt+Up "
    "alt+Down ctrl+d ctrl+x ctrl+c ctrl+v ctrl+z ctrl+z Prior Next F5";
static const char *const queries[] = { "", "", "", "2", "no such level" };

/* None opens a dialog. One that is not on show does nothing. */
static const char *const commands[] = {
  "levels.add",       "levels.duplicate", "levels.delete",   "levels.move-up",
  "levels.move-down", "levels.check-all", "levels.sort",     "levels.find-duplicates",
  "levels.show-all",  "play.reversed",    "play.shuffle",    "play.next",
  "play.keep",        "history.play",     "win.switch-mode", "win.switch-mode",
  "win.show-list",
};

static GwRandom chance;
static GSList *watched;

static void
on_finalized (gpointer object)
{
  watched = g_slist_remove (watched, object);
}

/* LeakSanitizer misses most objects, since GObject points to whatever has a signal handler. */
static void
watch (gpointer object)
{
  watched = g_slist_prepend (watched, object);
  g_object_set_data_full (object, "gw-watched", object, on_finalized);
}

static void
watch_widgets (GtkWidget *widget)
{
  /* The display keeps this one. */
  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkTooltipWindow"))
    return;
  watch (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr;
       child = gtk_widget_get_next_sibling (child))
    watch_widgets (child);
}

static gboolean
activate_anywhere (GtkWidget *widget, const char *command)
{
  if (gtk_widget_activate_action (widget, command, nullptr))
    return TRUE;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && activate_anywhere (child, command))
      return TRUE;
  return FALSE;
}

static void
press_some_of (const char *choice, int count)
{
  g_auto (GStrv) keys = g_strsplit (choice, " ", -1);
  g_autoptr (GString) chosen = g_string_new ("--delay 1");

  for (int i = 0; i < count; i++)
    g_string_append_printf (chosen, " %s",
                            keys[gw_random_below (&chance, (int) g_strv_length (keys))]);
  gw_gui_keys (chosen->str);
}

static void
press_keys (GwWindow *window)
{
  gtk_widget_grab_focus (GTK_WIDGET (gw_window_get_workspace (window)));
  press_some_of (gw_shell_get_mode (window) == GW_MODE_EDIT ? editing_keys : playing_keys,
                 KEYS_A_ROUND);
}

static void
use_the_list (GwWindow *window)
{
  GtkWidget *list = gw_gui_find (window, GTK_TYPE_LIST_VIEW);
  GtkEditable *search = gw_gui_find (window, GTK_TYPE_SEARCH_ENTRY);

  if (list == nullptr || search == nullptr)
    return;
  gtk_editable_set_text (search, queries[gw_random_below (&chance, G_N_ELEMENTS (queries))]);
  if (gtk_widget_child_focus (list, GTK_DIR_TAB_FORWARD))
    press_some_of (listing_keys, KEYS_IN_THE_LIST);
}

/* By way of the window, since the last keys may yet hide @view. */
static void
point_at_random (GwWindow *window, GtkWidget *view)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (view, GTK_WIDGET (window), &bounds));
  gw_gui_move_to (
      window, bounds.origin.x + (float) gw_random_below (&chance, gtk_widget_get_width (view)),
      bounds.origin.y + (float) gw_random_below (&chance, gtk_widget_get_height (view) / 2));
}

static void
drag (GwWindow *window)
{
  int button = 1 + gw_random_below (&chance, 5) % 3;

  gw_gui_settle (GTK_WIDGET (window));

  GtkWidget *view = gw_gui_find (window, GW_TYPE_BOARD_VIEW);

  if (view == nullptr)
    return;
  point_at_random (window, view);
  gw_gui_press (button);
  /* Keys in the middle of a drag are the likeliest to find a fault. */
  if (gw_random_below (&chance, 3) == 0)
    press_keys (window);
  point_at_random (window, GTK_WIDGET (gw_window_get_workspace (window)));
  gw_gui_release (button);
}

static GBytes *
write_out (const GwCollection *collection)
{
  return gw_write_bytes (collection, collection->rules->formats[0], GW_WRITE_DEFAULT, nullptr,
                         nullptr);
}

static GBytes *
make_levels (const GwRules *rules)
{
  g_autoptr (GwCollection) collection = gw_collection_new (rules);

  for (int i = 0; i < 4; i++)
    {
      g_autoptr (GwBoard) board = gw_test_generate (rules, gw_random_next (&chance));

      g_ptr_array_add (collection->levels, gw_level_new (rules, board));
    }
  return write_out (collection);
}

static void
assert_reopens (const GwCollection *collection)
{
  g_autoptr (GBytes) bytes = write_out (collection);
  g_autoptr (GwCollection) reopened = gw_read_bytes (bytes, nullptr, nullptr, nullptr, nullptr);

  g_assert_nonnull (reopened);
  g_assert_cmpuint (reopened->levels->len, ==, collection->levels->len);
  for (guint i = 0; i < collection->levels->len; i++)
    g_assert_true (gw_board_equal (gw_collection_get_level (reopened, i)->board,
                                   gw_collection_get_level (collection, i)->board));
}

static void
use_a_window (const GwRules *rules, GwMode mode)
{
  g_autoptr (GBytes) original = make_levels (rules);
  g_autofree char *text =
      g_strndup (g_bytes_get_data (original, nullptr), g_bytes_get_size (original));
  g_autofree char *name = g_strdup_printf ("%" G_GUINT64_FORMAT ".txt", gw_random_next (&chance));
  g_autoptr (GFile) file = gw_test_file (name, text);
  GwWindow *window = gw_shell_open (file, (GwStart){ mode });
  g_autoptr (GwDocument) document = g_object_ref (gw_shell_get_document (window));

  for (int round = 0; round < N_ROUNDS; round++)
    {
      /* As while a huge board is being edited, so that the round's input waits its turn. */
      gw_document_set_unsettled (document,
                                 round % 7 == 0 && gw_shell_get_mode (window) == GW_MODE_EDIT);
      press_keys (window);
      drag (window);
      if (round % 3 == 0)
        use_the_list (window);
      activate_anywhere (GTK_WIDGET (window),
                         commands[gw_random_below (&chance, G_N_ELEMENTS (commands))]);
      gw_document_set_unsettled (document, FALSE);
      gw_wait_until (!gw_document_has_backlog (document));
      assert_reopens (gw_document_get_collection (document));
    }
  /* With searches, replays and drafts still under way. */
  watch_widgets (GTK_WIDGET (window));
  watch (document);
  gw_shell_close_all ();

  for (guint64 before = GW_REVISION_NONE; before != gw_document_get_revision (document);
       gw_document_undo (document))
    before = gw_document_get_revision (document);

  g_autoptr (GBytes) undone = write_out (gw_document_get_collection (document));

  g_assert_true (g_bytes_equal (undone, original));
}

static void
test_random_use (gconstpointer rules)
{
  chance.state = g_test_thorough () ? (guint64) g_test_rand_int () : 1;
  for (int i = 0; i < N_WINDOWS * (g_test_thorough () ? 10 : 1); i++)
    use_a_window (rules, i % 2 == 0 ? GW_MODE_EDIT : GW_MODE_PLAY);
  for (gint64 since = g_get_monotonic_time (); watched != nullptr;)
    gw_test_keep_waiting (since, G_OBJECT_TYPE_NAME (watched->data));
}

/* Arrows lead from the win card to other buttons, and a menu or a dialog would swallow the keys. */
static gboolean
on_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_MENU_BUTTON (widget) || ADW_IS_HEADER_BAR (widget))
    gtk_widget_set_can_focus (widget, FALSE);
  return TRUE;
}

int
main (int argc, char **argv)
{
  gw_shell_init (&argc, &argv);
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_realize, nullptr,
                              nullptr);
  /* GTK 4.8 leaks when it reads an empty clipboard. */
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), "No level");
  for (const GwRules *const *game = gw_registry_get_games (); *game != nullptr; game++)
    {
      g_autofree char *path = g_strconcat ("/random-use/", (*game)->id, nullptr);

      g_test_add_data_func (path, *game, test_random_use);
    }
  return g_test_run ();
}

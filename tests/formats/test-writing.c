/* The exact text that edits and conversions give. */

#include "formats/gw-files.h"

static void
redraw (GwCollection *collection, guint index, const char *rows)
{
  GwLevel *level = gw_collection_edit_level (collection, index);

  gw_board_unref (level->board);
  level->board = gw_test_board (collection->rules->id, rows);
}

static void
assert_text (const GwCollection *collection,
             const char *format,
             guint n_warnings,
             const char *wanted)
{
  g_autoptr (GPtrArray) warnings = gw_warnings_new ();
  g_autofree char *text = gw_test_write (collection, format, warnings);

  g_assert_cmpstr (text, ==, wanted);
  g_assert_cmpuint (warnings->len, ==, n_warnings);
}

static void
test_new_file (void)
{
  g_autoptr (GwCollection) collection =
      gw_test_collection ("sokoban", "#####|#@$.#|#####", "| ###| #@#| ###", "  | @", nullptr);
  GwLevel *level = gw_collection_edit_level (collection, 0);

  gw_info_set_field (&collection->info.title, "Set");
  gw_info_set_field (&level->info.title, "One");
  gw_info_set_field (&level->info.notes, "Date: now\nrRR\nComment-End:");
  g_ptr_array_add (level->records, gw_record_new_solution ("R"));
  assert_text (
      collection, "sok", 0,
      "Title: Set\n\n" ROOM
      "Title: One\nDate: now\nComment:\nrRR\n Comment-End:\nComment-End:\n\nSolution\nR\n\n"
      "###\n#@#\n###\nMargins: 1 1 0 0\n\nBoard: 2x2\n--\n-@\n");
}

static void
test_run_lengths (void)
{
  g_autoptr (GwCollection) collection =
      gw_test_read ("#######\n#@   $.\n#######\nSolution\nrrrR\n", nullptr, nullptr);
  g_autoptr (GBytes) bytes = gw_write_bytes (collection, collection->origin->format,
                                             GW_WRITE_RUN_LENGTHS, nullptr, nullptr);
  g_autofree char *text = gw_span_dup (gw_span_of_bytes (bytes));

  g_assert_cmpstr (text, ==, "7#|#@3-$.|7#\n\nSolution\n3rR\n");
}

static void
test_edit_stays_in_its_lines (void)
{
  g_autoptr (GwCollection) collection =
      gw_test_read ("\xef\xbb\xbf; 1\r\n\r\n######\r\n#@-$.#\r\n######\r\nODD:key \r\n:: "
                    "mine\r\n\r\nBad\r\n3l\r\n\r\n;2\r\n5#|#.$@#|5#",
                    nullptr, nullptr);
  GwLevel *level = gw_collection_edit_level (collection, 0);

  redraw (collection, 0, "######|# @$.#|######");
  gw_info_set_field (&level->info.title, "First");
  gw_info_set_field (&level->info.author, "Me");
  g_ptr_array_add (level->records, gw_record_new_solution ("R"));
  assert_text (collection, "sok", 0,
               "\xef\xbb\xbf; First\r\n\r\n######\r\n#-@$.#\r\n######\r\nAuthor: Me\r\nODD:key "
               "\r\n:: mine\r\n\r\n"
               "Bad\r\n3l\r\n\r\nSolution\r\nR\r\n\r\n;2\r\n5#|#.$@#|5#");
}

static void
test_note_stays_with_its_level (void)
{
  g_autoptr (GwCollection) collection =
      gw_test_read (ROOM "\nTwo\n" OTHER_ROOM "\na note\n", nullptr, nullptr);

  g_ptr_array_add (collection->levels, g_ptr_array_steal_index (collection->levels, 0));
  assert_text (collection, "sok", 0, "Two\n" OTHER_ROOM "\na note\n::\n\n" ROOM "\n");
}

static void
test_game_is_named_when_needed (void)
{
  g_autoptr (GwCollection) collection = gw_test_read ("#####\n#S E#\n#####\n", nullptr, nullptr);

  redraw (collection, 0, "#####|#E S#|#####");
  assert_text (collection, "maze", 0, "#####\n#E S#\n#####\n");
  redraw (collection, 0, "#####|#   #|#####");
  assert_text (collection, "maze", 0, "Game: Maze\n\n#####\n#   #\n#####\n");
}

static void
test_encodings_never_mix (void)
{
  g_autoptr (GwCollection) named = gw_test_read (ROOM "Title: Caf\xe9\n", "ISO-8859-1", nullptr);
  g_autoptr (GwCollection) unnamed = gw_test_read (ROOM "Title: Caf\xe9\n", nullptr, nullptr);

  gw_info_set_field (&gw_collection_edit_level (named, 0)->info.author, "Zoë");
  assert_text (named, "sok", 0, ROOM "Title: Caf\xe9\nAuthor: Zo\xeb\n");
  gw_info_set_field (&gw_collection_edit_level (named, 0)->info.author, "第");
  assert_text (named, "sok", 1, ROOM "Title: Café\nAuthor: 第\n");

  gw_info_set_field (&gw_collection_edit_level (unnamed, 0)->info.author, "Zoe");
  assert_text (unnamed, "sok", 0, ROOM "Title: Caf\xe9\nAuthor: Zoe\n");
  gw_info_set_field (&gw_collection_edit_level (unnamed, 0)->info.author, "Zoë");
  assert_text (unnamed, "sok", 1, ROOM "Title: Caf\xef\xbf\xbd\nAuthor: Zoë\n");
}

static void
test_slc_keeps_all_it_held (void)
{
  g_autoptr (GwCollection) collection =
      gw_test_read ("<?xml version='1.0' encoding='ISO-8859-1'?>\n<SokobanLevels><Odd>\xe9</Odd>\n"
                    "<LevelCollection MaxWidth='1'><!-- c -->\n <Level Id='a' Stars='3' "
                    "Width='1'>\n  <L>#</L>\n  <Best/></Level>\n</LevelCollection></SokobanLevels>",
                    nullptr, nullptr);

  redraw (collection, 0, "##|#@");
  gw_info_set_field (&gw_collection_edit_level (collection, 0)->info.title, "<第>");
  assert_text (collection, "slc", 1,
               "<?xml version='1.0' encoding='UTF-8'?>\n<SokobanLevels><Odd>é</Odd>\n"
               "<LevelCollection MaxWidth='2'><!-- c -->\n <Level Id='&lt;第&gt;' Stars='3' "
               "Width='2' Height=\"2\">\n"
               "  <L>##</L>\n  <L>#@</L>\n  <Best/></Level>\n</LevelCollection></SokobanLevels>");
}

static void
test_losses_are_named (void)
{
  g_autoptr (GwCollection) solved = gw_test_read (ROOM "a note\n\nSolution\nR\n", nullptr, nullptr);
  g_autoptr (GwCollection) maze = gw_test_collection ("maze", "#S#|# E", nullptr);
  g_autoptr (GPtrArray) warnings = gw_warnings_new ();

  g_free (gw_test_write (solved, "slc", warnings));
  g_assert_cmpuint (warnings->len, ==, 2);
  assert_text (maze, "matrix", 0, "1 0 1\n1 0 0\n");
  redraw (maze, 0, "#E#|# S");
  assert_text (maze, "csv", 1, "1,0,1\n1,0,0\n");
  assert_text (maze, "map", 1, "type octile\nheight 2\nwidth 3\nmap\n@.@\n@..\n");
}

static void
test_text_never_passes_for_gzip (void)
{
  const char *const encodings[] = { nullptr, "ISO-8859-1" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_autoptr (GwCollection) collection =
          gw_test_read (ROOM "\n\x1f\x8b title\n" ROOM, encodings[i], nullptr);

      g_ptr_array_remove_index (collection->levels, 0);

      g_autofree char *text = gw_test_write (collection, "sok", nullptr);
      g_autoptr (GwCollection) reopened = gw_test_read (text, encodings[i], nullptr);

      g_assert_true (gw_collection_equal (collection, reopened));
    }
}

static void
test_stray_declaration_is_a_note (void)
{
  g_autoptr (GwCollection) collection = gw_test_read (
      "<?xml version='1.0' encoding='ISO-8859-1'?>\n\n" ROOM "Title: Café\n", nullptr, nullptr);

  g_assert_cmpstr (gw_collection_get_level (collection, 0)->info.title, ==, "Café");
}

static void
test_unclosed_declaration_is_none (void)
{
  g_autoptr (GwCollection) collection =
      gw_test_read ("<?xml version='1.0'><SokobanLevels encoding='ISO-8859-1'><LevelCollection>"
                    "<Level Id='Café'><L>#@$.#</L></Level><?x?></LevelCollection></SokobanLevels>",
                    nullptr, nullptr);

  g_assert_cmpstr (gw_collection_get_level (collection, 0)->info.title, ==, "Café");
}

static void
test_format_follows_name (void)
{
  g_autoptr (GwCollection) matrix = gw_test_read ("101\n101\n", nullptr, nullptr);
  GwWriteFlags flags = GW_WRITE_DEFAULT;

  g_assert_true (gw_format_for_file (matrix, "a.txt", &flags) == matrix->origin->format);
  g_assert_cmpint (flags, ==, GW_WRITE_DEFAULT);
  g_assert_cmpstr (gw_format_for_file (matrix, "a.MAZE.gz", &flags)->name, ==, "maze");
  g_assert_cmpint (flags, ==, GW_WRITE_GZIP);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/writing/new-file", test_new_file);
  g_test_add_func ("/writing/run-lengths", test_run_lengths);
  g_test_add_func ("/writing/edit-stays-in-its-lines", test_edit_stays_in_its_lines);
  g_test_add_func ("/writing/note-stays-with-its-level", test_note_stays_with_its_level);
  g_test_add_func ("/writing/game-is-named-when-needed", test_game_is_named_when_needed);
  g_test_add_func ("/writing/encodings-never-mix", test_encodings_never_mix);
  g_test_add_func ("/writing/slc-keeps-all-it-held", test_slc_keeps_all_it_held);
  g_test_add_func ("/writing/text-never-passes-for-gzip", test_text_never_passes_for_gzip);
  g_test_add_func ("/writing/stray-declaration-is-a-note", test_stray_declaration_is_a_note);
  g_test_add_func ("/writing/unclosed-declaration-is-none", test_unclosed_declaration_is_none);
  g_test_add_func ("/writing/losses-are-named", test_losses_are_named);
  g_test_add_func ("/writing/format-follows-name", test_format_follows_name);
  return g_test_run ();
}

#include "cli/gw-call.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/gw-terminal.h"
#include "formats/gw-file.h"
#include "formats/gw-reader.h"
#include "formats/gw-writer.h"
#include "games/gw-registry.h"

static gboolean
is_standard_stream (const char *name)
{
  return g_strcmp0 (name, "-") == 0;
}

static void
complain_of (const char *name, int line, const char *message, gboolean needs_encoding)
{
  g_autofree char *place = line > 0 ? g_strdup_printf ("%s:%d", name, line) : g_strdup (name);

  if (needs_encoding)
    gw_terminal_complain (
        _ ("%s: %s (name its encoding, as in --encoding GB18030 or --encoding ISO-8859-1)"), place,
        message);
  else
    gw_terminal_complain ("%s: %s", place, message);
}

/* Returns FALSE if there is an @error. */
static gboolean
tell (GwCall *call, const char *name, const GPtrArray *warnings, const GError *error)
{
  for (guint i = 0; warnings != NULL && i < warnings->len; i++)
    {
      const GwWarning *warning = g_ptr_array_index (warnings, i);

      complain_of (name, warning->line, warning->message, warning->kind == GW_WARNING_ENCODING);
    }
  if (error == NULL)
    return TRUE;
  complain_of (name, 0, error->message, error->domain == G_CONVERT_ERROR);
  gw_call_note (call, GW_EXIT_MISUSE);
  return FALSE;
}

static gboolean
choose_levels (GwCall *call)
{
  guint total = call->collection->levels->len;
  guint64 first = 1;
  guint64 last = total;

  if (call->range != NULL)
    {
      g_auto (GStrv) ends = g_strsplit (call->range, "-", 2);

      if (ends[0] == NULL || !g_ascii_string_to_unsigned (ends[0], 10, 1, total, &first, NULL) ||
          !g_ascii_string_to_unsigned (ends[ends[1] != NULL], 10, first, total, &last, NULL))
        return gw_call_refuse (call,
                               _ ("--level takes N or A-B, from 1 to %u in this file, not “%s”"),
                               total, call->range);
    }
  call->first = (guint) first - 1;
  call->n_levels = (guint) (last - first) + 1;
  return TRUE;
}

static char *
dup_file_id (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);

  return info != NULL ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
}

static gboolean
is_input (GwCall *call, GFile *file)
{
  g_autofree char *input_id = call->input != NULL ? dup_file_id (call->input) : NULL;
  g_autofree char *id = dup_file_id (file);

  return input_id != NULL && g_strcmp0 (input_id, id) == 0;
}

static gboolean
has_extension_of (const GwRules *rules, const char *name)
{
  for (const GwFormat *const *format = rules->formats; *format != NULL; format++)
    if (gw_format_has_extension (*format, name))
      return TRUE;
  return FALSE;
}

static gboolean
is_named_for_another_game (const GwRules *rules, const char *name)
{
  for (const GwRules *const *game = gw_registry_get_games (); *game != NULL; game++)
    if (has_extension_of (*game, name))
      return !has_extension_of (rules, name);
  return FALSE;
}

static const GwFormat *
choose_format (GwCall *call, GwWriteFlags *flags)
{
  const GwRules *rules = call->collection->rules;
  const char *name = gw_call_writes_to_stdout (call) ? NULL : call->output;
  const GwFormat *format = gw_format_for_file (call->collection, name, flags);

  if (call->run_lengths)
    *flags |= GW_WRITE_RUN_LENGTHS;
  if (call->format_name != NULL)
    format = gw_format_find (rules, call->format_name);
  else if (is_named_for_another_game (rules, name))
    format = NULL;
  if (format != NULL)
    return format;

  g_autoptr (GString) names = g_string_new (rules->formats[0]->name);

  for (const GwFormat *const *other = rules->formats + 1; *other != NULL; other++)
    g_string_append_printf (names, ", %s", (*other)->name);
  gw_call_refuse (call, _ ("“%s” is not a format for this game; use one of: %s"),
                  call->format_name != NULL ? call->format_name : name, names->str);
  return NULL;
}

void
gw_call_clear (GwCall *call)
{
  g_strfreev (call->words);
  g_option_context_free (call->context);
  g_free (call->range);
  g_free (call->encoding);
  g_free (call->output);
  g_free (call->format_name);
  g_clear_pointer (&call->collection, gw_collection_free);
  g_clear_object (&call->input);
  g_free (call->etag);
}

void
gw_call_note (GwCall *call, GwExit status)
{
  static const int badness[] = {
    [GW_EXIT_UNDECIDED] = 1, [GW_EXIT_FAILED] = 2, [GW_EXIT_MISUSE] = 3
  };

  if (badness[status] > badness[call->status])
    call->status = status;
}

gboolean
gw_call_refuse (GwCall *call, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  gw_terminal_complain ("%s", message);
  gw_call_note (call, GW_EXIT_MISUSE);
  return FALSE;
}

void
gw_call_add_options (GwCall *call, const GOptionEntry *entries)
{
  g_option_context_add_main_entries (call->context, entries, textdomain (NULL));
}

void
gw_call_add_format_options (GwCall *call)
{
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &call->format_name,
      N_ ("Write this format, whatever the extension"), N_ ("NAME") },
    { "run-lengths", 0, 0, G_OPTION_ARG_NONE, &call->run_lengths,
      N_ ("Write boards and moves with run lengths") },
    { NULL },
  };

  gw_call_add_options (call, entries);
}

gboolean
gw_call_parse (GwCall *call, guint n_operands)
{
  const GwSubcommand *subcommand = call->subcommand;
  g_auto (GStrv) operands = NULL;
  g_autoptr (GError) error = NULL;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &call->json, N_ ("Print one JSON object for each level") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands },
    { NULL },
  };

  gw_call_add_options (call, entries);
  if (!g_option_context_parse_strv (call->context, &call->words, &error))
    return gw_call_refuse (call, _ ("%s; see “gridwright-cli %s --help”"), error->message,
                           subcommand->name);
  if (operands == NULL || g_strv_length (operands) != n_operands)
    return gw_call_refuse (call, _ ("Usage: gridwright-cli %s %s [OPTION…]"), subcommand->name,
                           subcommand->operands);

  g_strfreev (call->words);
  call->words = g_steal_pointer (&operands);
  /* JSON is never translated. */
  if (call->json)
    setlocale (LC_MESSAGES, "C");
  return TRUE;
}

gboolean
gw_call_read_input (GwCall *call, const char *name)
{
  g_autoptr (GPtrArray) warnings = gw_warnings_new ();
  g_autoptr (GError) error = NULL;

  if (is_standard_stream (name))
    {
      g_autoptr (GInputStream) stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);
      g_autoptr (GBytes) bytes = gw_stream_load (stream, NULL, &error);

      if (bytes != NULL)
        call->collection = gw_read_bytes (bytes, NULL, call->encoding, warnings, &error);
      return tell (call, _ ("standard input"), warnings, error);
    }

  call->input = g_file_new_for_path (name);
  call->collection =
      gw_read_file (call->input, call->encoding, &call->etag, warnings, NULL, &error);
  return tell (call, name, warnings, error);
}

gboolean
gw_call_read (GwCall *call, guint n_operands)
{
  const GOptionEntry entries[] = {
    { "level", 'l', 0, G_OPTION_ARG_STRING, &call->range,
      N_ ("Only this level or range, counting from 1"), "N|A-B" },
    { "encoding", 0, 0, G_OPTION_ARG_STRING, &call->encoding,
      N_ ("The file’s text encoding, if it is not UTF-8"), N_ ("NAME") },
    { NULL },
  };

  gw_call_add_options (call, entries);
  return gw_call_parse (call, n_operands) && gw_call_read_input (call, call->words[0]) &&
         choose_levels (call);
}

const GwLevel *
gw_call_get_level (const GwCall *call, guint job)
{
  return gw_collection_get_level (call->collection, call->first + job);
}

void
gw_call_keep_chosen (GwCall *call)
{
  g_ptr_array_set_size (call->collection->levels, (int) (call->first + call->n_levels));
  g_ptr_array_remove_range (call->collection->levels, 0, call->first);
  call->first = 0;
}

gboolean
gw_call_check_output (GwCall *call)
{
  if (call->output == NULL)
    return TRUE;
  if (gw_call_writes_to_stdout (call))
    return !call->json ||
           gw_call_refuse (call, _ ("--json and the levels cannot both go to standard output"));

  g_autofree char *folder = g_path_get_dirname (call->output);

  return g_file_test (folder, G_FILE_TEST_IS_DIR) ||
         gw_call_refuse (call, _ ("%s: The folder does not exist"), call->output);
}

gboolean
gw_call_writes_to_stdout (const GwCall *call)
{
  return is_standard_stream (call->output);
}

gboolean
gw_call_write_bytes (GwCall *call, GBytes *bytes)
{
  if (gw_call_writes_to_stdout (call))
    {
      fwrite (g_bytes_get_data (bytes, NULL), 1, g_bytes_get_size (bytes), stdout);
      return TRUE;
    }

  g_autoptr (GFile) file = g_file_new_for_path (call->output);
  g_autoptr (GError) error = NULL;

  gw_file_save (file, bytes, is_input (call, file) ? call->etag : NULL, NULL, &error);
  return tell (call, call->output, NULL, error);
}

gboolean
gw_call_write_collection (GwCall *call)
{
  GwWriteFlags flags = GW_WRITE_DEFAULT;
  const GwFormat *format = choose_format (call, &flags);

  if (format == NULL)
    return FALSE;

  g_autoptr (GPtrArray) warnings = gw_warnings_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = gw_write_bytes (call->collection, format, flags, warnings, &error);
  g_autoptr (GFile) file = g_file_new_for_path (call->output);

  if (!tell (call, gw_call_writes_to_stdout (call) ? _ ("standard output") : call->output, warnings,
             error))
    return FALSE;
  if (gw_warnings_find (warnings, GW_WARNING_LOSS) != NULL && is_input (call, file))
    return gw_call_refuse (call,
                           _ ("%s: Not replaced, since that would be lost; write to another file"),
                           call->output);
  return gw_call_write_bytes (call, bytes);
}

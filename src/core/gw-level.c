#include "core/gw-level.h"

#include <string.h>
#include <strings.h>

#include "core/gw-judge.h"

static char *
copy_text (const char *text)
{
  return g_strdup (text != nullptr ? text : "");
}

static void
clear_record (gpointer data)
{
  GwRecord *record = data;

  g_free (record->title);
  g_free (record->moves);
  g_free (record->notes);
}

static gboolean
record_equal (const GwRecord *a, const GwRecord *b)
{
  return a == b || (g_str_equal (a->title, b->title) && g_str_equal (a->moves, b->moves) &&
                    g_str_equal (a->notes, b->notes));
}

static GwLevel *
level_new (const GwRules *rules, const GwBoard *board, GwInfo info, GPtrArray *records)
{
  static atomic_uint last_id;
  GwLevel *level = g_new0 (GwLevel, 1);

  level->id = atomic_fetch_add (&last_id, 1) + 1;
  level->rules = rules;
  level->board = gw_board_ref (board);
  level->info = info;
  level->records = records;
  g_atomic_ref_count_init (&level->references);
  return level;
}

GwInfo
gw_info_make (const char *title, const char *author, const char *notes)
{
  return (GwInfo){ copy_text (title), copy_text (author), copy_text (notes) };
}

GwInfo
gw_info_copy (const GwInfo *info)
{
  return gw_info_make (info->title, info->author, info->notes);
}

void
gw_info_clear (GwInfo *info)
{
  g_clear_pointer (&info->title, g_free);
  g_clear_pointer (&info->author, g_free);
  g_clear_pointer (&info->notes, g_free);
}

void
gw_info_set_field (char **field, const char *text)
{
  g_autofree char *old = *field;

  *field = copy_text (text);
}

gboolean
gw_info_equal (const GwInfo *a, const GwInfo *b)
{
  return g_str_equal (a->title, b->title) && g_str_equal (a->author, b->author) &&
         g_str_equal (a->notes, b->notes);
}

GwRecord *
gw_record_new (const char *title, const char *moves, const char *notes)
{
  GwRecord *record = g_atomic_rc_box_new (GwRecord);

  *record = (GwRecord){ copy_text (title), copy_text (moves), copy_text (notes) };
  return record;
}

GwRecord *
gw_record_new_solution (const char *moves)
{
  return gw_record_new ("Solution", moves, nullptr);
}

GwRecord *
gw_record_ref (GwRecord *record)
{
  return g_atomic_rc_box_acquire (record);
}

void
gw_record_unref (GwRecord *record)
{
  g_atomic_rc_box_release_full (record, clear_record);
}

gboolean
gw_record_is_saved_game (const GwRecord *record)
{
  return strpbrk (record->moves, "[*") != nullptr ||
         g_ascii_strncasecmp (record->title, "save", 4) == 0 ||
         g_ascii_strncasecmp (record->title, "snapshot", 8) == 0;
}

GPtrArray *
gw_records_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) gw_record_unref);
}

GPtrArray *
gw_records_copy (const GPtrArray *records)
{
  GPtrArray *copy = gw_records_new ();

  for (guint i = 0; i < records->len; i++)
    g_ptr_array_add (copy, gw_record_ref (g_ptr_array_index (records, i)));
  return copy;
}

GwLevel *
gw_level_new (const GwRules *rules, const GwBoard *board)
{
  return level_new (rules, board, gw_info_make (nullptr, nullptr, nullptr), gw_records_new ());
}

GwLevel *
gw_level_new_with_solution (const GwRules *rules, const GwBoard *board, const char *solution)
{
  GwLevel *level = gw_level_new (rules, board);

  if (solution != nullptr)
    g_ptr_array_add (level->records, gw_record_new_solution (solution));
  return level;
}

GwLevel *
gw_level_duplicate (const GwLevel *level)
{
  return level_new (level->rules, level->board, gw_info_copy (&level->info),
                    gw_records_copy (level->records));
}

GwLevel *
gw_level_ref (const GwLevel *level)
{
  GwLevel *shared = (GwLevel *) level;

  g_atomic_ref_count_inc (&shared->references);
  return shared;
}

void
gw_level_unref (GwLevel *level)
{
  if (!g_atomic_ref_count_dec (&level->references))
    return;
  gw_board_unref (level->board);
  gw_info_clear (&level->info);
  g_ptr_array_unref (level->records);
  g_free (level);
}

GwLevel *
gw_level_unshare (GwLevel **level)
{
  if (!g_atomic_ref_count_compare (&(*level)->references, 1))
    {
      g_autoptr (GwLevel) shared = *level;

      *level = gw_level_duplicate (shared);
      (*level)->id = shared->id;
    }
  return *level;
}

gboolean
gw_level_equal (const GwLevel *a, const GwLevel *b)
{
  if (a == b)
    return TRUE;
  if (a->records->len != b->records->len)
    return FALSE;
  for (guint i = 0; i < a->records->len; i++)
    if (!record_equal (g_ptr_array_index (a->records, i), g_ptr_array_index (b->records, i)))
      return FALSE;
  return gw_info_equal (&a->info, &b->info) && gw_board_equal (a->board, b->board);
}

GPtrArray *
gw_levels_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) gw_level_unref);
}

GStrv
gw_level_get_solutions (const GwLevel *level)
{
  g_autoptr (GStrvBuilder) solutions = g_strv_builder_new ();

  for (guint i = 0; i < level->records->len; i++)
    {
      const GwRecord *record = g_ptr_array_index (level->records, i);
      g_autoptr (GString) played = g_string_new (nullptr);

      if (gw_replay (level->rules, level->board, record->moves, played).won)
        g_strv_builder_add (solutions, played->str);
    }
  return g_strv_builder_end (solutions);
}

gboolean
gw_level_has_moves (const GwLevel *level, const char *moves)
{
  for (guint i = 0; i < level->records->len; i++)
    {
      const GwRecord *record = g_ptr_array_index (level->records, i);

      if (strcasecmp (record->moves, moves) == 0)
        return TRUE;
    }
  return FALSE;
}

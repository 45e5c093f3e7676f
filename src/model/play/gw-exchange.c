#include "model/play/gw-exchange.h"

#include <string.h>

#include "model/play/gw-progress-private.h"
#include "model/play/gw-store.h"

/* Other programs read these titles, so they are not translated. */
#define OWN_TITLE "Solution"
#define ASSISTED_TITLE "Solution (assisted)"

static GPtrArray *
find_wins (const GwLevel *level)
{
  GPtrArray *wins = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_result_free);

  for (guint i = 0; i < level->records->len; i++)
    {
      const GwRecord *record = g_ptr_array_index (level->records, i);
      g_autoptr (GwResult) result = g_new0 (GwResult, 1);

      result->moves = g_strdup (record->moves);
      result->assisted = strstr (record->title, ASSISTED_TITLE) != NULL;
      if (gw_result_verify (result, level->rules, level->board))
        g_ptr_array_add (wins, g_steal_pointer (&result));
    }
  return wins;
}

static gboolean
add_wins (GwStanding *standing, gpointer user_data)
{
  GPtrArray *wins = user_data;
  gboolean changed = FALSE;

  while (wins->len > 0)
    changed |= gw_standing_add_result (standing, g_ptr_array_steal_index (wins, 0));
  return changed;
}

static void
import_collection (const char *root, gpointer data, GError **trouble)
{
  const GwCollection *collection = g_task_get_task_data (data);
  gssize n_solved = 0;

  for (guint i = 0; i < collection->levels->len; i++)
    {
      const GwLevel *level = gw_collection_get_level (collection, i);
      g_autoptr (GPtrArray) wins = find_wins (level);

      if (wins->len == 0)
        continue;

      g_autofree char *folder = gw_store_find_folder (root, level->rules, level->board);

      gw_standing_free (gw_store_access (folder, level->rules, level->board, add_wins, wins,
                                         *trouble == NULL ? trouble : NULL));
      n_solved++;
    }
  g_task_return_int (data, n_solved);
}

guint
gw_exchange_export (GwCollection *collection, const GPtrArray *standings)
{
  guint n_solved = 0;

  for (guint i = 0; i < collection->levels->len; i++)
    {
      const GwStanding *standing = g_ptr_array_index (standings, i);
      gboolean solved = FALSE;

      for (guint j = 0; j < standing->results->len; j++)
        {
          const GwResult *result = g_ptr_array_index (standing->results, j);

          if (result->moves == NULL)
            continue;
          solved = TRUE;
          if (!gw_level_has_moves (gw_collection_get_level (collection, i), result->moves))
            g_ptr_array_add (
                gw_collection_edit_level (collection, i)->records,
                gw_record_new (result->assisted ? ASSISTED_TITLE : OWN_TITLE, result->moves, NULL));
        }
      n_solved += solved;
    }
  return n_solved;
}

void
gw_exchange_import_async (GwProgress *progress,
                          const GwCollection *collection,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  GTask *task = g_task_new (progress, NULL, callback, user_data);

  g_task_set_task_data (task, gw_collection_copy (collection), (GDestroyNotify) gw_collection_free);
  gw_progress_queue (progress, import_collection, task, g_object_unref);
}

guint
gw_exchange_import_finish (GwProgress *progress, GAsyncResult *result)
{
  gw_progress_emit_changed (progress);
  return (guint) g_task_propagate_int (G_TASK (result), NULL);
}

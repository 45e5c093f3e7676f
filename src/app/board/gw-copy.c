#include "app/board/gw-copy.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/gw-toast.h"
#include "formats/gw-clipboard.h"
#include "model/gw-worker.h"

#define WORKER_KEY "gw-copy-worker"

typedef struct
{
  GwLevel *level;
  GwRect part;
  char *news;
  char *text;
} Job;

/* Takes @text. As bytes, which GDK shares, where it would copy a string at each use. */
static void
offer_text (GtkWidget *widget, char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  GdkContentProvider *kinds[] = { gdk_content_provider_new_for_bytes ("text/plain;charset=utf-8",
                                                                      bytes),
                                  gdk_content_provider_new_for_bytes ("text/plain", bytes) };
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_union (kinds, G_N_ELEMENTS (kinds));

  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
}

static void
run_job (gpointer data, const atomic_bool *stopped)
{
  Job *job = data;
  g_autoptr (GwBoard) part =
      gw_rect_is_empty (job->part) ? nullptr : gw_board_reframe (job->level->board, job->part);

  job->text = part != nullptr ? gw_clipboard_format_board (job->level->rules, part)
                              : gw_clipboard_format_level (job->level);
}

static void
report_job (gpointer data, gpointer widget)
{
  Job *job = data;

  offer_text (widget, g_steal_pointer (&job->text));
  if (job->news != nullptr)
    gw_toast_show (widget, "%s", job->news);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  gw_level_unref (job->level);
  g_free (job->news);
  g_free (job->text);
  g_free (job);
}

/* One for each widget, so that a slow copy never lands on top of a later one. */
static GwWorker *
ensure_worker (GtkWidget *widget)
{
  if (g_object_get_data (G_OBJECT (widget), WORKER_KEY) == nullptr)
    g_object_set_data_full (G_OBJECT (widget), WORKER_KEY, gw_worker_new (widget),
                            (GDestroyNotify) gw_worker_free);
  return g_object_get_data (G_OBJECT (widget), WORKER_KEY);
}

void
gw_copy_level (GtkWidget *widget, const GwLevel *level, GwRect part, const char *news)
{
  static const GwJobKind kind = { run_job, report_job, free_job };
  Job job = { gw_level_ref (level), part, g_strdup (news) };

  gw_worker_start (ensure_worker (widget), &kind, g_memdup2 (&job, sizeof job),
                   gw_worker_is_quick (level->board));
}

void
gw_copy_moves (GtkWidget *widget, const char *moves)
{
  if (*moves == '\0')
    {
      gw_toast_show (widget, _ ("There are no moves to copy yet"));
      return;
    }
  gw_worker_abandon (ensure_worker (widget));
  offer_text (widget, g_strdup (moves));
  gw_toast_show (widget, _ ("Moves copied"));
}

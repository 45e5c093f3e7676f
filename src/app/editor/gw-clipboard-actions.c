#include "app/editor/gw-clipboard-actions.h"

#include <glib/gi18n.h>

#include "app/board/gw-copy.h"
#include "app/editor/gw-editor-widgets.h"
#include "app/gw-document-actions.h"
#include "app/gw-toast.h"
#include "core/gw-error.h"
#include "core/gw-judge.h"
#include "formats/gw-clipboard.h"
#include "model/drawing/gw-adopt.h"
#include "model/gw-worker.h"

#define DATA_KEY "gw-clipboard-actions"

/* Lives as long as the widget. */
typedef struct
{
  GtkWidget *widget;
  GwCanvas *canvas;

  GwWorker *paster;

  /* What the latest paste asked for. */
  gboolean adds_levels;
  guint level_id;
} Clipboard;

typedef struct
{
  GwLevel *level;
  char *text;

  GwCollection *levels;
  GString *played; /* nullptr unless the text is moves */
  GwReplay replay;
  GError *error;
} PasteJob;

static const GwKey keys[] = {
  { "<Control>x", "clip.cut" },
  { "<Control>c", "clip.copy" },
  { "<Control>v", "clip.paste" },
  { "<Control><Shift>c", "clip.copy-level" },
  { "<Control><Shift>v", "clip.paste-levels" },
  { nullptr },
};

static GwDocument *
get_document (gpointer self)
{
  return gw_canvas_get_document (((Clipboard *) self)->canvas);
}

static const GwLevel *
get_level (Clipboard *self)
{
  return gw_document_get_level (get_document (self));
}

static void
copy (Clipboard *self, gboolean is_whole)
{
  const GwLevel *level = get_level (self);
  GwRect part = is_whole ? (GwRect){} : gw_canvas_get_selected (self->canvas);

  gw_copy_level (self->widget, level, part, gw_rect_is_empty (part) ? _ ("Level copied") : nullptr);
}

static void
run_paste (gpointer data, const atomic_bool *stopped)
{
  PasteJob *job = data;
  const GwRules *rules = job->level->rules;

  job->levels = gw_clipboard_parse_levels (rules, job->text, &job->error);
  if (job->levels != nullptr)
    return;

  g_autofree char *moves = gw_clipboard_parse_moves (rules, job->text, nullptr);

  if (moves != nullptr && *moves != '\0')
    {
      job->played = g_string_new (nullptr);
      job->replay = gw_replay (rules, job->level->board, moves, job->played);
    }
}

static void
paste_levels (Clipboard *self, const GwCollection *pasted)
{
  GwDocument *document = get_document (self);
  const GwLevel *first = gw_collection_get_level (pasted, 0);
  guint n_levels = pasted->levels->len;

  if (pasted->rules != gw_canvas_get_rules (self->canvas))
    gw_toast_show (self->widget, _ ("The clipboard holds levels of another game: %s"),
                   _ (pasted->rules->label));
  else if (self->adds_levels || n_levels > 1)
    {
      gw_document_splice (document, gw_document_get_current (document) + 1, 0,
                          (const GwLevel *const *) pasted->levels->pdata, n_levels);
      gw_toast_show (self->widget, ngettext ("Added %u level", "Added %u levels", n_levels),
                     n_levels);
    }
  else if (gw_level_is_blank (gw_document_get_level (document)) &&
           !gw_canvas_has_selection (self->canvas))
    gw_level_adopt (first, document);
  else if (!gw_canvas_paste (self->canvas, first->board))
    gw_toast_show (self->widget, _ ("Pasting here would make the level more than %d cells across"),
                   pasted->rules->max_side);
}

static void
paste_moves (Clipboard *self, const PasteJob *job)
{
  GwDocument *document = get_document (self);
  g_autofree char *length = job->level->rules->summarise (job->replay.counters);

  if (!job->replay.won)
    gw_toast_show (self->widget, _ ("The pasted moves fail at move %d: %s"), job->replay.failed_at,
                   job->replay.refusal);
  else if (gw_level_has_moves (job->level, job->played->str))
    gw_toast_show (self->widget, _ ("The level has this solution already"));
  else
    {
      gw_document_add_solution (document, job->played->str);
      gw_toast_show (self->widget, _ ("Solution added: %s"), length);
    }
}

static void
finish_paste (gpointer widget, gpointer data)
{
  PasteJob *job = data;
  Clipboard *self = g_object_get_data (widget, DATA_KEY);

  if (self == nullptr)
    return;
  if (job->level->id != self->level_id || get_level (self)->id != self->level_id)
    gw_toast_show (self->widget, _ ("Nothing was pasted, because you went to another level"));
  else if (job->levels != nullptr)
    paste_levels (self, job->levels);
  else if (job->played != nullptr)
    paste_moves (self, job);
  else if (g_error_matches (job->error, GW_ERROR, GW_ERROR_NO_LEVELS))
    gw_toast_show (self->widget, _ ("The clipboard holds no level and no moves"));
  else
    gw_toast_show (self->widget, "%s", job->error->message);
}

static void
clear_paste (gpointer data)
{
  PasteJob *job = data;

  gw_level_unref (job->level);
  g_free (job->text);
  g_clear_pointer (&job->levels, gw_collection_free);
  if (job->played != nullptr)
    g_string_free (job->played, TRUE);
  g_clear_error (&job->error);
}

static void
release_paste (gpointer job)
{
  g_rc_box_release_full (job, clear_paste);
}

static void
report_paste (gpointer job, gpointer owner)
{
  Clipboard *self = owner;

  gw_document_when_settled (get_document (self), (GwCall){ self->widget, finish_paste,
                                                           g_rc_box_acquire (job), release_paste });
}

static void
on_text_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  static const GwJobKind kind = { run_paste, report_paste, release_paste };
  g_autoptr (GtkWidget) widget = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (source), result, nullptr);
  Clipboard *self = g_object_get_data (G_OBJECT (widget), DATA_KEY);

  if (self == nullptr)
    return;

  PasteJob job = { gw_level_ref (get_level (self)),
                   text != nullptr ? g_steal_pointer (&text) : g_strdup ("") };

  gw_worker_start (self->paster, &kind, g_rc_box_dup (sizeof job, &job), FALSE);
}

static void
paste (Clipboard *self, gboolean adds_levels)
{
  self->adds_levels = adds_levels;
  self->level_id = get_level (self)->id;
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (self->widget), nullptr, on_text_read,
                                 g_object_ref (self->widget));
}

static void
on_copy (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  copy (user_data, FALSE);
}

static void
on_cut (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  Clipboard *self = user_data;

  copy (self, FALSE);
  gw_canvas_erase (self->canvas);
}

static void
on_copy_level (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  copy (user_data, TRUE);
}

static void
on_paste (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  paste (user_data, FALSE);
}

static void
on_paste_levels (GSimpleAction *action, GVariant *unused, gpointer user_data)
{
  paste (user_data, TRUE);
}

static void
on_canvas_changed (GwCanvas *canvas, GSimpleAction *cut)
{
  g_simple_action_set_enabled (cut, gw_canvas_has_selection (canvas));
}

static void
on_destroy (GtkWidget *widget)
{
  Clipboard *self = g_object_steal_data (G_OBJECT (widget), DATA_KEY);

  gw_worker_free (self->paster);
  g_free (self);
}

void
gw_clipboard_actions_install (GtkWidget *widget, GtkEventController *shortcuts, GwCanvas *canvas)
{
  static const GActionEntry entries[] = {
    { "cut", on_cut },
    { "copy", on_copy },
    { "copy-level", on_copy_level },
    { "paste", on_paste },
    { "paste-levels", on_paste_levels },
  };
  Clipboard *self = g_new0 (Clipboard, 1);

  *self = (Clipboard){ widget, canvas, gw_worker_new (self) };
  g_object_set_data (G_OBJECT (widget), DATA_KEY, self);
  g_signal_connect (widget, "destroy", G_CALLBACK (on_destroy), nullptr);

  GActionMap *actions = gw_document_actions_install (
      "clip", entries, G_N_ELEMENTS (entries), (GwActionContext){ widget, self, get_document });
  GAction *cut = g_action_map_lookup_action (actions, "cut");

  g_signal_connect_object (canvas, "changed", G_CALLBACK (on_canvas_changed), cut,
                           G_CONNECT_DEFAULT);
  on_canvas_changed (canvas, G_SIMPLE_ACTION (cut));
  gw_keys_add (shortcuts, keys);
}

#include <glib/gi18n.h>

#include "formats/gw-file.h"
#include "formats/gw-writer.h"
#include "model/storage/gw-bundled.h"
#include "model/storage/gw-drafter.h"
#include "model/storage/gw-storage-private.h"

/* Lets another program finish writing before its work is read. */
constexpr int CHECK_DELAY_MS = 200;

typedef struct
{
  GTask *task; /* the caller's */
  GFile *file;
  GwSaveFlags flags;

  /* As they are when its turn comes. */
  GwCollection *collection;
  GwProvenance provenance;
  guint64 revision;

  char *new_etag;
  gboolean is_utf8;
} Save;

struct _GwStorage
{
  GObject parent_instance;

  GwDocument *document;
  GwDrafter *drafter;
  GwProvenance provenance;
  GPtrArray *warnings;
  GFile *rescue;
  gboolean restored;
  gboolean saved_as_utf8;
  GQueue saves; /* the first is under way */

  GFileMonitor *monitor;
  guint check_id;
  gboolean stale;
};

G_DEFINE_FINAL_TYPE (GwStorage, gw_storage, G_TYPE_OBJECT)

enum
{
  CHANGED,
  DRAFT_FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void start_save (GwStorage *self);

static void
save_free (Save *save)
{
  g_object_unref (save->task);
  g_object_unref (save->file);
  gw_collection_free (save->collection);
  gw_provenance_clear (&save->provenance);
  g_free (save->new_etag);
  g_free (save);
}

static void
provenance_free (gpointer provenance)
{
  gw_provenance_clear (provenance);
  g_free (provenance);
}

static gboolean
is_own_file (const GwProvenance *provenance, GFile *file)
{
  return provenance->file != nullptr && g_file_equal (provenance->file, file);
}

static void
watch_file (GwStorage *self)
{
  g_clear_object (&self->monitor);
  if (self->provenance.file == nullptr || gw_storage_is_bundled (self))
    return;
  self->monitor =
      g_file_monitor_file (self->provenance.file, G_FILE_MONITOR_NONE, nullptr, nullptr);
  if (self->monitor != nullptr)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (gw_storage_check), self,
                             G_CONNECT_SWAPPED);
}

static gboolean
refuse_loss (const GPtrArray *warnings, GError **error)
{
  g_autoptr (GString) losses = g_string_new (nullptr);

  for (guint i = 0; i < warnings->len; i++)
    {
      const GwWarning *warning = g_ptr_array_index (warnings, i);

      if (warning->kind == GW_WARNING_LOSS)
        g_string_append_printf (losses, "%s\n", warning->message);
    }
  if (losses->len > 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT, g_strchomp (losses->str));
  return losses->len > 0;
}

static gboolean
write_file (Save *save, GError **error)
{
  g_autofree char *name = g_file_get_basename (save->file);
  g_autoptr (GPtrArray) warnings = gw_warnings_new ();
  GwWriteFlags flags;
  const GwFormat *format = gw_format_for_file (save->collection, name, &flags);
  g_autoptr (GBytes) bytes = gw_write_bytes (save->collection, format, flags, warnings, error);
  gboolean guarded =
      is_own_file (&save->provenance, save->file) && !(save->flags & GW_SAVE_OVERWRITE);

  if (bytes == nullptr || (!(save->flags & GW_SAVE_ALLOW_LOSS) && refuse_loss (warnings, error)))
    return FALSE;
  save->is_utf8 = gw_provenance_get_written_encoding (&save->provenance, save->collection, format,
                                                      warnings) == nullptr;
  return gw_file_save (save->file, bytes, guarded ? save->provenance.etag : nullptr,
                       &save->new_etag, error);
}

static void
save_in_thread (GTask *task, gpointer self, gpointer save, GCancellable *cancellable)
{
  GError *error = nullptr;

  if (write_file (save, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
adopt_saved_file (GwStorage *self, Save *save)
{
  gboolean moved = !is_own_file (&self->provenance, save->file);

  g_set_object (&self->provenance.file, save->file);
  g_free (self->provenance.etag);
  self->provenance.etag = g_steal_pointer (&save->new_etag);
  self->saved_as_utf8 = save->is_utf8;
  self->stale = FALSE;
  if (moved)
    watch_file (self);
  gw_drafter_set_provenance (self->drafter, &self->provenance);
  gw_document_set_saved_revision (self->document, save->revision);
}

static void
on_saved (GObject *object, GAsyncResult *result, gpointer user_data)
{
  GwStorage *self = GW_STORAGE (object);
  Save *save = g_queue_peek_head (&self->saves);
  GError *error = nullptr;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    adopt_saved_file (self, save);
  g_queue_pop_head (&self->saves);
  if (gw_storage_is_saving (self))
    start_save (self);

  if (error == nullptr)
    g_task_return_boolean (save->task, TRUE);
  else
    g_task_return_error (save->task, error);
  save_free (save);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
start_write (gpointer owner, gpointer unused)
{
  GwStorage *self = owner;
  g_autoptr (GTask) task = g_task_new (self, nullptr, on_saved, nullptr);
  Save *save = g_queue_peek_head (&self->saves);

  save->collection = gw_collection_copy (gw_document_get_collection (self->document));
  save->provenance = gw_provenance_copy (&self->provenance);
  save->revision = gw_document_get_revision (self->document);
  g_task_set_task_data (task, save, nullptr);
  g_task_set_priority (task, G_PRIORITY_HIGH);
  g_task_run_in_thread (task, save_in_thread);
}

static void
start_save (GwStorage *self)
{
  gw_document_when_settled (self->document, (GwCall){ self, start_write });
}

static void
check_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  const GwProvenance *provenance = data;

  g_task_return_boolean (task, gw_file_has_changed (provenance->file, provenance->etag));
}

static void
on_checked (GObject *object, GAsyncResult *result, gpointer user_data)
{
  GwStorage *self = GW_STORAGE (object);
  const GwProvenance *checked = g_task_get_task_data (G_TASK (result));
  gboolean stale = g_task_propagate_boolean (G_TASK (result), nullptr);

  /* What it saw may have been our own save. */
  if (gw_storage_is_saving (self) || !g_str_equal (checked->etag, self->provenance.etag))
    gw_storage_check (self);
  else if (stale != self->stale)
    {
      self->stale = stale;
      g_signal_emit (self, signals[CHANGED], 0);
    }
}

static void
on_check_due (gpointer data)
{
  GwStorage *self = data;
  g_autoptr (GTask) task = g_task_new (self, nullptr, on_checked, nullptr);
  GwProvenance provenance = gw_provenance_copy (&self->provenance);

  self->check_id = 0;
  g_task_set_task_data (task, g_memdup2 (&provenance, sizeof provenance), provenance_free);
  g_task_run_in_thread (task, check_in_thread);
}

static void
on_draft_failed (GwStorage *self, const char *message)
{
  g_signal_emit (self, signals[DRAFT_FAILED], 0, message);
}

static void
gw_storage_finalize (GObject *object)
{
  GwStorage *self = GW_STORAGE (object);

  g_clear_handle_id (&self->check_id, g_source_remove);
  g_clear_object (&self->monitor);
  g_clear_object (&self->rescue);
  g_object_unref (self->drafter);
  g_object_unref (self->document);
  g_ptr_array_unref (self->warnings);
  gw_provenance_clear (&self->provenance);

  G_OBJECT_CLASS (gw_storage_parent_class)->finalize (object);
}

static void
gw_storage_class_init (GwStorageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_storage_finalize;

  signals[CHANGED] = g_signal_new ("changed", GW_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, nullptr,
                                   nullptr, nullptr, G_TYPE_NONE, 0);
  signals[DRAFT_FAILED] = g_signal_new ("draft-failed", GW_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0,
                                        nullptr, nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
gw_storage_init (GwStorage *self)
{
}

GwStorage *
gw_storage_new_opened (GwOpened *opened)
{
  GwStorage *self = g_object_new (GW_TYPE_STORAGE, nullptr);

  self->document = gw_document_new (g_steal_pointer (&opened->collection));
  self->provenance = gw_provenance_copy (&opened->provenance);
  self->warnings = g_ptr_array_ref (opened->warnings);
  self->rescue = g_steal_pointer (&opened->rescue);
  self->restored = opened->draft != nullptr;
  gw_document_set_current (self->document, opened->current);
  if (self->restored)
    {
      gw_document_set_saved_revision (self->document, GW_REVISION_NONE);
      gw_storage_check (self);
    }
  self->drafter = gw_drafter_new (self->document, &self->provenance, opened->draft);
  g_signal_connect_object (self->drafter, "failed", G_CALLBACK (on_draft_failed), self,
                           G_CONNECT_SWAPPED);
  watch_file (self);
  return self;
}

GwStorage *
gw_storage_new (GwCollection *collection)
{
  g_autoptr (GPtrArray) warnings = gw_warnings_new ();

  return gw_storage_new_opened (&(GwOpened){ .collection = collection, .warnings = warnings });
}

void
gw_storage_save (GwStorage *self,
                 GFile *file,
                 GwSaveFlags flags,
                 GAsyncReadyCallback callback,
                 gpointer user_data)
{
  Save *save = g_new (Save, 1);

  *save = (Save){ g_task_new (self, nullptr, callback, user_data), g_object_ref (file), flags };
  g_queue_push_tail (&self->saves, save);
  if (self->saves.length == 1)
    start_save (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
gw_storage_save_finish (GwStorage *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
gw_storage_discard (GwStorage *self)
{
  gw_drafter_discard (self->drafter);
}

void
gw_storage_check (GwStorage *self)
{
  if (self->check_id == 0 && self->provenance.etag != nullptr && !gw_storage_is_bundled (self))
    self->check_id = g_timeout_add_once (CHECK_DELAY_MS, on_check_due, self);
}

GwDocument *
gw_storage_get_document (GwStorage *self)
{
  return self->document;
}

GFile *
gw_storage_get_file (GwStorage *self)
{
  return self->provenance.file;
}

char *
gw_storage_dup_name (GwStorage *self)
{
  const char *title = gw_document_get_collection (self->document)->info.title;

  if (self->provenance.file != nullptr && !gw_storage_is_bundled (self))
    return gw_file_dup_display_name (self->provenance.file);
  return g_strdup (*title != '\0' ? title : _ ("Untitled"));
}

gboolean
gw_storage_is_bundled (GwStorage *self)
{
  return self->provenance.file != nullptr && gw_file_is_bundled (self->provenance.file);
}

const char *
gw_storage_get_encoding (GwStorage *self)
{
  return self->saved_as_utf8 ? nullptr : self->provenance.encoding;
}

const GPtrArray *
gw_storage_get_warnings (GwStorage *self)
{
  return self->warnings;
}

GFile *
gw_storage_get_rescue (GwStorage *self)
{
  return self->rescue;
}

void
gw_storage_delete_rescue (GwStorage *self)
{
  g_autoptr (GFile) rescue = g_steal_pointer (&self->rescue);

  if (rescue != nullptr)
    g_file_delete_async (rescue, G_PRIORITY_DEFAULT, nullptr, nullptr, nullptr);
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
gw_storage_was_restored (GwStorage *self)
{
  return self->restored;
}

gboolean
gw_storage_is_saving (GwStorage *self)
{
  return self->saves.length > 0;
}

gboolean
gw_storage_is_stale (GwStorage *self)
{
  return self->stale;
}

char *
gw_file_dup_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != nullptr ? name : "");
}

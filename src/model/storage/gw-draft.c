/* NAME.draft is a key file, a blank line, and then the collection as a save would write it, so that
 * a restored document disturbs its file no more than the first one would have. If that format
 * leaves something out, the collection follows once more, whole, in the game's own format.
 * NAME.lock is held by the draft's owner. */

#include "model/storage/gw-draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/gw-error.h"
#include "formats/gw-reader.h"
#include "formats/gw-writer.h"

#define GROUP "Gridwright Draft"
#define VERSION 1
#define END_OF_HEADER "\n\n"

struct _GwDraft
{
  char *stem; /* the path, less its extension */
  GFile *file;
  gint64 time;

  int lock;     /* a descriptor, or -1 */
  GMutex mutex; /* keeps a write from landing after the deletion */
  gboolean deleted;
};

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "gridwright", "drafts", NULL);
}

static char *
get_path (GwDraft *draft, const char *extension)
{
  return g_strconcat (draft->stem, extension, NULL);
}

static void
remove_file (GwDraft *draft, const char *extension)
{
  g_autofree char *path = get_path (draft, extension);

  g_unlink (path);
}

static gboolean
rename_file (GwDraft *draft, const char *from, const char *to)
{
  g_autofree char *old_path = get_path (draft, from), *new_path = get_path (draft, to);

  return g_rename (old_path, new_path) == 0;
}

static gboolean
is_on_disk (GwDraft *draft)
{
  g_autofree char *path = get_path (draft, ".draft");

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* A file system that has no locks must not stop drafts from being kept and restored. */
static gboolean
take_lock (GwDraft *draft)
{
  g_autofree char *path = get_path (draft, ".lock");

  draft->lock = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (draft->lock >= 0 && flock (draft->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      close (draft->lock);
      draft->lock = -1;
    }
  return draft->lock >= 0;
}

static gboolean
publish (GwDraft *draft, GError **error)
{
  gboolean done;

  g_mutex_lock (&draft->mutex);
  done = draft->deleted || rename_file (draft, ".part", ".draft") || fail_with_errno (error);
  g_mutex_unlock (&draft->mutex);
  return done;
}

static GwDraft *
draft_new (const char *name)
{
  g_autofree char *folder = get_folder ();
  GwDraft *draft = g_atomic_rc_box_new0 (GwDraft);

  draft->stem = g_build_filename (folder, name, NULL);
  draft->lock = -1;
  g_mutex_init (&draft->mutex);
  return draft;
}

static void
clear_draft (gpointer data)
{
  GwDraft *draft = data;

  if (draft->lock >= 0)
    {
      /* While there is a draft, everyone must contend for one and the same lock file. */
      remove_file (draft, ".part");
      if (!is_on_disk (draft))
        remove_file (draft, ".lock");
      close (draft->lock);
    }
  g_mutex_clear (&draft->mutex);
  g_clear_object (&draft->file);
  g_free (draft->stem);
}

/* Returns what follows the header. */
static GBytes *
load (GwDraft *draft, GKeyFile *header, GError **error)
{
  g_autofree char *path = get_path (draft, ".draft");
  g_autoptr (GMappedFile) mapped = g_mapped_file_new (path, FALSE, error);
  g_autoptr (GBytes) bytes = mapped != NULL ? g_mapped_file_get_bytes (mapped) : NULL;
  const char *text, *end;
  gsize size, start;

  if (bytes == NULL)
    return NULL;
  text = g_bytes_get_data (bytes, &size);
  end = size > 0 ? memmem (text, size, END_OF_HEADER, strlen (END_OF_HEADER)) : NULL;
  if (end == NULL || !g_key_file_load_from_data (header, text, end - text, G_KEY_FILE_NONE, NULL) ||
      g_key_file_get_integer (header, GROUP, "Version", NULL) != VERSION)
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ ("The draft is not readable"));
      return NULL;
    }
  start = end - text + strlen (END_OF_HEADER);
  return g_bytes_new_from_bytes (bytes, start, size - start);
}

static GFile *
get_header_file (GKeyFile *header)
{
  g_autofree char *uri = g_key_file_get_string (header, GROUP, "File", NULL);

  return uri != NULL ? g_file_new_for_uri (uri) : NULL;
}

static void
set_header_text (GKeyFile *header, const char *key, const char *value)
{
  if (value != NULL)
    g_key_file_set_string (header, GROUP, key, value);
}

static void
append_bytes (GString *text, GBytes *bytes)
{
  if (bytes != NULL)
    g_string_append_len (text, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* Completes @header with how to read the rest. */
static GString *
encode (const GwCollection *collection,
        const GwProvenance *provenance,
        GKeyFile *header,
        GError **error)
{
  g_autofree char *name = provenance->file != NULL ? g_file_get_basename (provenance->file) : NULL;
  g_autoptr (GPtrArray) warnings = gw_warnings_new ();
  GwWriteFlags flags;
  const GwFormat *format = gw_format_for_file (collection, name, &flags);
  g_autoptr (GBytes) as_saved = gw_write_bytes (collection, format, flags, warnings, NULL);
  g_autoptr (GBytes) whole = NULL;
  g_autofree char *keys = NULL;
  GString *text;

  if (as_saved == NULL || gw_warnings_find (warnings, GW_WARNING_LOSS) != NULL)
    {
      g_autoptr (GwCollection) afresh = gw_collection_copy (collection);

      /* Or it might keep the encoding of a file that it no longer belongs to. */
      g_clear_pointer (&afresh->origin, gw_origin_unref);
      whole = gw_write_bytes (afresh, collection->rules->formats[0], flags, NULL, error);
      if (whole == NULL)
        return NULL;
    }
  g_key_file_set_uint64 (header, GROUP, "Size", as_saved != NULL ? g_bytes_get_size (as_saved) : 0);
  set_header_text (header, "Extension", format->extensions[0]);
  set_header_text (header, "Charset",
                   gw_provenance_get_written_encoding (provenance, collection, format, warnings));

  keys = g_key_file_to_data (header, NULL, NULL);
  text = g_string_append_c (g_string_new (keys), '\n');
  append_bytes (text, as_saved);
  append_bytes (text, whole);
  return text;
}

/* Gives @collection all that @whole has, and keeps its ties to the text that it was read from. */
static void
complete (GwCollection *collection, const GwCollection *whole)
{
  gw_info_clear (&collection->info);
  collection->info = gw_info_copy (&whole->info);
  for (guint i = 0; i < whole->levels->len; i++)
    {
      const GwLevel *level = gw_collection_get_level (whole, i);
      gpointer *slot = &g_ptr_array_index (collection->levels, i);
      g_autoptr (GwLevel) partial = *slot;
      GwLevel *completed = gw_level_duplicate (level);

      completed->id = partial->id;
      *slot = completed;
    }
}

static GwCollection *
decode (GBytes *content, GKeyFile *header, const char *encoding, GError **error)
{
  gsize total = g_bytes_get_size (content);
  gsize size = MIN (g_key_file_get_uint64 (header, GROUP, "Size", NULL), total);
  g_autofree char *extension = g_key_file_get_string (header, GROUP, "Extension", NULL);
  g_autofree char *name = g_strconcat ("draft.", extension, NULL);
  g_autoptr (GBytes) first = g_bytes_new_from_bytes (content, 0, size);
  g_autoptr (GBytes) second = g_bytes_new_from_bytes (content, size, total - size);
  g_autoptr (GwCollection) as_saved = NULL;
  g_autoptr (GwCollection) whole = NULL;

  if (size == total)
    return gw_read_bytes (first, name, encoding, NULL, error);

  as_saved = gw_read_bytes (first, name, encoding, NULL, NULL);
  whole = gw_read_bytes (second, NULL, NULL, NULL, error);
  if (whole == NULL || as_saved == NULL || as_saved->rules != whole->rules ||
      as_saved->levels->len != whole->levels->len)
    return g_steal_pointer (&whole);
  complete (as_saved, whole);
  return g_steal_pointer (&as_saved);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const GwDraft *first = *(GwDraft *const *) a, *second = *(GwDraft *const *) b;

  return (first->time < second->time) - (first->time > second->time);
}

GwDraft *
gw_draft_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return draft_new (name);
}

GwDraft *
gw_draft_ref (GwDraft *draft)
{
  return g_atomic_rc_box_acquire (draft);
}

void
gw_draft_unref (GwDraft *draft)
{
  g_atomic_rc_box_release_full (draft, clear_draft);
}

GPtrArray *
gw_draft_list (void)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_draft_unref);
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  const char *entry;

  while (entries != NULL && (entry = g_dir_read_name (entries)) != NULL)
    if (g_str_has_suffix (entry, ".draft"))
      {
        g_autofree char *name = g_strndup (entry, strlen (entry) - strlen (".draft"));
        g_autoptr (GwDraft) draft = draft_new (name);
        g_autoptr (GKeyFile) header = g_key_file_new ();
        g_autoptr (GBytes) content = load (draft, header, NULL);

        if (content == NULL)
          continue;
        draft->file = get_header_file (header);
        draft->time = g_key_file_get_int64 (header, GROUP, "Time", NULL);
        g_ptr_array_add (drafts, g_steal_pointer (&draft));
      }
  g_ptr_array_sort (drafts, compare_newest_first);
  return drafts;
}

GFile *
gw_draft_get_file (GwDraft *draft)
{
  return draft->file;
}

gboolean
gw_draft_claim (GwDraft *draft)
{
  return take_lock (draft) && is_on_disk (draft);
}

GwCollection *
gw_draft_read (GwDraft *draft, GwProvenance *provenance, guint *current, GError **error)
{
  g_autoptr (GKeyFile) header = g_key_file_new ();
  g_autoptr (GBytes) content = load (draft, header, error);
  g_autofree char *encoding = g_key_file_get_string (header, GROUP, "Charset", NULL);
  GwCollection *collection = content != NULL ? decode (content, header, encoding, error) : NULL;

  if (collection == NULL)
    {
      if (rename_file (draft, ".draft", ".damaged"))
        g_prefix_error (error, "%s.damaged: ", draft->stem);
      return NULL;
    }
  provenance->file = get_header_file (header);
  provenance->etag = g_key_file_get_string (header, GROUP, "Etag", NULL);
  provenance->encoding = g_steal_pointer (&encoding);
  *current =
      MIN (g_key_file_get_uint64 (header, GROUP, "Current", NULL), collection->levels->len - 1);
  return collection;
}

gboolean
gw_draft_write (GwDraft *draft,
                const GwCollection *collection,
                const GwProvenance *provenance,
                guint current,
                GError **error)
{
  g_autoptr (GKeyFile) header = g_key_file_new ();
  g_autofree char *uri = provenance->file != NULL ? g_file_get_uri (provenance->file) : NULL;
  g_autofree char *folder = g_path_get_dirname (draft->stem), *part = get_path (draft, ".part");
  g_autoptr (GString) text = NULL;

  g_key_file_set_integer (header, GROUP, "Version", VERSION);
  g_key_file_set_int64 (header, GROUP, "Time", g_get_real_time ());
  g_key_file_set_uint64 (header, GROUP, "Current", current);
  set_header_text (header, "File", uri);
  set_header_text (header, "Etag", provenance->etag);
  text = encode (collection, provenance, header, error);
  if (text == NULL)
    return FALSE;

  if (g_mkdir_with_parents (folder, 0700) != 0 || (draft->lock < 0 && !take_lock (draft)))
    return fail_with_errno (error);
  if (!g_file_set_contents_full (part, text->str, text->len, G_FILE_SET_CONTENTS_DURABLE, 0600,
                                 error))
    return FALSE;
  return publish (draft, error);
}

void
gw_draft_delete (GwDraft *draft)
{
  g_mutex_lock (&draft->mutex);
  draft->deleted = TRUE;
  remove_file (draft, ".draft");
  g_mutex_unlock (&draft->mutex);
}

#include "formats/gw-file.h"

#include "formats/gw-coding.h"

#define CHUNK_SIZE 262144

GBytes *
gw_stream_load (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  gsize n_read = 0;

  do
    {
      guint start = data->len;

      g_byte_array_set_size (data, start + CHUNK_SIZE);
      if (!g_input_stream_read_all (stream, data->data + start, CHUNK_SIZE, &n_read, cancellable,
                                    error) ||
          !gw_check_file_size (start + n_read, error))
        return NULL;
      g_byte_array_set_size (data, start + (guint) n_read);
    }
  while (n_read == CHUNK_SIZE);

  gsize size = data->len;

  /* The bytes are kept for as long as the file is open, so give back the spare room. */
  return g_bytes_new_take (g_realloc (g_byte_array_free (g_steal_pointer (&data), FALSE), size),
                           size);
}

GBytes *
gw_file_load (GFile *file, char **etag, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  GBytes *bytes =
      stream != NULL ? gw_stream_load (G_INPUT_STREAM (stream), cancellable, error) : NULL;

  if (bytes != NULL && etag != NULL)
    *etag = gw_file_compute_etag (bytes);
  return bytes;
}

gboolean
gw_file_has_changed (GFile *file, const char *etag)
{
  g_autofree char *found = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = gw_file_load (file, &found, NULL, &error);

  if (bytes == NULL)
    return !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  return !g_str_equal (found, etag);
}

char *
gw_file_compute_etag (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, bytes);
}

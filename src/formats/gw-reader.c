#include "formats/gw-reader.h"

#include <glib/gi18n.h>

#include "core/gw-error.h"
#include "formats/gw-coding.h"
#include "formats/gw-detect.h"
#include "formats/gw-file.h"

static void
warn_of_encoding (GwReading *reading)
{
  const char *place = NULL;

  g_utf8_validate_len (reading->text.start, gw_span_length (reading->text), &place);
  gw_warnings_add (reading->warnings, GW_WARNING_ENCODING, gw_reading_get_line (reading, place),
                   _ ("The text is not UTF-8, so some characters cannot be shown"));
}

static void
explain_no_levels (const GwOrigin *origin, GError **error)
{
  if (origin->is_undecoded)
    g_set_error_literal (error, G_CONVERT_ERROR, G_CONVERT_ERROR_ILLEGAL_SEQUENCE,
                         _ ("No levels were found in this file, and it is not UTF-8 text"));
  else
    g_set_error_literal (error, GW_ERROR, GW_ERROR_NO_LEVELS,
                         _ ("No levels were found in this file"));
}

GwCollection *
gw_read_bytes (
    GBytes *bytes, const char *name, const char *encoding, GPtrArray *warnings, GError **error)
{
  g_autoptr (GwOrigin) origin = gw_origin_new ();

  if (!gw_coding_decode (origin, bytes, encoding, error))
    return NULL;

  GwDetection found = gw_detect (origin->text, name);

  /* A declaration counts only in its own format. Elsewhere it is a note, which an edit may move. */
  if (encoding == NULL && origin->encoding != NULL && found.format != NULL &&
      found.format->get_encoding == NULL && !g_str_has_prefix (origin->encoding, "UTF-16"))
    return gw_read_bytes (bytes, name, "UTF-8", warnings, error);

  GwReading reading = { origin->text, warnings, origin };
  g_autoptr (GwCollection) collection = gw_collection_new (found.rules);

  if (found.format != NULL && !found.format->read (&reading, collection, error))
    return NULL;
  if (collection->levels->len == 0)
    {
      explain_no_levels (origin, error);
      return NULL;
    }
  if (origin->is_undecoded)
    warn_of_encoding (&reading);

  origin->format = found.format;
  origin->collection = gw_collection_copy (collection);
  collection->origin = g_steal_pointer (&origin);
  return g_steal_pointer (&collection);
}

GwCollection *
gw_read_file (GFile *file,
              const char *encoding,
              char **etag,
              GPtrArray *warnings,
              GCancellable *cancellable,
              GError **error)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *found_etag = NULL;
  g_autoptr (GBytes) bytes =
      gw_file_load (file, etag != NULL ? &found_etag : NULL, cancellable, error);
  GwCollection *collection =
      bytes != NULL ? gw_read_bytes (bytes, name, encoding, warnings, error) : NULL;

  if (collection != NULL && etag != NULL)
    *etag = g_steal_pointer (&found_etag);
  return collection;
}

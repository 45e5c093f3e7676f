#include "model/storage/gw-provenance.h"

GwProvenance
gw_provenance_copy (const GwProvenance *origin)
{
  return (GwProvenance){ origin->file != NULL ? g_object_ref (origin->file) : NULL,
                         g_strdup (origin->etag), g_strdup (origin->encoding) };
}

void
gw_provenance_clear (GwProvenance *origin)
{
  g_clear_object (&origin->file);
  g_clear_pointer (&origin->etag, g_free);
  g_clear_pointer (&origin->encoding, g_free);
}

const char *
gw_provenance_get_written_encoding (const GwProvenance *origin,
                                    const GwCollection *collection,
                                    const GwFormat *format,
                                    const GPtrArray *warnings)
{
  if (collection->source == NULL || collection->source->format != format ||
      gw_warnings_find (warnings, GW_WARNING_RECODED) != NULL)
    return NULL;
  return origin->encoding;
}

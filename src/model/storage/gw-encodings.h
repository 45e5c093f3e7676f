/* The text encodings that a user may name for a file, and what each makes of it. */

#pragma once

#include <gio/gio.h>

#include "core/gw-option.h"

/* The names are iconv's. The first is UTF-8. */
const GwChoice *gw_encodings_get (void);

/* Reads @file in a thread, for a line of the titles and other words that are not plain ASCII.
 * Fails if the file is not in @encoding. */
void gw_encodings_preview (GFile *file,
                           const char *encoding,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
char *gw_encodings_preview_finish (GAsyncResult *result, GError **error);

/* The collections that are built into the program. */

#pragma once

#include <gio/gio.h>

#include "core/gw-collection.h"

/* Of GFile, in the order to offer them. */
GPtrArray *gw_list_bundled_files (void);
gboolean gw_file_is_bundled (GFile *file);
/* Puts the titles and notes of a bundled collection into the user's language. */
void gw_translate_bundled (GwCollection *collection);

/* The collections that are built into the program. */

#pragma once

#include <gio/gio.h>

/* Of GFile, in the order to offer them. */
GPtrArray *gw_list_bundled_files (void);

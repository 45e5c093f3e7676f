#pragma once

#include <glib.h>

/* Asks for the whole pages of a block to be huge ones. They take longer to clear, but far less time
 * to fault in and to find. It is only advice. */
void gw_prefer_huge_pages (gpointer start, gsize size);

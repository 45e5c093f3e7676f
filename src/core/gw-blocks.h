/* Zeroed memory for the planes of a board.
 *
 * The system takes far longer to hand out the pages of a huge board than we take to fill them. So
 * one thread, the window's, may have a block kept ready for it, for as long as any huge one is in
 * use. */

#pragma once

#include <glib.h>

gpointer gw_block_new (gsize size);
/* For a block that is about to be filled. */
gpointer gw_block_new_ready (gsize size);
void gw_block_free (gpointer block, gsize size);

/* From now on, a block is kept ready for the calling thread. */
void gw_blocks_favour_thread (void);

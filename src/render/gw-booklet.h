/* Levels laid out on pages: the puzzles, several to a page, and then any solutions. */

#pragma once

#include "render/gw-plate.h"

typedef struct _GwBooklet GwBooklet;

/* Holds a reference to @plates. @info is the collection's. */
GwBooklet *gw_booklet_new (GArray *plates, const GwInfo *info, const GwExportOptions *options);
void gw_booklet_free (GwBooklet *booklet);

/* In points. */
void gw_booklet_get_page_size (const GwBooklet *booklet, double *width, double *height);
guint gw_booklet_get_n_pages (const GwBooklet *booklet);
/* In points from the corner of the paper. May run on any thread, but on one at a time. */
void gw_booklet_draw_page (const GwBooklet *booklet, guint page, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwBooklet, gw_booklet_free)

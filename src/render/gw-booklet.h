/* A collection laid out on pages: the puzzles, several to a page, and then their solutions. */

#pragma once

#include <cairo.h>
#include <gio/gio.h>

#include "core/gw-collection.h"

#define GW_MAX_PER_PAGE 24
#define GW_MAX_TILE_SIZE 256

/* Zero is the default for each. */
typedef struct
{
  guint first, count;     /* the levels, from 0; by default all from the first on */
  gboolean show_solution; /* a stored one, or else one that a search finds */
  double search_seconds;  /* for each level without a stored solution */
  int per_page;           /* by default, as many as suit the size of the boards */
  double page_width;      /* in points; A4 by default */
  double page_height;
  int tile_size; /* of a picture, in pixels; by default 48, or less for a large board */
} GwExportOptions;

typedef struct _GwBooklet GwBooklet;

/* Blocks while it finds solutions, and may run on any thread. Fails only if cancelled. */
GwBooklet *gw_booklet_new (const GwCollection *collection,
                           const GwExportOptions *options,
                           GCancellable *cancellable,
                           GError **error);
void gw_booklet_free (GwBooklet *booklet);

guint gw_booklet_get_n_pages (const GwBooklet *booklet);
guint gw_booklet_get_n_unsolved (const GwBooklet *booklet);
/* In points from the corner of the paper. */
void gw_booklet_draw_page (const GwBooklet *booklet, guint page, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwBooklet, gw_booklet_free)

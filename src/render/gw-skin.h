/* A PNG sprite sheet that stands in for a game's artwork. */

#pragma once

#include <gio/gio.h>

#include "render/gw-ground.h"

/* Blocks. The error is a sentence that names the file. */
GwSkin *gw_skin_load (const GwRules *rules, GFile *file, GCancellable *cancellable, GError **error);
GwSkin *gw_skin_ref (GwSkin *skin);
void gw_skin_unref (GwSkin *skin);

/* These draw into the unit square, or return FALSE if the sheet has no such tile. */
gboolean gw_skin_draw_ground (const GwSkin *skin, cairo_t *cr, GwGround ground);
gboolean gw_skin_draw_piece (const GwSkin *skin, cairo_t *cr, GwCell cell, GwDirection facing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSkin, gw_skin_unref)

/* A board view alone in a window. */

#pragma once

#include "app/board/gw-board-view.h"
#include "gui/gw-gui.h"
#include "model/gw-document.h"
#include "render/gw-pixels.h"

/* Presents its window. */
GwBoardView *gw_rig_new (gpointer source, gboolean editing, int width, int height);
void gw_rig_free (GwBoardView *view);

GwDocument *gw_rig_new_document (const char *game, const GwBoard *board);
GwBoard *gw_rig_new_maze (int side);

/* The frame that the view would show now. */
GskRenderNode *gw_rig_snapshot (GwBoardView *view);
cairo_surface_t *gw_rig_capture (GwBoardView *view);
gboolean gw_rig_shows (GwBoardView *view, GwPoint cell);

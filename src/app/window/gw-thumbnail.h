/* A small picture of a level. It is drawn in a thread, and only once it comes into view. */

#pragma once

#include <gtk/gtk.h>

#include "core/gw-level.h"

#define GW_TYPE_THUMBNAIL (gw_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (GwThumbnail, gw_thumbnail, GW, THUMBNAIL, GtkWidget)

/* @level may be NULL. The old picture of an edited level stays until the new one is ready. */
void gw_thumbnail_set_level (GwThumbnail *self, const GwLevel *level);

/* Textures from Cairo's images. These may run on any thread. */

#pragma once

#include <gtk/gtk.h>

#include "render/gw-look.h"

/* Shares the pixels of @image, which must not be drawn on again. */
GdkTexture *gw_texture_new_for_image (cairo_surface_t *image);

/* Exactly @width by @height device pixels, with the board centred on transparency. */
GdkTexture *gw_texture_new_thumbnail (const GwRules *rules,
                                      const GwBoard *board,
                                      GwTheme theme,
                                      int width,
                                      int height);

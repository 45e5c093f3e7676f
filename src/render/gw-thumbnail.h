/* Small pictures of whole boards. */

#pragma once

#include "render/gw-shape.h"

/* With what is drawn on the board centred on transparency. May run on any thread. */
cairo_surface_t *gw_thumbnail_paint (
    const GwRules *rules, const GwBoard *whole, GwTheme theme, int width, int height);

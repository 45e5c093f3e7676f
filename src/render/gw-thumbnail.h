/* Small pictures of whole boards. */

#pragma once

#include "render/gw-shape.h"

/* With the board centred on transparency. May run on any thread. */
cairo_surface_t *gw_thumbnail_paint (
    const GwRules *rules, const GwBoard *board, GwTheme theme, int width, int height);

/* A scene at a few pixels a cell, or at many cells a pixel, where a cell is just a colour. */

#pragma once

#include "render/gw-scene.h"

/* Writes to the data of @image, which is blank and has the size of @pixels. */
void gw_overview_paint (const GwScene *scene, double tile, GwRect pixels, cairo_surface_t *image);

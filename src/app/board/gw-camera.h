/* Where a board lies in a view, and how large. All lengths are in device pixels. */

#pragma once

#include "core/gw-geometry.h"

typedef struct
{
  int width, height; /* of the view */
  double tile;       /* a whole number, unless it is less than one */
  double x, y;       /* the board's corner */
} GwCamera;

/* The part of the board's plane that is in view, in pixels from the board's corner. */
GwRect gw_camera_get_pixels (const GwCamera *camera);
/* The pixels of @cells, from the board's corner. Never empty. */
GwRect gw_camera_measure (const GwCamera *camera, GwRect cells);
GwPoint gw_camera_get_cell_at (const GwCamera *camera, double x, double y);
gboolean gw_camera_shows (const GwCamera *camera, GwRect cells);

/* Puts the place (@x, @y), in cells, in the middle of the view. */
void gw_camera_centre (GwCamera *camera, double x, double y);
/* Keeps still whatever is at (@x, @y) in the view. */
void gw_camera_zoom (GwCamera *camera, double tile, double x, double y);
/* Pans as little as it can to have @cells in view, with @margin pixels around them. */
void gw_camera_reveal (GwCamera *camera, GwRect cells, int margin);
/* Stops @board from leaving the view altogether. */
void gw_camera_tether (GwCamera *camera, GwRect board);
/* Keeps the cell at (@x, @y) near the middle of @area, without showing more than it must of what
 * lies past the edges of @board. */
void gw_camera_follow (GwCamera *camera, GwRect board, GwRect area, double x, double y);

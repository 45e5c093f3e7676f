/* The cells that a tool covers, as rectangles. They may overlap, and may lie off the board. */

#pragma once

#include "core/gw-board.h"

typedef struct
{
  GArray *rects; /* of GwRect */
  gint64 area;
  gint64 limit; /* tracing may give up once the area is past this */
} GwShape;

GwShape gw_shape_make (gint64 limit);
void gw_shape_clear (GwShape *shape);

/* Adds to @shape. Mirroring both points mirrors the result exactly. */
typedef void (*GwTraceFunc) (GwShape *shape, const GwBoard *board, GwPoint from, GwPoint to);

/* A line whose cells share sides, so that a wall has no gap and a corridor no break. */
void gw_shape_trace_path (GwShape *shape, const GwBoard *board, GwPoint from, GwPoint to);
/* The thinnest line, whose cells may touch only at corners. */
void gw_shape_trace_line (GwShape *shape, const GwBoard *board, GwPoint from, GwPoint to);
void gw_shape_trace_outline (GwShape *shape, const GwBoard *board, GwPoint from, GwPoint to);
void gw_shape_trace_block (GwShape *shape, const GwBoard *board, GwPoint from, GwPoint to);
/* The cells that are joined to @to through cells just like it. */
void gw_shape_trace_flood (GwShape *shape, const GwBoard *board, GwPoint from, GwPoint to);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwShape, gw_shape_clear)

/* How link puzzles are written: a move as “x,y-x,y”, and a row as cells apart by spaces. */

#pragma once

#include "core/gw-rules.h"

extern const GwNotation gw_link_notation;
extern const GwSyntax gw_link_syntax;
extern const GwFormat *const gw_link_formats[];

/* A move has a byte for each coordinate. One that does not fit stays off the board. */
static inline GwMove
gw_link_move (GwPoint a, GwPoint b)
{
  return MIN ((guint) a.x, G_MAXUINT8) | MIN ((guint) a.y, G_MAXUINT8) << 8 |
         MIN ((guint) b.x, G_MAXUINT8) << 16 | MIN ((guint) b.y, G_MAXUINT8) << 24;
}

static inline GwPoint
gw_link_move_first (GwMove move)
{
  return (GwPoint){ (guint8) move, (guint8) (move >> 8) };
}

static inline GwPoint
gw_link_move_second (GwMove move)
{
  return gw_link_move_first (move >> 16);
}

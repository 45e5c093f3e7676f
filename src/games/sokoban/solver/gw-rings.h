/* What the eight squares round a box say about it, for each way that they can be blocked.
 *
 * A ring is a byte: bit 0 is the square to the left, and the rest follow clockwise. */

#pragma once

#include <glib.h>

typedef struct
{
  /* Left, up, right and down, as bits 0 to 3. */
  guint8 free_sides;
  /* Round the ring, pillars of blocked squares alternate with gaps that the player can use. */
  guint8 n_gaps;
  /* One square of each pillar, as a ring. */
  guint8 pillars;
  /* Whether a box here would be part of a solid block of two by two. */
  guint8 completes_block;
  /* What a box here adds to the number of regions less the number of loops in the floor. */
  gint8 tangle;
  /* The same squares, as places in the ring. */
  guint8 pillar[4];
  /* The sides in the gap that follows each pillar. */
  guint8 gap[4];
} GwRing;

/* Valid after gw_rings_init(). */
extern GwRing gw_rings[256];

void gw_rings_init (void);

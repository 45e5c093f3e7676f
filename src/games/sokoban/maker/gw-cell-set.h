/* Sets of cells as bits, for boards narrower than a word. The functions are always inlined, so that
 * a caller that knows the number of words gets straight code. */

#pragma once

#include <glib.h>

#define GW_CELL_SET_INLINE G_ALWAYS_INLINE static inline

GW_CELL_SET_INLINE gboolean
gw_cell_set_has (const guint64 *set, int cell)
{
  return (gboolean) ((set[cell >> 6] >> (cell & 63)) & 1);
}

GW_CELL_SET_INLINE void
gw_cell_set_toggle (guint64 *set, int cell)
{
  set[cell >> 6] ^= G_GUINT64_CONSTANT (1) << (cell & 63);
}

/* Word @i of @set, after adding @offset to each cell. */
GW_CELL_SET_INLINE guint64
gw_cell_set_shifted (const guint64 *set, int i, int offset, int n_words)
{
  if (offset > 0)
    return set[i] << offset | (i > 0 ? set[i - 1] >> (64 - offset) : 0);
  return set[i] >> -offset | (i + 1 < n_words ? set[i + 1] << (64 + offset) : 0);
}

GW_CELL_SET_INLINE int
gw_cell_set_count (const guint64 *set, int n_words)
{
  int count = 0;

  for (int i = 0; i < n_words; i++)
    count += __builtin_popcountll (set[i]);
  return count;
}

/* Spreads @set through @open. Returns the number of sweeps that this took. */
GW_CELL_SET_INLINE int
gw_cell_set_flood (guint64 *set, const guint64 *open, int width, int n_words)
{
  int n_sweeps = 0;

  for (guint64 grown = 1; grown != 0; n_sweeps++)
    {
      grown = 0;
#pragma GCC unroll 4
      for (int i = 0; i < n_words; i++)
        {
          guint64 word = open[i] & (set[i] | gw_cell_set_shifted (set, i, 1, n_words) |
                                    gw_cell_set_shifted (set, i, -1, n_words) |
                                    gw_cell_set_shifted (set, i, width, n_words) |
                                    gw_cell_set_shifted (set, i, -width, n_words));

          /* The carry of an addition runs to the end of each row of open cells. */
          word |= open[i] & ((open[i] + word) ^ open[i]);
          grown |= word ^ set[i];
          set[i] = word;
        }
    }
  return n_sweeps;
}

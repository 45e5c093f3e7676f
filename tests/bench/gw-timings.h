/* Lists of durations, in milliseconds of this thread's CPU time. */

#pragma once

#include <glib.h>
#include <time.h>

static inline GArray *
gw_timings_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (double));
}

static inline double
gw_timings_now (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e3 * (double) now.tv_sec + 1e-6 * (double) now.tv_nsec;
}

/* Keeps the list sorted. */
static inline void
gw_timings_insert (GArray *timings, double duration)
{
  guint place = timings->len;

  while (place > 0 && g_array_index (timings, double, place - 1) > duration)
    place--;
  g_array_insert_val (timings, place, duration);
}

/* Adds the time since @start. Returns the start of the next. */
static inline double
gw_timings_add (GArray *timings, double start)
{
  gw_timings_insert (timings, gw_timings_now () - start);
  return gw_timings_now ();
}

static inline double
gw_timings_percentile (const GArray *timings, guint percent)
{
  return g_array_index (timings, double, MIN (timings->len * percent / 100, timings->len - 1));
}

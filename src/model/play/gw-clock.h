/* A stopwatch that can ring once a limit is reached. It uses no timer unless it has a limit. */

#pragma once

#include <glib.h>

typedef struct
{
  gint64 limit; /* in milliseconds; 0 for none */
  void (*ring) (gpointer user_data);
  gpointer user_data;

  /*< private >*/
  gint64 milliseconds;
  gint64 running_since; /* in monotonic time; 0 while stopped */
  guint alarm_id;
} GwClock;

/* Stop a clock before it is freed. */
void gw_clock_set_running (GwClock *clock, gboolean running);
/* Also stops it. */
void gw_clock_set (GwClock *clock, gint64 milliseconds);
/* Never past the limit. */
gint64 gw_clock_read (const GwClock *clock);

static inline gboolean
gw_clock_is_running (const GwClock *clock)
{
  return clock->running_since != 0;
}

static inline gboolean
gw_clock_has_run_out (const GwClock *clock)
{
  return clock->limit > 0 && gw_clock_read (clock) == clock->limit;
}

/* "4:07" or "1:04:07". */
char *gw_clock_format (gint64 milliseconds);

/* The options that bound a search, and the budget that they leave for each level. */

#pragma once

#include "cli/gw-call.h"

typedef struct
{
  double seconds;
  int megabytes; /* for the whole process; G_MININT for the safe default */
  int threads;   /* likewise */
  GwBudget share;
} GwLimits;

void gw_limits_add_threads_option (GwLimits *limits, GwCall *call);
void gw_limits_add_options (GwLimits *limits, GwCall *call, double default_seconds);

/* Checks the values, divides them between the levels that run at once, and catches Ctrl+C. */
gboolean gw_limits_settle (GwLimits *limits, GwCall *call);
/* Starts the clock for one level. */
GwBudget gw_limits_start (const GwLimits *limits);

gboolean gw_limits_parse_metric (GwCall *call,
                                 const char *option,
                                 const char *text,
                                 GwMetric *metric);

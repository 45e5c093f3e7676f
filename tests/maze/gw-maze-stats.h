#pragma once

#include "core/gw-judge.h"
#include "games/maze/gw-maze.h"

/* -1 if the report has no such figure. */
static inline int
gw_test_stat (const GwReport *report, const char *key)
{
  for (guint i = 0; i < report->stats->len; i++)
    if (g_str_equal (g_array_index (report->stats, GwStat, i).key, key))
      return g_array_index (report->stats, GwStat, i).value;
  return -1;
}

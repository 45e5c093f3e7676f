#include "games/link/solver/gw-link-salvage.h"

#include "games/link/solver/gw-link-retrace.h"

/* In pairs taken back. */
constexpr int FIRST_RETREAT = 10;
constexpr int NEXT_RETREAT = 3;

typedef struct
{
  GwLinkPauseFunc pause;
  gpointer user_data;
  int n_pauses, most_pauses;
} Allowance;

static gboolean
on_pause (gpointer user_data, gsize size)
{
  Allowance *allowance = user_data;

  return allowance->pause (allowance->user_data, size) &&
         ++allowance->n_pauses < allowance->most_pauses;
}

gboolean
gw_link_salvage (GwLinkTable *table, int n_pauses, GwLinkPauseFunc pause, gpointer user_data)
{
  Allowance allowance = { pause, user_data, .most_pauses = 2 * n_pauses };
  g_autoptr (GwLinkReach) reach = gw_link_reach_new (table->board, on_pause, &allowance);

  for (int n_kept = table->n_turns - FIRST_RETREAT; n_kept > 0; n_kept -= NEXT_RETREAT)
    {
      int before = allowance.n_pauses;
      GwLinkSet *reached = nullptr;

      gw_link_table_rewind (table, n_kept);
      if (!gw_link_reach_explore (reach, table, &reached))
        return FALSE;
      if (gw_link_retrace (table, reached))
        return TRUE;
      /* The next retreat is likely to cost twice as much as this one. */
      if (allowance.n_pauses + 2 * (allowance.n_pauses - before) > n_pauses)
        return FALSE;
    }
  return FALSE;
}

/* Looks for a win near a line of play that got stuck. It takes the last pairs back, a few more each
 * time, and sees every position that can be reached from there. A line that went far usually began
 * well, and the sets cover its many endings much faster than a search can try them. */

#pragma once

#include "games/link/solver/gw-link-reach.h"

/* The line is the turns on @table, which holds the solution if this returns TRUE. It aims to call
 * @pause about @n_pauses times, and never does so more than twice as often. */
gboolean gw_link_salvage (GwLinkTable *table,
                          int n_pauses,
                          GwLinkPauseFunc pause,
                          gpointer user_data);

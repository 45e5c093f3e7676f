/* The moves that `verify` and `optimize` work on: a level's stored solutions, or --solution. */

#pragma once

#include "cli/gw-call.h"

GOptionEntry gw_attempts_get_option (char **given);
/* Turns @given, if there is one, into plain moves. */
gboolean gw_attempts_settle (GwCall *call, char **given);
/* Borrows its strings. */
GPtrArray *gw_attempts_list (const GwLevel *level, const char *given);

/* A timeline as plain text, one command to a line:
 *
 *   move MOVES       one step, in the game's notation
 *   restart
 *   shuffle PIECES   two hexadecimal digits for each cell
 *   undo N, redo N
 *   clock N          the attempt has taken this many milliseconds
 *   assisted         the attempt has had help
 *
 * Commands never name a step by its number, so a script can grow a line at a time, and two can be
 * joined by a restart. */

#pragma once

#include "model/play/gw-timeline.h"

void gw_script_add_step (GString *script, const GwTimeline *timeline, guint index);
void gw_script_add_seek (GString *script, guint from, guint to);
void gw_script_add_attempt (GString *script, const GwAttempt *attempt);

/* Everything, with what can be redone. */
char *gw_script_of_timeline (const GwTimeline *timeline);
/* Only what is in effect since the last restart. */
char *gw_script_of_attempt (const GwTimeline *timeline);

/* Stops at the first line that makes no sense or that the rules refuse, and returns FALSE. A last
 * line without its line end was cut short, and is left out. */
gboolean gw_script_run (GwTimeline *timeline, const char *script);

/* How the parts of the player's progress get their turn on its thread. */

#pragma once

#include "model/play/gw-progress.h"

/* Runs on the thread, with the folder of all progress. @trouble is told to the user. */
typedef void (*GwProgressFunc) (const char *root, gpointer data, GError **trouble);

void gw_progress_queue (GwProgress *self,
                        GwProgressFunc func,
                        gpointer data,
                        GDestroyNotify destroy);
void gw_progress_emit_changed (GwProgress *self);

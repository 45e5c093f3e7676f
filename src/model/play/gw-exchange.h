/* Solutions between the player's progress and the records of a collection. */

#pragma once

#include "model/play/gw-progress.h"

/* Adds to each level of @collection its best solutions in @standings, a survey of it, unless it has
 * them already. Returns the number of levels that the player has a solution to. */
guint gw_exchange_export (GwCollection *collection, const GPtrArray *standings);

/* Takes into @progress each record of @collection that replays to a win, or only the player's if it
 * is such an export. */
void gw_exchange_import_async (GwProgress *progress,
                               const GwCollection *collection,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
/* The number of levels that had such a record. */
guint gw_exchange_import_finish (GwProgress *progress, GAsyncResult *result);

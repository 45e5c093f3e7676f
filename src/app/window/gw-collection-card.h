/* A bundled collection on the start page: how far the player has come, and the level that is next,
 * which a click opens for play. */

#pragma once

#include <gtk/gtk.h>

#include "model/play/gw-progress.h"

#define GW_TYPE_COLLECTION_CARD (gw_collection_card_get_type ())
G_DECLARE_FINAL_TYPE (GwCollectionCard, gw_collection_card, GW, COLLECTION_CARD, GtkButton)

GtkWidget *gw_collection_card_new (GFile *file, GwProgress *progress);

/* The levels of a document as a GListModel of GwLevelItem. Items are made as they are asked for. */

#pragma once

#include <gio/gio.h>

#include "model/gw-document.h"

#define GW_TYPE_LEVEL_ITEM (gw_level_item_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelItem, gw_level_item, GW, LEVEL_ITEM, GObject)

#define GW_TYPE_LEVEL_MODEL (gw_level_model_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelModel, gw_level_model, GW, LEVEL_MODEL, GObject)

GListModel *gw_level_model_new (GwDocument *document);

/* Valid until the next change; NULL once the item has left the model. */
const GwLevel *gw_level_item_get_level (GwLevelItem *self);
guint gw_level_item_get_index (GwLevelItem *self);
/* Whether @query is the level's number, or is in its title, author or notes, in any letter case. */
gboolean gw_level_item_matches (GwLevelItem *self, const char *query);

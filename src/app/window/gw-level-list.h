/* The levels of a document, to choose from and, in the editor, to arrange. Rows show verdicts
 * while editing, and the player's results in play. Its own actions are in the group "levels".
 *
 * ::done: the user has chosen a level, and wants to get on with it. */

#pragma once

#include <adwaita.h>

#include "app/window/gw-mode.h"
#include "model/collection/gw-scorecard.h"
#include "model/gw-validator.h"

#define GW_TYPE_LEVEL_LIST (gw_level_list_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelList, gw_level_list, GW, LEVEL_LIST, AdwBin)

/* @validator and @scorecard follow @document. */
GwLevelList *gw_level_list_new (GwDocument *document,
                                GwValidator *validator,
                                GwScorecard *scorecard);

void gw_level_list_set_mode (GwLevelList *self, GwMode mode);
/* Gives the focus to the search field. */
void gw_level_list_search (GwLevelList *self);

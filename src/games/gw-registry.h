/* The games that Gridwright knows. */

#pragma once

#include "core/gw-rules.h"

/* Ends with NULL. The first is the default. */
const GwRules *const *gw_registry_get_games (void);
/* NULL if no game has that id. */
const GwRules *gw_registry_find (const char *id);

/* The process: its command line, its look, the player's progress, and the drafts that an earlier
 * run left behind. */

#pragma once

#include <adwaita.h>

#include "model/play/gw-progress.h"

#define GW_TYPE_APPLICATION (gw_application_get_type ())
G_DECLARE_FINAL_TYPE (GwApplication, gw_application, GW, APPLICATION, AdwApplication)

GwApplication *gw_application_new (void);

GwProgress *gw_application_get_progress (GwApplication *self);

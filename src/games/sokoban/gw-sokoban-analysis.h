#pragma once

#include "core/gw-rules.h"

extern const GwOverlay gw_sokoban_overlays[];

GwMarks *gw_sokoban_hint (const GwPosition *position, const char *plan);
double gw_sokoban_rate (const GwBoard *board, const GwAnswer *answer);

/* Sokoban's generator and optimiser, for the rules table. */

#pragma once

#include "core/gw-rules.h"

extern const GwGenerator gw_sokoban_generator;

char *gw_sokoban_optimise (const GwBoard *board,
                           const char *solution,
                           GwMetric metric,
                           const GwBudget *budget);

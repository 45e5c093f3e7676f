#pragma once

#include "core/gw-report.h"

void gw_sokoban_check (const GwBoard *board, GwReport *report);

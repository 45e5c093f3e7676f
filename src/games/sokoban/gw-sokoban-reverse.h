#pragma once

#include "core/gw-rules.h"

extern const GwRules gw_sokoban_reverse_rules;

/* What the forward and the reverse rules have in common. */

#pragma once

#include <glib/gi18n.h>

#include "games/sokoban/formats/gw-sokoban-formats.h"
#include "games/sokoban/gw-sokoban.h"

#define GW_SOKOBAN_SHARED_RULES                                                                    \
  .id = "sokoban", .label = N_ ("Sokoban"), .max_side = GW_SOKOBAN_MAX_SIDE, .has_player = TRUE,   \
  .palette = gw_sokoban_palette, .syntax = &gw_sokoban_syntax, .formats = gw_sokoban_formats,      \
  .summarise = gw_sokoban_summarise

extern const GwBrush gw_sokoban_palette[];

void gw_sokoban_begin (GwPosition *position);
void gw_sokoban_move_box (GwPosition *position, int from, int to);
gboolean gw_sokoban_is_won (const GwPosition *position);
char *gw_sokoban_summarise (const int *counters);

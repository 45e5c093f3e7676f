/* Playing a board as if all its tiles had one face. Giving each pair a face afterwards makes a deal
 * that the same moves clear, whatever the gravity. */

#pragma once

#include "core/gw-board.h"
#include "core/gw-random.h"

/* Returns the moves of the longest of a few random games. Sets @cells to where the tiles that it
 * took began, pair by pair. */
char *gw_link_play_blank (const GwBoard *board, GArray *cells, GwRandom *random);

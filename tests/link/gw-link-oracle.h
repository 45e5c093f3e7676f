/* The rules of link puzzles, written as plainly as can be, to judge the quick ones by. */

#pragma once

#include "core/gw-random.h"
#include "games/link/gw-link.h"

/* The length of the shortest line of at most two turns, or 0 if there is none. */
int gw_oracle_join (const GwBoard *board, int from, int to);
void gw_oracle_take (GwBoard *board, int one, int other);
gboolean gw_oracle_can_clear (const GwBoard *board);

/* Tiles at random, with an even number of each face, on the cells of @board that hold no blocker,
 * but for @n_gaps and any odd one. */
void gw_oracle_deal (GwBoard *board, int n_faces, int n_gaps, GwRandom *random);
/* Deals on a board with random options and some blockers. */
GwBoard *gw_oracle_new_board (int width, int height, int n_faces, GwRandom *random);

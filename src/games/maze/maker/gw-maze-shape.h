/* Fitting a maze to a drawing. */

#pragma once

#include "games/maze/maker/gw-lattice.h"

/* Cuts the maze in @lattice down to the shape in @drawing, and mends it so that it is still
 * perfect. Separate parts of the shape are joined by corridors. Returns FALSE if the shape has no
 * room for a start and an exit. */
gboolean gw_maze_fit_shape (GwLattice *lattice, const GwBoard *drawing, GwRandom *random);

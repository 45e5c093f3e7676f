/* The algorithms. Each is given a whole lattice with no passages, and joins every two rooms by
 * exactly one route. */

#pragma once

#include "games/maze/maker/gw-lattice.h"

typedef void (*GwMazeCarver) (GwLattice *lattice, GwRandom random);

void gw_maze_carve_backtracker (GwLattice *lattice, GwRandom random);
void gw_maze_carve_prim (GwLattice *lattice, GwRandom random);
void gw_maze_carve_kruskal (GwLattice *lattice, GwRandom random);
void gw_maze_carve_wilson (GwLattice *lattice, GwRandom random);
void gw_maze_carve_eller (GwLattice *lattice, GwRandom random);
void gw_maze_carve_division (GwLattice *lattice, GwRandom random);

/* Opens walls at random between the rooms that are present, wherever they divide two of @sets. */
void gw_maze_join_sets (GwLattice *lattice, int *sets, GwRandom *random);

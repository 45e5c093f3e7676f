/* What is fixed in a search for a shortcut: the hauls of the boxes that are not free, and how far
 * each cell is from where the free boxes must end. */

#pragma once

#include "games/sokoban/maker/gw-shortcut.h"

/* A haul, and lower bounds for the cue sheet from there on. */
typedef struct
{
  GwHaul haul;
  int end; /* of its pushes */
  int n_pushes;
  int n_steps; /* between those pushes, if the free boxes were never in the way */
} GwCue;

typedef struct
{
  GwRoute *route;
  GwCue *cues; /* and an empty one, for the end */
  int n_cues;
  int at;       /* the cue that the yard stands before */
  int exit;     /* where the player must end, or GW_NO_CELL */
  int max_walk; /* the longest worth trying */
  int n_free;
  int n_free_pushes; /* in the route */
  int starts[GW_MAX_FREE_BOXES];
  int *distances; /* GW_MAX_FREE_BOXES to a cell: the pushes to each end cell, or GW_FAR */

  /*< private >*/
  GArray *touched; /* the cells that have distances */
} GwCueSheet;

GwCueSheet *gw_cue_sheet_new (GwRoute *route);
void gw_cue_sheet_free (GwCueSheet *self);

/* Takes the route's yard to the start of @stretch and lifts the free boxes off it, until the cue
 * sheet is closed. */
void gw_cue_sheet_open (GwCueSheet *self, const GwStretch *stretch);
void gw_cue_sheet_close (GwCueSheet *self);
void gw_cue_sheet_seek (GwCueSheet *self, int cue);

/* A lower bound on the pushes that free boxes on @cells still need; GW_FAR or more if lost. */
int gw_cue_sheet_estimate (const GwCueSheet *self, const int *cells);

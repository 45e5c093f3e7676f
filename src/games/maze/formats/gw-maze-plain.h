/* The formats of other programs, which hold a maze and no words about it. */

#pragma once

#include "core/gw-format.h"

extern const GwFormat gw_maze_matrix_format;
extern const GwFormat gw_maze_csv_format;
extern const GwFormat gw_maze_micromouse_format;
extern const GwFormat gw_maze_moving_ai_format;

/* Adds a level of floor, and returns its board. */
GwBoard *gw_maze_plain_add (GwReading *reading,
                            GwCollection *collection,
                            const char *place,
                            gsize width,
                            gsize height,
                            GError **error);
/* Notes that there is more in the file than mazes, unless @text is blank. */
void gw_maze_plain_ignore (GwReading *reading, GwSpan text);

/* Reads back what was written in @format, and warns of whatever has not survived. */
gboolean gw_maze_plain_finish (GwWriting *writing,
                               const GwFormat *format,
                               const GwCollection *collection,
                               GError **error);

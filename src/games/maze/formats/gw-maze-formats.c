#include "games/maze/formats/gw-maze-formats.h"

#include <glib/gi18n.h>

#include "core/gw-text-format.h"
#include "games/maze/formats/gw-maze-plain.h"

#define SPELLING " #ES#S"

static const GwSymbol symbols[256] = {
  [' '] = { true },
  ['-'] = { true },
  ['_'] = { true },
  ['#'] = { true, { GW_GROUND_WALL } },
  ['E'] = { true, { GW_GROUND_GOAL } },
  ['e'] = { true, { GW_GROUND_GOAL } },
  ['S'] = { true, { GW_GROUND_FLOOR, GW_PIECE_PLAYER } },
  ['s'] = { true, { GW_GROUND_FLOOR, GW_PIECE_PLAYER } },
};

static gboolean
parse_row (const char *row, GArray *cells)
{
  return gw_symbols_parse_row (symbols, row, cells);
}

static void
format_row (const GwBoard *board, int y, GString *text)
{
  gw_symbols_format_row (SPELLING, board, y, text);
}

const GwSyntax gw_maze_syntax = {
  .parse_row = parse_row,
  .format_row = format_row,
  .symbols = SPELLING,
  .has_open_edges = TRUE,
};

static const GwFormat maze_format = GW_TEXT_FORMAT ("maze", N_ ("Mazes"), "maze", "txt");

const GwFormat *const gw_maze_formats[] = {
  &maze_format,
  &gw_maze_matrix_format,
  &gw_maze_csv_format,
  &gw_maze_moving_ai_format,
  &gw_maze_micromouse_format,
  NULL,
};

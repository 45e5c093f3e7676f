#include "games/sokoban/formats/gw-sokoban-formats.h"

#include <string.h>

/* Indexed by piece * 3 + ground. */
static const char symbols[] = " #.@#+$#*";

static gboolean
parse_row (const char *row, GArray *cells)
{
  for (; *row != '\0'; row++)
    {
      const char *symbol = strchr (symbols, *row == '-' || *row == '_' ? ' ' : *row);

      if (symbol == NULL)
        return FALSE;

      GwCell cell = { (guint8) ((symbol - symbols) % 3), (guint8) ((symbol - symbols) / 3) };

      g_array_append_val (cells, cell);
    }
  return TRUE;
}

static void
format_row (const GwBoard *board, int y, GString *text)
{
  for (int cell = y * board->width; cell < (y + 1) * board->width; cell++)
    g_string_append_c (text, symbols[board->piece[cell] * 3 + board->ground[cell]]);
}

static const GwFormat sok_format = { "sok", "Sokoban levels",
                                     (const char *const[]){ "sok", NULL } };

const GwSyntax gw_sokoban_syntax = { parse_row, format_row };
const GwFormat *const gw_sokoban_formats[] = { &sok_format, NULL };

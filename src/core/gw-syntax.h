/* How a game spells its boards in text, a row to a line. */

#pragma once

#include "core/gw-rules.h"

struct _GwSyntax
{
  /* Appends the GwCells of @row. Returns FALSE if it holds anything else. */
  gboolean (*parse_row) (const char *row, GArray *cells);
  void (*format_row) (const GwBoard *board, int y, GString *text);
};

/* Short rows are padded with floor. Returns NULL if a row cannot be read. */
GwBoard *gw_board_from_rows (const GwRules *rules, const char *const *rows);
GStrv gw_board_to_rows (const GwRules *rules, const GwBoard *board);

#include "core/gw-syntax.h"

GwBoard *
gw_board_from_rows (const GwRules *rules, const char *const *rows)
{
  g_autoptr (GPtrArray) parsed = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  guint width = 0;

  for (; *rows != NULL; rows++)
    {
      GArray *cells = g_array_new (FALSE, FALSE, sizeof (GwCell));

      g_ptr_array_add (parsed, cells);
      if (!rules->syntax->parse_row (*rows, cells))
        return NULL;
      width = MAX (width, cells->len);
    }

  GwBoard *board = gw_board_new ((int) width, (int) parsed->len);

  for (guint y = 0; y < parsed->len; y++)
    {
      const GArray *cells = g_ptr_array_index (parsed, y);

      for (guint x = 0; x < cells->len; x++)
        gw_board_set (board, (int) (y * width + x), g_array_index (cells, GwCell, x));
    }
  return board;
}

GStrv
gw_board_to_rows (const GwRules *rules, const GwBoard *board)
{
  GStrv rows = g_new0 (char *, board->height + 1);

  for (int y = 0; y < board->height; y++)
    {
      GString *row = g_string_new (NULL);

      rules->syntax->format_row (board, y, row);
      rows[y] = g_string_free (row, FALSE);
    }
  return rows;
}

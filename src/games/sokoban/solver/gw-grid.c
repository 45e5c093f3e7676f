#include "games/sokoban/solver/gw-grid.h"

#include <string.h>

#include "games/sokoban/gw-sokoban.h"

static void
allocate_walk (GwGrid *grid)
{
  grid->walked = g_new (int, grid->size);
  grid->n_walked = 0;
  grid->distance = g_new (int, grid->size);
  memset (grid->distance, 0xff, grid->size * sizeof (int));
}

static void
spell_walk (GwGrid *grid, int to, GString *moves)
{
  int square = grid->player;

  for (int left = gw_grid_walk (grid, to, square); left > 0; left--)
    for (int direction = 0; direction < 4; direction++)
      if (grid->distance[square + grid->step[direction]] == left - 1)
        {
          g_string_append_c (moves, "lurd"[direction]);
          square += grid->step[direction];
          break;
        }
}

GwGrid *
gw_grid_new (const GwBoard *board)
{
  GwGrid *grid = g_new (GwGrid, 1);
  int width = board->width + 2;
  int size = width * (board->height + 2);

  *grid = (GwGrid){ .width = width,
                    .size = size,
                    .step = { -1, -width, 1, width },
                    .tiles = g_malloc (size),
                    .player = GW_NO_CELL };
  allocate_walk (grid);
  memset (grid->tiles, GW_TILE_WALL, size);
  for (int y = 0, cell = 0; y < board->height; y++)
    for (int x = 0, square = (y + 1) * width + 1; x < board->width; x++, cell++, square++)
      if (board->ground[cell] != GW_GROUND_WALL)
        {
          grid->tiles[square] = board->ground[cell] == GW_GROUND_GOAL ? GW_TILE_GOAL : 0;
          if (board->piece[cell] == GW_PIECE_PLAYER)
            grid->player = square;
        }

  if (grid->player != GW_NO_CELL)
    gw_grid_walk (grid, grid->player, GW_NO_CELL);
  for (int y = 0, cell = 0; y < board->height; y++)
    for (int x = 0, square = (y + 1) * width + 1; x < board->width; x++, cell++, square++)
      {
        if (grid->player != GW_NO_CELL && grid->distance[square] == GW_UNREACHED)
          grid->tiles[square] = GW_TILE_WALL;
        else if (board->piece[cell] == GW_SOKOBAN_BOX && grid->tiles[square] != GW_TILE_WALL)
          grid->tiles[square] |= GW_TILE_BOX;
        grid->n_boxes += (grid->tiles[square] & GW_TILE_BOX) != 0;
        grid->n_goals += (grid->tiles[square] & GW_TILE_GOAL) != 0;
      }
  return grid;
}

GwGrid *
gw_grid_copy (const GwGrid *grid)
{
  GwGrid *copy = g_memdup2 (grid, sizeof *grid);

  copy->tiles = g_memdup2 (grid->tiles, grid->size);
  allocate_walk (copy);
  return copy;
}

void
gw_grid_free (GwGrid *grid)
{
  g_free (grid->tiles);
  g_free (grid->walked);
  g_free (grid->distance);
  g_free (grid);
}

int
gw_grid_walk (GwGrid *grid, int from, int to)
{
  const int step[4] = { -1, -grid->width, 1, grid->width };
  const guint8 *tiles = grid->tiles;
  int *distance = grid->distance;
  int *walked = grid->walked;
  int length = 1;

  for (int i = 0; i < grid->n_walked; i++)
    distance[walked[i]] = GW_UNREACHED;
  walked[0] = from;
  distance[from] = 0;

  for (int i = 0; i < length && (to == GW_NO_CELL || distance[to] == GW_UNREACHED); i++)
    for (int direction = 0; direction < 4; direction++)
      {
        int next = walked[i] + step[direction];

        if (!(tiles[next] & GW_TILE_BLOCKED) && distance[next] == GW_UNREACHED)
          {
            distance[next] = distance[walked[i]] + 1;
            walked[length++] = next;
          }
      }
  grid->n_walked = length;
  return to == GW_NO_CELL ? GW_UNREACHED : distance[to];
}

GArray *
gw_grid_list (const GwGrid *grid, guint8 flags)
{
  GArray *squares = gw_cells_new ();

  for (int square = 0; square < grid->size; square++)
    if ((grid->tiles[square] & flags) == flags)
      g_array_append_val (squares, square);
  return squares;
}

int *
gw_grid_measure (const GwGrid *grid, const int *squares, int n_squares, gboolean outward)
{
  g_autofree int *queue = g_new (int, grid->size);
  int *distances = g_new (int, grid->size);
  int length = 0;

  memset (distances, 0xff, grid->size * sizeof (int));
  for (; length < n_squares; length++)
    distances[queue[length] = squares[length]] = 0;

  for (int i = 0; i < length; i++)
    for (int direction = 0; direction < 4; direction++)
      {
        int step = grid->step[direction];
        int next = queue[i] + step;

        if (distances[next] == GW_UNREACHED && !(grid->tiles[next] & GW_TILE_WALL) &&
            !(grid->tiles[outward ? queue[i] - step : next + step] & GW_TILE_WALL))
          {
            distances[next] = distances[queue[i]] + 1;
            queue[length++] = next;
          }
      }
  return distances;
}

int *
gw_grid_measure_to_goals (const GwGrid *grid)
{
  g_autoptr (GArray) goals = gw_grid_list (grid, GW_TILE_GOAL);

  return gw_grid_measure (grid, (int *) goals->data, (int) goals->len, FALSE);
}

char *
gw_grid_spell (const GwGrid *grid, const GArray *pushes)
{
  g_autoptr (GwGrid) played = gw_grid_copy (grid);
  GString *moves = g_string_new (NULL);

  for (guint i = 0; i < pushes->len; i++)
    {
      GwPush push = g_array_index (pushes, GwPush, i);

      spell_walk (played, push.box - grid->step[push.direction], moves);
      g_string_append_c (moves, "LURD"[push.direction]);
      gw_grid_push (played, push);
    }
  return g_string_free (moves, FALSE);
}

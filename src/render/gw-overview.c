#include "render/gw-overview.h"

#include <math.h>
#include <string.h>

#include "render/gw-overlay.h"

/* The widest square of cells that a pixel stands for. Its sums must fit in a byte. */
constexpr int MAX_WINDOW = 64;
/* Loops of a fixed length are ones that compilers turn into vector instructions. */
constexpr int LANES = 16;
/* In pixels. */
constexpr int MAX_BLOCK = 3;
constexpr guint OPAQUE = 0xff000000;

typedef struct
{
  const GwScene *scene;
  const GwBoard *board;
  double tile;
  GwRect pixels;
  guint32 *data;

  GwRect shown;  /* the pixels that are on the board */
  GwPoint span;  /* the size of the window of cells that a pixel stands for */
  int *columns;  /* where that window starts, for each shown pixel of a row */
  int n_columns; /* from the first window's start to the last one's end */
  guint8 *line;  /* the rows of a window, folded into one */
} Overview;

/* @share is out of 256. */
static inline guint32
blend (guint32 under, guint32 over, guint32 share)
{
  guint32 even = (under & 0xff00ff) * (256 - share) + (over & 0xff00ff) * share;
  guint32 odd = (under >> 8 & 0xff00ff) * (256 - share) + (over >> 8 & 0xff00ff) * share;

  return (even >> 8 & 0xff00ff) | (odd & 0xff00ff00);
}

static int
find_window (const Overview *view, int pixel, int span, int side)
{
  return MIN ((int) ((pixel + 0.01) / view->tile), side - span);
}

static guint32 *
get_row (const Overview *view, int y)
{
  return view->data + (y - view->pixels.y) * view->pixels.width + view->shown.x - view->pixels.x;
}

static void
count_walls (guint8 *restrict line, const guint8 *restrict row, int length)
{
  int x = 0;

  for (; x + LANES <= length; x += LANES)
    for (int lane = 0; lane < LANES; lane++)
      line[x + lane] += row[x + lane] == GW_GROUND_WALL;
  for (; x < length; x++)
    line[x] += row[x] == GW_GROUND_WALL;
}

static void
keep_largest (guint8 *restrict line, const guint8 *restrict row, int length)
{
  int x = 0;

  for (; x + LANES <= length; x += LANES)
    for (int lane = 0; lane < LANES; lane++)
      line[x + lane] = MAX (line[x + lane], row[x + lane]);
  for (; x < length; x++)
    line[x] = MAX (line[x], row[x]);
}

/* Folds the rows of @plane that pixel row @y stands for. Returns the first cell of the first. */
static int
fold_rows (const Overview *view,
           const guint8 *plane,
           int y,
           void (*fold) (guint8 *restrict, const guint8 *restrict, int))
{
  int first = find_window (view, y, view->span.y, view->board->height) * view->board->width;

  memset (view->line, 0, view->n_columns);
  for (int row = 0; row < view->span.y; row++)
    fold (view->line, plane + first + row * view->board->width + view->columns[0], view->n_columns);
  return first;
}

static void
paint_ground (const Overview *view)
{
  GwScheme scheme = gw_art_get_scheme (view->scene->look.art, view->scene->look.theme);
  const guint8 *outside = view->scene->terrain.outside;
  guint32 weight = 0x10000 / (view->span.x * view->span.y);

  for (int y = view->shown.y; y < view->shown.y + view->shown.height; y++)
    {
      int first = fold_rows (view, view->board->ground, y, count_walls);
      guint32 *row = get_row (view, y);

      for (int x = 0; x < view->shown.width; x++)
        {
          const guint8 *counts = view->line + view->columns[x] - view->columns[0];
          gboolean is_outside = outside != nullptr && outside[first + view->columns[x]];
          guint32 n_walls = 0;

          for (int i = 0; i < view->span.x; i++)
            n_walls += counts[i];
          row[x] = blend (is_outside ? 0 : OPAQUE | scheme.floor, OPAQUE | scheme.wall,
                          (n_walls * weight + 128) >> 8);
        }
    }
}

/* Gives each pixel the colour for the largest byte in its window, unless that colour is zero. */
static void
paint_plane (const Overview *view, const guint8 *plane, const guint32 *colours, guint32 share)
{
  for (int y = view->shown.y; y < view->shown.y + view->shown.height; y++)
    {
      guint32 *row = get_row (view, y);

      fold_rows (view, plane, y, keep_largest);
      for (int x = 0; x < view->shown.width; x++)
        {
          const guint8 *values = view->line + view->columns[x] - view->columns[0];
          guint8 largest = 0;

          for (int i = 0; i < view->span.x; i++)
            largest = MAX (largest, values[i]);
          if (colours[largest] != 0)
            row[x] = blend (row[x], colours[largest], share);
        }
    }
}

static inline int
to_pixel (const Overview *view, int cell)
{
  double place = cell * view->tile;

  return (int) place - (place < (int) place);
}

/* Covers @cells, and @grow more pixels all round. */
static inline void
plot (const Overview *view, GwRect cells, int grow, GwColour colour)
{
  int x = to_pixel (view, cells.x);
  int y = to_pixel (view, cells.y);
  int right = MAX (to_pixel (view, cells.x + cells.width), x + 1) + grow - view->pixels.x;
  int bottom = MAX (to_pixel (view, cells.y + cells.height), y + 1) + grow - view->pixels.y;

  for (int row = MAX (y - grow - view->pixels.y, 0); row < MIN (bottom, view->pixels.height); row++)
    for (int i = MAX (x - grow - view->pixels.x, 0); i < MIN (right, view->pixels.width); i++)
      view->data[row * view->pixels.width + i] = OPAQUE | colour;
}

/* How much a cell must grow on each side to be a beacon. */
static int
get_growth (const Overview *view)
{
  return MAX ((view->scene->beacon - MAX ((int) view->tile, 1)) / 2, 0);
}

/* The cells that can touch the image, even as beacons. */
static GwRect
get_reach (const Overview *view)
{
  return gw_scene_get_cells (view->tile, gw_rect_outset (view->pixels, get_growth (view) + 2));
}

static GwColour
get_cell_colour (const Overview *view, GwCell cell)
{
  const GwLook *look = &view->scene->look;
  GwScheme scheme = gw_art_get_scheme (look->art, look->theme);

  if (cell.piece != GW_PIECE_NONE)
    return look->art->get_piece_colour (cell);
  if (cell.ground == GW_GROUND_GOAL)
    return look->art->goal_colour;
  return cell.ground == GW_GROUND_WALL ? scheme.wall : scheme.floor;
}

/* Lists the cells whose byte in @plane is @value: one for each block that a single dot would cover,
 * so that a board full of them costs no more than its pixels. */
static GArray *
find_matches (const Overview *view, const guint8 *plane, guint8 value)
{
  GArray *matches = gw_cells_new ();
  int side = MAX ((int) (CLAMP (get_growth (view), 1, MAX_BLOCK) / view->tile), 1);
  GwRect cells =
      gw_rect_intersect (gw_rect_outset (get_reach (view), side), gw_board_rect (view->board));
  int end = cells.x + cells.width;
  g_autofree int *done_until = g_new0 (int, end / side + 1); /* a row, for each column of blocks */

  for (int y = cells.y - cells.y % side; y < cells.y + cells.height; y++)
    for (int block = cells.x / side; block * side < end; block++)
      {
        if (y < done_until[block])
          continue;

        const guint8 *row = plane + y * view->board->width;
        const guint8 *found = memchr (row + block * side, value, end - block * side);

        if (found == nullptr)
          break;

        block = (int) (found - row) / side;
        if (y >= done_until[block])
          g_array_append_vals (matches, &(int){ (int) (found - plane) }, 1);
        done_until[block] = y - y % side + side;
      }
  return matches;
}

static void
paint_matches (const Overview *view, const guint8 *plane, guint8 value)
{
  g_autoptr (GArray) matches = find_matches (view, plane, value);
  int grow = get_growth (view);

  for (guint i = 0; i < matches->len && grow > 0; i++)
    plot (view, gw_rect_of_point (gw_board_point (view->board, g_array_index (matches, int, i))),
          grow + 1, GW_WHITE);
  for (guint i = 0; i < matches->len; i++)
    {
      int cell = g_array_index (matches, int, i);

      plot (view, gw_rect_of_point (gw_board_point (view->board, cell)), grow,
            get_cell_colour (view, gw_board_get (view->board, cell)));
    }
}

static void
paint_pieces (const Overview *view)
{
  static const guint8 none[256] = { GW_PIECE_NONE };
  GwRect cells = gw_rect_intersect (get_reach (view), gw_board_rect (view->board));

  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x += (int) sizeof none)
      {
        int first = y * view->board->width + x;
        int length = MIN ((int) sizeof none, cells.x + cells.width - x);

        if (memcmp (view->board->piece + first, none, length) == 0)
          continue;
        for (int i = 0; i < length; i++)
          if (view->board->piece[first + i] != GW_PIECE_NONE)
            plot (view, gw_rect_of_point ((GwPoint){ x + i, y }), 0,
                  get_cell_colour (view, gw_board_get (view->board, first + i)));
      }
}

static void
paint_marked_plane (const Overview *view, const GwLayer *layer)
{
  const guint8 *plane = gw_layer_get_plane (layer, view->board);
  guint32 colours[256] = {};

  if (plane == nullptr)
    return;
  for (guint value = 1; value < G_N_ELEMENTS (colours); value++)
    colours[value] =
        OPAQUE | gw_overlay_get_colour (layer->marks->style, value, view->scene->look.theme);
  paint_plane (view, plane, colours, 180);
}

static void
paint_points (const Overview *view, const GwLayer *layer)
{
  GwMarksStyle style = layer->marks->style;
  GwColour colour = gw_overlay_get_colour (style, G_MAXUINT8, view->scene->look.theme);
  GwRect reach = get_reach (view);
  int grow = gw_overlay_covers_pieces (style) && view->tile < 3;

  /* A long path has its cells in its plane too. */
  if (style == GW_MARKS_PATH && gw_layer_get_plane (layer, view->board) != nullptr)
    return;
  for (guint i = 0; gw_layer_seek (layer, reach, &i); i++)
    {
      GwPoint point = gw_layer_get_point (layer, i);
      GwPoint next = gw_layer_get_point (layer, MIN (i + 1, layer->n_shown - 1));
      gboolean spans = style == GW_MARKS_PATH && (point.x == next.x || point.y == next.y) &&
                       ABS (point.x - next.x + point.y - next.y) > 1;

      if (layer->ghosts != nullptr)
        colour = gw_colour_mix (get_cell_colour (view, layer->ghosts[i]), 0x3584e4, 0.4);
      plot (view, spans ? gw_rect_between (point, next) : gw_rect_of_point (point), grow, colour);
    }
}

static void
paint_board (Overview *view)
{
  const GwScene *scene = view->scene;
  const guint8 *seen = gw_layer_get_plane (scene->fog, view->board);
  g_autofree int *columns = g_new (int, view->shown.width);

  for (int x = 0; x < view->shown.width; x++)
    columns[x] = find_window (view, view->shown.x + x, view->span.x, view->board->width);
  view->n_columns = columns[view->shown.width - 1] + view->span.x - columns[0];

  g_autofree guint8 *line = g_malloc (view->n_columns);

  view->columns = columns;
  view->line = line;
  paint_ground (view);
  for (guint i = 0; i < scene->n_layers; i++)
    paint_marked_plane (view, scene->layers[i]);
  if (scene->beacon == 0)
    paint_matches (view, view->board->ground, GW_GROUND_GOAL);
  paint_pieces (view);
  if (seen != nullptr)
    paint_plane (view, seen,
                 (guint32[256]){ OPAQUE | gw_overlay_get_fog_colour (scene->look.theme) }, 256);
}

void
gw_overview_paint (const GwScene *scene, double tile, GwRect pixels, cairo_surface_t *image)
{
  const GwBoard *board = scene->terrain.board;
  GwRect whole = { 0, 0, (int) ceil (board->width * tile - 0.01),
                   (int) ceil (board->height * tile - 0.01) };
  /* An even window sees as many posts as rooms of a maze wherever it starts, so no bands appear. */
  int window = tile >= 1 ? 1 : MIN (2 * (int) ceil (0.5 / tile), MAX_WINDOW);
  Overview view = {
    .scene = scene,
    .board = board,
    .tile = tile,
    .pixels = pixels,
    .data = (guint32 *) cairo_image_surface_get_data (image),
    .shown = gw_rect_intersect (pixels, whole),
    .span = { MIN (window, board->width), MIN (window, board->height) },
  };

  if (!gw_rect_is_empty (view.shown))
    paint_board (&view);
  for (guint i = 0; i < scene->n_layers; i++)
    if (scene->layers[i] != nullptr)
      paint_points (&view, scene->layers[i]);
  if (scene->beacon > 0)
    {
      paint_matches (&view, board->ground, GW_GROUND_GOAL);
      paint_matches (&view, board->piece, GW_PIECE_PLAYER);
    }
  if (scene->ghosts != nullptr)
    paint_points (&view, scene->ghosts);
}

#include "games/sokoban/gw-sokoban.h"

#include <glib/gi18n.h>

#include "core/gw-walk.h"
#include "games/sokoban/formats/gw-sokoban-formats.h"
#include "games/sokoban/gw-sokoban-check.h"
#include "games/sokoban/maker/gw-sokoban-maker.h"
#include "games/sokoban/solver/gw-solver.h"

static const GwBrush palette[] = {
  { N_ ("Wall"), { .ground = GW_GROUND_WALL } },
  { N_ ("Floor"), { .ground = GW_GROUND_FLOOR } },
  { N_ ("Goal"), { .ground = GW_GROUND_GOAL }, GW_BRUSH_KEEPS_PIECE },
  { N_ ("Box"), { .piece = GW_SOKOBAN_BOX }, GW_BRUSH_KEEPS_GROUND },
  { N_ ("Player"), { .piece = GW_PIECE_PLAYER }, GW_BRUSH_KEEPS_GROUND, .unique = TRUE },
  { NULL },
};

static const GwCounterLabel counter_labels[] = {
  { N_ ("Moves"), GW_COUNTER_MOVES },
  { N_ ("Pushes"), GW_COUNTER_PUSHES },
  { NULL },
};

static GwBoard *
new_board (void)
{
  return gw_board_new (10, 8);
}

static void
begin (GwPosition *position)
{
  for (int cell = 0; cell < gw_board_n_cells (position->board); cell++)
    position->counters[GW_COUNTER_REMAINING] += gw_sokoban_is_loose_box (position->board, cell);
}

static const char *
apply (GwPosition *position, GwMove *move)
{
  const GwBoard *board = position->board;
  GwDirection direction = gw_walk_direction (*move);
  int ahead = GW_NO_CELL;
  const char *refusal = gw_walk_look_ahead (position, direction, &ahead);

  if (refusal != NULL)
    return refusal;

  *move = direction;
  if (board->piece[ahead] == GW_SOKOBAN_BOX)
    {
      int beyond = gw_board_step (board, ahead, direction);

      if (beyond == GW_NO_CELL || board->piece[beyond] != GW_PIECE_NONE)
        return _ ("The box is blocked");
      gw_position_move_piece (position, ahead, beyond);
      gw_position_add (position, GW_COUNTER_PUSHES, 1);
      gw_position_add (position, GW_COUNTER_REMAINING,
                       (board->ground[ahead] == GW_GROUND_GOAL) -
                           (board->ground[beyond] == GW_GROUND_GOAL));
      *move |= GW_WALK_PUSH;
    }
  gw_walk_advance (position, direction, ahead);
  return NULL;
}

/* A level may start with every box on a goal, so a win takes a push. */
static gboolean
is_won (const GwPosition *position)
{
  return position->counters[GW_COUNTER_REMAINING] == 0 && position->counters[GW_COUNTER_PUSHES] > 0;
}

static char *
summarise (const int *counters)
{
  int n_pushes = counters[GW_COUNTER_PUSHES];
  int n_moves = counters[GW_COUNTER_MOVES];
  g_autofree char *pushes = g_strdup_printf (ngettext ("%d push", "%d pushes", n_pushes), n_pushes);
  g_autofree char *moves = g_strdup_printf (ngettext ("%d move", "%d moves", n_moves), n_moves);

  return g_strdup_printf (_ ("%s, %s"), pushes, moves);
}

static char *
find_trouble (const GwPosition *position, GArray *cells)
{
  return gw_sokoban_find_deadlock (position->board, cells);
}

const GwRules gw_sokoban_rules = {
  .id = "sokoban",
  .label = N_ ("Sokoban"),
  .max_side = 512,
  .has_player = TRUE,
  .palette = palette,
  .counters = counter_labels,
  .notation = &gw_walk_notation,
  .syntax = &gw_sokoban_syntax,
  .formats = gw_sokoban_formats,
  .new_board = new_board,
  .check = gw_sokoban_check,
  .begin = begin,
  .interpret = gw_walk_interpret,
  .apply = apply,
  .is_won = is_won,
  .summarise = summarise,
  .solve = gw_sokoban_solve,
  .find_trouble = find_trouble,
};

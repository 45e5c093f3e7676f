#include "core/gw-position.h"

#include <string.h>

#include "core/gw-rules.h"

static void
set_piece (GwPosition *position, int cell, guint8 piece)
{
  GwCell value = { position->board->ground[cell], piece };

  gw_patch_set_cell (position->patch, position->board, cell, value);
}

GwPosition *
gw_position_new (const GwRules *rules, const GwBoard *board)
{
  GwPosition *position = g_new0 (GwPosition, 1);

  position->rules = rules;
  position->start = gw_board_ref (board);
  position->board = gw_board_copy (board);
  position->counters[GW_COUNTER_FACING] = GW_DOWN;
  position->counters[GW_COUNTER_PLAYER] =
      rules->has_player ? gw_board_find_piece (board, GW_PIECE_PLAYER) : GW_NO_CELL;
  if (rules->begin != NULL)
    rules->begin (position);
  return position;
}

GwPosition *
gw_position_copy (const GwPosition *position)
{
  GwPosition *copy = g_new0 (GwPosition, 1);

  copy->rules = position->rules;
  copy->start = gw_board_ref (position->start);
  copy->board = gw_board_ref (position->board);
  memcpy (copy->counters, position->counters, sizeof copy->counters);
  return copy;
}

void
gw_position_free (GwPosition *position)
{
  gw_board_unref (position->start);
  gw_board_unref (position->board);
  g_free (position);
}

const char *
gw_position_apply (GwPosition *position, GwMove *move)
{
  gw_board_unshare (&position->board);

  const char *refusal = position->rules->apply (position, move);

  if (refusal == NULL)
    gw_position_add (position, GW_COUNTER_MOVES, 1);
  return refusal;
}

gboolean
gw_position_is_won (const GwPosition *position)
{
  return position->rules->is_won (position);
}

void
gw_position_move_piece (GwPosition *position, int from, int to)
{
  GwSlide slide = { from, to, position->board->piece[from] };

  set_piece (position, from, GW_PIECE_NONE);
  if (to != GW_NO_CELL)
    set_piece (position, to, slide.piece);
  if (from == position->counters[GW_COUNTER_PLAYER])
    gw_position_set_counter (position, GW_COUNTER_PLAYER, to);
  if (position->slides != NULL)
    g_array_append_val (position->slides, slide);
}

void
gw_position_set_counter (GwPosition *position, GwCounter counter, int value)
{
  gw_patch_set_counter (position->patch, position->counters, counter, value);
}

void
gw_position_add (GwPosition *position, GwCounter counter, int amount)
{
  gw_position_set_counter (position, counter, position->counters[counter] + amount);
}

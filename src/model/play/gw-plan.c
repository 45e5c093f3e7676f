#include "model/play/gw-plan.h"

#include <string.h>

#include "core/gw-judge.h"
#include "core/gw-random.h"

constexpr int MAX_PLANS = 8;

typedef struct
{
  GwPosition *origin;
  char *moves;
  gsize length;
} Plan;

/* A place where the plan has the same pieces as the player, and is about to move one. */
typedef struct
{
  const char *rest;
  int player;
} Junction;

static guint64
hash_piece (const GwRules *rules, int cell, guint8 piece)
{
  if (cell == GW_NO_CELL || piece == GW_PIECE_NONE ||
      (rules->has_player && piece == GW_PIECE_PLAYER))
    return 0;
  return gw_random_mix ((guint64) cell << 8 | piece);
}

static guint64
hash_pieces (const GwPosition *position)
{
  guint64 hash = 0;

  for (int cell = 0; cell < gw_board_n_cells (position->board); cell++)
    hash ^= hash_piece (position->rules, cell, position->board->piece[cell]);
  return hash;
}

static GArray *
find_junctions (const Plan *plan, const GwPosition *wanted)
{
  const GwRules *rules = wanted->rules;
  GArray *junctions = g_array_new (FALSE, FALSE, sizeof (Junction));
  g_autoptr (GwPosition) position = gw_position_copy (plan->origin);
  g_autoptr (GArray) slides = g_array_new (FALSE, FALSE, sizeof (GwSlide));
  guint64 difference = hash_pieces (position) ^ hash_pieces (wanted);

  position->slides = slides;
  for (const char *rest = plan->moves;; g_array_set_size (slides, 0))
    {
      Junction here = { rest, position->counters[GW_COUNTER_PLAYER] };
      gboolean was_same = difference == 0;
      GwMove move = 0;

      if (!rules->notation->parse (&rest, &move) || gw_position_apply (position, &move) != nullptr)
        return junctions;
      for (guint i = 0; i < slides->len; i++)
        {
          GwSlide slide = g_array_index (slides, GwSlide, i);

          difference ^= hash_piece (rules, slide.from, slide.piece) ^
                        hash_piece (rules, slide.to, slide.piece);
        }
      if (was_same && difference != 0)
        g_array_append_val (junctions, here);
    }
}

static char *
join (const GwPosition *position, Junction junction)
{
  const GwRules *rules = position->rules;
  g_autoptr (GArray) moves = gw_moves_new ();
  GwIntent walk = { GW_INTENT_GO, .to = junction.player };

  if (junction.player != position->counters[GW_COUNTER_PLAYER] &&
      rules->interpret (position, &walk, moves) != nullptr)
    return nullptr;
  gw_moves_parse (rules, junction.rest, moves);

  g_autofree char *joined = gw_moves_format (rules, &g_array_index (moves, GwMove, 0), moves->len);
  g_autoptr (GwPosition) copy = gw_position_copy (position);
  g_autoptr (GString) played = g_string_new (nullptr);

  return gw_replay_from (copy, joined, played).won ? g_strdup (played->str) : nullptr;
}

static char *
resume (const Plan *plan, const GwPosition *position)
{
  g_autoptr (GArray) junctions = find_junctions (plan, position);
  char *moves = nullptr;

  for (guint i = junctions->len; i-- > 0 && moves == nullptr;)
    moves = join (position, g_array_index (junctions, Junction, i));
  return moves;
}

static void
plan_clear (gpointer data)
{
  Plan *plan = data;

  gw_position_free (plan->origin);
  g_free (plan->moves);
}

static void
plan_release (gpointer plan)
{
  g_atomic_rc_box_release_full (plan, plan_clear);
}

GPtrArray *
gw_plans_new (void)
{
  return g_ptr_array_new_with_free_func (plan_release);
}

GPtrArray *
gw_plans_copy (const GPtrArray *plans)
{
  GPtrArray *copy = gw_plans_new ();

  for (guint i = 0; i < plans->len; i++)
    g_ptr_array_add (copy, g_atomic_rc_box_acquire (plans->pdata[i]));
  return copy;
}

gsize
gw_plans_get_length (const GPtrArray *plans)
{
  gsize length = 0;

  for (guint i = 0; i < plans->len; i++)
    length += ((const Plan *) plans->pdata[i])->length;
  return length;
}

void
gw_plans_add (GPtrArray *plans, const GwPosition *origin, const char *moves, gboolean comes_first)
{
  /* Such a solver is quick, and always gives the best way from wherever the player is. */
  if (origin->rules->solves_optimally)
    return;

  Plan plan = { gw_position_copy (origin), g_strdup (moves), strlen (moves) };

  g_ptr_array_insert (plans, comes_first ? 0 : -1, g_atomic_rc_box_dup (sizeof plan, &plan));
  g_ptr_array_set_size (plans, (int) MIN (plans->len, MAX_PLANS));
}

char *
gw_plans_follow (GPtrArray *plans, const GwPosition *position)
{
  for (guint i = 0; i < plans->len; i++)
    {
      char *moves = resume (g_ptr_array_index (plans, i), position);

      if (moves != nullptr)
        {
          g_ptr_array_insert (plans, 0, g_ptr_array_steal_index (plans, i));
          return moves;
        }
    }
  return nullptr;
}

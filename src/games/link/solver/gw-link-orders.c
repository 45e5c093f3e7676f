/* The search for boards with gravity, where order matters. The beam is quick to clear a board that
 * has many solutions, and the sweep, with a salvage of each line that fails, one that has few. The
 * search over sets sees hundreds of times as many positions, which is what a proof needs, but has
 * no answer until it has seen them all. So they take turns, measured in work, which makes the
 * outcome repeat. Given a second thread, the beam and the sweep move there, and the sets keep the
 * first. */

#include <pthread.h>

#include "games/link/gw-link-gravity.h"
#include "games/link/solver/gw-link-beam.h"
#include "games/link/solver/gw-link-reach.h"
#include "games/link/solver/gw-link-retrace.h"
#include "games/link/solver/gw-link-salvage.h"
#include "games/link/solver/gw-link-solver.h"
#include "games/link/solver/gw-link-sweep.h"

constexpr int CARELESS_GAMES = 16;
constexpr int STEPS_BETWEEN_CHECKS = 64;

/* In positions of the beam. */
constexpr int HEAD_START_PER_TILE = 64;
constexpr int SETS_TURN = 256; /* about as long as the sets work between two pauses */
constexpr int SWEPT_PER_POSITION = 16;
constexpr int SALVAGE_PER_SWEEP = 2;
constexpr int LEAST_SALVAGE = 16 * SETS_TURN;

typedef struct
{
  GwLinkTable *table;
  const GwBudget *budget;
  GwAnswer *answer;
  GwLinkBeam *beam;
  GwLinkSweep *sweep;  /* nullptr if it is of no use, or no longer */
  GwLinkTable *swept;  /* where the sweep's lines are laid out */
  guint64 turn;        /* of the sweep and the beam together */
  gint64 sweep_credit; /* below zero after a salvage, which cannot stop at the end of a turn */
  gint64 salvage_credit;
  GwVerdict verdict;

  /* All that the sets may touch while there is a helper. */
  gboolean has_helper;
  atomic_bool is_over;
  atomic_size_t size_of_sets, size_of_others;
} Race;

static gboolean
is_on (const Race *race)
{
  return race->verdict == GW_VERDICT_UNKNOWN && race->answer->limit == GW_LIMIT_NONE;
}

static gsize
get_memory_beside (const Race *race, gsize used)
{
  return race->budget->memory - MIN (used, race->budget->memory);
}

/* Stops early if the beam has no room. */
static void
run_beam (Race *race, guint64 n_steps)
{
  GwAnswer *answer = race->answer;
  gsize memory = get_memory_beside (race, race->size_of_sets);

  for (guint64 i = 0; i < n_steps && is_on (race); i++)
    {
      if (i % STEPS_BETWEEN_CHECKS == 0 || answer->work == race->budget->work)
        answer->limit = gw_budget_check (race->budget, answer->work);
      if (answer->limit != GW_LIMIT_NONE || !gw_link_beam_reserve (race->beam, memory))
        return;
      race->verdict = gw_link_beam_step (race->beam);
      answer->work++;
    }
}

static gsize
get_memory_for_sweep (const Race *race)
{
  return get_memory_beside (race, race->size_of_sets + gw_link_beam_get_size (race->beam));
}

static void
charge_sweep (Race *race, int work)
{
  race->sweep_credit -= work;
  race->answer->work += (guint64) work;
  race->answer->limit = gw_budget_check (race->budget, race->answer->work);
}

static gboolean
on_salvage_pause (gpointer user_data, gsize size)
{
  Race *race = user_data;

  race->salvage_credit -= SETS_TURN;
  charge_sweep (race, SETS_TURN);
  return is_on (race) && !race->is_over &&
         size + gw_link_sweep_get_size (race->sweep) < get_memory_for_sweep (race);
}

static void
end_pass (Race *race)
{
  GwLinkTable *swept = race->swept;

  gw_link_sweep_play (race->sweep, swept);
  if (!gw_link_table_is_clear (swept) &&
      (race->salvage_credit < LEAST_SALVAGE ||
       !gw_link_salvage (swept, (int) (race->salvage_credit / SETS_TURN), on_salvage_pause, race)))
    return;
  gw_link_table_rewind (race->table, 0);
  for (int i = 0; i < swept->n_turns; i++)
    gw_link_table_take (race->table, swept->turns[i].pair);
  race->verdict = GW_VERDICT_SOLVED;
}

/* Drops the sweep if it can go no further. */
static void
run_sweep (Race *race, guint64 work)
{
  for (race->sweep_credit += (gint64) work; race->sweep_credit > 0 && is_on (race);)
    {
      int n_positions = gw_link_sweep_step (race->sweep, get_memory_for_sweep (race));
      int spent = 1 + n_positions / SWEPT_PER_POSITION;

      if (n_positions == 0)
        {
          g_clear_pointer (&race->sweep, gw_link_sweep_free);
          return;
        }
      race->salvage_credit += SALVAGE_PER_SWEEP * spent;
      if (gw_link_sweep_has_ended (race->sweep))
        end_pass (race);
      if (is_on (race))
        charge_sweep (race, spent);
    }
}

/* The beam gets what is over, so it does most where there are many chutes and many solutions. */
static void
take_turn (Race *race)
{
  guint64 sweep_turn = race->sweep != nullptr ? MIN (race->turn, SETS_TURN) : 0;

  race->answer->work += SETS_TURN;
  if (sweep_turn > 0)
    run_sweep (race, sweep_turn);
  run_beam (race, race->turn - sweep_turn);
  race->size_of_others = gw_link_beam_get_size (race->beam) +
                         (race->sweep != nullptr ? gw_link_sweep_get_size (race->sweep) : 0);
  if (!is_on (race))
    race->is_over = TRUE;
}

static gpointer
help (gpointer data)
{
  Race *race = data;

  while (!race->is_over)
    take_turn (race);
  return nullptr;
}

static gboolean
on_pause (gpointer user_data, gsize size)
{
  Race *race = user_data;

  race->size_of_sets = size;
  if (!race->has_helper)
    take_turn (race);
  return !race->is_over && size + race->size_of_others < race->budget->memory;
}

/* Leaves the solution on the table, if the sets are the first to find one. */
static void
run_with_sets (Race *race, const GwBoard *start)
{
  g_autoptr (GwLinkTable) spare = gw_link_table_new (start);
  g_autoptr (GwLinkReach) reach = gw_link_reach_new (start, on_pause, race);
  GwLinkSet *reached = nullptr;
  pthread_t helper;

  race->sweep = gw_link_sweep_new (spare, gw_link_batch_choose_build ());
  /* Where the sets deserve little time, a thread to themselves would only fill memory. */
  race->has_helper = race->budget->threads > 1 && race->turn < 4 * SETS_TURN &&
                     pthread_create (&helper, nullptr, help, race) == 0;

  gboolean is_explored = gw_link_reach_explore (reach, spare, &reached);

  race->is_over = TRUE;
  if (race->has_helper)
    pthread_join (helper, nullptr);
  if (is_explored && is_on (race))
    {
      gw_link_table_rewind (race->table, 0);
      race->verdict =
          gw_link_retrace (race->table, reached) ? GW_VERDICT_SOLVED : GW_VERDICT_UNSOLVABLE;
    }
  race->size_of_sets = 0;
  race->is_over = FALSE;
}

static GwVerdict
search_thoroughly (GwLinkTable *table, const GwBudget *budget, GwAnswer *answer)
{
  g_autoptr (GwBoard) start = gw_board_copy (table->board);
  g_autoptr (GwLinkBeam) beam = gw_link_beam_new (table);
  g_autoptr (GwLinkTable) swept = gw_link_table_new (start);
  guint64 n_chutes = (guint64) gw_link_count_chutes (start);

  /* The more chutes, the more solutions there are, and the less likely the sets are to finish. */
  Race race = { table, budget,         answer,
                beam,  .swept = swept, .turn = n_chutes * n_chutes * n_chutes / 2 + 1 };

  run_beam (&race, HEAD_START_PER_TILE * (guint64) table->n_tiles);
  if (is_on (&race))
    run_with_sets (&race, start);

  /* If the sets ran out of memory, the others have all of it. */
  if (race.sweep != nullptr)
    run_sweep (&race, G_MAXINT64 / 2);
  g_clear_pointer (&race.sweep, gw_link_sweep_free);
  run_beam (&race, G_MAXUINT64);
  if (is_on (&race))
    answer->limit = GW_LIMIT_MEMORY;
  return race.verdict;
}

/* Boards with many pairs open at once would swamp the queues, and careless play clears them. */
GwVerdict
gw_link_search_orders (GwLinkTable *table, const GwBudget *budget, GwAnswer *answer)
{
  GwRandom random = {};

  for (int game = 0; game < CARELESS_GAMES; game++)
    {
      answer->limit = gw_budget_check (budget, answer->work);
      if (answer->limit != GW_LIMIT_NONE)
        return GW_VERDICT_UNKNOWN;
      if (gw_link_table_play_at_random (table, &random))
        return GW_VERDICT_SOLVED;
      answer->work += (guint64) table->n_turns;
    }
  gw_link_table_rewind (table, 0);
  return search_thoroughly (table, budget, answer);
}

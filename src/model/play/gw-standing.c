#include "model/play/gw-standing.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/gw-judge.h"
#include "model/play/gw-clock.h"
#include "model/play/gw-script.h"

static void
snapshot_free (gpointer data)
{
  GwSnapshot *snapshot = data;

  g_free (snapshot->name);
  g_free (snapshot->script);
  g_free (snapshot);
}

/* The other counts break a tie. */
static gboolean
beats (const GwResult *a, const GwResult *b, GwBest best)
{
  for (GwBest next = 0;
       next < GW_N_BESTS && gw_result_measure (a, best) == gw_result_measure (b, best); next++)
    best = next;
  return gw_result_measure (a, best) < gw_result_measure (b, best);
}

static gboolean
is_counted (const GwRules *rules, GwBest best)
{
  static const GwCounter counters[] = {
    [GW_BEST_MOVES] = GW_COUNTER_MOVES,
    [GW_BEST_PUSHES] = GW_COUNTER_PUSHES,
    [GW_BEST_SCORE] = GW_COUNTER_SCORE,
  };

  return best == GW_BEST_TIME || gw_rules_shows_counter (rules, counters[best]);
}

static const GwResult *
find_best (const GwStanding *standing, GwBest best, gboolean allow_assisted)
{
  const GwResult *found = NULL;

  for (guint i = 0; i < standing->results->len; i++)
    {
      const GwResult *result = g_ptr_array_index (standing->results, i);

      if ((allow_assisted || !result->assisted) && (found == NULL || beats (result, found, best)))
        found = result;
    }
  return found;
}

/* The player's own bests are kept beside the better ones that they had help with. */
static gboolean
is_worth_keeping (const GwStanding *standing, const GwResult *result)
{
  for (GwBest best = 0; best < GW_N_BESTS; best++)
    if (find_best (standing, best, FALSE) == result || find_best (standing, best, TRUE) == result)
      return TRUE;
  return FALSE;
}

void
gw_result_free (GwResult *result)
{
  g_free (result->moves);
  g_free (result->script);
  g_free (result);
}

void
gw_result_count (GwResult *result, const GwPosition *won)
{
  gint64 limit = won->rules->time_limit != NULL ? won->rules->time_limit (won->start) : 0;

  memcpy (result->counters, won->counters, sizeof result->counters);
  if (result->milliseconds > 0)
    result->counters[GW_COUNTER_SCORE] += (int) MAX (limit - result->milliseconds / 1000, 0);
}

gboolean
gw_result_verify (GwResult *result, const GwRules *rules, const GwBoard *board)
{
  if (result->moves != NULL)
    {
      g_autoptr (GwPosition) position = gw_position_new (rules, board);
      GString *played = g_string_new (NULL);
      GwReplay replay = gw_replay_from (position, result->moves, played);

      g_free (result->moves);
      result->moves = g_string_free (played, FALSE);
      gw_result_count (result, position);
      return replay.won;
    }

  g_autoptr (GwTimeline) timeline = gw_timeline_new (rules, board);

  if (result->script == NULL || !gw_script_run (timeline, result->script))
    return FALSE;
  gw_result_count (result, timeline->position);
  return gw_position_is_won (timeline->position);
}

gint64
gw_result_measure (const GwResult *result, GwBest best)
{
  if (best == GW_BEST_TIME)
    return result->milliseconds > 0 ? result->milliseconds : G_MAXINT64;
  if (best == GW_BEST_SCORE)
    return -result->counters[GW_COUNTER_SCORE];
  return result->counters[best == GW_BEST_PUSHES ? GW_COUNTER_PUSHES : GW_COUNTER_MOVES];
}

char *
gw_result_describe (const GwResult *result, const GwRules *rules, gboolean with_time)
{
  int score = result->counters[GW_COUNTER_SCORE];
  g_autofree char *time = gw_clock_format (result->milliseconds);
  g_autofree char *summary =
      is_counted (rules, GW_BEST_SCORE)
          ? g_strdup_printf (ngettext ("%d point", "%d points", score), score)
          : rules->summarise (result->counters);

  if (!with_time || result->milliseconds == 0)
    return g_steal_pointer (&summary);
  /* Translators: a result and its time, as in "97 pushes, 230 moves in 4:07". */
  return g_strdup_printf (_ ("%s in %s"), summary, time);
}

GwStanding *
gw_standing_new (const GwRules *rules)
{
  GwStanding *standing = g_new0 (GwStanding, 1);

  standing->rules = rules;
  standing->results = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_result_free);
  standing->snapshots = g_ptr_array_new_with_free_func (snapshot_free);
  return standing;
}

void
gw_standing_free (GwStanding *standing)
{
  g_ptr_array_unref (standing->results);
  g_ptr_array_unref (standing->snapshots);
  g_free (standing);
}

gboolean
gw_standing_add_result (GwStanding *standing, GwResult *result)
{
  g_ptr_array_add (standing->results, result);

  gboolean kept = is_worth_keeping (standing, result);

  for (guint i = standing->results->len; i-- > 0;)
    if (!is_worth_keeping (standing, g_ptr_array_index (standing->results, i)))
      g_ptr_array_remove_index (standing->results, i);
  return kept;
}

void
gw_standing_set_snapshot (GwStanding *standing, const char *name, const char *script)
{
  GwSnapshot snapshot = { g_strdup (name), g_strdup (script) };

  for (guint i = standing->snapshots->len; i-- > 0;)
    if (g_str_equal (((GwSnapshot *) g_ptr_array_index (standing->snapshots, i))->name, name))
      g_ptr_array_remove_index (standing->snapshots, i);
  if (script != NULL)
    g_ptr_array_add (standing->snapshots, g_memdup2 (&snapshot, sizeof snapshot));
  else
    g_free (snapshot.name);
}

const GwResult *
gw_standing_get_best (const GwStanding *standing, GwBest best)
{
  const GwResult *own = find_best (standing, best, FALSE);
  const GwResult *result = own != NULL ? own : find_best (standing, best, TRUE);

  if (result == NULL || !is_counted (standing->rules, best) ||
      (best == GW_BEST_TIME && result->milliseconds == 0))
    return NULL;
  return result;
}

const GwResult *
gw_standing_get_headline (const GwStanding *standing)
{
  for (int best = GW_BEST_SCORE; best >= GW_BEST_MOVES; best--)
    if (is_counted (standing->rules, (GwBest) best))
      return gw_standing_get_best (standing, (GwBest) best);
  return gw_standing_get_best (standing, GW_BEST_TIME);
}

char *
gw_standing_describe (const GwStanding *standing)
{
  const GwResult *result = gw_standing_get_headline (standing);

  if (result == NULL)
    return NULL;

  /* Many games end on the same score, and then the time tells them apart. */
  g_autofree char *summary =
      gw_result_describe (result, standing->rules, is_counted (standing->rules, GW_BEST_SCORE));

  /* Translators: %s is a result, such as "97 pushes, 230 moves". */
  return result->assisted ? g_strdup_printf (_ ("%s (assisted)"), summary)
                          : g_steal_pointer (&summary);
}

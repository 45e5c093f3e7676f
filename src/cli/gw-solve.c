#include <glib/gi18n.h>

#include "cli/gw-batch.h"
#include "cli/gw-json.h"
#include "cli/gw-limits.h"
#include "cli/gw-listing.h"
#include "cli/gw-subcommands.h"
#include "core/gw-judge.h"

#define DEFAULT_SECONDS 60

static const struct
{
  const char *name;
  GwExit status;
} verdicts[] = {
  [GW_VERDICT_UNKNOWN] = { N_ ("unknown"), GW_EXIT_UNDECIDED },
  [GW_VERDICT_SOLVED] = { N_ ("solved"), GW_EXIT_OK },
  [GW_VERDICT_UNSOLVABLE] = { N_ ("unsolvable"), GW_EXIT_FAILED },
  [GW_VERDICT_INVALID] = { N_ ("invalid"), GW_EXIT_FAILED },
};

typedef struct
{
  GwCall *call;
  GwLimits limits;
  gboolean show_solution;
  GwListing listing;
  guint tally[G_N_ELEMENTS (verdicts)];
} Solving;

static void
print_json (const GwCall *call, guint job, const GwAnswer *answer)
{
  const GwLevel *level = gw_call_get_level (call, job);
  JsonObject *object = gw_json_begin (call, job);

  json_object_set_string_member (object, "verdict", verdicts[answer->verdict].name);
  json_object_set_double_member (object, "seconds", answer->seconds);
  if (answer->verdict == GW_VERDICT_SOLVED)
    {
      json_object_set_string_member (object, "solution", answer->solution);
      gw_json_set_counters (object, level->rules, answer->counters);
      json_object_set_boolean_member (object, "optimal", answer->optimal);
      if (level->rules->rate != NULL)
        json_object_set_double_member (object, "difficulty",
                                       level->rules->rate (level->board, answer));
    }
  else
    {
      json_object_set_string_member (object, "reason", answer->reason);
      gw_json_set_cells (object, level->board, answer->cells);
    }
  gw_json_print (object);
}

static void
print_row (const Solving *solving, guint job, const GwAnswer *answer)
{
  gboolean solved = answer->verdict == GW_VERDICT_SOLVED;
  g_autofree char *seconds = g_strdup_printf ("%.3f", answer->seconds);
  g_autofree char *length =
      solved ? solving->call->collection->rules->summarise (answer->counters) : NULL;
  /* Translators: %s is like "97 pushes, 230 moves". */
  g_autofree char *proved =
      solved && answer->optimal ? g_strdup_printf (_ ("%s (optimal)"), length) : NULL;
  const char *details = proved != NULL ? proved : length;

  gw_listing_print_row (&solving->listing, job,
                        (const char *[]){ _ (verdicts[answer->verdict].name), seconds,
                                          solved ? details : answer->reason });
  if (solved && solving->show_solution)
    gw_listing_print_detail (&solving->listing, answer->solution);
}

static gpointer
solve_level (guint job, gpointer user_data)
{
  const Solving *solving = user_data;
  const GwLevel *level = gw_call_get_level (solving->call, job);
  GwBudget budget = gw_limits_start (&solving->limits);

  return gw_solve (level->rules, level->board, &budget);
}

static void
report_level (guint job, gpointer result, gpointer user_data)
{
  g_autoptr (GwAnswer) answer = result;
  Solving *solving = user_data;
  GwCall *call = solving->call;

  solving->tally[answer->verdict]++;
  gw_call_note (call, verdicts[answer->verdict].status);
  if (call->json)
    print_json (call, job, answer);
  else
    print_row (solving, job, answer);

  if (call->output != NULL && answer->solution != NULL &&
      !gw_level_has_moves (gw_call_get_level (call, job), answer->solution))
    g_ptr_array_add (gw_collection_edit_level (call->collection, call->first + job)->records,
                     gw_record_new_solution (answer->solution));
}

static GwListing
begin_listing (const GwCall *call)
{
  GwColumn columns[] = {
    { _ ("Verdict") }, { _ ("Seconds"), 0, TRUE }, { _ ("Details") }, { NULL }
  };

  for (guint i = 0; i < G_N_ELEMENTS (verdicts); i++)
    columns[0].width = MAX (columns[0].width, gw_terminal_measure (_ (verdicts[i].name)));
  return gw_listing_begin (call, columns);
}

void
gw_run_solve (GwCall *call)
{
  Solving solving = { call };
  g_autofree char *optimal = NULL;
  const GOptionEntry entries[] = {
    { "optimal", 0, 0, G_OPTION_ARG_STRING, &optimal,
      N_ ("Find a solution that is proved shortest"), "pushes|moves" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &call->output,
      N_ ("Write the collection with its solutions"), N_ ("FILE") },
    { "show-solution", 0, 0, G_OPTION_ARG_NONE, &solving.show_solution,
      N_ ("Print each solution, as is done for a single level") },
    { NULL },
  };

  gw_call_add_options (call, entries);
  gw_limits_add_options (&solving.limits, call, DEFAULT_SECONDS);
  if (!gw_call_read (call, 1) || !gw_call_check_collection_output (call) ||
      !gw_limits_settle (&solving.limits, call) ||
      !gw_limits_parse_metric (call, "--optimal", optimal, &solving.limits.share.optimal))
    return;

  solving.show_solution |= call->n_levels == 1;
  solving.listing = begin_listing (call);

  guint n_skipped =
      call->n_levels - gw_batch_run (&(GwBatch){ solve_level, report_level, &solving },
                                     call->n_levels, solving.limits.threads);

  if (n_skipped > 0)
    gw_call_note (call, GW_EXIT_UNDECIDED);
  gw_listing_end (&solving.listing, _ ("%u solved, %u unsolvable, %u invalid, %u unknown"),
                  solving.tally[GW_VERDICT_SOLVED], solving.tally[GW_VERDICT_UNSOLVABLE],
                  solving.tally[GW_VERDICT_INVALID], solving.tally[GW_VERDICT_UNKNOWN] + n_skipped);
  if (call->output != NULL)
    gw_call_write_collection (call);
}

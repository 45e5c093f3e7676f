#include "cli/gw-listing.h"
#include "cli/gw-subcommands.h"

void
gw_run_convert (GwCall *call)
{
  gw_call_add_format_options (call);
  if (!gw_call_read (call, 2))
    return;
  call->output = g_strdup (call->words[1]);
  if (!gw_call_check_output (call))
    return;

  for (guint job = 0; call->json && job < call->n_levels; job++)
    gw_json_print (gw_json_begin (call, job));
  gw_call_keep_chosen (call);
  gw_call_write_collection (call);
}

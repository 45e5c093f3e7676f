#pragma once

#include "cli/gw-call.h"

void gw_run_list (GwCall *call);
void gw_run_check (GwCall *call);
void gw_run_solve (GwCall *call);
void gw_run_verify (GwCall *call);
void gw_run_optimize (GwCall *call);
void gw_run_generate (GwCall *call);
void gw_run_convert (GwCall *call);
void gw_run_render (GwCall *call);

#include "games/sokoban/solver/gw-solver.h"

void
gw_sokoban_solve (const GwBoard *board, const GwBudget *budget, GwAnswer *answer)
{
  gw_answer_unknown (answer, GW_LIMIT_NONE);
}
char *
gw_sokoban_find_deadlock (const GwBoard *board, GArray *cells)
{
  return NULL;
}
void
gw_sokoban_mark_dead_squares (const GwBoard *board, guint8 *dead)
{
}

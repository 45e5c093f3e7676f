/* The current level's stored moves, replayed after each edit. Those that break are kept, and say
 * where. Each can be watched, copied, optimised or deleted. */

#pragma once

#include <gtk/gtk.h>

#include "app/board/gw-board-view.h"
#include "model/gw-document.h"
#include "model/gw-validator.h"

#define GW_TYPE_SOLUTION_LIST (gw_solution_list_get_type ())
G_DECLARE_FINAL_TYPE (GwSolutionList, gw_solution_list, GW, SOLUTION_LIST, GtkBox)

/* Once. */
void gw_solution_list_bind (GwSolutionList *self,
                            GwDocument *document,
                            GwValidator *validator,
                            GwBoardView *board);

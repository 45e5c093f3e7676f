/* Lists the problems of the board, and why it is unsolvable, and marks their cells. Activating a
 * row picks out its cells. */

#pragma once

#include <gtk/gtk.h>

#include "app/board/gw-board-view.h"
#include "model/gw-document.h"
#include "model/gw-validator.h"

#define GW_TYPE_PROBLEM_LIST (gw_problem_list_get_type ())
G_DECLARE_FINAL_TYPE (GwProblemList, gw_problem_list, GW, PROBLEM_LIST, GtkBox)

/* Once. */
void gw_problem_list_bind (GwProblemList *self,
                           GwDocument *document,
                           GwValidator *validator,
                           GwBoardView *board);

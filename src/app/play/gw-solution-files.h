/* The player's solutions, to and from collection files. Each call asks for the file, works in the
 * background and reports the outcome. @parent is any widget of the window. */

#pragma once

#include <gtk/gtk.h>

#include "model/play/gw-progress.h"

void gw_solution_files_export (GtkWidget *parent,
                               GwProgress *progress,
                               const GwCollection *collection);
void gw_solution_files_import (GtkWidget *parent, GwProgress *progress);

/* The whole application, in the test's own process. */

#pragma once

#include "app/window/gw-window.h"
#include "gui/gw-gui.h"
#include "storage/gw-test-storage.h"

/* gw_gui_init(), and then starts the application, with no window. */
void gw_shell_init (int *argc, char ***argv);

/* These return once the window has the keyboard. */
GwWindow *gw_shell_start (void);
GwWindow *gw_shell_open (GFile *file, GwStart start);
/* Closes every window, whatever is unsaved. */
void gw_shell_close_all (void);
guint gw_shell_count_windows (void);

void gw_shell_wait_for_text (gpointer root, const char *text);
/* Waits for a dialog of @window to have the keyboard. */
GtkWindow *gw_shell_wait_for_dialog (GwWindow *window);
/* Clicks that button in the dialog of @window, and waits for the dialog to go. */
void gw_shell_answer (GwWindow *window, const char *button);
/* Gives @file to the Save As dialog of @window. */
void gw_shell_save_as (GwWindow *window, GFile *file);

GwDocument *gw_shell_get_document (GwWindow *window);
GwMode gw_shell_get_mode (GwWindow *window);

/* A game's moves and position, to and from the clipboard of @widget. Each call says how it went. */

#pragma once

#include <gtk/gtk.h>

#include "model/play/gw-game.h"

void gw_play_clipboard_copy_moves (GtkWidget *widget, const char *moves);
void gw_play_clipboard_copy_position (GtkWidget *widget, GwGame *game);
/* Plays them from the present position or, if they get further from there, from the start. */
void gw_play_clipboard_paste_moves (GtkWidget *widget, GwGame *game);

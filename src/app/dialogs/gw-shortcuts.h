/* The Keyboard Shortcuts window. */

#pragma once

#include <gtk/gtk.h>

void gw_shortcuts_present (GtkWindow *parent);

/* The Preferences window. */

#pragma once

#include <gtk/gtk.h>

void gw_preferences_present (GtkWindow *parent);

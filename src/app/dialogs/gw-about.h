/* The About window. */

#pragma once

#include <gtk/gtk.h>

void gw_about_present (GtkWindow *parent);

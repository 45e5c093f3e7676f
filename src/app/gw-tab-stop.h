/* Makes a list one stop for Tab, at its selected row. GTK before 4.12 stops at every row, which
 * in a long list is as good as a trap. */

#pragma once

#include <adwaita.h>

#define GW_TYPE_TAB_STOP (gw_tab_stop_get_type ())
G_DECLARE_FINAL_TYPE (GwTabStop, gw_tab_stop, GW, TAB_STOP, AdwBin)

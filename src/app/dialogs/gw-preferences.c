#include "config.h"

#include "app/dialogs/gw-preferences.h"

#include <adwaita.h>

#include "app/dialogs/gw-skin-row.h"
#include "app/gw-later.h"
#include "app/gw-settings.h"
#include "games/gw-registry.h"

/* Each has a switch with the same id. */
static const char *const switch_keys[] = { "show-deadlocks", "search-deadlocks", "fog", "trail" };
/* In the order of the row's choices. */
static const char *const styles[] = { "system", "light", "dark" };

static void
on_style_chosen (AdwComboRow *row)
{
  g_settings_set_string (gw_settings_get (), "style", styles[adw_combo_row_get_selected (row)]);
}

/* They start out of sight, below the other rows. */
static void
add_skin_rows (GtkWidget *group)
{
  for (const GwRules *const *game = gw_registry_get_games (); *game != nullptr; game++)
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), gw_skin_row_new (*game));
}

void
gw_preferences_present (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (GW_RESOURCE_PATH "/gw-preferences.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  AdwComboRow *style_row = ADW_COMBO_ROW (gtk_builder_get_object (builder, "style"));
  g_autofree char *style = g_settings_get_string (gw_settings_get (), "style");

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    if (g_str_equal (style, styles[i]))
      adw_combo_row_set_selected (style_row, i);
  g_signal_connect (style_row, "notify::selected", G_CALLBACK (on_style_chosen), nullptr);

  for (gsize i = 0; i < G_N_ELEMENTS (switch_keys); i++)
    g_settings_bind (gw_settings_get (), switch_keys[i],
                     gtk_builder_get_object (builder, switch_keys[i]), "active",
                     G_SETTINGS_BIND_DEFAULT);

  gw_call_after_frame (GTK_WIDGET (gtk_builder_get_object (builder, "skins")), add_skin_rows);
  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}

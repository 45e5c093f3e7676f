#include "config.h"

#include "app/dialogs/gw-about.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* AdwAboutDialog, which takes over from this, needs libadwaita 1.5. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

void
gw_about_present (GtkWindow *parent)
{
  AdwAboutWindow *about = ADW_ABOUT_WINDOW (adw_about_window_new ());

  adw_about_window_set_application_name (about, _ ("Gridwright"));
  adw_about_window_set_application_icon (about, GW_APP_ID);
  adw_about_window_set_version (about, GW_VERSION);
  adw_about_window_set_developer_name (about, _ ("Draw, check and play grid puzzles"));
  adw_about_window_set_comments (
      about, _ ("An editor and player for Sokoban levels, mazes and link puzzles, which tells you "
                "while you draw whether a level can be solved."));
  adw_about_window_set_license_type (about, GTK_LICENSE_MIT_X11);
  adw_about_window_set_translator_credits (about, _ ("translator-credits"));
  gtk_window_set_transient_for (GTK_WINDOW (about), parent);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (about), TRUE);
  gtk_window_present (GTK_WINDOW (about));
}

G_GNUC_END_IGNORE_DEPRECATIONS

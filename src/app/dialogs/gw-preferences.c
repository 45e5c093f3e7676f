#include "config.h"

#include "app/dialogs/gw-preferences.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/board/gw-appearance.h"
#include "app/dialogs/gw-alert.h"
#include "app/dialogs/gw-file-chooser.h"
#include "app/gw-settings.h"
#include "games/gw-registry.h"
#include "model/storage/gw-storage.h"

/* Each has a switch with the same id. */
static const char *const switch_keys[] = { "show-deadlocks", "search-deadlocks", "fog", "trail" };
/* In the order of the row's choices. */
static const char *const styles[] = { "system", "light", "dark" };

#define GW_TYPE_SKIN_ROW (gw_skin_row_get_type ())
G_DECLARE_FINAL_TYPE (GwSkinRow, gw_skin_row, GW, SKIN_ROW, AdwActionRow)

/* Chooses the sprite sheet for one game. */
struct _GwSkinRow
{
  AdwActionRow parent_instance;

  GtkWidget *reset_button;
  const GwRules *rules;
  GFile *wanted; /* the sheet that is being loaded; NULL for the built-in art */
};

G_DEFINE_FINAL_TYPE (GwSkinRow, gw_skin_row, ADW_TYPE_ACTION_ROW)

static void
show_skin (GwSkinRow *self)
{
  g_autofree char *uri = gw_settings_lookup ("skins", self->rules->id);
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  g_autofree char *name = file != NULL ? gw_file_dup_display_name (file) : NULL;
  g_autofree char *markup = g_markup_escape_text (name != NULL ? name : _ ("Built-in art"), -1);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), markup);
  gtk_widget_set_visible (self->reset_button, file != NULL);
}

/* A sheet is remembered only once it has proved usable. */
static void
on_skin_loaded (GObject *appearance, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwSkinRow) self = data;
  g_autofree char *uri = self->wanted != NULL ? g_file_get_uri (self->wanted) : NULL;
  g_autoptr (GError) error = NULL;
  gboolean loaded = gw_appearance_load_skin_finish (GW_APPEARANCE (appearance), result, &error);

  if (loaded)
    gw_settings_store ("skins", self->rules->id, uri);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (loaded)
    show_skin (self);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gw_alert_tell (GTK_WIDGET (self), _ ("Could Not Use That Skin"), error->message);
}

static void
load_skin (GwSkinRow *self, GFile *file)
{
  g_set_object (&self->wanted, file);
  gw_appearance_load_skin_async (gw_appearance_get_default (), self->rules, file, on_skin_loaded,
                                 g_object_ref (self));
}

static void
on_skin_chosen (GObject *self, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GFile) file = gw_choose_file_finish (result);

  if (file != NULL)
    load_skin (GW_SKIN_ROW (self), file);
}

static void
on_choose_clicked (GwSkinRow *self)
{
  g_autoptr (GListStore) filters = gw_file_filters_new ();

  gw_file_filters_add (filters, _ ("PNG Images"), (const char *const[]){ "png", NULL });
  gw_choose_file (
      GTK_WIDGET (self),
      &(GwFileRequest){ _ ("Choose a Sprite Sheet"), .filters = G_LIST_MODEL (filters) },
      on_skin_chosen, NULL);
}

static void
on_reset_clicked (GwSkinRow *self)
{
  load_skin (self, NULL);
}

static void
on_style_chosen (AdwComboRow *row)
{
  g_settings_set_string (gw_settings_get (), "style", styles[adw_combo_row_get_selected (row)]);
}

static void
gw_skin_row_finalize (GObject *object)
{
  g_clear_object (&GW_SKIN_ROW (object)->wanted);

  G_OBJECT_CLASS (gw_skin_row_parent_class)->finalize (object);
}

static void
gw_skin_row_class_init (GwSkinRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_skin_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, GW_RESOURCE_PATH "/gw-skin-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GwSkinRow, reset_button);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_clicked);
}

static void
gw_skin_row_init (GwSkinRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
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
  g_signal_connect (style_row, "notify::selected", G_CALLBACK (on_style_chosen), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (switch_keys); i++)
    g_settings_bind (gw_settings_get (), switch_keys[i],
                     gtk_builder_get_object (builder, switch_keys[i]), "active",
                     G_SETTINGS_BIND_DEFAULT);

  for (const GwRules *const *game = gw_registry_get_games (); *game != NULL; game++)
    {
      GwSkinRow *row = g_object_new (GW_TYPE_SKIN_ROW, "title", _ ((*game)->label), NULL);

      row->rules = *game;
      show_skin (row);
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "skins")),
                                 GTK_WIDGET (row));
    }

  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}

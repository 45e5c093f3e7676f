#include "config.h"

#include "app/share/gw-share-window.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/board/gw-texture.h"
#include "app/dialogs/gw-alert.h"
#include "app/dialogs/gw-file-chooser.h"
#include "app/gw-toast.h"
#include "app/share/gw-print.h"
#include "formats/gw-file.h"
#include "model/storage/gw-storage.h"
#include "render/gw-export.h"

constexpr int PREVIEW_SIDE = 300;

/* The choices of the rows, in the order of the template. */
static const int per_page_choices[] = { 0, 1, 2, 4, 6, 9, 12 };

enum
{
  LEVELS_CURRENT,
  LEVELS_ALL,
};

struct _GwShareWindow
{
  AdwWindow parent_instance;

  GtkButton *accept_button;
  GtkSpinner *spinner;
  GtkPicture *preview;
  GtkWidget *rows;
  AdwComboRow *levels_row;
  AdwComboRow *format_row;
  AdwComboRow *per_page_row;
  GtkSwitch *solutions_switch;

  GwCollection **snapshot; /* an atomic rc box, which the jobs share */
  guint current;
  char *stem; /* of the document's name */
  gboolean printing;
  GCancellable *cancellable; /* of the preview or the job that is running */
};

G_DEFINE_FINAL_TYPE (GwShareWindow, gw_share_window, ADW_TYPE_WINDOW)

/* All that a thread needs, and what it finds. */
typedef struct
{
  GwCollection **snapshot;
  GwExportFormat format;
  GwExportOptions options;
  int preview_side;
  GFile *file;
  guint n_unsolved;
} Job;

static void
clear_snapshot (gpointer snapshot)
{
  gw_collection_free (*(GwCollection **) snapshot);
}

static void
release_snapshot (GwCollection **snapshot)
{
  g_atomic_rc_box_release_full (snapshot, clear_snapshot);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  release_snapshot (job->snapshot);
  g_clear_object (&job->file);
  g_free (job);
}

static gboolean
wants_all (GwShareWindow *self)
{
  return adw_combo_row_get_selected (self->levels_row) == LEVELS_ALL;
}

static GwExportFormat
get_format (GwShareWindow *self)
{
  return self->printing ? GW_EXPORT_PDF : adw_combo_row_get_selected (self->format_row);
}

static Job *
make_job (GwShareWindow *self)
{
  g_autoptr (GtkPaperSize) paper = gtk_paper_size_new (nullptr);
  Job *job = g_new0 (Job, 1);

  job->snapshot = g_atomic_rc_box_acquire (self->snapshot);
  job->format = get_format (self);
  job->preview_side = PREVIEW_SIDE * gtk_widget_get_scale_factor (GTK_WIDGET (self));
  job->options = (GwExportOptions){
    .first = wants_all (self) ? 0 : self->current,
    .count = wants_all (self) ? 0 : 1,
    .show_solution = gtk_switch_get_active (self->solutions_switch),
    .per_page =
        wants_all (self) ? per_page_choices[adw_combo_row_get_selected (self->per_page_row)] : 0,
    .page_width = gtk_paper_size_get_width (paper, GTK_UNIT_POINTS),
    .page_height = gtk_paper_size_get_height (paper, GTK_UNIT_POINTS),
  };
  return job;
}

/* Takes @job, and cancels the one before. */
static void
start (GwShareWindow *self, Job *job, GTaskThreadFunc work, GAsyncReadyCallback callback)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();

  /* The window is not the task's source, because the task may end on the other thread. */
  g_autoptr (GTask) task = g_task_new (nullptr, self->cancellable, callback, self);

  g_task_set_task_data (task, job, free_job);
  g_task_run_in_thread (task, work);
}

/* If so, the window may be gone. */
static gboolean
was_cancelled (GAsyncResult *result)
{
  return g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result)));
}

static void
set_busy (GwShareWindow *self, gboolean busy)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->accept_button), !busy);
  gtk_widget_set_sensitive (self->rows, !busy);
  gtk_spinner_set_spinning (self->spinner, busy);
}

static void
preview_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  g_autoptr (cairo_surface_t) image = gw_export_preview (*job->snapshot, job->format, &job->options,
                                                         job->preview_side, cancellable);

  g_task_return_pointer (task, image ? gw_texture_new_for_image (image) : nullptr,
                         image ? g_object_unref : nullptr);
}

static void
on_previewed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GdkTexture) texture = g_task_propagate_pointer (G_TASK (result), nullptr);

  if (!was_cancelled (result))
    gtk_picture_set_paintable (GW_SHARE_WINDOW (user_data)->preview, GDK_PAINTABLE (texture));
}

static void
on_choice_changed (GwShareWindow *self)
{
  if (self->snapshot == nullptr)
    return;
  gtk_widget_set_sensitive (GTK_WIDGET (self->per_page_row),
                            get_format (self) == GW_EXPORT_PDF && wants_all (self));
  start (self, make_job (self), preview_in_thread, on_previewed);
}

static void
export_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = nullptr;
  g_autoptr (GBytes) bytes =
      gw_export (*job->snapshot, job->format, &job->options, &job->n_unsolved, cancellable, &error);

  if (bytes != nullptr && gw_file_save (job->file, bytes, nullptr, nullptr, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_exported (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = nullptr;

  if (was_cancelled (result))
    return;
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      set_busy (user_data, FALSE);
      gw_alert_tell (user_data, _ ("Could Not Export"), error->message);
      return;
    }

  GtkWindow *parent = gtk_window_get_transient_for (user_data);
  g_autofree char *name = gw_file_dup_display_name (job->file);

  if (job->n_unsolved == 0)
    gw_toast_show (GTK_WIDGET (parent), _ ("Exported “%s”"), name);
  else
    gw_toast_show (GTK_WIDGET (parent),
                   ngettext ("Exported “%s”, but %u level has no solution in it",
                             "Exported “%s”, but %u levels have no solution in it",
                             job->n_unsolved),
                   name, job->n_unsolved);
  gtk_window_destroy (user_data);
}

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GFile) file = gw_choose_file_finish (result);

  if (file != nullptr)
    gw_share_window_export (GW_SHARE_WINDOW (source), file);
}

static void
choose_file (GwShareWindow *self)
{
  const char *extension = gw_export_format_get_extension (get_format (self));
  GtkStringObject *label = adw_combo_row_get_selected_item (self->format_row);
  g_autoptr (GListStore) filters = gw_file_filters_new ();
  g_autofree char *name =
      wants_all (self) || (*self->snapshot)->levels->len == 1
          ? g_strdup_printf ("%s.%s", self->stem, extension)
          : g_strdup_printf ("%s-%u.%s", self->stem, self->current + 1, extension);

  gw_file_filters_add (filters, gtk_string_object_get_string (label),
                       (const char *[]){ extension, nullptr });
  gw_choose_file (GTK_WIDGET (self),
                  &(GwFileRequest){ _ ("Export"), TRUE, name, .filters = G_LIST_MODEL (filters) },
                  on_file_chosen, nullptr);
}

static void
prepare_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = nullptr;
  GArray *plates = gw_plates_new (*job->snapshot, &job->options, cancellable, &error);

  if (plates != nullptr)
    g_task_return_pointer (task, plates, (GDestroyNotify) g_array_unref);
  else
    g_task_return_error (task, error);
}

static void
on_prepared (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GArray) plates = g_task_propagate_pointer (G_TASK (result), nullptr);

  if (plates == nullptr)
    return;

  GtkWindow *parent = gtk_window_get_transient_for (user_data);
  g_autoptr (GtkPrintOperation) operation =
      gw_print_operation_new (plates, &(*job->snapshot)->info, &job->options);
  guint n_unsolved = job->options.show_solution ? gw_plates_count_unsolved (plates) : 0;

  gtk_window_destroy (user_data);
  if (n_unsolved > 0)
    gw_toast_show (GTK_WIDGET (parent),
                   ngettext ("No solution was found for %u level",
                             "No solution was found for %u levels", n_unsolved),
                   n_unsolved);
  gw_print_operation_run (operation, parent);
}

static void
on_accepted (GwShareWindow *self)
{
  if (!self->printing)
    {
      choose_file (self);
      return;
    }
  set_busy (self, TRUE);
  start (self, make_job (self), prepare_in_thread, on_prepared);
}

static void
gw_share_window_unrealize (GtkWidget *widget)
{
  g_cancellable_cancel (GW_SHARE_WINDOW (widget)->cancellable);
  /* A file chooser may keep this alive after its parent, which GTK would go on pointing to. */
  gtk_window_set_transient_for (GTK_WINDOW (widget), nullptr);

  GTK_WIDGET_CLASS (gw_share_window_parent_class)->unrealize (widget);
}

static void
gw_share_window_dispose (GObject *object)
{
  GwShareWindow *self = GW_SHARE_WINDOW (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->snapshot, release_snapshot);
  g_clear_pointer (&self->stem, g_free);

  G_OBJECT_CLASS (gw_share_window_parent_class)->dispose (object);
}

static void
gw_share_window_class_init (GwShareWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_share_window_dispose;
  widget_class->unrealize = gw_share_window_unrealize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               GW_RESOURCE_PATH "/ui/gw-share-window.ui");
  gtk_widget_class_bind_template_child (widget_class, GwShareWindow, accept_button);
  gtk_widget_class_bind_template_child (widget_class, GwShareWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, GwShareWindow, preview);
  gtk_widget_class_bind_template_child (widget_class, GwShareWindow, rows);
  gtk_widget_class_bind_template_child (widget_class, GwShareWindow, levels_row);
  gtk_widget_class_bind_template_child (widget_class, GwShareWindow, format_row);
  gtk_widget_class_bind_template_child (widget_class, GwShareWindow, per_page_row);
  gtk_widget_class_bind_template_child (widget_class, GwShareWindow, solutions_switch);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_accepted);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", nullptr);
}

static void
gw_share_window_init (GwShareWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
gw_share_window_new (GtkWindow *parent, GwDocument *document, const char *name, gboolean printing)
{
  GwShareWindow *self = g_object_new (GW_TYPE_SHARE_WINDOW, "transient-for", parent, "title",
                                      printing ? _ ("Print") : _ ("Export"), nullptr);
  GwCollection *collection = gw_collection_copy (gw_document_get_collection (document));

  self->printing = printing;
  self->current = gw_document_get_current (document);
  self->stem = g_strdelimit (g_strdup (name), "/", '-');

  char *dot = strrchr (self->stem, '.');

  if (dot != nullptr && dot != self->stem && g_ascii_isalpha (dot[1]))
    *dot = '\0';
  if (*collection->info.title == '\0')
    gw_info_set_field (&collection->info.title, self->stem);

  gtk_button_set_label (self->accept_button, printing ? _ ("_Print…") : _ ("_Export…"));
  gtk_widget_set_visible (GTK_WIDGET (self->format_row), !printing);
  gtk_widget_set_visible (GTK_WIDGET (self->levels_row), collection->levels->len > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->per_page_row), collection->levels->len > 1);
  adw_combo_row_set_selected (self->levels_row, printing ? LEVELS_ALL : LEVELS_CURRENT);
  gtk_widget_grab_focus (GTK_WIDGET (self->accept_button));
  self->snapshot = g_atomic_rc_box_dup (sizeof (GwCollection *), &collection);
  on_choice_changed (self);
  return GTK_WINDOW (self);
}

void
gw_share_window_export (GwShareWindow *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  Job *job = make_job (self);

  /* An extension that the user typed outranks the row. */
  gw_export_format_for_name (name, &job->format, nullptr);
  job->file = g_object_ref (file);
  set_busy (self, TRUE);
  start (self, job, export_in_thread, on_exported);
}

#include "gui/gw-gui.h"

#include <gdk/x11/gdkx.h>
#include <math.h>
#include <string.h>

#include "core/gw-blocks.h"

typedef gboolean (*MatchFunc) (GtkWidget *widget, gconstpointer wanted);

static void
handle_events (void)
{
  gint64 until = g_get_monotonic_time () + 200 * G_TIME_SPAN_MILLISECOND;

  gdk_display_sync (gdk_display_get_default ());
  /* Bounded, since an animation keeps the loop busy. */
  while (g_main_context_iteration (nullptr, FALSE) && g_get_monotonic_time () < until)
    continue;
}

static void
run (const char *const *command)
{
  g_autoptr (GError) error = nullptr;
  /* With this flag GLib spawns without a fork, which is slow for a large process. */
  g_autoptr (GSubprocess) child =
      g_subprocess_newv (command, G_SUBPROCESS_FLAGS_INHERIT_FDS, &error);

  g_assert_no_error (error);
  gw_wait_until (g_subprocess_get_identifier (child) == nullptr);
  g_assert_true (g_subprocess_get_successful (child));
  handle_events ();
}

G_GNUC_PRINTF (1, 2)
static void
xdotool (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *words = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *line = g_strconcat ("xdotool ", words, nullptr);
  g_auto (GStrv) command = g_strsplit (line, " ", -1);

  run ((const char *const *) command);
}

static GtkWidget *
find (GtkWidget *widget, MatchFunc match, gconstpointer wanted)
{
  GtkWidget *found = nullptr;

  if (!gtk_widget_get_mapped (widget))
    return nullptr;
  if (match (widget, wanted))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr && found == nullptr;
       child = gtk_widget_get_next_sibling (child))
    found = find (child, match, wanted);
  return found;
}

static gboolean
has_type (GtkWidget *widget, gconstpointer type)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (widget, *(const GType *) type);
}

static gboolean
has_text (GtkWidget *widget, gconstpointer text)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  return (tooltip != nullptr && strstr (tooltip, text) != nullptr) ||
         (GTK_IS_LABEL (widget) &&
          strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != nullptr);
}

static gboolean
is_usable (GtkWidget *widget)
{
  return widget != nullptr && gtk_widget_is_sensitive (widget);
}

static GwPoint
get_screen_origin (GdkSurface *surface)
{
  GdkDisplay *display = gdk_surface_get_display (surface);
  GwPoint origin = {};
  Window child = None;

  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  XTranslateCoordinates (gdk_x11_display_get_xdisplay (display), gdk_x11_surface_get_xid (surface),
                         gdk_x11_display_get_xrootwindow (display), 0, 0, &origin.x, &origin.y,
                         &child);
  G_GNUC_END_IGNORE_DEPRECATIONS
  return origin;
}

static void
on_painted (gboolean *painted)
{
  *painted = TRUE;
}

void
gw_gui_init (int *argc, char ***argv)
{
  /* Folders are not isolated, which would hide the icons and fonts; the home is a throwaway. */
  g_test_init (argc, argv, nullptr);
  adw_init ();
  gw_blocks_favour_thread ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, nullptr);
}

void
gw_gui_present (GtkWindow *window)
{
  gtk_window_present (window);
  gw_wait_until (gtk_window_is_active (window));
  gw_gui_settle (GTK_WIDGET (window));
}

void
gw_gui_activate_window (const char *title)
{
  xdotool ("search --sync --onlyvisible --name ^%s$ windowactivate --sync", title);
}

void
gw_gui_settle (GtkWidget *widget)
{
  gboolean painted = FALSE;

  gw_wait_until (gtk_widget_get_mapped (widget));

  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (widget));

  handle_events ();

  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_painted), &painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  gw_wait_until (painted);
  g_signal_handler_disconnect (clock, handler);
  handle_events ();
}

gpointer
gw_gui_find (gpointer root, GType type)
{
  return find (root, has_type, &type);
}

GtkWidget *
gw_gui_find_text (gpointer root, const char *text)
{
  return find (root, has_text, text);
}

void
gw_gui_keys (const char *keys)
{
  xdotool ("key %s", keys);
}

void
gw_gui_type (const char *text)
{
  run ((const char *const[]){ "xdotool", "type", "--", text, nullptr });
}

void
gw_gui_move_to (gpointer widget, double x, double y)
{
  gw_gui_settle (widget);

  GtkNative *native = gtk_widget_get_native (widget);
  GwPoint origin = get_screen_origin (gtk_native_get_surface (native));
  int scale = gtk_widget_get_scale_factor (widget);
  graphene_point_t point;
  double left = 0;
  double top = 0;

  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native),
                                           &GRAPHENE_POINT_INIT ((float) x, (float) y), &point));
  gtk_native_get_surface_transform (native, &left, &top);
  xdotool ("mousemove %ld %ld", origin.x + lround ((left + point.x) * scale),
           origin.y + lround ((top + point.y) * scale));
  /* GTK holds motion back until the next frame. */
  gw_gui_settle (widget);
}

void
gw_gui_press (int button)
{
  xdotool ("mousedown %d", button);
}

void
gw_gui_release (int button)
{
  xdotool ("mouseup %d", button);
}

void
gw_gui_click_at (gpointer widget, double x, double y, int button)
{
  gw_gui_move_to (widget, x, y);
  gw_gui_press (button);
  gw_gui_release (button);
}

void
gw_gui_click (gpointer widget)
{
  gw_gui_settle (widget);
  gw_gui_click_at (widget, gtk_widget_get_width (widget) / 2.0,
                   gtk_widget_get_height (widget) / 2.0, GDK_BUTTON_PRIMARY);
}

void
gw_gui_click_text (gpointer root, const char *text)
{
  gw_wait_until (is_usable (gw_gui_find_text (root, text)));
  gw_gui_click (gw_gui_find_text (root, text));
}

void
gw_gui_screenshot (gpointer widget, const char *name)
{
  const char *folder = g_getenv ("GW_SCREENSHOTS");

  if (folder == nullptr)
    return;

  g_autofree char *path = g_strdup_printf ("%s/%s.png", folder, name);

  gw_gui_settle (widget);
  run ((const char *const[]){ "import", "-window", "root", path, nullptr });
}

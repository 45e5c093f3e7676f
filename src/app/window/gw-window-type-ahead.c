/* Once something that the user asked for is waiting behind a background edit, what they do next may
 * depend on it: the keys after F2 are a title, and a click after Page Down is on another level. So
 * those events join the backlog unread, and go through the window when their turn comes. A drag
 * that is already under way, and scrolling, carry on meanwhile. */

#include "app/window/gw-window-private.h"

static GwDocument *
get_document (GwWindow *self)
{
  return gw_workspace_get_document (self->workspace);
}

static gboolean
must_wait (GwWindow *self)
{
  return !self->is_replaying && self->workspace != nullptr &&
         gw_document_has_backlog (get_document (self));
}

static void
replay_events (gpointer owner, gpointer data)
{
  GwWindow *self = owner;
  const GPtrArray *events = data;
  gboolean is_handled = FALSE;

  self->is_replaying = TRUE;
  for (guint i = 0; i < events->len; i++)
    {
      GdkSurface *surface = gdk_event_get_surface (events->pdata[i]);

      if (gdk_surface_get_mapped (surface))
        g_signal_emit_by_name (surface, "event", events->pdata[i], &is_handled);
    }
  self->is_replaying = FALSE;
}

static void
put_off (GwWindow *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  GPtrArray *events = g_ptr_array_new_with_free_func ((GDestroyNotify) gdk_event_unref);

  /* GTK gives a press to the widget that the pointer last moved over, wherever it was made. */
  if (type == GDK_BUTTON_PRESS && self->last_motion != nullptr)
    g_ptr_array_add (events, gdk_event_ref (self->last_motion));
  g_ptr_array_add (events, gdk_event_ref (event));
  gw_document_when_settled (get_document (self), (GwCall){ self, replay_events, events,
                                                           (GDestroyNotify) g_ptr_array_unref });
}

static gboolean
on_event (GwWindow *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (self->is_replaying)
    return GDK_EVENT_PROPAGATE;
  if (type == GDK_MOTION_NOTIFY)
    {
      g_clear_pointer (&self->last_motion, gdk_event_unref);
      self->last_motion = gdk_event_ref (event);
    }
  if (!must_wait (self))
    {
      self->is_press_waiting = FALSE;
      return GDK_EVENT_PROPAGATE;
    }
  self->is_press_waiting |= type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN;
  if (!self->is_press_waiting && type != GDK_KEY_PRESS && type != GDK_KEY_RELEASE)
    return GDK_EVENT_PROPAGATE;
  put_off (self, event);
  return GDK_EVENT_STOP;
}

static void
on_unrealize (GwWindow *self)
{
  g_clear_pointer (&self->last_motion, gdk_event_unref);
}

static void
replay_close (gpointer owner, gpointer unused)
{
  GwWindow *self = owner;

  self->is_replaying = TRUE;
  gtk_window_close (owner);
  self->is_replaying = FALSE;
}

static gboolean
on_close_request (GwWindow *self)
{
  if (!must_wait (self))
    return GDK_EVENT_PROPAGATE;
  gw_document_when_settled (get_document (self), (GwCall){ self, replay_close });
  return GDK_EVENT_STOP;
}

void
gw_window_init_type_ahead (GwWindow *self)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  g_signal_connect (self, "unrealize", G_CALLBACK (on_unrealize), nullptr);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), nullptr);
}

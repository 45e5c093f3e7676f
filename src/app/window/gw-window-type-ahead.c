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
replay_event (gpointer owner, gpointer event)
{
  GwWindow *self = owner;
  gboolean is_handled = FALSE;

  self->is_replaying = TRUE;
  g_signal_emit_by_name (gdk_event_get_surface (event), "event", event, &is_handled);
  self->is_replaying = FALSE;
}

static gboolean
on_event (GwWindow *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (!must_wait (self))
    {
      self->is_press_waiting &= self->is_replaying;
      return GDK_EVENT_PROPAGATE;
    }
  self->is_press_waiting |= type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN;
  if (!self->is_press_waiting && type != GDK_KEY_PRESS && type != GDK_KEY_RELEASE)
    return GDK_EVENT_PROPAGATE;
  gw_document_when_settled (
      get_document (self),
      (GwCall){ self, replay_event, gdk_event_ref (event), (GDestroyNotify) gdk_event_unref });
  return GDK_EVENT_STOP;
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
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), nullptr);
}

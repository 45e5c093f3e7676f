/* Calls that wait their turn. They are made in order, one for each turn of the main loop, while the
 * backlog is not held. */

#pragma once

#include <glib-object.h>

typedef struct _GwBacklog GwBacklog;

typedef struct
{
  gpointer owner; /* a GObject; the call is dropped if that goes first */
  void (*func) (gpointer owner, gpointer data);
  gpointer data;
  GDestroyNotify free_data; /* or nullptr */
} GwCall;

/* @parent is the GObject that frees it. */
GwBacklog *gw_backlog_new (gpointer parent);
void gw_backlog_free (GwBacklog *self);

/* Makes @call at once if it need not wait. One that is part of a waiting call goes ahead of the
 * others. */
void gw_backlog_add (GwBacklog *self, GwCall call);
gboolean gw_backlog_is_empty (const GwBacklog *self);

void gw_backlog_set_held (GwBacklog *self, gboolean is_held);
gboolean gw_backlog_is_held (const GwBacklog *self);

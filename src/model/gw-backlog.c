#include "model/gw-backlog.h"

typedef struct
{
  GwCall call;
  GWeakRef owner;
} Entry;

struct _GwBacklog
{
  gpointer parent;
  GQueue entries;
  gboolean is_held;
  gboolean is_calling;
  int n_added; /* by that call */
  guint next_id;
};

static void schedule (GwBacklog *self);

static void
call_clear (const GwCall *call)
{
  if (call->free_data != nullptr)
    call->free_data (call->data);
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  call_clear (&entry->call);
  g_weak_ref_clear (&entry->owner);
  g_free (entry);
}

static gboolean
call_next (gpointer data)
{
  GwBacklog *self = data;
  gpointer parent = g_object_ref (self->parent); /* which the call may let go of */
  Entry *entry = g_queue_pop_head (&self->entries);
  g_autoptr (GObject) owner = g_weak_ref_get (&entry->owner);

  self->next_id = 0;
  self->is_calling = TRUE;
  self->n_added = 0;
  if (owner != nullptr)
    entry->call.func (owner, entry->call.data);
  self->is_calling = FALSE;
  entry_free (entry);
  schedule (self);
  g_object_unref (parent);
  return G_SOURCE_REMOVE;
}

/* Ahead of frames, which would otherwise space the steps of a stroke a frame apart. */
static void
schedule (GwBacklog *self)
{
  if (self->is_held)
    g_clear_handle_id (&self->next_id, g_source_remove);
  else if (self->next_id == 0 && !gw_backlog_is_empty (self))
    self->next_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, call_next, self, nullptr);
}

GwBacklog *
gw_backlog_new (gpointer parent)
{
  return g_memdup2 (&(GwBacklog){ parent }, sizeof (GwBacklog));
}

void
gw_backlog_free (GwBacklog *self)
{
  g_clear_handle_id (&self->next_id, g_source_remove);
  g_queue_clear_full (&self->entries, entry_free);
  g_free (self);
}

void
gw_backlog_add (GwBacklog *self, GwCall call)
{
  if (!self->is_held && (self->is_calling || gw_backlog_is_empty (self)))
    {
      call.func (call.owner, call.data);
      call_clear (&call);
      return;
    }

  Entry *entry = g_new (Entry, 1);

  entry->call = call;
  g_weak_ref_init (&entry->owner, call.owner);
  g_queue_push_nth (&self->entries, entry, self->is_calling ? self->n_added++ : -1);
}

gboolean
gw_backlog_is_empty (const GwBacklog *self)
{
  return self->entries.length == 0;
}

void
gw_backlog_set_held (GwBacklog *self, gboolean is_held)
{
  self->is_held = is_held;
  schedule (self);
}

gboolean
gw_backlog_is_held (const GwBacklog *self)
{
  return self->is_held;
}

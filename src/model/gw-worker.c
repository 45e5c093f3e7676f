#include "model/gw-worker.h"

#include <gio/gio.h>

typedef struct
{
  const GwJobKind *kind;
  gpointer job;
  atomic_bool stopped;
  gboolean is_wanted;
  GMutex running; /* guards has_run */
  gboolean has_run;
} Order;

typedef struct
{
  gpointer data;
  GDestroyNotify free;
} Litter;

/* In an rc box, which the running task holds too. */
struct _GwWorker
{
  gpointer owner;
  Order *running;
  Order *waiting;
};

static void launch (GwWorker *worker);

static void
order_free (Order *order)
{
  order->kind->free (order->job);
  g_mutex_clear (&order->running);
  g_free (order);
}

/* The first thread to come runs the job, and any other waits for it. */
static void
order_run (Order *order)
{
  g_mutex_lock (&order->running);
  if (!order->has_run)
    order->kind->run (order->job, &order->stopped);
  order->has_run = TRUE;
  g_mutex_unlock (&order->running);
}

static Order *
wanted_order (const GwWorker *worker)
{
  return worker->running != nullptr && worker->running->is_wanted ? worker->running
                                                                  : worker->waiting;
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  order_run (data);
  g_task_return_boolean (task, TRUE);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GwWorker *worker = user_data;
  Order *order = g_steal_pointer (&worker->running);

  launch (worker);
  if (order->is_wanted)
    order->kind->report (order->job, worker->owner);
  order_free (order);
  g_rc_box_release (worker);
}

static void
launch (GwWorker *worker)
{
  if (worker->running != nullptr || worker->waiting == nullptr)
    return;

  g_autoptr (GTask) task = g_task_new (nullptr, nullptr, on_finished, g_rc_box_acquire (worker));

  worker->running = g_steal_pointer (&worker->waiting);
  g_task_set_task_data (task, worker->running, nullptr);
  g_task_run_in_thread (task, run_in_thread);
}

GwWorker *
gw_worker_new (gpointer owner)
{
  GwWorker *worker = g_rc_box_new0 (GwWorker);

  worker->owner = owner;
  return worker;
}

void
gw_worker_free (GwWorker *worker)
{
  gw_worker_abandon (worker);
  g_rc_box_release (worker);
}

void
gw_worker_start (GwWorker *worker, const GwJobKind *kind, gpointer job, gboolean is_quick)
{
  Order *order = g_new (Order, 1);

  *order = (Order){ .kind = kind, .job = job, .is_wanted = TRUE };
  g_mutex_init (&order->running);
  gw_worker_abandon (worker);
  worker->waiting = order;
  if (is_quick)
    gw_worker_finish (worker);
  else
    launch (worker);
}

void
gw_worker_finish (GwWorker *worker)
{
  Order *order = wanted_order (worker);
  Order *unlaunched = g_steal_pointer (&worker->waiting);

  if (order == nullptr)
    return;
  order->is_wanted = FALSE;
  order_run (order);
  order->kind->report (order->job, worker->owner);
  g_clear_pointer (&unlaunched, order_free);
}

void
gw_worker_stop (GwWorker *worker)
{
  Order *order = wanted_order (worker);

  if (order != nullptr)
    atomic_store (&order->stopped, TRUE);
}

void
gw_worker_abandon (GwWorker *worker)
{
  gw_worker_stop (worker);
  g_clear_pointer (&worker->waiting, order_free);
  if (worker->running != nullptr)
    worker->running->is_wanted = FALSE;
}

gboolean
gw_worker_is_busy (const GwWorker *worker)
{
  return wanted_order (worker) != nullptr;
}

static void
discard_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Litter *litter = data;

  litter->free (litter->data);
  g_task_return_boolean (task, TRUE);
}

void
gw_worker_discard (gpointer data, GDestroyNotify free_data)
{
  g_autoptr (GTask) task = g_task_new (nullptr, nullptr, nullptr, nullptr);

  g_task_set_task_data (task, g_memdup2 (&(Litter){ data, free_data }, sizeof (Litter)), g_free);
  g_task_run_in_thread (task, discard_in_thread);
}

#include "model/play/gw-guide.h"

#include "model/gw-worker.h"
#include "model/play/gw-plan.h"

/* Characters of plans that are followed within a few milliseconds. */
constexpr gsize QUICK_LENGTH = 20000;

typedef struct
{
  GPtrArray *plans;
  GwPosition *position;
  gboolean is_quick;
  char *way;
} Job;

struct _GwGuide
{
  void (*on_looked) (gpointer user_data);
  gpointer user_data;

  GPtrArray *plans;
  GwWorker *worker;
  gboolean has_looked;
  char *way;
};

static void
run_job (gpointer data, const atomic_bool *stopped)
{
  Job *job = data;

  job->way = gw_plans_follow (job->plans, job->position);
}

static void
report_job (gpointer data, gpointer owner)
{
  GwGuide *self = owner;
  Job *job = data;

  g_ptr_array_unref (self->plans);
  self->plans = g_ptr_array_ref (job->plans);
  self->way = g_steal_pointer (&job->way);
  self->has_looked = TRUE;
  if (!job->is_quick)
    self->on_looked (self->user_data);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_ptr_array_unref (job->plans);
  gw_position_free (job->position);
  g_free (job->way);
  g_free (job);
}

GwGuide *
gw_guide_new (void (*on_looked) (gpointer user_data), gpointer user_data)
{
  GwGuide *self = g_new (GwGuide, 1);

  *self = (GwGuide){ on_looked, user_data, gw_plans_new (), gw_worker_new (self) };
  return self;
}

void
gw_guide_free (GwGuide *self)
{
  gw_worker_free (self->worker);
  g_ptr_array_unref (self->plans);
  g_free (self->way);
  g_free (self);
}

void
gw_guide_add (GwGuide *self, const GwPosition *origin, const char *moves, gboolean comes_first)
{
  gboolean was_looking = gw_guide_is_looking (self);

  gw_plans_add (self->plans, origin, moves, comes_first);
  gw_guide_forget (self);
  if (was_looking)
    self->on_looked (self->user_data);
}

void
gw_guide_forget (GwGuide *self)
{
  gw_worker_abandon (self->worker);
  g_clear_pointer (&self->way, g_free);
  self->has_looked = FALSE;
}

const char *
gw_guide_find_way (GwGuide *self, const GwPosition *position)
{
  static const GwJobKind kind = { run_job, report_job, free_job };

  if (!self->has_looked && !gw_guide_is_looking (self))
    {
      Job job = { gw_plans_copy (self->plans), gw_position_copy (position),
                  gw_plans_get_length (self->plans) < QUICK_LENGTH };

      gw_worker_start (self->worker, &kind, g_memdup2 (&job, sizeof job), job.is_quick);
    }
  return self->way;
}

gboolean
gw_guide_is_looking (const GwGuide *self)
{
  return gw_worker_is_busy (self->worker);
}

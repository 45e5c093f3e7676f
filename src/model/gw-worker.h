/* Runs one job at a time off the main thread, and reports only on the latest. A job that is started
 * while another runs stops that one and waits for it, so quick edits never pile up threads. */

#pragma once

#include <stdatomic.h>

#include "core/gw-board.h"

typedef struct
{
  /* On any thread. Should return soon once @stopped is set. */
  void (*run) (gpointer job, const atomic_bool *stopped);
  /* On the main thread. */
  void (*report) (gpointer job, gpointer owner);
  GDestroyNotify free;
} GwJobKind;

typedef struct _GwWorker GwWorker;

GwWorker *gw_worker_new (gpointer owner);
/* Nothing is reported afterwards. */
void gw_worker_free (GwWorker *worker);

/* Takes @job. One that @is_quick is run and reported before this returns. */
void gw_worker_start (GwWorker *worker, const GwJobKind *kind, gpointer job, gboolean is_quick);
/* Asks the job to finish early. It is still reported. */
void gw_worker_stop (GwWorker *worker);
/* Waits for the job, and reports it before returning. */
void gw_worker_finish (GwWorker *worker);
/* Stops the job, which is then not reported. */
void gw_worker_abandon (GwWorker *worker);
gboolean gw_worker_is_busy (const GwWorker *worker);

/* Frees @data on another thread, as is worth doing where it may hold very many levels. */
void gw_worker_discard (gpointer data, GDestroyNotify free_data);

/* Whether a few passes over @board fit in a frame. */
static inline gboolean
gw_worker_is_quick (const GwBoard *board)
{
  return gw_board_n_cells (board) <= 128 * 128;
}

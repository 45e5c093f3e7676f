/* The one hash table in which all lanes post their positions, to find repeats and each other.
 *
 * A slot holds part of a hash and a handle; callers compare the positions themselves, so the keys
 * are exact. Any number of threads may post between gw_table_enter() and gw_table_leave(). */

#pragma once

#include <pthread.h>

#include "core/gw-answer.h"
#include "games/sokoban/solver/gw-arena.h"

typedef struct
{
  GwArena *arena;
  pthread_rwlock_t lock;
  /* Threads that find the table crowded wait here, since readers would starve them of @lock. */
  pthread_mutex_t growing;
  _Atomic guint64 *slots;
  int bits;
  /* Slots in use, and slots promised to threads that have entered. */
  atomic_size_t n_taken;
} GwTable;

/* A walk along the slots where a hash may be. */
typedef struct
{
  GwTable *table;
  guint32 tag;
  gsize index;
} GwProbe;

void gw_table_init (GwTable *table, GwArena *arena);
void gw_table_clear (GwTable *table);
/* Makes room for @n_posts. If a limit prevents that, returns it without entering. */
GwLimit gw_table_enter (GwTable *table, gsize n_posts, const GwBudget *budget);
void gw_table_leave (GwTable *table, gsize n_unused);

static inline GwProbe
gw_table_probe (GwTable *table, guint64 hash)
{
  GwProbe probe = { table, (guint32) (hash >> 32), hash >> (64 - table->bits) };

  __builtin_prefetch ((const void *) &table->slots[probe.index]);
  return probe;
}

/* The next handle that may match, or GW_NO_HANDLE at the first empty slot. */
static inline GwHandle
gw_probe_next (GwProbe *probe)
{
  gsize mask = ((gsize) 1 << probe->table->bits) - 1;

  for (;;)
    {
      guint64 slot =
          atomic_load_explicit (&probe->table->slots[probe->index], memory_order_acquire);

      if (slot == 0)
        return GW_NO_HANDLE;
      probe->index = (probe->index + 1) & mask;
      if (slot >> 32 == probe->tag)
        return (GwHandle) slot;
    }
}

/* Takes the empty slot. If another thread was first, returns FALSE: go on probing. */
static inline gboolean
gw_probe_post (GwProbe *probe, GwHandle handle)
{
  guint64 empty = 0;

  return atomic_compare_exchange_strong (&probe->table->slots[probe->index], &empty,
                                         (guint64) probe->tag << 32 | handle);
}

#include "core/gw-blocks.h"

#include <string.h>
#include <sys/mman.h>

#include "core/gw-pages.h"

/* From this size on, blocks are whole multiples of it, straight from the system. */
constexpr gsize HUGE_SIZE = 4 << 20;

static struct
{
  GMutex lock;
  GThread *favoured;
  guint n_in_use;
  gpointer block; /* or nullptr */
  gsize size;
  gboolean is_making;
} spare;

static gsize
round_up (gsize size)
{
  return (size + HUGE_SIZE - 1) / HUGE_SIZE * HUGE_SIZE;
}

static gpointer
map (gsize size)
{
  gpointer block = mmap (nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  if (block == MAP_FAILED)
    g_error ("Failed to allocate %zu bytes", size);
  gw_prefer_huge_pages (block, size);
  return block;
}

static void
drop_spare (void)
{
  if (spare.block != nullptr)
    munmap (g_steal_pointer (&spare.block), spare.size);
}

static gpointer
make_spare (gpointer wanted)
{
  gsize size = GPOINTER_TO_SIZE (wanted);
  gpointer block = memset (map (size), 0, size);

  g_mutex_lock (&spare.lock);
  spare.block = block;
  spare.size = size;
  spare.is_making = FALSE;
  if (spare.n_in_use == 0)
    drop_spare ();
  g_mutex_unlock (&spare.lock);
  return nullptr;
}

/* Returns the spare block if this thread may have it, and sees that there is another. */
static gpointer
take_spare (gsize size)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&spare.lock);
  gpointer block = nullptr;

  if (spare.size < size)
    drop_spare ();
  if (spare.block != nullptr && g_thread_self () == spare.favoured)
    {
      block = g_steal_pointer (&spare.block);
      if (spare.size > size)
        munmap ((char *) block + size, spare.size - size);
    }
  if (spare.favoured != nullptr && spare.block == nullptr && !spare.is_making)
    {
      spare.is_making = TRUE;
      g_thread_unref (g_thread_new ("spare", make_spare, GSIZE_TO_POINTER (size)));
    }
  return block;
}

static gpointer
new_block (gsize size, gboolean is_to_be_filled)
{
  if (size < HUGE_SIZE)
    return g_malloc0 (size);

  g_mutex_lock (&spare.lock);
  spare.n_in_use++;
  g_mutex_unlock (&spare.lock);

  gpointer block = is_to_be_filled ? take_spare (round_up (size)) : nullptr;

  return block != nullptr ? block : map (round_up (size));
}

gpointer
gw_block_new (gsize size)
{
  return new_block (size, FALSE);
}

gpointer
gw_block_new_ready (gsize size)
{
  return new_block (size, TRUE);
}

void
gw_block_free (gpointer block, gsize size)
{
  if (size < HUGE_SIZE)
    {
      g_free (block);
      return;
    }

  munmap (block, round_up (size));
  g_mutex_lock (&spare.lock);
  if (--spare.n_in_use == 0)
    drop_spare ();
  g_mutex_unlock (&spare.lock);
}

void
gw_blocks_favour_thread (void)
{
  spare.favoured = g_thread_self ();
}

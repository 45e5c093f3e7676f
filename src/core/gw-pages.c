#include "core/gw-pages.h"

#include <sys/mman.h>
#include <unistd.h>

void
gw_prefer_huge_pages (gpointer start, gsize size)
{
#ifdef MADV_HUGEPAGE
  gsize skipped = -(guintptr) start % (gsize) getpagesize ();

  if (size > skipped)
    madvise ((char *) start + skipped, size - skipped, MADV_HUGEPAGE);
#endif
}

/* A file format. Formats describe and recognise themselves; each game lists its own. */

#pragma once

#include "core/gw-collection.h"

struct _GwFormat
{
  const char *name;              /* for --to */
  const char *label;             /* untranslated */
  const char *const *extensions; /* without the dot, the usual one first; ends with NULL */
};

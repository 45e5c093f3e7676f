#pragma once

#include <glib.h>

#define GW_ERROR (gw_error_quark ())

typedef enum
{
  GW_ERROR_INVALID,     /* the input makes no sense */
  GW_ERROR_LIMIT,       /* the input is past a stated limit */
  GW_ERROR_NO_LEVELS,   /* the input holds no levels */
  GW_ERROR_UNSUPPORTED, /* the format or the game cannot do that */
  GW_ERROR_FAILED,      /* a generator or a search gave up */
} GwError;

GQuark gw_error_quark (void);

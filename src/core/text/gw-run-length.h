/* Run lengths: a number repeats the next character or bracketed group, and groups nest. */

#pragma once

#include "core/gw-span.h"

#define GW_RUN_LENGTH_MARKS "0123456789()"

typedef struct
{
  gsize length; /* once expanded; stops growing a little past GW_MAX_EXPANDED_SIZE */
  gsize n_bars; /* of those characters, how many are | */
  gboolean is_too_deep;
} GwRunSize;

/* Takes time in proportion to @code, whatever it stands for. Returns FALSE if it is malformed. */
gboolean gw_run_length_measure (GwSpan code, GwRunSize *size);
/* Fails if @size is past the limit on nesting. */
gboolean gw_run_length_check_depth (const GwRunSize *size, int line, GError **error);
/* Appends what @code stands for. Measure it first. */
void gw_run_length_expand (GwSpan code, GString *text);
void gw_run_length_compress (GwSpan plain, GString *code);

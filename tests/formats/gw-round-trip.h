/* What the property tests and the fuzzers hold every file to. */

#pragma once

#include "core/gw-random.h"
#include "formats/gw-reader.h"
#include "formats/gw-writer.h"

/* Lines that look like boards, moves, keys and comments. */
char *gw_awkward_text (GwRandom *random, int max_lines);
/* A level of awkward text on a board that is rarely valid. */
GwLevel *gw_awkward_level (const GwRules *rules, GwRandom *random);
/* Changes, adds, removes or moves something. */
void gw_edit_at_random (GwCollection *collection, GwRandom *random);

/* Writes @collection, and asserts that it reads back the same unless the writer says not. */
void gw_assert_round_trip (const GwCollection *collection,
                           const GwFormat *format,
                           GwWriteFlags flags,
                           const char *encoding);
/* If @bytes can be read, asserts that they can be saved, converted and edited without loss. */
void gw_assert_file_survives (GBytes *bytes, const char *encoding, GwRandom *random);

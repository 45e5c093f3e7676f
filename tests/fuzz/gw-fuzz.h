/* What the fuzzers share. */

#pragma once

#include <stdint.h>

#include "formats/gw-round-trip.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* Reads a file and puts it through edits that its content decides. */
void gw_fuzz_file (const uint8_t *data, size_t size);

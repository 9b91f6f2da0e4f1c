/* Each target is one function. libFuzzer calls it under ./dev fuzz, and replay.c calls it for each
 * file of the target's folder under inputs/, which holds its seeds and all that fuzzing has found.
 */
#pragma once

#include "core/trace/lw-trace.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* The input with a NUL after it. Criticals are fatal from the first call on. */
GBytes *fuzz_take (const uint8_t *data, size_t size);

/* Does with the first turns of @trace all that a viewer would. FALSE if one of them is damaged. */
gboolean fuzz_view (LwTrace *trace);

void fuzz_ignore_line (const char *line, gpointer user_data);

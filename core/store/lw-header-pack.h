/* A trace's header as bytes that are the same on every machine. */
#pragma once

#include "core/trace/lw-trace.h"

GBytes *lw_header_pack (const LwTraceHeader *header);

/* Fills @header from its own arena. If TRUE, every index, size and string in it is valid. */
gboolean lw_header_unpack (LwTraceHeader *header, GBytes *packed);

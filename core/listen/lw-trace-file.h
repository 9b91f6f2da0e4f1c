/* Reads a trace from JSON Lines that any program wrote, and goes on as the file grows.
 * docs/your-own-engine.md describes what it takes. For one thread at a time. */
#pragma once

#include "core/trace/lw-trace.h"

#include <gio/gio.h>

typedef struct _LwTraceFile LwTraceFile;

/* Whether @file is called, or starts, like such a trace. */
gboolean lw_trace_file_recognize (GFile *file);

/* Reads nothing yet. */
LwTraceFile *lw_trace_file_new (GFile *file);
void lw_trace_file_free (LwTraceFile *self);

/* Reads what has been added since the last time, or all of a file that was started again. @changed
 * may be NULL. An error names the file and the line; what came before that stays. */
gboolean lw_trace_file_read (LwTraceFile *self, gboolean *changed, GCancellable *cancellable,
                             GError **error);

/* The same for the next @size bytes, wherever they come from. */
gboolean lw_trace_file_feed (LwTraceFile *self, const char *bytes, gsize size, GError **error);

/* All that has been read, as a new trace that later reading leaves alone. NULL, with an error, if
 * there has been no `start` record. */
LwTrace *lw_trace_file_get_trace (LwTraceFile *self, GError **error);

/* Whether the last record was `end`. */
gboolean lw_trace_file_has_ended (const LwTraceFile *self);

/* What was passed over or changed, in translated sentences. */
GStrv lw_trace_file_list_notes (const LwTraceFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwTraceFile, lw_trace_file_free)

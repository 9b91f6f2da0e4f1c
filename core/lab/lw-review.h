/* The detectors, run over a trace alone. docs/your-own-engine.md says what they can tell from one.
 */
#pragma once

#include "core/lab/lw-totals.h"
#include "core/trace/lw-trace.h"

#include <gio/gio.h>

/* Totals with the rows of LW_TABLE_FINDINGS. It stops early if it is cancelled. */
LwTotals *lw_review_trace (LwTrace *trace, GCancellable *cancellable);

/* Those rows, the earliest first. */
GPtrArray *lw_review_list (const LwTotals *totals);

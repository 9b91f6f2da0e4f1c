/* A trace as JSON Lines, version LW_TRACE_FORMAT. docs/trace-json.md describes the records. */
#pragma once

#include "core/format/lw-json.h"
#include "core/trace/lw-trace.h"

/* The `start` record for a run's first floor, and a `floor` record for each later one. */
void lw_trace_json_start (const LwTraceHeader *header, LwLineFunc emit, gpointer user_data);
void lw_trace_json_record (const LwTraceHeader *header, const LwTurn *turn, guint seq,
                           LwLineFunc emit, gpointer user_data);

/* Each of the turn's records, then the `turn` record. */
void lw_trace_json_turn (const LwTraceHeader *header, const LwTurn *turn, LwLineFunc emit,
                         gpointer user_data);
void lw_trace_json_end (const LwTrace *trace, LwLineFunc emit, gpointer user_data);

/* Writes a run down as it goes. */
#pragma once

#include "core/sim/lw-run.h"

typedef struct _LwRecorder LwRecorder;

/* Starts a floor of @trace, or of a new trace if that is NULL. Its header holds all of @world's
 * model that the records will refer to. */
LwRecorder *lw_recorder_new (const LwWorld *world, LwTrace *trace);

/* One that keeps nothing, and has no trace: it only hands each record to @watch. */
LwRecorder *lw_recorder_new_watching (const LwWorld *world, LwWatchFunc watch, gpointer user_data);
void lw_recorder_free (LwRecorder *recorder);

LwTrace *lw_recorder_get_trace (const LwRecorder *recorder);

/* @record is packed at once, so it may point into working memory. */
void lw_recorder_add (LwRecorder *recorder, const LwRecord *record);
void lw_recorder_end_turn (LwRecorder *recorder, const LwWorld *world);

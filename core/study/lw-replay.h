/* Plays a stored scenario again, with today's engine. */
#pragma once

#include "core/study/lw-diff.h"

/* Plays @inputs, and then waits, until @last_turn or the run's end. With a @last_turn of -1 it
 * stops when they are used up. NULL only if cancelled. */
LwTrace *lw_replay_inputs (LwModel *model, gint64 seed, LwInputs inputs, int last_turn,
                           GCancellable *cancellable);

/* Whether @model, as it was just loaded, can be played. If not, @error quotes the first error of
 * @diagnostics. */
gboolean lw_replay_check_model (const LwModel *model, const LwDiagnostics *diagnostics,
                                GError **error);

/* Plays @model with the seed of @stored and for as many turns. @inputs is a script, as YAML. The
 * model is of today's files, or of the stored ones through lw_load_kept(). */
LwTrace *lw_replay (LwModel *model, LwTrace *stored, const char *inputs, GCancellable *cancellable,
                    GError **error);

/* Hashes can be compared only if one version of the engine's hash made both. */
gboolean lw_replay_hashes_compare (LwTrace *stored, LwTrace *again);

/* The first turn whose hash differs or that only one of them has, or -1. Where hashes do not
 * compare, the first turn on which behaviour differs. */
int lw_replay_first_changed_turn (LwTrace *stored, LwTrace *again);

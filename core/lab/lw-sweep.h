/* Plays one level over many seeds. The player follows the script, then their mind, or else waits.
 * A run is won on the stairs or, on a level that has none, once no hostile monster is left. */
#pragma once

#include "core/lab/lw-totals.h"
#include "core/sim/lw-run.h"

#include <gio/gio.h>

#define LW_SWEEP_TURN_LIMIT 500

typedef struct
{
  gint64 first_seed, last_seed;
  int turn_limit;
  int jobs;     /* 0 for one on each processor; the totals are the same for any number */
  gint *n_done; /* or NULL: counts runs as they end, for another thread to read atomically */
  gboolean skips_level; /* leaves out free kills and what is unreachable */
} LwSweepPlan;

/* It blocks until the last run ends. @model must have a map. NULL if it is cancelled. */
LwTotals *lw_sweep (LwModel *model, const LwSweepPlan *plan, GCancellable *cancellable);

/* One run of a sweep, recorded, for a row's witness to be looked at. */
LwTrace *lw_sweep_record_run (LwModel *model, gint64 seed, int turn_limit);

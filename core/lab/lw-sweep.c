#include "core/lab/lw-sweep.h"

#include "core/lab/lw-counter.h"
#include "core/lab/lw-detect.h"
#include "core/lab/lw-inspect.h"

#include <stdatomic.h>

typedef struct
{
  LwModel *model;
  const LwSweepPlan *plan;
  GCancellable *cancellable;
  gboolean has_stairs;
  _Atomic gint64 next_seed; /* all that the jobs share; a GMutex is invisible to ThreadSanitizer */
} Sweep;

typedef struct
{
  LwCounter *counter;
  LwDetectors *detectors;
} Watchers;

static gboolean
has_stairs (const LwModel *model)
{
  if (model->next_file == NULL && model->level.depth == 0
      && model->settings.stairs_lead_to == LW_STAIRS_TO_NOWHERE)
    return FALSE;
  for (int i = 0; i < model->level.width * model->level.height; i++)
    if (model->terrains.items[model->level.cells[i]].stairs)
      return TRUE;
  return FALSE;
}

static gboolean
is_cleared (const LwWorld *world)
{
  const GArray *hostiles = world->members[LW_SIDE_MONSTERS - 1];

  for (guint i = 0; i < hostiles->len; i++)
    if (world->actors.items[g_array_index (hostiles, int, i)].hp > 0)
      return FALSE;
  return hostiles->len > 0;
}

/* NULL while the run is undecided. */
static const char *
outcome_of (const LwRun *run, gboolean with_stairs)
{
  if (lw_run_get_ending (run) == LW_ENDING_DEATH)
    return LW_DIED;
  if (lw_run_get_ending (run) == LW_ENDING_VICTORY || lw_run_is_on_stairs (run)
      || (!with_stairs && is_cleared (lw_run_get_world (run))))
    return LW_WON;
  return NULL;
}

/* FALSE if no turn was left to play. */
static gboolean
play_turn (LwRun *run, gboolean with_stairs, int turn_limit, guint *next)
{
  return outcome_of (run, with_stairs) == NULL && lw_run_get_turn (run) < turn_limit
         && lw_run_play_script (run, &lw_run_get_model (run, 0)->level.script, next, TRUE);
}

static void
on_record (const LwWorld *world, const LwRecord *record, gpointer user_data)
{
  const Watchers *watchers = user_data;

  lw_counter_see (watchers->counter, world, record);
  lw_detectors_see (watchers->detectors, world, record);
}

static void
play_run (const Sweep *sweep, Watchers *watchers, gint64 seed)
{
  g_autoptr (LwRun) run = lw_run_new_watched (sweep->model, seed, on_record, watchers);
  const LwWorld *world = lw_run_get_world (run);
  const char *outcome;
  guint next = 0;

  lw_detectors_begin_run (watchers->detectors, world);
  while (!g_cancellable_is_cancelled (sweep->cancellable)
         && play_turn (run, sweep->has_stairs, sweep->plan->turn_limit, &next))
    continue;

  outcome = outcome_of (run, sweep->has_stairs);
  lw_counter_end_run (watchers->counter, world, outcome != NULL ? outcome : LW_UNFINISHED);
  if (sweep->plan->n_done != NULL)
    g_atomic_int_inc (sweep->plan->n_done);
}

/* A job's seeds ascend, so the first witness that it meets is its earliest. */
static gpointer
run_job (gpointer data)
{
  Sweep *sweep = data;
  LwTotals *totals = lw_totals_new ();
  Watchers watchers = { lw_counter_new (sweep->model, totals),
                        lw_detectors_new (sweep->model, totals) };

  for (gint64 seed; (seed = atomic_fetch_add (&sweep->next_seed, 1)) <= sweep->plan->last_seed
                    && !g_cancellable_is_cancelled (sweep->cancellable);)
    play_run (sweep, &watchers, seed);

  lw_counter_finish (watchers.counter);
  lw_detectors_free (watchers.detectors);
  return totals;
}

LwTotals *
lw_sweep (LwModel *model, const LwSweepPlan *plan, GCancellable *cancellable)
{
  Sweep sweep = { model, plan, cancellable, has_stairs (model), .next_seed = plan->first_seed };
  int n_jobs = plan->jobs > 0 ? plan->jobs : (int) g_get_num_processors ();
  g_autofree GThread **threads = g_new (GThread *, n_jobs);
  g_autoptr (LwTotals) totals = lw_totals_new ();
  g_autoptr (LwTotals) own = NULL;
  int n_threads = 0;

  /* The caller's thread is one of the jobs, so a thread that cannot be had only costs time. */
  while (n_threads < MIN (n_jobs - 1, plan->last_seed - plan->first_seed)
         && (threads[n_threads] = g_thread_try_new ("sweep", run_job, &sweep, NULL)) != NULL)
    n_threads++;
  if (!plan->skips_level)
    lw_inspect_level (model, plan->first_seed, plan->last_seed, totals, cancellable);
  own = run_job (&sweep);
  lw_totals_merge (totals, own);
  for (int i = 0; i < n_threads; i++)
    {
      g_autoptr (LwTotals) part = g_thread_join (threads[i]);

      lw_totals_merge (totals, part);
    }
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&totals);
}

LwTrace *
lw_sweep_record_run (LwModel *model, gint64 seed, int turn_limit)
{
  g_autoptr (LwRun) run = lw_run_new (model, seed, LW_RUN_RECORD);
  gboolean with_stairs = has_stairs (model);
  guint next = 0;

  while (!lw_run_is_full (run) && play_turn (run, with_stairs, turn_limit, &next))
    continue;
  return lw_trace_ref (lw_run_get_trace (run));
}

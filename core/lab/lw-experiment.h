/* A whole result of the Lab: what was asked of a level, and the totals of a sweep for each value of
 * the parameter that was varied. Errors are in G_IO_ERROR, and written for people. */
#pragma once

#include "core/lab/lw-sweep.h"

#define LW_MAX_SWEEP_VALUES 200
#define LW_MAX_SWEEP_RUNS 1000000000

typedef struct
{
  gint64 first, last;
} LwSeedRange;

typedef struct
{
  double value; /* 0 when nothing is varied */
  LwTotals *totals;
} LwPoint;

typedef struct
{
  char *level;  /* its file, relative to its project */
  char *digest; /* from lw_model_digest() */
  char *mind;   /* the rule set that played the player, or NULL for the level's script and mind */
  int turn_limit;
  GArray *seeds;   /* of LwSeedRange, ascending; more than one only after a merge that left a gap */
  char *parameter; /* or NULL */
  GArray *points;  /* of LwPoint, ascending; exactly one when nothing is varied */
} LwExperiment;

/* With empty totals. @mind may be NULL; it is in any letter case. */
LwExperiment *lw_experiment_new (const LwModel *model, const char *mind, LwSeedRange seeds,
                                 int turn_limit, GError **error);

/* With no level, seeds or points, for a reader to fill. */
LwExperiment *lw_experiment_new_empty (void);
void lw_experiment_free (LwExperiment *experiment);

/* Gives it a point for each value of @parameter (see lw-vary.h) from @from up to @to. A @step of 0
 * is 1 for a whole number, and otherwise a tenth of the range. A failure changes nothing. */
gboolean lw_experiment_vary (LwExperiment *experiment, LwModel *model, const char *parameter,
                             double from, double to, double step, GError **error);

/* Fills the totals, from the @model that it was made for. It blocks, and may be called in any
 * thread. @jobs and @n_done are as in LwSweepPlan; *@n_done rises to lw_experiment_count_runs().
 * A cancelled one fails with G_IO_ERROR_CANCELLED, and its totals are of no use. */
gboolean lw_experiment_run (LwExperiment *experiment, LwModel *model, int jobs, gint *n_done,
                            GCancellable *cancellable, GError **error);

gint64 lw_experiment_count_seeds (const LwExperiment *experiment);
gint64 lw_experiment_count_runs (const LwExperiment *experiment);

/* Such as "1..100, 201..300". */
char *lw_experiment_format_seeds (const LwExperiment *experiment);

static inline LwPoint *
lw_experiment_point (const LwExperiment *experiment, guint index)
{
  return &g_array_index (experiment->points, LwPoint, index);
}

/* What was played at point @index: @model with the mind and the value. A witness is opened by
 * giving this, its seed and the turn limit to lw_sweep_record_run(). */
LwModel *lw_experiment_model_at (const LwExperiment *experiment, LwModel *model, guint index,
                                 GError **error);

/* Adds @more, which must be the same experiment on other seeds. A failure changes nothing. */
gboolean lw_experiment_merge (LwExperiment *experiment, const LwExperiment *more, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwExperiment, lw_experiment_free)

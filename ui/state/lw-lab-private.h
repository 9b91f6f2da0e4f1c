/* What the Lab shares with its side files. */
#pragma once

#include "ui/state/lw-lab.h"
#include "ui/state/lw-worker.h"

/* Counted atomically, so that a job can keep one while another comes into view. */
typedef struct
{
  LwExperiment *experiment;
  LwModel *model;
  gint n_done;
  char *library; /* where it is kept; only the main thread uses these two */
  gint64 id;
} LwLabResult;

/* A moment of one run of a result. */
typedef struct
{
  LwLabResult *result;
  guint point;
  LwTotal row; /* its texts belong to the result */
} LwLabMoment;

struct _LwLab
{
  GObject parent_instance;
  LwWorkspace *workspace;
  LwLabResult *result;
  guint point;
  GArray *coverage;    /* of that point */
  LwModel *with_value; /* the swept level, as Use Value last left it */

  LwWorker *sweeper, *opener, *shrinker;
  LwLabResult *sweeping;
  LwLabMoment opening, shrinking;
  LwLabMoment opened;
  LwTrace *opened_trace;

  GQueue chores; /* in the library, one at a time; the first is being done */
  GCancellable *closed;
  char *library;  /* which the entries are of */
  GArray *lodged; /* the ids of its results in the personal library, while it has none of its own */
  GPtrArray *entries;
  char *trouble;
};

/* lw-lab.c */

/* Takes @experiment. */
LwLabResult *lw_lab_result_new (LwModel *model, LwExperiment *experiment);
void lw_lab_result_release (LwLabResult *result);

/* @result may be NULL. */
void lw_lab_show (LwLab *self, LwLabResult *result);

/* lw-lab-library.c */
void lw_lab_keep (LwLab *self, LwLabResult *result);
void lw_lab_drop_chores (LwLab *self);

/* lw-lab-runs.c */
extern const LwJobType lw_lab_open_job, lw_lab_shrink_job;

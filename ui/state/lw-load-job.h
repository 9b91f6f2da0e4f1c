/* The loading of one level from a snapshot, as the job of an LwWorker. */
#pragma once

#include "core/edit/lw-snapshot.h"

typedef struct
{
  LwSnapshot *snapshot;
  char *level;

  /* The outcome, whose parts may be stolen. */
  LwModel *model;
  LwDiagnostics *diagnostics;
  GPtrArray *files_read;
  GStrv levels;
} LwLoadJob;

LwLoadJob *lw_load_job_new (const LwProject *project, const char *level);
void lw_load_job_run (gpointer data, GCancellable *outdated);
void lw_load_job_free (gpointer data);

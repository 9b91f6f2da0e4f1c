/* The checking of a whole project from a snapshot, as the job of an LwWorker. */
#pragma once

#include "core/edit/lw-snapshot.h"
#include "ui/state/lw-document.h"

typedef struct
{
  LwSnapshot *snapshot;
  GPtrArray *files; /* those to load: the levels, the file in view and the project file */

  /* The outcome, whose parts may be stolen. */
  LwDiagnostics *problems;
  GHashTable *readers;   /* for each file with a problem, the first of `files` to meet one there */
  gboolean is_cut_short; /* there are more problems than a list holds */
} LwCheckJob;

LwCheckJob *lw_check_job_new (LwDocument *document);
void lw_check_job_run (gpointer data, GCancellable *outdated);
void lw_check_job_free (gpointer data);

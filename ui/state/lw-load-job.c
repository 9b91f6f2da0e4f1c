#include "ui/state/lw-load-job.h"

LwLoadJob *
lw_load_job_new (const LwProject *project, const char *level)
{
  LwLoadJob *job = g_new (LwLoadJob, 1);

  *job = (LwLoadJob){ lw_snapshot_new (project), g_strdup (level), NULL, lw_diagnostics_new (),
                      g_ptr_array_new_with_free_func (g_free) };
  return job;
}

void
lw_load_job_run (gpointer data, GCancellable *outdated)
{
  LwLoadJob *job = data;

  job->model = lw_snapshot_load (job->snapshot, job->level, job->files_read, job->diagnostics);
  job->levels = lw_snapshot_list_levels (job->snapshot);
}

void
lw_load_job_free (gpointer data)
{
  LwLoadJob *job = data;

  lw_snapshot_free (job->snapshot);
  g_clear_pointer (&job->model, lw_model_unref);
  g_clear_pointer (&job->diagnostics, lw_diagnostics_free);
  g_ptr_array_unref (job->files_read);
  g_strfreev (job->levels);
  g_free (job->level);
  g_free (job);
}

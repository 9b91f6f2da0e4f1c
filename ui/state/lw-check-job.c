#include "ui/state/lw-check-job.h"

static void
add_file (LwCheckJob *job, const char *file)
{
  if (file != NULL && !g_ptr_array_find_with_equal_func (job->files, file, g_str_equal, NULL))
    g_ptr_array_add (job->files, g_strdup (file));
}

LwCheckJob *
lw_check_job_new (LwDocument *document)
{
  LwProject *project = lw_document_get_project (document);
  LwCheckJob *job = g_new (LwCheckJob, 1);

  *job = (LwCheckJob){ lw_snapshot_new (project), g_ptr_array_new_with_free_func (g_free),
                       lw_diagnostics_new (),
                       g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };
  add_file (job, lw_document_get_level (document));
  for (const char *const *level = lw_document_get_levels (document); *level != NULL; level++)
    add_file (job, *level);
  add_file (job, lw_project_get_project_file (project));
  return job;
}

static void
check_file (LwCheckJob *job, const char *file)
{
  g_autoptr (LwDiagnostics) found = lw_diagnostics_new ();
  LwModel *model = lw_snapshot_load (job->snapshot, file, NULL, found);

  g_clear_pointer (&model, lw_model_unref);
  for (guint i = 0; i < lw_diagnostics_get_length (found); i++)
    {
      const LwDiagnostic *problem = lw_diagnostics_get (found, i);

      lw_diagnostics_add (job->problems, problem->severity, &problem->span, "%s", problem->message);
      if (!g_hash_table_contains (job->readers, problem->span.file))
        g_hash_table_insert (job->readers, g_strdup (problem->span.file), g_strdup (file));
    }
  job->is_cut_short |= lw_diagnostics_get_n_omitted (found)
                           + lw_diagnostics_get_n_omitted (job->problems)
                       > 0;
}

void
lw_check_job_run (gpointer data, GCancellable *outdated)
{
  LwCheckJob *job = data;

  for (guint i = 0; i < job->files->len && !g_cancellable_is_cancelled (outdated); i++)
    check_file (job, job->files->pdata[i]);
  lw_diagnostics_sort (job->problems);
}

void
lw_check_job_free (gpointer data)
{
  LwCheckJob *job = data;

  lw_snapshot_free (job->snapshot);
  g_ptr_array_unref (job->files);
  g_clear_pointer (&job->problems, lw_diagnostics_free);
  g_clear_pointer (&job->readers, g_hash_table_unref);
  g_free (job);
}

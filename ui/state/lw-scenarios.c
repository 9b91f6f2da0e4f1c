#include "ui/state/lw-scenarios.h"

#include "core/format/lw-load.h"
#include "ui/state/lw-rehearsal.h"

#include <glib/gi18n.h>

typedef struct
{
  char *path;
  gint64 trace;           /* to load */
  char *name;             /* to save */
  LwRehearsal *rehearsal; /* the worker's own, played again to `last_turn` */
  int last_turn;
  LwModel *model; /* of the trace that was loaded */
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->rehearsal, lw_rehearsal_free);
  g_clear_pointer (&job->model, lw_model_unref);
  g_free (job->path);
  g_free (job->name);
  g_free (job);
}

static void
start (Job job, GTaskThreadFunc work, GCancellable *cancellable, GAsyncReadyCallback callback,
       gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, work);
}

static void
finish (GTask *task, gpointer result, GDestroyNotify free_result, GError *error)
{
  if (result != NULL)
    g_task_return_pointer (task, result, free_result);
  else
    g_task_return_error (task, error);
}

char *
lw_scenarios_get_project_library (LwWorkspace *workspace)
{
  LwProject *project = lw_document_get_project (lw_workspace_get_document (workspace));

  if (lw_project_needs_folder (project) || lw_project_get_project_file (project) == NULL)
    return NULL;
  return lw_library_default_path (g_file_peek_path (lw_project_get_folder (project)));
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  g_autoptr (LwLibrary) library = lw_library_open (job->path, LW_LIBRARY_WRITE, &error);
  LwInputs inputs = lw_rehearsal_get_inputs (job->rehearsal);
  LwLibraryEntry *entry = NULL;

  if (library != NULL)
    {
      lw_rehearsal_play_to (job->rehearsal, job->last_turn);
      entry = lw_library_save (library, job->name, job->rehearsal->model, &inputs,
                               lw_run_get_trace (job->rehearsal->run), cancellable, &error);
    }
  g_clear_pointer (&library, lw_library_close);
  finish (task, entry, (GDestroyNotify) lw_library_entry_free, error);
}

void
lw_scenarios_save_async (LwWorkspace *workspace, const char *name, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  LwPlayback *playback = lw_workspace_get_playback (workspace);
  char *path = lw_scenarios_get_project_library (workspace);
  Job job = {
    .path = path != NULL ? path : lw_library_default_path (NULL),
    .name = g_strdup (name),
    .rehearsal = lw_rehearsal_new (lw_playback_get_model (playback),
                                   lw_playback_get_inputs (playback)),
    .last_turn = lw_trace_get_last_turn (lw_playback_get_frame (playback)->trace),
  };

  start (job, save_in_thread, NULL, callback, user_data);
}

LwLibraryEntry *
lw_scenarios_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
list_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  g_autoptr (LwLibrary) library = lw_library_open (job->path, LW_LIBRARY_READ, &error);
  GPtrArray *entries = library != NULL ? lw_library_list (library, &error) : NULL;

  finish (task, entries, (GDestroyNotify) g_ptr_array_unref, error);
}

void
lw_scenarios_list_async (const char *path, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  start ((Job){ .path = g_strdup (path) }, list_in_thread, cancellable, callback, user_data);
}

GPtrArray *
lw_scenarios_list_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* A trace is shown whether or not its files still load, so a failure here is no error. */
static LwModel *
load_model (LwLibrary *library, gint64 id, LwTrace *trace)
{
  g_autoptr (LwLibrarySources) sources = lw_library_load_sources (library, id, NULL);
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autoptr (LwModel) model = sources != NULL
                                  ? lw_load (sources->project_file, sources->level,
                                             lw_library_sources_read, sources, diagnostics)
                                  : NULL;

  return model != NULL && lw_survey_model_fits (model, lw_trace_get_header (trace))
             ? g_steal_pointer (&model)
             : NULL;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  g_autoptr (LwLibrary) library = lw_library_open (job->path, LW_LIBRARY_READ, &error);
  LwTrace *trace = library != NULL ? lw_library_load_trace (library, job->trace, &error) : NULL;

  if (trace != NULL)
    job->model = load_model (library, job->trace, trace);
  finish (task, trace, (GDestroyNotify) lw_trace_unref, error);
}

void
lw_scenarios_load_async (const char *path, gint64 trace, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer user_data)
{
  start ((Job){ .path = g_strdup (path), .trace = trace }, load_in_thread, cancellable, callback,
         user_data);
}

LwTrace *
lw_scenarios_load_finish (GAsyncResult *result, LwModel **model, GError **error)
{
  Job *job = g_task_get_task_data (G_TASK (result));

  *model = g_steal_pointer (&job->model);
  return g_task_propagate_pointer (G_TASK (result), error);
}

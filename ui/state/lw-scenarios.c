#include "ui/state/lw-scenarios.h"

#include "core/format/lw-load.h"
#include "core/store/lw-library-edit.h"
#include "ui/state/lw-rehearsal.h"

#include <glib/gi18n.h>

typedef struct
{
  char *path;
  gint64 trace;           /* to load */
  char *name;             /* to save */
  LwRehearsal *rehearsal; /* the worker's own, played again to `last_turn` */
  int last_turn;
  LwTrace *foreign; /* to save in place of a rehearsal */
  LwModel *model;   /* of the trace that was loaded */
  LwScenarioChange change;
  char *text;
  char *monster, *rule, *outcome; /* to find */
  guint limit;
  GStrv monsters, rules; /* that could be found */
  GTaskThreadFunc work;  /* of a job that waits in a line */
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->rehearsal, lw_rehearsal_free);
  g_clear_pointer (&job->model, lw_model_unref);
  g_clear_pointer (&job->foreign, lw_trace_unref);
  g_free (job->path);
  g_free (job->name);
  g_free (job->text);
  g_free (job->monster);
  g_free (job->rule);
  g_free (job->outcome);
  g_strfreev (job->monsters);
  g_strfreev (job->rules);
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
work_in_line (gpointer data, gpointer user_data)
{
  g_autoptr (GTask) task = data;
  Job *job = g_task_get_task_data (task);

  if (!g_task_return_error_if_cancelled (task))
    job->work (task, NULL, job, g_task_get_cancellable (task));
}

/* The jobs of one @line take turns. */
static void
start_in_line (GThreadPool **line, Job job, GCancellable *cancellable, GAsyncReadyCallback callback,
               gpointer user_data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, user_data);

  if (*line == NULL)
    *line = g_thread_pool_new (work_in_line, NULL, 1, FALSE, NULL);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_thread_pool_push (*line, task, NULL);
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
  LwLibraryEntry *entry = NULL;

  if (library != NULL && job->foreign != NULL)
    entry = lw_library_save (library, job->name, NULL, NULL, job->foreign, cancellable, &error);
  else if (library != NULL)
    {
      LwInputs inputs = lw_rehearsal_get_inputs (job->rehearsal);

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
    .last_turn = lw_trace_get_last_turn (lw_playback_get_frame (playback)->trace),
  };

  if (lw_playback_shows_foreign (playback))
    job.foreign = lw_trace_ref (lw_playback_get_frame (playback)->trace);
  else
    job.rehearsal = lw_rehearsal_new (lw_playback_get_model (playback),
                                      lw_playback_get_inputs (playback));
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

static LwLibrarySources *
read_sources (const Job *job, GError **error)
{
  g_autoptr (LwLibrary) library = lw_library_open (job->path, LW_LIBRARY_READ, error);

  return library != NULL ? lw_library_load_sources (library, job->trace, error) : NULL;
}

/* A trace is shown whether or not its files still load, so a failure here is no error. */
static LwModel *
load_sources (const Job *job)
{
  g_autoptr (LwLibrarySources) sources = read_sources (job, NULL);
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();

  return sources != NULL ? lw_load (sources->project_file, sources->level, lw_library_sources_read,
                                    sources, diagnostics)
                         : NULL;
}

static LwModel *
load_model (const Job *job, LwTrace *trace)
{
  g_autoptr (LwModel) model = load_sources (job);

  return model != NULL && lw_survey_model_fits (model, lw_trace_get_header (trace))
             ? g_steal_pointer (&model)
             : NULL;
}

/* Gives @model, which nobody else has seen yet, the inputs of its stored run as its script. */
static void
adopt_inputs (LwModel *model, LwLibrary *library, gint64 id)
{
  g_autoptr (LwLibrarySources) sources = lw_library_load_sources (library, id, NULL);
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();
  g_autoptr (GArray) inputs = sources != NULL ? lw_load_inputs (model, "", sources->inputs, ignored)
                                              : NULL;

  if (inputs != NULL)
    model->level.script = (LwInputs){
      lw_arena_copy (model->arena, inputs->data, inputs->len, sizeof (LwInput)), inputs->len
    };
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  g_autoptr (LwLibrary) library = lw_library_open (job->path, LW_LIBRARY_READ, &error);
  LwTrace *trace = library != NULL ? lw_library_load_trace (library, job->trace, &error) : NULL;

  if (trace != NULL)
    job->model = load_model (job, trace);
  if (job->model != NULL)
    adopt_inputs (job->model, library, job->trace);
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

static void
read_sources_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  GError *error = NULL;
  LwLibrarySources *sources = read_sources (job, &error);

  finish (task, sources, (GDestroyNotify) lw_library_sources_free, error);
}

void
lw_scenarios_read_sources_async (const char *path, gint64 trace, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer user_data)
{
  start ((Job){ .path = g_strdup (path), .trace = trace }, read_sources_in_thread, cancellable,
         callback, user_data);
}

LwLibrarySources *
lw_scenarios_read_sources_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
preview_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  LwModel *model = load_sources (job);

  g_task_return_pointer (task, model, model != NULL ? (GDestroyNotify) lw_model_unref : NULL);
}

void
lw_scenarios_preview_async (const char *path, gint64 trace, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data)
{
  static GThreadPool *line;

  start_in_line (&line, (Job){ .path = g_strdup (path), .trace = trace, .work = preview_in_thread },
                 cancellable, callback, user_data);
}

LwModel *
lw_scenarios_preview_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
find_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  g_autoptr (LwLibrary) library = lw_library_open (job->path, LW_LIBRARY_READ, &error);
  LwLibraryQuery query = { job->monster, job->rule, job->outcome, job->limit };
  GPtrArray *hits = NULL;

  if (library != NULL && lw_library_list_names (library, &job->monsters, &job->rules, &error))
    hits = lw_library_find (library, &query, NULL, NULL, cancellable, &error);
  finish (task, hits, (GDestroyNotify) g_ptr_array_unref, error);
}

void
lw_scenarios_find_async (const char *path, const LwLibraryQuery *query, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer user_data)
{
  Job job = {
    .path = g_strdup (path),
    .monster = g_strdup (query->monster),
    .rule = g_strdup (query->rule),
    .outcome = g_strdup (query->outcome),
    .limit = query->limit,
  };

  start (job, find_in_thread, cancellable, callback, user_data);
}

GPtrArray *
lw_scenarios_find_finish (GAsyncResult *result, GStrv *monsters, GStrv *rules, GError **error)
{
  Job *job = g_task_get_task_data (G_TASK (result));

  *monsters = g_steal_pointer (&job->monsters);
  *rules = g_steal_pointer (&job->rules);
  return g_task_propagate_pointer (G_TASK (result), error);
}

static gboolean
make_change (LwLibrary *library, const Job *job, GError **error)
{
  switch (job->change)
    {
    case LW_SCENARIO_RENAME:
      return lw_library_rename (library, job->trace, job->text, error);
    case LW_SCENARIO_SET_TAGS:
      return lw_library_change_tags (library, job->trace, LW_TAGS_REPLACE, job->text, error);
    case LW_SCENARIO_SET_NOTES:
      return lw_library_set_notes (library, job->trace, job->text, error);
    case LW_SCENARIO_DELETE:
      return lw_library_delete_scenario (library, job->trace, error);
    case LW_SCENARIO_DELETE_TRACE:
      return lw_library_delete_trace (library, job->trace, error);
    case LW_SCENARIO_UNDELETE:
      return lw_library_undelete (library, job->trace, error);
    }
  g_return_val_if_reached (FALSE);
}

static void
change_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  g_autoptr (LwLibrary) library = lw_library_open (job->path, LW_LIBRARY_WRITE, &error);

  if (library != NULL && make_change (library, job, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
lw_scenarios_change_async (const char *path, LwScenarioChange change, gint64 trace,
                           const char *text, GAsyncReadyCallback callback, gpointer user_data)
{
  static GThreadPool *line;
  Job job = {
    .path = g_strdup (path),
    .change = change,
    .trace = trace,
    .text = g_strdup (text),
    .work = change_in_thread,
  };

  start_in_line (&line, job, NULL, callback, user_data);
}

gboolean
lw_scenarios_change_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

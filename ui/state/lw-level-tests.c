#include "ui/state/lw-level-tests.h"

#include "core/edit/lw-snapshot.h"
#include "ui/state/lw-worker.h"

#define REST_MSEC 400

struct _LwLevelTests
{
  LwDocument *document;
  LwLevelOutcomeFunc tell;
  gpointer owner;
  LwWorker *worker;
  guint start_source;
  GQueue waiting;       /* the levels still to check; the first is being checked */
  GHashTable *outcomes; /* the last of each level that has expectations */
};

typedef struct
{
  LwSnapshot *snapshot;
  char *level;
  LwLevelOutcome outcome; /* the last one, until it is known not to hold */
} Job;

void
lw_level_outcome_set (LwLevelOutcome *to, const LwLevelOutcome *from)
{
  g_clear_pointer (&to->results, g_array_unref);
  g_clear_pointer (&to->model, lw_model_unref);
  if (from != NULL && from->model != NULL)
    to->model = lw_model_ref (from->model);
  if (from != NULL && from->results != NULL)
    to->results = g_array_ref (from->results);
}

static void
free_outcome (gpointer outcome)
{
  lw_level_outcome_set (outcome, NULL);
  g_free (outcome);
}

static gpointer
prepare (gpointer owner)
{
  LwLevelTests *self = owner;
  Job *job = g_new0 (Job, 1);

  job->snapshot = lw_snapshot_new (lw_document_get_project (self->document));
  job->level = g_strdup (g_queue_peek_head (&self->waiting));
  lw_level_outcome_set (&job->outcome, g_hash_table_lookup (self->outcomes, job->level));
  return job;
}

static gboolean
have_same_texts (const LwModel *a, const LwModel *b)
{
  if (a == NULL || b == NULL || lw_model_count_sources (a) != lw_model_count_sources (b))
    return FALSE;
  for (guint i = 0; i < lw_model_count_sources (a); i++)
    if (!g_bytes_equal (lw_model_source (a, i)->text, lw_model_source (b, i)->text))
      return FALSE;
  return TRUE;
}

static void
run (gpointer data, GCancellable *outdated)
{
  Job *job = data;
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();
  g_autoptr (LwModel) model = lw_snapshot_load (job->snapshot, job->level, NULL, ignored);

  if (have_same_texts (model, job->outcome.model))
    return;
  lw_level_outcome_set (&job->outcome, &(LwLevelOutcome){ model });
  if (model != NULL && lw_model_has_map (model) && model->level.expect.len > 0)
    job->outcome.results = lw_expect_check_cancellable (model, model->level.seed, outdated);
}

static void
finish (gpointer owner, gpointer data)
{
  LwLevelTests *self = owner;
  Job *job = data;

  g_hash_table_remove (self->outcomes, job->level);
  if (job->outcome.results != NULL)
    {
      LwLevelOutcome *kept = g_new0 (LwLevelOutcome, 1);

      lw_level_outcome_set (kept, &job->outcome);
      g_hash_table_insert (self->outcomes, g_strdup (job->level), kept);
    }
  g_free (g_queue_pop_head (&self->waiting));
  if (!g_queue_is_empty (&self->waiting))
    lw_worker_request (self->worker);
  self->tell (self->owner, job->level, &job->outcome);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  lw_snapshot_free (job->snapshot);
  lw_level_outcome_set (&job->outcome, NULL);
  g_free (job->level);
  g_free (job);
}

/* The level in view comes first. */
static void
start (gpointer user_data)
{
  LwLevelTests *self = user_data;

  self->start_source = 0;
  for (const char *const *level = lw_document_get_levels (self->document); *level != NULL; level++)
    if (g_str_equal (*level, lw_document_get_level (self->document)))
      g_queue_push_head (&self->waiting, g_strdup (*level));
    else
      g_queue_push_tail (&self->waiting, g_strdup (*level));
  if (!g_queue_is_empty (&self->waiting))
    lw_worker_request (self->worker);
}

static void
stop (LwLevelTests *self)
{
  lw_worker_cancel (self->worker);
  g_clear_handle_id (&self->start_source, g_source_remove);
  g_queue_clear_full (&self->waiting, g_free);
}

static void
start_over (LwLevelTests *self)
{
  stop (self);
  self->start_source = g_timeout_add_once (REST_MSEC, start, self);
}

static void
on_spliced (LwLevelTests *self)
{
  start_over (self);
  for (const char *const *level = lw_document_get_levels (self->document); *level != NULL; level++)
    self->tell (self->owner, *level, NULL);
}

LwLevelTests *
lw_level_tests_new (LwDocument *document, LwLevelOutcomeFunc tell, gpointer owner)
{
  static const LwJobType job_type = { 0, prepare, run, finish, free_job };
  LwLevelTests *self = g_new (LwLevelTests, 1);

  *self = (LwLevelTests){ document, tell, owner, lw_worker_new (&job_type, self),
                          .outcomes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                             free_outcome) };
  g_signal_connect_swapped (document, "spliced", G_CALLBACK (on_spliced), self);
  g_signal_connect_swapped (document, "loaded", G_CALLBACK (start_over), self);
  start_over (self);
  return self;
}

void
lw_level_tests_free (LwLevelTests *self)
{
  stop (self);
  g_signal_handlers_disconnect_by_data (self->document, self);
  lw_worker_free (self->worker);
  g_hash_table_unref (self->outcomes);
  g_free (self);
}

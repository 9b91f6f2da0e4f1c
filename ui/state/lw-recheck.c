#include "ui/state/lw-recheck.h"

#include "ui/state/lw-run-source.h"
#include "ui/state/lw-worker.h"

#include <glib/gi18n.h>

struct _LwRecheck
{
  LwDocument *document;
  char *library;
  const LwRecheckListener *listener;
  gpointer owner;
  LwWorker *worker;
  GPtrArray *entries; /* NULL until they are listed */
  guint next;
};

typedef struct
{
  LwRunSource stored, today; /* without an id, the job is to list */
  gboolean only_latest;
  GPtrArray *entries;
  char *change;
  GError *error;
} Job;

static gpointer
prepare (gpointer owner)
{
  LwRecheck *self = owner;
  Job *job = g_new0 (Job, 1);

  job->stored.library = g_strdup (self->library);
  job->only_latest = self->listener->checked != NULL;
  if (self->entries != NULL)
    {
      const LwLibraryEntry *entry = self->entries->pdata[self->next];

      job->stored.title = g_strdup (entry->scenario);
      job->stored.id = job->today.id = entry->trace;
      job->today.library = g_strdup (self->library);
      job->today.today = lw_snapshot_new (lw_document_get_project (self->document));
    }
  return job;
}

static void
list (Job *job)
{
  g_autoptr (LwLibrary)
      library = lw_library_open (job->stored.library, LW_LIBRARY_READ, &job->error);

  if (library != NULL)
    job->entries = lw_library_list (library, &job->error);
  else if (g_error_matches (job->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    job->entries = g_ptr_array_new ();
  if (job->entries != NULL && job->only_latest)
    lw_library_keep_latest (job->entries);
}

static void
run (gpointer data, GCancellable *outdated)
{
  Job *job = data;

  if (job->today.today == NULL)
    list (job);
  else if (lw_run_source_fetch (&job->stored, &job->stored, outdated, &job->error)
           && lw_run_source_fetch (&job->today, &job->stored, outdated, &job->error))
    {
      g_autoptr (GPtrArray) found = lw_diff_first (job->stored.trace, job->today.trace, outdated);
      const LwDifference *first = found->len > 0 ? found->pdata[0] : NULL;

      if (first != NULL)
        job->change = g_strdup_printf (_ ("Turn %d: %s"), first->turn, first->summary);
    }
}

static void
finish (gpointer owner, gpointer data)
{
  LwRecheck *self = owner;
  Job *job = data;
  g_autofree char *failure = job->error != NULL ? g_utf8_make_valid (job->error->message, -1)
                                                : NULL;

  if (self->entries == NULL)
    {
      self->entries = g_steal_pointer (&job->entries);
      self->listener->listed (self->owner, self->entries, failure);
    }
  else
    self->listener->checked (self->owner, self->entries->pdata[self->next++], failure == NULL,
                             failure != NULL ? failure : job->change);
  if (self->listener->checked != NULL && self->entries != NULL && self->next < self->entries->len)
    lw_worker_request (self->worker);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  lw_run_source_clear (&job->stored);
  lw_run_source_clear (&job->today);
  g_clear_pointer (&job->entries, g_ptr_array_unref);
  g_clear_error (&job->error);
  g_free (job->change);
  g_free (job);
}

LwRecheck *
lw_recheck_new (LwDocument *document, const char *library, const LwRecheckListener *listener,
                gpointer owner)
{
  static const LwJobType job_type = { 0, prepare, run, finish, free_job };
  LwRecheck *self = g_new (LwRecheck, 1);

  *self = (LwRecheck){ g_object_ref (document), g_strdup (library), listener, owner,
                       lw_worker_new (&job_type, self) };
  lw_worker_request (self->worker);
  return self;
}

void
lw_recheck_free (LwRecheck *self)
{
  lw_worker_free (self->worker);
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  g_object_unref (self->document);
  g_free (self->library);
  g_free (self);
}

#include "ui/state/lw-follower.h"

#include "core/listen/lw-trace-file.h"
#include "ui/state/lw-worker.h"

/* A game writes far more often than is worth drawing, and a network folder sends no events. */
#define POLL_MSEC 300

struct _LwFollower
{
  GObject parent_instance;
  LwPlayback *playback;
  LwComparison *comparison;
  LwWorker *worker;
  guint poll_source;

  LwFollowerState state;
  char *name;
  LwTraceFile *file; /* NULL while a job has it */
  LwTrace *trace;
  GError *error;
  GStrv notes;
  gboolean is_compared; /* a comparison has the trace, which must stay as it is until that closes */
};

typedef struct
{
  LwTraceFile *file;
  gboolean is_first;
  LwTrace *trace; /* NULL if there is no news */
  GError *error;
} Job;

G_DEFINE_FINAL_TYPE (LwFollower, lw_follower, G_TYPE_OBJECT)

static guint changed_signal;
static guint opened_signal;
static guint refused_signal;

static gpointer
prepare (gpointer owner)
{
  LwFollower *self = owner;

  return g_memdup2 (&(Job){ g_steal_pointer (&self->file), self->trace == NULL }, sizeof (Job));
}

static void
run (gpointer data, GCancellable *outdated)
{
  Job *job = data;
  gboolean changed = FALSE;

  lw_trace_file_read (job->file, &changed, outdated, &job->error);
  if (changed || job->is_first)
    job->trace = lw_trace_file_get_trace (job->file,
                                          job->is_first && job->error == NULL ? &job->error : NULL);
}

static void
poll_file (gpointer data)
{
  LwFollower *self = data;

  self->poll_source = 0;
  lw_worker_request (self->worker);
}

static gboolean
is_in_view (LwFollower *self)
{
  const LwFrame *frame = lw_playback_get_frame (self->playback);

  return frame != NULL && frame->trace == self->trace;
}

static void
show (LwFollower *self, LwTrace *trace)
{
  g_autoptr (LwTrace) old = self->trace;
  gboolean was_in_view = old != NULL && is_in_view (self);

  self->trace = lw_trace_ref (trace);
  if (self->is_compared)
    return;
  if (was_in_view)
    lw_playback_renew_stored (self->playback, trace);
  else
    {
      lw_playback_show_stored (self->playback, trace, NULL, self->name);
      g_signal_emit (self, opened_signal, 0);
    }
}

static void
finish (gpointer owner, gpointer data)
{
  g_autoptr (LwFollower) self = g_object_ref (owner);
  Job *job = data;
  gboolean has_news = job->trace != NULL || (job->error != NULL) != (self->error != NULL);

  if (job->is_first && job->trace == NULL)
    {
      lw_follower_close (self);
      g_signal_emit (self, refused_signal, 0, job->error);
      return;
    }

  self->file = g_steal_pointer (&job->file);
  self->poll_source = g_timeout_add_once (POLL_MSEC, poll_file, self);
  if (!has_news)
    return;

  g_clear_error (&self->error);
  self->error = g_steal_pointer (&job->error);
  g_strfreev (self->notes);
  self->notes = lw_trace_file_list_notes (self->file);
  self->state = lw_trace_file_has_ended (self->file) ? LW_FOLLOWER_ENDED : LW_FOLLOWER_WAITING;
  if (self->error != NULL)
    self->state = LW_FOLLOWER_FAILED;
  if (job->trace != NULL)
    show (self, job->trace);
  g_signal_emit (self, changed_signal, 0);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->file, lw_trace_file_free);
  g_clear_pointer (&job->trace, lw_trace_unref);
  g_clear_error (&job->error);
  g_free (job);
}

static void
forget (LwFollower *self)
{
  lw_worker_cancel (self->worker);
  g_clear_handle_id (&self->poll_source, g_source_remove);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->file, lw_trace_file_free);
  g_clear_pointer (&self->trace, lw_trace_unref);
  g_clear_pointer (&self->notes, g_strfreev);
  g_clear_error (&self->error);
  self->is_compared = FALSE;
  self->state = LW_FOLLOWER_CLOSED;
}

static void
on_trace_replaced (LwFollower *self)
{
  if (self->trace != NULL && !self->is_compared && !is_in_view (self))
    lw_follower_close (self);
}

static void
on_comparison_changed (LwFollower *self)
{
  gboolean was_compared = self->is_compared;

  self->is_compared = self->trace != NULL
                      && lw_comparison_get_stage (self->comparison) != LW_COMPARISON_CLOSED;
  if (was_compared && !self->is_compared)
    show (self, self->trace);
}

static void
lw_follower_finalize (GObject *object)
{
  LwFollower *self = LW_FOLLOWER (object);

  forget (self);
  lw_worker_free (self->worker);
  g_object_unref (self->playback);
  g_object_unref (self->comparison);
  G_OBJECT_CLASS (lw_follower_parent_class)->finalize (object);
}

static void
lw_follower_class_init (LwFollowerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_follower_finalize;

  changed_signal = g_signal_new ("changed", LW_TYPE_FOLLOWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  opened_signal = g_signal_new ("opened", LW_TYPE_FOLLOWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", LW_TYPE_FOLLOWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
lw_follower_init (LwFollower *self)
{
  static const LwJobType job_type = { 0, prepare, run, finish, free_job };

  self->worker = lw_worker_new (&job_type, self);
}

LwFollower *
lw_follower_new (LwPlayback *playback, LwComparison *comparison)
{
  LwFollower *self = g_object_new (LW_TYPE_FOLLOWER, NULL);

  self->playback = g_object_ref (playback);
  self->comparison = g_object_ref (comparison);
  g_signal_connect_object (playback, "trace-replaced", G_CALLBACK (on_trace_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (comparison, "changed", G_CALLBACK (on_comparison_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
lw_follower_open (LwFollower *self, GFile *file)
{
  g_autofree char *basename = g_file_get_basename (file);

  forget (self);
  self->name = g_utf8_make_valid (basename, -1);
  self->file = lw_trace_file_new (file);
  self->state = LW_FOLLOWER_READING;
  lw_worker_request (self->worker);
  g_signal_emit (self, changed_signal, 0);
}

void
lw_follower_close (LwFollower *self)
{
  forget (self);
  g_signal_emit (self, changed_signal, 0);
}

LwFollowerState
lw_follower_get_state (LwFollower *self)
{
  return self->state;
}

const char *
lw_follower_get_name (LwFollower *self)
{
  return self->name;
}

const GError *
lw_follower_get_error (LwFollower *self)
{
  return self->error;
}

const char *const *
lw_follower_get_notes (LwFollower *self)
{
  return (const char *const *) self->notes;
}

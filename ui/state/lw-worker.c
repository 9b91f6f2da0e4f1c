#include "ui/state/lw-worker.h"

struct _LwWorker
{
  const LwJobType *type;
  gpointer owner;
  gboolean pending;
  guint start_source;
  GCancellable *running; /* NULL between jobs */
};

static void start (gpointer user_data);

static void
start_soon (LwWorker *self)
{
  self->start_source = g_timeout_add_once (self->type->delay, start, self);
}

static void
run (GTask *task, gpointer source, gpointer job, GCancellable *outdated)
{
  const LwJobType *type = g_task_get_source_tag (task);

  type->run (job, outdated);
  g_task_return_boolean (task, TRUE);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  LwWorker *self = user_data;

  g_clear_object (&self->running);
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    {
      self->pending = FALSE;
      self->type->finish (self->owner, g_task_get_task_data (G_TASK (result)));
    }
  else if (self->pending)
    start_soon (self);
  g_rc_box_release (self);
}

static void
start (gpointer user_data)
{
  LwWorker *self = user_data;
  g_autoptr (GTask) task = NULL;

  self->start_source = 0;
  self->running = g_cancellable_new ();
  task = g_task_new (NULL, self->running, on_done, g_rc_box_acquire (self));
  (g_task_set_source_tag) (task, (gpointer) self->type);
  /* Input and drawing come first. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data (task, self->type->prepare (self->owner), self->type->free);
  g_task_run_in_thread (task, run);
}

LwWorker *
lw_worker_new (const LwJobType *type, gpointer owner)
{
  LwWorker *self = g_rc_box_new0 (LwWorker);

  self->type = type;
  self->owner = owner;
  return self;
}

void
lw_worker_free (LwWorker *self)
{
  lw_worker_cancel (self);
  g_rc_box_release (self);
}

void
lw_worker_request (LwWorker *self)
{
  lw_worker_cancel (self);
  self->pending = TRUE;
  if (self->running == NULL)
    start_soon (self);
}

void
lw_worker_cancel (LwWorker *self)
{
  self->pending = FALSE;
  g_clear_handle_id (&self->start_source, g_source_remove);
  g_cancellable_cancel (self->running);
}

gboolean
lw_worker_is_pending (const LwWorker *self)
{
  return self->pending;
}

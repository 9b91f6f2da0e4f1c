#include "ui/state/lw-keeper.h"

#include <glib/gi18n.h>

/* Counted from the first change, so that steady typing cannot put a draft off. */
#define DELAY_MSEC 250

struct _LwKeeper
{
  GObject parent_instance;
  LwDocument *document;
  LwLocker *locker;    /* the writer's alone, while there is one */
  GThreadPool *writer; /* one thread, which takes tasks in order */
  GCancellable *stopped;
  guint timer;
  gboolean failing;
};

G_DEFINE_FINAL_TYPE (LwKeeper, lw_keeper, G_TYPE_OBJECT)

static guint failed_signal;

static void
write_in_thread (gpointer data, gpointer locker)
{
  g_autoptr (GTask) task = data;
  LwRescue *rescue = g_task_get_task_data (task);
  GError *error = NULL;

  if (rescue == NULL)
    lw_locker_clear (locker);
  if (rescue == NULL || lw_locker_store (locker, rescue, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  LwKeeper *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;
  gboolean was_failing;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  was_failing = self->failing;
  self->failing = error != NULL;
  if (error == NULL || was_failing)
    return;
  message = g_strdup_printf (_ ("Unsaved changes would not survive a crash: %s"), error->message);
  g_signal_emit (self, failed_signal, 0, message);
}

static void
write_now (LwKeeper *self)
{
  LwProject *project = lw_document_get_project (self->document);
  GTask *task = g_task_new (NULL, self->stopped, on_written, self);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (lw_project_is_modified (project, NULL))
    g_task_set_task_data (task, lw_rescue_new (project, lw_document_get_level (self->document)),
                          (GDestroyNotify) g_variant_unref);
  g_thread_pool_push (self->writer, task, NULL);
}

static gboolean
on_timer (gpointer user_data)
{
  LwKeeper *self = user_data;

  /* On a slow disk, drafts must not pile up. */
  if (g_thread_pool_unprocessed (self->writer) > 0)
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  write_now (self);
  return G_SOURCE_REMOVE;
}

static void
write_soon (LwKeeper *self)
{
  if (self->timer == 0)
    self->timer = g_timeout_add (DELAY_MSEC, on_timer, self);
}

static void
stop (LwKeeper *self)
{
  if (self->writer == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->stopped);
  g_thread_pool_free (g_steal_pointer (&self->writer), FALSE, TRUE);
}

static void
lw_keeper_finalize (GObject *object)
{
  LwKeeper *self = LW_KEEPER (object);

  if (self->timer != 0)
    write_now (self);
  stop (self);
  lw_locker_free (self->locker);
  g_object_unref (self->stopped);
  g_object_unref (self->document);
  G_OBJECT_CLASS (lw_keeper_parent_class)->finalize (object);
}

static void
lw_keeper_class_init (LwKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_keeper_finalize;

  failed_signal = g_signal_new ("failed", LW_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
lw_keeper_init (LwKeeper *self)
{
  self->stopped = g_cancellable_new ();
}

LwKeeper *
lw_keeper_new (LwDocument *document, LwLocker *locker)
{
  LwKeeper *self = g_object_new (LW_TYPE_KEEPER, NULL);

  self->document = g_object_ref (document);
  self->locker = locker;
  self->writer = g_thread_pool_new (write_in_thread, locker, 1, FALSE, NULL);
  g_signal_connect_swapped (document, "spliced", G_CALLBACK (write_soon), self);
  g_signal_connect_swapped (document, "notify::modified", G_CALLBACK (write_now), self);
  write_soon (self);
  return self;
}

void
lw_keeper_discard (LwKeeper *self)
{
  stop (self);
  lw_locker_clear (self->locker);
}

/* Does one kind of job in another thread, one at a time. Requests that come meanwhile make a
 * single new job, and the outcome of a job that they have outdated is dropped. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  guint delay; /* the milliseconds without a request before a job starts */
  gpointer (*prepare) (gpointer owner);
  void (*run) (gpointer job, GCancellable *outdated); /* only this is called in the other thread */
  void (*finish) (gpointer owner, gpointer job);
  GDestroyNotify free;
} LwJobType;

typedef struct _LwWorker LwWorker;

LwWorker *lw_worker_new (const LwJobType *type, gpointer owner);

/* Does not wait for a job that is running. */
void lw_worker_free (LwWorker *self);

void lw_worker_request (LwWorker *self);
void lw_worker_cancel (LwWorker *self);

/* Whether a request has yet to be finished or cancelled. */
gboolean lw_worker_is_pending (const LwWorker *self);

#include "core/store/lw-relay.h"

/* With more, SQLite's one thread would only keep them waiting. */
#define N_WORKERS 2
#define JOBS_EACH 4

typedef struct
{
  LwRelayFunc work;
  GAsyncQueue *in, *out;
  GThread *thread;
} Worker;

/* Jobs go to the workers in turn, so taking from them in turn keeps the order. */
struct _LwRelay
{
  Worker workers[N_WORKERS];
  guint n_pushed, n_popped;
};

/* A worker stops when it is given itself as a job. */
static gpointer
run_worker (gpointer data)
{
  Worker *worker = data;
  g_autoptr (LwBlobCodec) codec = lw_blob_codec_new ();

  for (gpointer job; (job = g_async_queue_pop (worker->in)) != worker;)
    {
      worker->work (job, codec);
      g_async_queue_push (worker->out, job);
    }
  return NULL;
}

LwRelay *
lw_relay_new (LwRelayFunc work, GDestroyNotify free_job)
{
  LwRelay *relay = g_new0 (LwRelay, 1);

  for (Worker *worker = relay->workers; worker < relay->workers + N_WORKERS; worker++)
    {
      *worker = (Worker){ work, g_async_queue_new (), g_async_queue_new_full (free_job) };
      worker->thread = g_thread_new ("library", run_worker, worker);
    }
  return relay;
}

void
lw_relay_free (LwRelay *relay)
{
  for (Worker *worker = relay->workers; worker < relay->workers + N_WORKERS; worker++)
    {
      g_async_queue_push (worker->in, worker);
      g_thread_join (worker->thread);
      g_async_queue_unref (worker->in);
      g_async_queue_unref (worker->out);
    }
  g_free (relay);
}

gboolean
lw_relay_has_room (const LwRelay *relay)
{
  return relay->n_pushed - relay->n_popped < N_WORKERS * JOBS_EACH;
}

void
lw_relay_push (LwRelay *relay, gpointer job)
{
  g_async_queue_push (relay->workers[relay->n_pushed++ % N_WORKERS].in, job);
}

gpointer
lw_relay_pop (LwRelay *relay)
{
  if (relay->n_popped == relay->n_pushed)
    return NULL;
  return g_async_queue_pop (relay->workers[relay->n_popped++ % N_WORKERS].out);
}

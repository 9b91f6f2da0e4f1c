/* Has other threads work on a trace's turns while the caller talks to SQLite. Jobs come back in the
 * order that they went in. */
#pragma once

#include "core/store/lw-blob.h"

typedef struct _LwRelay LwRelay;

/* Runs in another thread, whose own @codec is. */
typedef void (*LwRelayFunc) (gpointer job, LwBlobCodec *codec);

LwRelay *lw_relay_new (LwRelayFunc work, GDestroyNotify free_job);

/* Waits for the jobs that are left, and frees them. */
void lw_relay_free (LwRelay *relay);

/* Whether the threads could do with another job. Holding to it bounds the memory in use. */
gboolean lw_relay_has_room (const LwRelay *relay);
void lw_relay_push (LwRelay *relay, gpointer job);

/* Waits for the oldest job, and gives it back. NULL if there is none. */
gpointer lw_relay_pop (LwRelay *relay);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwRelay, lw_relay_free)

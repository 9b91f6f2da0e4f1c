/* A folder in the user's state folder that holds the draft of one project: its unsaved work. While
 * a locker is held, no other window or process can claim it, and the system lets go of it when its
 * holder dies. */
#pragma once

#include "core/edit/lw-rescue.h"

typedef struct _LwLocker LwLocker;

/* Its folder is made by the first lw_locker_store(). */
LwLocker *lw_locker_new (void);

/* Lets go of it, and leaves any draft to be claimed. */
void lw_locker_free (LwLocker *locker);

/* The lockers that have a draft and no holder, the newest first. The caller holds them now. */
GPtrArray *lw_locker_claim_abandoned (void);

/* Replaces the draft in one move. */
gboolean lw_locker_store (LwLocker *locker, LwRescue *rescue, GError **error);
LwRescue *lw_locker_read (LwLocker *locker, GError **error);

/* When the draft of a claimed locker was written. */
GDateTime *lw_locker_get_time (const LwLocker *locker);

/* Leaves the draft where it is, but keeps it from being claimed again. */
void lw_locker_set_aside (LwLocker *locker);

/* Removes the draft and the folder. */
void lw_locker_clear (LwLocker *locker);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwLocker, lw_locker_free)

/* Shows a trace from a file of JSON Lines, and keeps it up to date as the file grows. It lets go of
 * the file once something else is put in view. */
#pragma once

#include "ui/state/lw-comparison.h"

#define LW_TYPE_FOLLOWER (lw_follower_get_type ())
G_DECLARE_FINAL_TYPE (LwFollower, lw_follower, LW, FOLLOWER, GObject)

/* Signals:
 *   "changed" (): its state or its notes may be others.
 *   "opened" (): a file's trace has come into view.
 *   "refused" (const GError *error): a file gave no trace at all. */

typedef enum
{
  LW_FOLLOWER_CLOSED,
  LW_FOLLOWER_READING, /* for the first time */
  LW_FOLLOWER_WAITING,
  LW_FOLLOWER_ENDED,  /* the file is still watched, as the game may start it again */
  LW_FOLLOWER_FAILED, /* likewise; what came before the failure is in view */
} LwFollowerState;

LwFollower *lw_follower_new (LwPlayback *playback, LwComparison *comparison);

void lw_follower_open (LwFollower *self, GFile *file);

/* Leaves in view whatever is there. */
void lw_follower_close (LwFollower *self);

LwFollowerState lw_follower_get_state (LwFollower *self);

/* The file's name; NULL while it is closed. */
const char *lw_follower_get_name (LwFollower *self);

/* NULL unless it has failed. */
const GError *lw_follower_get_error (LwFollower *self);

/* What was passed over; may be NULL. */
const char *const *lw_follower_get_notes (LwFollower *self);

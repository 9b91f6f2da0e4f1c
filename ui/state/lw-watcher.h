/* Notices what other programs do to a document's files, and reloads those without changes. */
#pragma once

#include "ui/state/lw-document.h"

#define LW_TYPE_WATCHER (lw_watcher_get_type ())
G_DECLARE_FINAL_TYPE (LwWatcher, lw_watcher, LW, WATCHER, GObject)

/* Signals, each with (const char *const *files):
 *   "reloaded": these were taken from the disk, as one undo step.
 *   "conflict": these have changed both here and there; see lw_project_resolve(). It comes again
 *     only for a file that was not among them. */

LwWatcher *lw_watcher_new (LwDocument *document);

/* Looks at the disk in a moment, whether or not anything was noticed. */
void lw_watcher_check_soon (LwWatcher *self);

/* Settles every conflict. */
void lw_watcher_resolve (LwWatcher *self, LwWinner winner);

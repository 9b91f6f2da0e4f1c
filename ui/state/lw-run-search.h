/* Searches the run in view for a breakpoint or a change of rule, a slice at a time, and goes there.
 * It also stops a running playback at breakpoints. */
#pragma once

#include "ui/state/lw-breakpoints.h"
#include "ui/state/lw-playback.h"
#include "ui/state/lw-selection.h"

/* How far past the turn in view one search plays a live run. */
#define LW_SEARCH_TURNS 1000

#define LW_TYPE_RUN_SEARCH (lw_run_search_get_type ())
G_DECLARE_FINAL_TYPE (LwRunSearch, lw_run_search, LW, RUN_SEARCH, GObject)

/* Signals:
 *   "changed" (): the status did.
 *   "failed" (const char *text): a search found nothing. */

LwRunSearch *lw_run_search_new (LwPlayback *playback, LwSelection *selection,
                                LwBreakpoints *breakpoints);

/* @step is 1 or -1. There must be a frame, and for a change of rule a selected actor. */
void lw_run_search_find_breakpoint (LwRunSearch *self, int step);
void lw_run_search_find_rule_change (LwRunSearch *self, int step);

/* Any other move through the run does this too. */
void lw_run_search_cancel (LwRunSearch *self);
gboolean lw_run_search_is_searching (LwRunSearch *self);

/* How far the search has come, or why the frame stands where it does; else NULL. */
const char *lw_run_search_get_status (LwRunSearch *self);

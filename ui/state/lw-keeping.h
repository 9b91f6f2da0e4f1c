/* Keeps the moment in view: as an expectation in the level, or as a bug report. */
#pragma once

#include "ui/state/lw-workspace.h"

/* Adds the decision that the inspector shows to the level's `expect`, in one undo step. If it
 * depends on a playtest or a fork, their inputs become the script. A message says how it went. */
void lw_keeping_add_test (LwWorkspace *workspace);

/* The run in view up to the turn in view, as lw_report_write() gives it. NULL, after a message, for
 * a stored trace that could not be replayed from the report. */
char *lw_keeping_write_report (LwWorkspace *workspace);

/* The Lab's result in view, those that are kept, and the work on them, which is all done in other
 * threads. */
#pragma once

#include "core/store/lw-library-sweeps.h"
#include "ui/state/lw-workspace.h"

/* Signals:
 *   "changed" (): another result, or none, or another of its points is in view.
 *   "swept" (): follows that when the result is new.
 *   "listed" (): the kept results were read again.
 *   "deleted" (gint64 id): lw_lab_restore() can bring it back.
 *   "opened" (): a run or a level is ready to be seen on the Level page.
 * Properties, read-only: "busy", while it sweeps or shrinks. Failures are told to the workspace. */

/* @workspace owns it. */
LwLab *lw_lab_new (LwWorkspace *workspace);

/* Takes @experiment, which was made for @model. It must not be busy. */
void lw_lab_sweep (LwLab *self, LwModel *model, LwExperiment *experiment);

/* Adds to the project, and opens, a small level that still shows @finding. It must not be busy. */
void lw_lab_shrink (LwLab *self, const LwTotal *finding);

gboolean lw_lab_is_busy (LwLab *self);
void lw_lab_cancel (LwLab *self);

/* The runs that a sweep has played, of *@total; that is 0 unless it sweeps. */
gint64 lw_lab_get_progress (LwLab *self, gint64 *total);

/* The result in view. All three are NULL without one. The model is the level as it was swept, and
 * the totals are those of the point in view. */
const LwExperiment *lw_lab_get_experiment (LwLab *self);
LwModel *lw_lab_get_model (LwLab *self);
const LwTotals *lw_lab_get_totals (LwLab *self);

guint lw_lab_get_point (LwLab *self);
void lw_lab_set_point (LwLab *self, guint point);

/* Whether any file that the result was made from has changed since, or is gone. */
gboolean lw_lab_is_outdated (LwLab *self);

/* Whether the files are as they were swept, or differ only by a value taken from the result. */
gboolean lw_lab_has_swept_files (LwLab *self);

/* Whether the result has this rule in this place, and it never fired. */
gboolean lw_lab_never_fired (LwLab *self, const char *rule_set, int number, const char *rule);

/* Puts the run of @row's witness in view, at the turn, with the actor selected and the cell marked.
 */
void lw_lab_open_run (LwLab *self, const LwTotal *row);

/* Whether such a run is in view, and making it the level's live run at the same moment. That writes
 * its seed, its player's mind and its varied value into the files, as one undo step. */
gboolean lw_lab_shows_run (LwLab *self);
void lw_lab_edit_run (LwLab *self);

/* Writes the varied value of the point in view into the files. */
void lw_lab_use_value (LwLab *self);

/* Brings @point into view, and opens a run with its commonest outcome. */
void lw_lab_open_point (LwLab *self, guint point);

/* Kept results */

/* Once the project has a library of its own, this first brings its earlier results there. */
void lw_lab_list (LwLab *self);

/* LwSweepEntry values, newest first, as last listed. */
const GPtrArray *lw_lab_get_entries (LwLab *self);

/* Why the library could not be listed, or NULL. */
const char *lw_lab_get_trouble (LwLab *self);

/* Of the result in view, or 0 if it is not among those listed. */
gint64 lw_lab_get_id (LwLab *self);

void lw_lab_load (LwLab *self, gint64 id);
void lw_lab_delete (LwLab *self, gint64 id);
void lw_lab_restore (LwLab *self, gint64 id);

/* Writes the result in view, with lw_experiment_to_csv() or its like. */
typedef char *(*LwExportFunc) (const LwExperiment *experiment);
void lw_lab_export (LwLab *self, GFile *file, LwExportFunc format);

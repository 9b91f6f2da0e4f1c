/* All the state of one open project. The canvas and the panels are each given one, and talk to
 * each other only through it. It feeds the document's models to the playback. */
#pragma once

#include "ui/state/lw-comparison.h"
#include "ui/state/lw-document.h"
#include "ui/state/lw-follower.h"
#include "ui/state/lw-picker.h"
#include "ui/state/lw-playback.h"
#include "ui/state/lw-playtest.h"
#include "ui/state/lw-run-search.h"
#include "ui/state/lw-selection.h"
#include "ui/state/lw-toolbox.h"

#define LW_TYPE_WORKSPACE (lw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (LwWorkspace, lw_workspace, LW, WORKSPACE, GObject)

/* See lw-lab.h. */
#define LW_TYPE_LAB (lw_lab_get_type ())
G_DECLARE_FINAL_TYPE (LwLab, lw_lab, LW, LAB, GObject)

/* Signals:
 *   "message" (const char *text): plain text for a toast.
 *   "edit-message" (const char *text): the same, about an edit that can be undone.
 *   "show-kind" (LwKind kind): bring up the page for these definitions.
 *   "show-definition" (LwKind kind, const char *name, int rule): follows that, so that a page
 *       which was only just built hears it too.
 *   "reveal" (const LwSpan *span): show this place in the YAML pane. */

/* Takes @project. The parts last as long as the workspace does. */
LwWorkspace *lw_workspace_new (LwProject *project);

LwDocument *lw_workspace_get_document (LwWorkspace *self);
LwPlayback *lw_workspace_get_playback (LwWorkspace *self);
LwSelection *lw_workspace_get_selection (LwWorkspace *self);
LwToolbox *lw_workspace_get_toolbox (LwWorkspace *self);
LwBreakpoints *lw_workspace_get_breakpoints (LwWorkspace *self);
LwRunSearch *lw_workspace_get_run_search (LwWorkspace *self);
LwComparison *lw_workspace_get_comparison (LwWorkspace *self);
LwFollower *lw_workspace_get_follower (LwWorkspace *self);

/* The name of the level in view, or of the game's trace that is shown in its place. */
char *lw_workspace_dup_title (LwWorkspace *self);

LwLab *lw_workspace_get_lab (LwWorkspace *self);
LwPicker *lw_workspace_get_picker (LwWorkspace *self);
LwPlaytest *lw_workspace_get_playtest (LwWorkspace *self);

/* For the frame in view, made when first asked for; NULL if its model is unknown. */
LwSurveyor *lw_workspace_get_surveyor (LwWorkspace *self);

/* The toolbox's field for the selected actor, until they or the frame change. NULL without an
 * actor, a player or a surveyor. */
const LwSurvey *lw_workspace_get_field (LwWorkspace *self);

/* The model for an edit from the canvas. NULL, after a "message" that says why, while the level
 * has errors, or a stored trace, a playtest or a later floor is in view. */
LwModel *lw_workspace_begin_edit (LwWorkspace *self);

/* Ends any playtest, and writes its moves as the level's script, in one undo step. */
gboolean lw_workspace_keep_script (LwWorkspace *self, GError **error);

/* Ends a playtest whose run is over, at the deed that ended it, with the doer selected. */
void lw_workspace_show_ending (LwWorkspace *self);

/* Select, in the frame in view, the first actor after the player, or the one whose deed it
 * stands just after. */
void lw_workspace_select_first_monster (LwWorkspace *self);
void lw_workspace_select_decider (LwWorkspace *self);

void lw_workspace_tell (LwWorkspace *self, const char *text);
void lw_workspace_reveal (LwWorkspace *self, const LwSpan *span);
void lw_workspace_tell_edit (LwWorkspace *self, const char *text);

/* Shows a definition on its page; the monster called "" is the player. @rule is -1, or counts
 * through a rule set's `rules` and on through its `after_moves`. The action win.show-definition
 * takes the same, with the kind as its section's name: ("monsters", "rat", -1). */
void lw_workspace_show_definition (LwWorkspace *self, LwKind kind, const char *name, int rule);

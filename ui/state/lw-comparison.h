/* Two runs side by side. The playback shows run B, and a frame of run A follows it. */
#pragma once

#include "core/study/lw-diff.h"
#include "ui/state/lw-document.h"
#include "ui/state/lw-playback.h"
#include "ui/state/lw-selection.h"

#define LW_TYPE_COMPARISON (lw_comparison_get_type ())
G_DECLARE_FINAL_TYPE (LwComparison, lw_comparison, LW, COMPARISON, GObject)

/* Signals:
 *   "changed" (): its stage, or the difference in view, is another.
 *   "exhausted" (): a step found no further difference. */

typedef enum
{
  LW_COMPARISON_CLOSED,
  LW_COMPARISON_WORKING,
  LW_COMPARISON_FAILED,
  LW_COMPARISON_READY,
} LwComparisonStage;

/* Make it after whatever feeds @document's models to @playback has been connected. */
LwComparison *lw_comparison_new (LwDocument *document, LwPlayback *playback,
                                 LwSelection *selection);

/* Each starts a comparison in the background, which then goes to its first difference. */
void lw_comparison_start_stored (LwComparison *self, const char *library, gint64 a, gint64 b);
void lw_comparison_start_today (LwComparison *self, const char *library, gint64 trace);

/* These return FALSE if there is no run in view, or no edit to it. */
gboolean lw_comparison_start_in_view (LwComparison *self, const char *library, gint64 trace);
gboolean lw_comparison_start_with_file (LwComparison *self, GFile *file);
gboolean lw_comparison_start_before_edit (LwComparison *self);

/* Puts the live run back in view. */
void lw_comparison_close (LwComparison *self);

LwComparisonStage lw_comparison_get_stage (LwComparison *self);
const char *lw_comparison_get_failure (LwComparison *self);

/* The rest is for a comparison that is ready. */

const char *lw_comparison_get_title (LwComparison *self, int side);
int lw_comparison_get_last_turn (LwComparison *self);

/* NULL if the runs do not differ. */
const LwDifference *lw_comparison_get_difference (LwComparison *self);

/* Puts run B in view at the difference, unless it is in view already. */
void lw_comparison_show (LwComparison *self);

/* To the next difference (1) or the one before (-1), counting from the turn in view. */
void lw_comparison_step (LwComparison *self, int step);

/* A run at the turn in view. NULL unless run B is in view and this one has that turn and floor. */
const LwFrame *lw_comparison_get_frame (LwComparison *self, int side);

/* What the selected actor does in that frame, or NULL. */
const LwRecord *lw_comparison_get_record (LwComparison *self, int side);

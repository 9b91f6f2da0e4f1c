/* A whole run in four bytes for each actor and turn: what the timeline needs when it is zoomed
 * out, marks breakpoints, or is filtered by rule. Turns are read within an allowance of time. */
#pragma once

#include "core/study/lw-breakpoint.h"

/* A mark is the colour of the actor's most telling deed, and these flags. */
#define LW_MARK_COLOR 0xffffff
#define LW_MARK_ACTED (1 << 24)
#define LW_MARK_HURT (1 << 25)
#define LW_MARK_DIED (1 << 26)
#define LW_MARK_HIT (1 << 27)     /* a breakpoint */
#define LW_MARK_TERRAIN (1 << 28) /* only among a turn's flags */

typedef struct
{
  guint32 flags;
  guint32 marks[]; /* for each of the cast of the turn's floor */
} LwTurnSummary;

typedef struct _LwTimelineSummary LwTimelineSummary;

/* Make another when the trace is replaced or @points change. */
LwTimelineSummary *lw_timeline_summary_new (LwTrace *trace, GPtrArray *points);
void lw_timeline_summary_free (LwTimelineSummary *self);

/* Starts a new allowance. A turn that has not been read is NULL once that is spent, and the
 * summary is then behind. */
void lw_timeline_summary_allow (LwTimelineSummary *self);
const LwTurnSummary *lw_timeline_summary_get (LwTimelineSummary *self, int turn);
gboolean lw_timeline_summary_is_behind (LwTimelineSummary *self);

/* Sets @fired for each of @header's cast that has fired a rule whose name holds @typed. */
void lw_timeline_summary_find_firers (LwTimelineSummary *self, const LwTraceHeader *header,
                                      const char *typed, guint8 *fired);

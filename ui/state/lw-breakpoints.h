/* A project's breakpoints, kept in the user's state folder. */
#pragma once

#include "core/study/lw-breakpoint.h"
#include "ui/state/lw-document.h"

#define LW_TYPE_BREAKPOINTS (lw_breakpoints_get_type ())
G_DECLARE_FINAL_TYPE (LwBreakpoints, lw_breakpoints, LW, BREAKPOINTS, GObject)

/* Signals: "changed" (). */

LwBreakpoints *lw_breakpoints_new (LwDocument *document);

/* Of LwBreakpoint. Call lw_breakpoints_commit() after changing one. */
GPtrArray *lw_breakpoints_get_all (LwBreakpoints *self);
void lw_breakpoints_commit (LwBreakpoints *self);
guint lw_breakpoints_count_enabled (LwBreakpoints *self);

/* Takes a reference of its own. */
void lw_breakpoints_add (LwBreakpoints *self, LwBreakpoint *point);
void lw_breakpoints_remove (LwBreakpoints *self, LwBreakpoint *point);

/* The one on this rule, for any actor, or NULL. */
LwBreakpoint *lw_breakpoints_find_rule (LwBreakpoints *self, const char *rule_set,
                                        const char *rule);

/* These add one for all actors, switch on one that is off, and remove one that is on. */
void lw_breakpoints_toggle_rule (LwBreakpoints *self, const char *rule_set, const char *rule);
void lw_breakpoints_toggle_cell (LwBreakpoints *self, const LwTraceHeader *header, LwCell cell);

/* Why they are not being kept, or NULL. A file that cannot be read is never overwritten. */
const char *lw_breakpoints_get_problem (LwBreakpoints *self);

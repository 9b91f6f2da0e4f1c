/* How often each rule of one rule set fired in a trace. */
#pragma once

#include "core/trace/lw-trace.h"

typedef struct _LwFirings LwFirings;

LwFirings *lw_firings_new (LwTrace *trace, const char *rule_set);
void lw_firings_free (LwFirings *firings);

/* Reads up to @n_turns of the turns that it has not counted yet. Returns whether more are left. */
gboolean lw_firings_count (LwFirings *firings, int n_turns);

guint lw_firings_get (const LwFirings *firings, LwPhase phase, guint rule);

/* How many decisions asked this phase of the rule set. */
guint lw_firings_get_decisions (const LwFirings *firings, LwPhase phase);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwFirings, lw_firings_free)

/* What the parts of the Rules page share. */
#pragma once

#include "core/edit/lw-rule-edit.h"
#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

/* Around a change of core/edit/lw-rule-edit.h. Beginning fails, after a toast that says why, unless
 * the model is that of the texts. Ending shows the result, or takes @error and tells of it. */
gboolean lw_rules_begin_change (LwWorkspace *workspace, LwRulePlace *place);
gboolean lw_rules_end_change (LwWorkspace *workspace, GError *error);

/* An LwOfferFunc. */
void lw_rules_offer_primitives (gpointer owner, GtkStringList *names);

/* A rule set in order, each rule with its verdict. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_INSPECTOR_RULES (lw_inspector_rules_get_type ())
G_DECLARE_FINAL_TYPE (LwInspectorRules, lw_inspector_rules, LW, INSPECTOR_RULES, GtkBox)

/* Signals: "rule-activated" (int phase, int rule).
 *          "rule-pointed" (int rule): the pointer or the focus is on this rule, or with -1 on none.
 */

LwInspectorRules *lw_inspector_rules_new (LwWorkspace *workspace);

/* Without a @decision the rules show their guards. A @rule_set of -1 hides the list. */
void lw_inspector_rules_show (LwInspectorRules *self, const LwFrame *frame, int rule_set,
                              const LwRecord *decision);

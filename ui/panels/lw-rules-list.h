/* The cards of one phase of a rule set. */
#pragma once

#include "core/study/lw-firings.h"
#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_RULES_LIST (lw_rules_list_get_type ())
G_DECLARE_FINAL_TYPE (LwRulesList, lw_rules_list, LW, RULES_LIST, GtkBox)

/* @workspace must outlive the list. */
LwRulesList *lw_rules_list_new (LwWorkspace *workspace, LwPhase phase);

/* @rule_set is of the document's model, or -1. Call it again whenever that model changes. */
void lw_rules_list_show (LwRulesList *self, int rule_set);

/* Either may be NULL. */
void lw_rules_list_show_run (LwRulesList *self, const LwFrame *frame, const LwFirings *firings);

/* Scrolls to a card, once it has been laid out, and gives it the focus. */
void lw_rules_list_focus_rule (LwRulesList *self, guint index);

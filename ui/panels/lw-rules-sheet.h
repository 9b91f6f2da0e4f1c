/* One rule set: who uses it, and the cards of both phases, which follow the run in view. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_RULES_SHEET (lw_rules_sheet_get_type ())
G_DECLARE_FINAL_TYPE (LwRulesSheet, lw_rules_sheet, LW, RULES_SHEET, GtkBox)

/* @workspace must outlive the sheet, which belongs in a scrolled window. */
LwRulesSheet *lw_rules_sheet_new (LwWorkspace *workspace);

/* @rule_set is of the document's model, or -1. Call it again whenever that model changes. */
void lw_rules_sheet_show (LwRulesSheet *self, int rule_set);

/* @rule counts through one phase and on through the next. */
void lw_rules_sheet_focus_rule (LwRulesSheet *self, guint rule);

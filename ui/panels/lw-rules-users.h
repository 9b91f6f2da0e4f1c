/* The monsters that think with a rule set, and a way to give it to another. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_RULES_USERS (lw_rules_users_get_type ())
G_DECLARE_FINAL_TYPE (LwRulesUsers, lw_rules_users, LW, RULES_USERS, GtkBox)

/* @workspace must outlive the widget. */
LwRulesUsers *lw_rules_users_new (LwWorkspace *workspace);

/* @rule_set is of the document's model, or -1. Call it again whenever that model changes. */
void lw_rules_users_show (LwRulesUsers *self, int rule_set);

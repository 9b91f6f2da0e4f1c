/* One rule, to read and change, with what it does in the run in view. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_RULES_CARD (lw_rules_card_get_type ())
G_DECLARE_FINAL_TYPE (LwRulesCard, lw_rules_card, LW, RULES_CARD, GtkListBoxRow)

/* A card stands for the rule that has its index in its list box, whichever that is after a change.
 * Actions: rule.move-up, rule.move-down, rule.duplicate, rule.delete. */
LwRulesCard *lw_rules_card_new (LwWorkspace *workspace, LwPhase phase);

/* @rule_set is of the document's model. */
void lw_rules_card_show (LwRulesCard *self, int rule_set);

/* @thought is the selected actor's with this rule set and phase, or NULL. */
void lw_rules_card_show_verdict (LwRulesCard *self, const LwTraceHeader *header,
                                 const LwThought *thought);
void lw_rules_card_show_firings (LwRulesCard *self, guint n_firings, guint n_decisions);

/* The focus goes with the rule. */
void lw_rules_card_move (LwRulesCard *self, guint to);

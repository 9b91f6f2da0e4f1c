/* Answers for whatever is pointed at, a rule or a cell, and has the canvas draw the evidence. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_INSPECTOR_WHY (lw_inspector_why_get_type ())
G_DECLARE_FINAL_TYPE (LwInspectorWhy, lw_inspector_why, LW, INSPECTOR_WHY, GtkBox)

LwInspectorWhy *lw_inspector_why_new (LwWorkspace *workspace);

/* Turns to the decision or gate at @seq of the turn in view; -1 hides it. Due after every move. */
void lw_inspector_why_show (LwInspectorWhy *self, int seq);

/* -1 for none. */
void lw_inspector_why_point_at_rule (LwInspectorWhy *self, int rule);

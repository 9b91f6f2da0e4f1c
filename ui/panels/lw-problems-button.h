/* Counts the problems of the whole project, which it checks in the background, and lists them.
 * Signals: "chosen" (), just before a problem's place is revealed. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_PROBLEMS_BUTTON (lw_problems_button_get_type ())
G_DECLARE_FINAL_TYPE (LwProblemsButton, lw_problems_button, LW, PROBLEMS_BUTTON, GtkBox)

/* @workspace must outlive the panel. */
GtkWidget *lw_problems_button_new (LwWorkspace *workspace);

void lw_problems_button_popup (LwProblemsButton *self);

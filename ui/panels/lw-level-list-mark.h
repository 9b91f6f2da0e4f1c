/* Beside a level's name: whether its expectations pass, and a list of those that fail. */
#pragma once

#include "ui/state/lw-level-tests.h"
#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_LEVEL_LIST_MARK (lw_level_list_mark_get_type ())
G_DECLARE_FINAL_TYPE (LwLevelListMark, lw_level_list_mark, LW, LEVEL_LIST_MARK, GtkBox)

GtkWidget *lw_level_list_mark_new (LwWorkspace *workspace);

/* Without an @outcome, it dims the one that it has. */
void lw_level_list_mark_show (LwLevelListMark *self, const LwLevelOutcome *outcome);

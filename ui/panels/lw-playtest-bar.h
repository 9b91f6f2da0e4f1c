/* Shown during a playtest, when it takes its window's keys and tells what they brought about. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_PLAYTEST_BAR (lw_playtest_bar_get_type ())
G_DECLARE_FINAL_TYPE (LwPlaytestBar, lw_playtest_bar, LW, PLAYTEST_BAR, GtkBox)

/* @workspace must outlive the panel. */
GtkWidget *lw_playtest_bar_new (LwWorkspace *workspace);

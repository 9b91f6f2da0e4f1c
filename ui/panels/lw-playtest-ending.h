/* The card over the map when a playtest ends in death or victory. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_PLAYTEST_ENDING (lw_playtest_ending_get_type ())
G_DECLARE_FINAL_TYPE (LwPlaytestEnding, lw_playtest_ending, LW, PLAYTEST_ENDING, GtkBox)

GtkWidget *lw_playtest_ending_new (LwWorkspace *workspace);

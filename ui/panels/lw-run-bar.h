/* Says that the live run is a fork, is being redone, or has filled its memory. Hidden otherwise. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_RUN_BAR (lw_run_bar_get_type ())
G_DECLARE_FINAL_TYPE (LwRunBar, lw_run_bar, LW, RUN_BAR, GtkBox)

GtkWidget *lw_run_bar_new (LwWorkspace *workspace);

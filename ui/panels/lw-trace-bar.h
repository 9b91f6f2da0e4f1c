/* Says that a recorded trace is in view. Hidden otherwise. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_TRACE_BAR (lw_trace_bar_get_type ())
G_DECLARE_FINAL_TYPE (LwTraceBar, lw_trace_bar, LW, TRACE_BAR, GtkBox)

/* @workspace must outlive the panel. */
GtkWidget *lw_trace_bar_new (LwWorkspace *workspace);

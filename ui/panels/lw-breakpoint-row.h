/* One breakpoint in the list, to change, switch off or remove. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_BREAKPOINT_ROW (lw_breakpoint_row_get_type ())
G_DECLARE_FINAL_TYPE (LwBreakpointRow, lw_breakpoint_row, LW, BREAKPOINT_ROW, GtkListBoxRow)

/* Signals: "remove" (): its button was pressed. */

GtkWidget *lw_breakpoint_row_new (LwWorkspace *workspace, LwBreakpoint *point);
LwBreakpoint *lw_breakpoint_row_get_point (LwBreakpointRow *self);

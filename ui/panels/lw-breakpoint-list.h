/* The dialog that lists a project's breakpoints, and adds to them. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <adwaita.h>

#define LW_TYPE_BREAKPOINT_LIST (lw_breakpoint_list_get_type ())
G_DECLARE_FINAL_TYPE (LwBreakpointList, lw_breakpoint_list, LW, BREAKPOINT_LIST, AdwWindow)

void lw_breakpoint_list_present (GtkWindow *parent, LwWorkspace *workspace);

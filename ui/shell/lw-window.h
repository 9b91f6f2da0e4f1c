/* A window, which shows the start page or one open project. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <adwaita.h>

#define LW_TYPE_WINDOW (lw_window_get_type ())
G_DECLARE_FINAL_TYPE (LwWindow, lw_window, LW, WINDOW, AdwApplicationWindow)

/* Shows a new window on @location: on the start page if that is NULL or cannot be opened. */
void lw_window_present_new (GtkApplication *application, GFile *location);

/* NULL on the start page. */
LwWorkspace *lw_window_get_workspace (LwWindow *self);

/* Says that the scenario called @name has been stored. */
void lw_window_announce_scenario (LwWindow *self, const char *name);

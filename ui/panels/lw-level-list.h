/* The project's levels, with the one in view selected. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_LEVEL_LIST (lw_level_list_get_type ())
G_DECLARE_FINAL_TYPE (LwLevelList, lw_level_list, LW, LEVEL_LIST, GtkBox)

/* @workspace must outlive the panel. */
GtkWidget *lw_level_list_new (LwWorkspace *workspace);

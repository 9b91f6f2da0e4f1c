/* How the level places the selected actor or item, as a form. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_INSPECTOR_SETUP (lw_inspector_setup_get_type ())
G_DECLARE_FINAL_TYPE (LwInspectorSetup, lw_inspector_setup, LW, INSPECTOR_SETUP, GtkBox)

/* It follows the selection and the document while it is in view. */
GtkWidget *lw_inspector_setup_new (LwWorkspace *workspace);

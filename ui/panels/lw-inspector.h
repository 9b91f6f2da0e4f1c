/* Why the selected actor did what it did: a sentence, its rules in order, then what it knew. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_INSPECTOR (lw_inspector_get_type ())
G_DECLARE_FINAL_TYPE (LwInspector, lw_inspector, LW, INSPECTOR, GtkBox)

GtkWidget *lw_inspector_new (LwWorkspace *workspace);

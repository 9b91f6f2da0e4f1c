/* The text of one of the level's files, to edit, with its problems. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_YAML_PANE (lw_yaml_pane_get_type ())
G_DECLARE_FINAL_TYPE (LwYamlPane, lw_yaml_pane, LW, YAML_PANE, GtkBox)

/* @workspace must outlive the panel. */
GtkWidget *lw_yaml_pane_new (LwWorkspace *workspace);

/* Turns to the file of @span, and puts the cursor at its start. */
void lw_yaml_pane_reveal (LwYamlPane *self, const LwSpan *span);

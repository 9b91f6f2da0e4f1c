/* While the Field overlay is on: the choice of field, what it means, and its scale. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_FIELD_BAR (lw_field_bar_get_type ())
G_DECLARE_FINAL_TYPE (LwFieldBar, lw_field_bar, LW, FIELD_BAR, GtkBox)

GtkWidget *lw_field_bar_new (LwWorkspace *workspace);

/* What is on the cell under the pointer. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <adwaita.h>

#define LW_TYPE_STATUS_LINE (lw_status_line_get_type ())
G_DECLARE_FINAL_TYPE (LwStatusLine, lw_status_line, LW, STATUS_LINE, AdwBin)

/* @workspace must outlive the panel. */
/* Its text is also what a screen reader says of @map. */
GtkWidget *lw_status_line_new (LwWorkspace *workspace, GtkWidget *map);

/* Sweeps of a level, and what they show. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <adwaita.h>

#define LW_TYPE_LAB_PAGE (lw_lab_page_get_type ())
G_DECLARE_FINAL_TYPE (LwLabPage, lw_lab_page, LW, LAB_PAGE, GtkBox)

GtkWidget *lw_lab_page_new (LwWorkspace *workspace);

/* Sweeps as the form says, or with @again as the result in view was swept. */
void lw_lab_page_sweep (LwLabPage *self, gboolean again);

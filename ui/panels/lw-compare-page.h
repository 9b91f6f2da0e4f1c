/* A comparison of two runs, over the list of stored runs that it may have been opened from. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <adwaita.h>

#define LW_TYPE_COMPARE_PAGE (lw_compare_page_get_type ())
G_DECLARE_FINAL_TYPE (LwComparePage, lw_compare_page, LW, COMPARE_PAGE, AdwBin)

GtkWidget *lw_compare_page_new (LwWorkspace *workspace, GtkWidget *canvas, GtkWidget *transport);

/* Each puts a list of the scenarios in @library in place of any comparison. */
void lw_compare_page_recheck (LwComparePage *self, const char *library);
void lw_compare_page_choose (LwComparePage *self, const char *library);

/* Closes the comparison, or else the list. Returns whether anything is left to show. */
gboolean lw_compare_page_go_back (LwComparePage *self);

/* The Level page: it lays out the canvas and the panels of one workspace. */
#pragma once

#include "ui/canvas/lw-canvas.h"

#define LW_TYPE_LEVEL_PAGE (lw_level_page_get_type ())
G_DECLARE_FINAL_TYPE (LwLevelPage, lw_level_page, LW, LEVEL_PAGE, GtkBox)

/* Properties: "show-yaml". */

GtkWidget *lw_level_page_new (LwWorkspace *workspace);
void lw_level_page_focus_next_pane (LwLevelPage *self, gboolean backwards);
LwCanvas *lw_level_page_get_canvas (LwLevelPage *self);

/* Its menu is the window's to fill. */
GtkMenuButton *lw_level_page_get_what_if_button (LwLevelPage *self);

/* The page on which terrain, spells and items are defined, with the grid of who can enter what. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_TERRAIN_PAGE (lw_terrain_page_get_type ())
G_DECLARE_FINAL_TYPE (LwTerrainPage, lw_terrain_page, LW, TERRAIN_PAGE, GtkBox)

GtkWidget *lw_terrain_page_new (LwWorkspace *workspace);

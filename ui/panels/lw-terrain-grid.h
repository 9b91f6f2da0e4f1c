/* Monsters down the side, terrains along the top, and in each cell the cost of entering or the
 * ability that is wanting. Only the cells in view are ever worked out. */
#pragma once

#include "core/model/lw-model.h"

#include <gtk/gtk.h>

#define LW_TYPE_TERRAIN_GRID (lw_terrain_grid_get_type ())
G_DECLARE_FINAL_TYPE (LwTerrainGrid, lw_terrain_grid, LW, TERRAIN_GRID, GtkWidget)

/* It belongs in a GtkScrolledWindow. Signals:
 *   "described" (const char *text): what the cell under the cursor says, in full.
 *   "terrain-activated" (const char *name). */
LwTerrainGrid *lw_terrain_grid_new (void);

/* Shows those whose names hold the given words. @model may be NULL. */
void lw_terrain_grid_show (LwTerrainGrid *self, LwModel *model, const char *monster_words,
                           const char *terrain_words);

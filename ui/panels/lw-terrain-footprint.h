/* A spell cast across open ground at its full range: what it covers, and what it might. */
#pragma once

#include "core/model/lw-model.h"

#include <gtk/gtk.h>

#define LW_TYPE_TERRAIN_FOOTPRINT (lw_terrain_footprint_get_type ())
G_DECLARE_FINAL_TYPE (LwTerrainFootprint, lw_terrain_footprint, LW, TERRAIN_FOOTPRINT, GtkBox)

LwTerrainFootprint *lw_terrain_footprint_new (void);
void lw_terrain_footprint_show (LwTerrainFootprint *self, const LwSpell *spell);

/* A rounded swatch that shows a terrain or an actor as the map would. */
#pragma once

#include "ui/widgets/lw-colors.h"

#include <gtk/gtk.h>

#define LW_TYPE_TILE (lw_tile_get_type ())
G_DECLARE_FINAL_TYPE (LwTile, lw_tile, LW, TILE, GtkWidget)

GtkWidget *lw_tile_new (int size);

/* A @background of LW_NO_COLOR is a tint of @color. Actors stand on LW_COLOR_BACKDROP. */
void lw_tile_set (LwTile *self, const char *glyph, LwColor color, LwColor background);

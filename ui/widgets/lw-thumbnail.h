/* A small picture of a level as it starts. */
#pragma once

#include "core/model/lw-model.h"

#include <gtk/gtk.h>

#define LW_TYPE_THUMBNAIL (lw_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (LwThumbnail, lw_thumbnail, LW, THUMBNAIL, GtkWidget)

/* Keeps a reference to @model, which may be NULL or have no map. The picture fills whatever room
 * it is given, and asks for 160 by 100 until another size is requested. */
GtkWidget *lw_thumbnail_new (LwModel *model);
void lw_thumbnail_set_model (LwThumbnail *self, LwModel *model);

/* Has @wash draw over the ground and under the glyphs, from the map's corner. */
typedef void (*LwWashFunc) (cairo_t *cr, double side, gpointer user_data);
void lw_thumbnail_set_wash (LwThumbnail *self, LwWashFunc wash, gpointer user_data);

/* The side of a cell, and where the map starts. There must be a map. */
double lw_thumbnail_fit (LwThumbnail *self, graphene_point_t *corner);

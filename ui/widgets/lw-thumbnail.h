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

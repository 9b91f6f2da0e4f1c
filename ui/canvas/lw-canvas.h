/* The map: it shows the playback's frame through its layers, and hands the pointer to its tools. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_CANVAS (lw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (LwCanvas, lw_canvas, LW, CANVAS, GtkWidget)

/* Properties: "zoom" (read-only; at 1.0 a cell is 32 pixels wide). */

GtkWidget *lw_canvas_new (LwWorkspace *workspace);

/* One without tools or keys: a click selects an actor, and a drag pans. */
GtkWidget *lw_canvas_new_for_watching (LwWorkspace *workspace);

void lw_canvas_zoom_in (LwCanvas *self);
void lw_canvas_zoom_out (LwCanvas *self);

/* Shows the whole map, and keeps doing so until the next pan or zoom. */
void lw_canvas_zoom_to_fit (LwCanvas *self);

/* Pans as little as will show @cell. */
void lw_canvas_reveal_cell (LwCanvas *self, LwCell cell);

/* In the widget's own coordinates. */
void lw_canvas_get_cell_center (LwCanvas *self, LwCell cell, graphene_point_t *center);

/* Clears the selected cells, or else takes the selected actor or item off the level, as one undo
 * step. */
void lw_canvas_delete_selected (LwCanvas *self);

/* A PNG of the whole map at the moment in view, with the overlays that are on. There must be a
 * frame. */
GBytes *lw_canvas_take_picture (LwCanvas *self);

/* Where a map lies in a widget, and how large. Cells begin and end on whole pixels, so that they
 * stay sharp; below one pixel, a whole number of cells share each. */
#pragma once

#include "core/base/lw-cell.h"

#include <graphene.h>

#define LW_CELL_AT_ZOOM_1 32.0
#define LW_MIN_CELL 0.25
#define LW_MAX_CELL 128.0

typedef struct
{
  int width, height; /* of the widget */
  int columns, rows; /* of the map */
  double cell;       /* the side of a cell */
  double x, y;       /* the map's top left corner; it keeps the fractions of a slow pan */
} LwViewport;

/* The whole map, centred. */
void lw_viewport_fit (LwViewport *self);

/* Some of the map always stays in view. */
void lw_viewport_pan (LwViewport *self, double dx, double dy);

/* To the allowed size nearest @cell, keeping what lies under the point where it is. */
void lw_viewport_zoom (LwViewport *self, double cell, double x, double y);

/* The size one step in (a positive @direction) or out from the present one. */
double lw_viewport_next_size (const LwViewport *self, int direction);

/* Pans as little as will show @cell and some of the map around it. */
void lw_viewport_reveal (LwViewport *self, LwCell cell);

/* Keeps @cell near the middle, off it by at most the share @slack of the widget. Along an axis on
 * which the whole map fits, it centres the map instead. */
void lw_viewport_follow (LwViewport *self, LwCell cell, double slack);

/* The result may lie off the map. */
LwCell lw_viewport_cell_at (const LwViewport *self, double x, double y);

graphene_rect_t lw_viewport_cell_box (const LwViewport *self, LwCell cell);
graphene_point_t lw_viewport_cell_center (const LwViewport *self, LwCell cell);

/* The corners of the part of the map that is in view. @last is before @first if none is. */
void lw_viewport_get_visible (const LwViewport *self, LwCell *first, LwCell *last);

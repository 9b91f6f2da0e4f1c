/* The shapes that painting tools cover. Each function appends LwCell values to @cells. */
#pragma once

#include "core/base/lw-cell.h"

/* @a and @b are opposite corners, in any order. */
void lw_brush_rectangle (LwCell a, LwCell b, GArray *cells);
void lw_brush_outline (LwCell a, LwCell b, GArray *cells);

/* The ellipse that touches each side of that rectangle. Its outline has no diagonal gaps. */
void lw_brush_ellipse (LwCell a, LwCell b, GArray *cells);
void lw_brush_ring (LwCell a, LwCell b, GArray *cells);

/* A line drawn with a square of @size cells a side. A cell may come more than once. */
void lw_brush_wide_line (LwCell from, LwCell to, int size, GArray *cells);

/* The cells of @map, row by row, that are joined to @start by their sides and hold its value. */
void lw_brush_fill (const guint16 *map, int width, int height, LwCell start, GArray *cells);

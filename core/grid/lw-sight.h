/* Symmetric sight: one cell sees another when the straight line between their centres is clear.
 * Where the line runs exactly between two cells, it may keep to its left or to its right, but must
 * keep to the same side throughout. A dark cell is seen only from beside it. */
#pragma once

#include "core/grid/lw-view.h"

/* Whether the line is clear; the same both ways, whatever the light. */
gboolean lw_sight_is_clear (const LwGrid *grid, LwCell a, LwCell b);

gboolean lw_sight_reaches (const LwGrid *grid, LwCell eye, int radius, LwCell cell);

/* Adds each cell that lw_sight_reaches(), by shadowcasting, and the walls that bound them. */
void lw_view_cast_shadows (LwView *view, LwCell eye, int radius);

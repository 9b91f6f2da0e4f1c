/* Sight by marching along rays. It is neither exact nor symmetric, and the games that use it depend
 * on just how it is not. */
#pragma once

#include "core/grid/lw-view.h"

/* The first cell that stops sight on the march from @from to @to, which is included; or LW_NO_CELL.
 */
LwCell lw_ray_obstacle (const LwGrid *grid, LwCell from, LwCell to);

/* Adds the cells on rays 2° apart, each of @radius unit steps. A dark cell is seen only from beside
 * it. */
void lw_view_cast_rays (LwView *view, LwCell eye, int radius);

/* Obstacles that can be run round. */
#pragma once

#include "core/grid/lw-grid.h"

/* By grid index: whether a cell that @legs can stand on touches an obstacle that is not joined to
 * the edge of the map, and so lies on a loop. */
guint8 *lw_find_loops (const LwGrid *grid, const LwLegs *legs);

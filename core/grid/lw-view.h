/* A set of seen cells, and the ways to find one. */
#pragma once

#include "core/grid/lw-grid.h"

typedef struct
{
  const LwGrid *grid;
  guint8 *seen;     /* by grid index; any value but 0 */
  LwCell low, high; /* the corners of a rectangle that holds every seen cell */
} LwView;

/* An empty view. @grid must outlive it. */
LwView *lw_view_new (const LwGrid *grid);
void lw_view_free (LwView *view);
void lw_view_clear (LwView *view);

static inline gboolean
lw_view_contains (const LwView *view, LwCell cell)
{
  return view->seen[lw_grid_index (view->grid, cell)] != 0;
}

/* @cell may be in the grid's border. */
static inline void
lw_view_add (LwView *view, LwCell cell)
{
  view->seen[lw_grid_index (view->grid, cell)] |= 1;
  view->low = (LwCell){ MIN (view->low.x, cell.x), MIN (view->low.y, cell.y) };
  view->high = (LwCell){ MAX (view->high.x, cell.x), MAX (view->high.y, cell.y) };
}

/* Appends the seen cells of the map to @cells, row by row. */
void lw_view_list (const LwView *view, GArray *cells);

/* Adds the cells around @eye and, if its cell is lit and flooded, all that the flood shows. */
void lw_view_flood_rooms (LwView *view, LwCell eye);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwView, lw_view_free)

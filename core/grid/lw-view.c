#include "core/grid/lw-view.h"

#include <string.h>

/* The bit of `seen` that marks a cell which the flood has reached. */
#define REACHED 2

LwView *
lw_view_new (const LwGrid *grid)
{
  LwView *view = g_new0 (LwView, 1);

  view->grid = grid;
  view->seen = g_malloc0 (grid->size);
  lw_view_clear (view);
  return view;
}

void
lw_view_free (LwView *view)
{
  g_free (view->seen);
  g_free (view);
}

void
lw_view_clear (LwView *view)
{
  for (int y = view->low.y; y <= view->high.y; y++)
    memset (&view->seen[lw_grid_index (view->grid, (LwCell){ view->low.x, y })], 0,
            view->high.x - view->low.x + 1);
  view->low = (LwCell){ G_MAXINT, G_MAXINT };
  view->high = (LwCell){ -1, -1 };
}

void
lw_view_list (const LwView *view, GArray *cells)
{
  for (LwCell at = { 0, MAX (view->low.y, 0) }; at.y <= MIN (view->high.y, view->grid->height - 1);
       at.y++)
    for (at.x = MAX (view->low.x, 0); at.x <= MIN (view->high.x, view->grid->width - 1); at.x++)
      if (lw_view_contains (view, at))
        g_array_append_val (cells, at);
}

static void
show_neighbours (LwView *view, LwCell from, gboolean floods_on, GArray *queue)
{
  const LwGrid *grid = view->grid;

  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    {
      int index = lw_grid_index (grid, from) + grid->offsets[d];
      LwCell next = lw_cell_add (from, lw_direction_steps[d]);

      if ((view->seen[index] & REACHED) || (grid->flags[index] & LW_GRID_DARK))
        continue;

      lw_view_add (view, next);
      if (floods_on && (grid->flags[index] & LW_GRID_FLOODED))
        {
          view->seen[index] |= REACHED;
          g_array_append_val (queue, next);
        }
    }
}

void
lw_view_flood_rooms (LwView *view, LwCell eye)
{
  const LwGrid *grid = view->grid;
  g_autoptr (GArray) queue = lw_cell_array_new ();

  lw_view_add (view, eye);
  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    lw_view_add (view, lw_cell_add (eye, lw_direction_steps[d]));
  if ((grid->flags[lw_grid_index (grid, eye)] & (LW_GRID_DARK | LW_GRID_FLOODED))
      != LW_GRID_FLOODED)
    return;

  /* From a doorway the view goes into both rooms. */
  view->seen[lw_grid_index (grid, eye)] |= REACHED;
  show_neighbours (view, eye, TRUE, queue);
  for (guint i = 0; i < queue->len; i++)
    {
      LwCell cell = g_array_index (queue, LwCell, i);

      show_neighbours (view, cell, grid->flags[lw_grid_index (grid, cell)] & LW_GRID_FLOODS_ON,
                       queue);
    }
}

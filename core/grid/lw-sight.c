#include "core/grid/lw-sight.h"

/* Columns for each row of depth, as an exact fraction with a positive denominator. */
typedef struct
{
  int columns, rows;
} Slope;

typedef struct
{
  LwView *view;
  LwCell eye;
  LwCell ahead, across; /* the steps of one row and of one column */
  int radius;
} Quadrant;

static gboolean
stops_sight (const LwGrid *grid, LwCell cell)
{
  return !lw_grid_contains (grid, cell)
         || (grid->flags[lw_grid_index (grid, cell)] & LW_GRID_STOPS_SIGHT);
}

static gboolean
is_lit_for (const LwGrid *grid, LwCell eye, LwCell cell)
{
  return !(grid->flags[lw_grid_index (grid, cell)] & LW_GRID_DARK)
         || lw_cell_distance (eye, cell) <= 1;
}

gboolean
lw_sight_is_clear (const LwGrid *grid, LwCell a, LwCell b)
{
  LwCell sign = lw_cell_toward (a, b);
  int depth = lw_cell_distance (a, b);
  int drift = MIN (ABS (b.x - a.x), ABS (b.y - a.y));
  int ahead = ABS (b.x - a.x) == depth ? sign.x : sign.y * grid->stride;
  int across = ABS (b.x - a.x) == depth ? sign.y * grid->stride : sign.x;
  const guint8 *flags = &grid->flags[lw_grid_index (grid, a)];
  int near_side = 0;
  int far_side = 0;

  /* `offset` is how far the line is past the centre of the cell, in halves of 1 / depth. */
  for (int row = 1, offset = 0; row < depth && !(near_side & far_side & LW_GRID_STOPS_SIGHT); row++)
    {
      flags += ahead;
      offset += 2 * drift;
      if (offset > depth)
        {
          flags += across;
          offset -= 2 * depth;
        }
      near_side |= *flags;
      far_side |= offset == depth ? flags[across] : *flags;
    }
  return !(near_side & far_side & LW_GRID_STOPS_SIGHT);
}

gboolean
lw_sight_reaches (const LwGrid *grid, LwCell eye, int radius, LwCell cell)
{
  return lw_cell_distance (eye, cell) <= radius && is_lit_for (grid, eye, cell)
         && lw_sight_is_clear (grid, eye, cell);
}

static int
divide_down (int dividend, int divisor)
{
  return dividend / divisor - (dividend % divisor < 0);
}

static void
scan (const Quadrant *quadrant, int depth, Slope start, Slope end)
{
  const LwGrid *grid = quadrant->view->grid;

  for (gboolean in_gap = TRUE; in_gap && depth <= quadrant->radius; depth++)
    {
      int first = divide_down (2 * depth * start.columns + start.rows, 2 * start.rows);
      int last = -divide_down (end.rows - 2 * depth * end.columns, 2 * end.rows);

      in_gap = FALSE;
      for (int column = first; column <= last; column++)
        {
          LwCell cell = { quadrant->eye.x + depth * quadrant->ahead.x + column * quadrant->across.x,
                          quadrant->eye.y + depth * quadrant->ahead.y
                              + column * quadrant->across.y };
          gboolean is_wall = stops_sight (grid, cell);
          gboolean center_is_in = column * start.rows >= depth * start.columns
                                  && column * end.rows <= depth * end.columns;
          Slope edge = { 2 * column - 1, 2 * depth };

          if ((is_wall || center_is_in) && lw_grid_contains (grid, cell)
              && is_lit_for (grid, quadrant->eye, cell))
            lw_view_add (quadrant->view, cell);
          if (is_wall && in_gap)
            scan (quadrant, depth + 1, start, edge);
          if (!is_wall && !in_gap && column > first)
            start = edge;
          in_gap = !is_wall;
        }
    }
}

void
lw_view_cast_shadows (LwView *view, LwCell eye, int radius)
{
  lw_view_add (view, eye);
  for (int d = LW_NORTH; d < LW_N_DIRECTIONS; d += 2)
    {
      Quadrant quadrant = { view, eye, lw_direction_steps[d],
                            lw_direction_steps[(d + 2) % LW_N_DIRECTIONS], radius };

      scan (&quadrant, 1, (Slope){ -1, 1 }, (Slope){ 1, 1 });
    }
}

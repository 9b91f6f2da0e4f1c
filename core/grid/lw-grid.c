#include "core/grid/lw-grid.h"

#include "core/grid/lw-line.h"

#include <string.h>

LwGrid *
lw_grid_new (int width, int height, LwDiagonals diagonals)
{
  LwGrid *grid = g_new0 (LwGrid, 1);

  grid->width = width;
  grid->height = height;
  grid->stride = width + 2;
  grid->size = grid->stride * (height + 2);
  grid->diagonals = diagonals;
  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    grid->offsets[d] = lw_direction_steps[d].y * grid->stride + lw_direction_steps[d].x;

  grid->flags = memset (g_malloc (grid->size),
                        LW_GRID_STOPS_SIGHT | LW_GRID_STOPS_SHOTS | LW_GRID_STOPS_CORNERS,
                        grid->size);
  grid->regions = g_new0 (int, grid->size);
  grid->exits = g_malloc0 (grid->size);
  return grid;
}

void
lw_grid_free (LwGrid *grid)
{
  g_free (grid->flags);
  g_free (grid->regions);
  g_free (grid->exits);
  g_free (grid);
}

static guint8
find_exits (const LwGrid *grid, int index)
{
  guint8 exits = LW_STRAIGHT_DIRECTIONS;

  if (grid->diagonals == LW_DIAGONALS_FREE || grid->diagonals == LW_DIAGONALS_NONE)
    return grid->diagonals == LW_DIAGONALS_FREE ? LW_ALL_DIRECTIONS : exits;

  for (int d = LW_NORTHEAST; d < LW_N_DIRECTIONS; d += 2)
    {
      int sides = grid->flags[index + grid->offsets[d - 1]]
                  | grid->flags[index + grid->offsets[(d + 1) % LW_N_DIRECTIONS]];

      if (grid->diagonals == LW_DIAGONALS_SAME_REGION
              ? grid->regions[index] == grid->regions[index + grid->offsets[d]]
              : !(sides & LW_GRID_STOPS_CORNERS))
        exits |= 1 << d;
    }
  return exits;
}

gboolean
lw_grid_update_exits (LwGrid *grid, LwCell low, LwCell high)
{
  gboolean changed = FALSE;

  for (int y = MAX (low.y, 0); y <= MIN (high.y, grid->height - 1); y++)
    for (int x = MAX (low.x, 0); x <= MIN (high.x, grid->width - 1); x++)
      {
        int index = lw_grid_index (grid, (LwCell){ x, y });
        guint8 exits = find_exits (grid, index);

        changed |= grid->exits[index] != exits;
        grid->exits[index] = exits;
      }
  return changed;
}

gboolean
lw_grid_across_corner (const LwGrid *grid, LwCell from, LwCell to)
{
  return lw_cell_distance (from, to) == 1
         && !(grid->exits[lw_grid_index (grid, from)]
              & 1 << lw_direction_of (lw_cell_subtract (to, from)));
}

LwCell
lw_grid_line_obstacle (const LwGrid *grid, LwCell from, LwCell to, LwGridFlags flags)
{
  LwLine line = lw_line_begin (from, to);

  while (lw_line_next (&line) && !lw_cell_equal (line.at, to))
    if (grid->flags[lw_grid_index (grid, line.at)] & flags)
      return line.at;
  return LW_NO_CELL;
}

gboolean
lw_grid_blast_covers (const LwGrid *grid, LwCell center, int radius, LwCell cell)
{
  return lw_cell_distance_squared (center, cell) <= radius * radius
         && lw_grid_shot_is_clear (grid, center, cell);
}

void
lw_grid_list_blast (const LwGrid *grid, LwCell center, int radius, GArray *cells)
{
  for (LwCell at = { 0, center.y - radius }; at.y <= center.y + radius; at.y++)
    for (at.x = center.x - radius; at.x <= center.x + radius; at.x++)
      if (lw_grid_contains (grid, at) && lw_grid_blast_covers (grid, center, radius, at))
        g_array_append_val (cells, at);
}

void
lw_grid_list_beam (const LwGrid *grid, LwCell from, LwCell to, GArray *cells)
{
  LwCell obstacle = lw_grid_line_obstacle (grid, from, to, LW_GRID_STOPS_SHOTS);
  LwLine line = lw_line_begin (from, to);

  while (lw_line_next (&line) && !lw_cell_equal (line.at, obstacle))
    g_array_append_val (cells, line.at);
}

/* The geometry of a map: what each cell stops, and which steps leave it. It knows no game.
 * Every array has a border of one cell that blocks everything, so a neighbour needs no check. */
#pragma once

#include "core/base/lw-cell.h"

typedef enum
{
  LW_GRID_STOPS_SIGHT = 1 << 0,
  LW_GRID_STOPS_SHOTS = 1 << 1,
  LW_GRID_STOPS_CORNERS = 1 << 2,
  LW_GRID_DARK = 1 << 3,
  LW_GRID_FLOODED = 1 << 4,   /* the view of rooms enters it, and shows its neighbours */
  LW_GRID_FLOODS_ON = 1 << 5, /* and goes on into them */
} LwGridFlags;

/* A set of directions, with bit d for LwDirection d. */
#define LW_ALL_DIRECTIONS 0xff
#define LW_STRAIGHT_DIRECTIONS 0x55
#define LW_DIAGONAL_DIRECTIONS 0xaa
#define LW_HORIZONTAL_DIRECTIONS 0x44

typedef struct
{
  int width, height;
  int stride;
  int size; /* of each array */
  int offsets[LW_N_DIRECTIONS];
  LwDiagonals diagonals;
  guint8 *flags;
  int *regions;
  guint8 *exits; /* the directions that the rule for diagonals allows, the same both ways */
} LwGrid;

/* How someone moves over a grid. */
typedef struct
{
  const guint8 *costs; /* of entering each cell; 0 where they cannot stand */
  guint directions;    /* with each direction, its opposite */
} LwLegs;

/* Every cell starts as the border is. Set `flags` and `regions`, then update the exits. */
LwGrid *lw_grid_new (int width, int height, LwDiagonals diagonals);
void lw_grid_free (LwGrid *grid);

/* For the rectangle from @low to @high, cut to the map. Returns whether any changed. */
gboolean lw_grid_update_exits (LwGrid *grid, LwCell low, LwCell high);

static inline int
lw_grid_index (const LwGrid *grid, LwCell cell)
{
  return (cell.y + 1) * grid->stride + cell.x + 1;
}

static inline LwCell
lw_grid_cell (const LwGrid *grid, int index)
{
  return (LwCell){ index % grid->stride - 1, index / grid->stride - 1 };
}

static inline gboolean
lw_grid_contains (const LwGrid *grid, LwCell cell)
{
  return lw_cell_within (cell, grid->width, grid->height);
}

/* Whether the two are neighbours, but no legal step joins them. */
gboolean lw_grid_across_corner (const LwGrid *grid, LwCell from, LwCell to);

/* The first cell strictly between the ends of a line that has any of @flags, or LW_NO_CELL. */
LwCell lw_grid_line_obstacle (const LwGrid *grid, LwCell from, LwCell to, LwGridFlags flags);

static inline gboolean
lw_grid_shot_is_clear (const LwGrid *grid, LwCell from, LwCell to)
{
  return !lw_cell_is_set (lw_grid_line_obstacle (grid, from, to, LW_GRID_STOPS_SHOTS));
}

gboolean lw_grid_blast_covers (const LwGrid *grid, LwCell center, int radius, LwCell cell);

/* Each appends to @cells, an array of LwCell. A beam leaves out its start, and ends before the
 * first cell that stops shots, unless that is its target. */
void lw_grid_list_blast (const LwGrid *grid, LwCell center, int radius, GArray *cells);
void lw_grid_list_beam (const LwGrid *grid, LwCell from, LwCell to, GArray *cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwGrid, lw_grid_free)

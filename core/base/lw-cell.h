/* Cells and directions. x grows east and y grows south. */
#pragma once

#include <glib.h>

typedef struct
{
  int x, y;
} LwCell;

/* Clockwise from north, so that odd values are the diagonals and d ^ 4 is the opposite of d. */
typedef enum
{
  LW_NORTH,
  LW_NORTHEAST,
  LW_EAST,
  LW_SOUTHEAST,
  LW_SOUTH,
  LW_SOUTHWEST,
  LW_WEST,
  LW_NORTHWEST,
  LW_N_DIRECTIONS,
} LwDirection;

/* Which diagonal steps are legal. */
typedef enum
{
  LW_DIAGONALS_FREE,
  LW_DIAGONALS_SAME_REGION, /* those whose two ends lie in one region */
  LW_DIAGONALS_NO_CORNERS,  /* those whose two side cells block no corners */
  LW_DIAGONALS_NONE,
} LwDiagonals;

#define LW_NO_CELL ((LwCell){ -1, -1 })

extern const LwCell lw_direction_steps[LW_N_DIRECTIONS];
extern const char *const lw_direction_names[LW_N_DIRECTIONS + 1];

/* The direction of the signs of @step, or LW_N_DIRECTIONS when both are zero. */
LwDirection lw_direction_of (LwCell step);

static inline gboolean
lw_cell_is_set (LwCell cell)
{
  return cell.x >= 0;
}

static inline gboolean
lw_cell_equal (LwCell a, LwCell b)
{
  return a.x == b.x && a.y == b.y;
}

static inline gboolean
lw_cell_within (LwCell cell, int width, int height)
{
  return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
}

static inline LwCell
lw_cell_add (LwCell a, LwCell b)
{
  return (LwCell){ a.x + b.x, a.y + b.y };
}

static inline LwCell
lw_cell_subtract (LwCell a, LwCell b)
{
  return (LwCell){ a.x - b.x, a.y - b.y };
}

/* The step from @from that has the sign of the way to @to on each axis. */
static inline LwCell
lw_cell_toward (LwCell from, LwCell to)
{
  return (LwCell){ (to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y) };
}

/* Chebyshev distance: a diagonal step counts as one. */
static inline int
lw_cell_distance (LwCell a, LwCell b)
{
  return MAX (ABS (a.x - b.x), ABS (a.y - b.y));
}

static inline int
lw_cell_distance_squared (LwCell a, LwCell b)
{
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* An empty array of LwCell. */
static inline GArray *
lw_cell_array_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (LwCell));
}

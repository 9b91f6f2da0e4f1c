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
static inline LwDirection
lw_direction_of (LwCell step)
{
  static const LwDirection by_sign[3][3] = {
    { LW_NORTHWEST, LW_NORTH, LW_NORTHEAST },
    { LW_WEST, LW_N_DIRECTIONS, LW_EAST },
    { LW_SOUTHWEST, LW_SOUTH, LW_SOUTHEAST },
  };

  return by_sign[(step.y > 0) - (step.y < 0) + 1][(step.x > 0) - (step.x < 0) + 1];
}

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

/* Which of several equal steps an actor takes. */
typedef enum
{
  LW_HAND_RIGHT,
  LW_HAND_LEFT,
} LwHand;

/* Of @steps, which has bit d set for direction d and is not empty, the first clockwise from the
 * exact bearing to @goal; anticlockwise for the left hand. */
static inline LwDirection
lw_hand_pick (LwHand hand, guint steps, LwCell from, LwCell goal)
{
  LwCell way = lw_cell_subtract (goal, from);
  guint twice = steps | steps << LW_N_DIRECTIONS;
  int first = (int) lw_direction_of (way) % LW_N_DIRECTIONS;

  /* Signs alone give a diagonal. Start from the axis instead if the bearing is past the diagonal.
   */
  if (first % 2 == 1 && ABS (way.x) != ABS (way.y))
    {
      gboolean leans_clockwise = (ABS (way.x) > ABS (way.y)) == (first % 4 == 1);

      if (leans_clockwise == (hand == LW_HAND_RIGHT))
        first = (first + (leans_clockwise ? 1 : -1)) % LW_N_DIRECTIONS;
    }
  if (hand == LW_HAND_RIGHT)
    return (first + __builtin_ctz (twice >> first)) % LW_N_DIRECTIONS;
  return (g_bit_storage (twice & ((2U << (first + LW_N_DIRECTIONS)) - 1)) - 1) % LW_N_DIRECTIONS;
}

/* An empty array of LwCell. */
static inline GArray *
lw_cell_array_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (LwCell));
}

/* A walk is defined by a breadth-first search from the walker, which queues the new neighbours of a
 * cell nearest to the target first. The first cell of each depth that still lies on a shortest walk
 * is then a neighbour of the one before, so the same walk comes of counting steps from the goal and
 * going downhill; and that count serves every walker. */
#include "core/grid/lw-walk.h"

#define N_SPREADS 4
#define UNCOUNTED 0

/* A breadth-first count from one goal, carried only as far as has been needed. */
typedef struct
{
  LwLegs legs;
  LwWalkGoal goal;
  int *counts; /* by grid index: the steps to the goal, plus one */
  int *queue;
  int head, tail;
} Spread;

struct _LwWalker
{
  const LwGrid *grid;
  Spread spreads[N_SPREADS];
  int oldest;
};

/* Reading order. It settles ties, so it is part of how monsters behave. */
static const LwDirection search_order[LW_N_DIRECTIONS] = {
  LW_NORTHWEST, LW_NORTH, LW_NORTHEAST, LW_WEST, LW_EAST, LW_SOUTHWEST, LW_SOUTH, LW_SOUTHEAST,
};

LwWalker *
lw_walker_new (const LwGrid *grid)
{
  LwWalker *walker = g_new0 (LwWalker, 1);

  walker->grid = grid;
  return walker;
}

void
lw_walker_free (LwWalker *walker)
{
  for (int i = 0; i < N_SPREADS; i++)
    {
      g_free (walker->spreads[i].counts);
      g_free (walker->spreads[i].queue);
    }
  g_free (walker);
}

void
lw_walker_forget (LwWalker *walker)
{
  for (int i = 0; i < N_SPREADS; i++)
    walker->spreads[i].legs.costs = NULL;
}

static inline void
count_cell (Spread *spread, int index, int count)
{
  if (spread->counts[index] == UNCOUNTED && spread->legs.costs[index] != 0)
    {
      spread->counts[index] = count;
      spread->queue[spread->tail++] = index;
    }
}

static void
start (Spread *spread, const LwGrid *grid, const LwLegs *legs, LwWalkGoal goal)
{
  int target = lw_grid_index (grid, goal.target);

  if (spread->counts == NULL)
    {
      spread->counts = g_new0 (int, grid->size);
      spread->queue = g_new (int, grid->size);
    }
  else
    for (int i = 0; i < spread->tail; i++)
      spread->counts[spread->queue[i]] = UNCOUNTED;

  spread->legs = *legs;
  spread->goal = goal;
  spread->head = spread->tail = 0;
  if (goal.distance == 0)
    count_cell (spread, target, 1);
  for (int d = 0; d < LW_N_DIRECTIONS && goal.distance > 0; d++)
    count_cell (spread, target + grid->offsets[d], 1);
}

static Spread *
find_spread (LwWalker *walker, const LwLegs *legs, LwWalkGoal goal)
{
  Spread *spread;

  for (spread = walker->spreads; spread < walker->spreads + N_SPREADS; spread++)
    if (spread->legs.costs == legs->costs && spread->legs.directions == legs->directions
        && lw_cell_equal (spread->goal.target, goal.target)
        && spread->goal.distance == goal.distance)
      return spread;

  spread = &walker->spreads[walker->oldest];
  walker->oldest = (walker->oldest + 1) % N_SPREADS;
  start (spread, walker->grid, legs, goal);
  return spread;
}

static void
count_one_step_farther (Spread *spread, const LwGrid *grid)
{
  for (int end = spread->tail; spread->head < end; spread->head++)
    {
      int index = spread->queue[spread->head];
      guint exits = grid->exits[index] & spread->legs.directions;

      for (int d = 0; d < LW_N_DIRECTIONS; d++)
        if (exits & 1 << d)
          count_cell (spread, index + grid->offsets[d], spread->counts[index] + 1);
    }
}

/* LW_NO_CELL if no neighbour has been counted. */
static LwCell
step_down (const Spread *spread, const LwGrid *grid, LwCell from)
{
  int index = lw_grid_index (grid, from);
  guint exits = grid->exits[index] & spread->legs.directions;
  LwCell best = LW_NO_CELL;
  int least = G_MAXINT;

  for (int i = 0; i < LW_N_DIRECTIONS; i++)
    {
      LwDirection d = search_order[i];
      LwCell next = lw_cell_add (from, lw_direction_steps[d]);
      int count = spread->counts[index + grid->offsets[d]];

      if (count == UNCOUNTED || count > least || !(exits & 1 << d))
        continue;
      if (count < least
          || lw_cell_distance_squared (next, spread->goal.target)
                 < lw_cell_distance_squared (best, spread->goal.target))
        best = next;
      least = count;
    }
  return best;
}

gboolean
lw_walker_find (LwWalker *walker, const LwLegs *legs, LwCell from, LwWalkGoal goal, GArray *path)
{
  const LwGrid *grid = walker->grid;
  Spread *spread = find_spread (walker, legs, goal);
  LwCell cell;

  while (!lw_cell_is_set (cell = step_down (spread, grid, from)) && spread->head < spread->tail)
    count_one_step_farther (spread, grid);
  if (!lw_cell_is_set (cell))
    return FALSE;

  g_array_set_size (path, spread->counts[lw_grid_index (grid, cell)]);
  g_array_index (path, LwCell, 0) = cell;
  for (guint i = 1; i < path->len; i++)
    g_array_index (path, LwCell, i) = cell = step_down (spread, grid, cell);
  return TRUE;
}

#include "core/grid/lw-walk.h"

struct _LwWalker
{
  const LwGrid *grid;
  guint8 *entered_by; /* as for lw_trace_back() */
  LwCell *queue;
  int n_queued;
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
  walker->entered_by = g_malloc0 (grid->size);
  walker->queue = g_new (LwCell, grid->size);
  return walker;
}

void
lw_walker_free (LwWalker *walker)
{
  g_free (walker->entered_by);
  g_free (walker->queue);
  g_free (walker);
}

static void
queue_neighbours (LwWalker *walker, const LwLegs *legs, LwCell cell, LwCell lure)
{
  const LwGrid *grid = walker->grid;
  int index = lw_grid_index (grid, cell);
  guint exits = grid->exits[index] & legs->directions;
  int first = walker->n_queued;

  for (int i = 0; i < LW_N_DIRECTIONS; i++)
    {
      LwDirection d = search_order[i];
      int next_index = index + grid->offsets[d];
      LwCell next;
      int place;

      if (walker->entered_by[next_index] != LW_NOT_ENTERED || legs->costs[next_index] == 0
          || !(exits & 1 << d))
        continue;

      next = lw_cell_add (cell, lw_direction_steps[d]);
      walker->entered_by[next_index] = d + 1;
      for (place = walker->n_queued++; place > first
                                       && lw_cell_distance_squared (walker->queue[place - 1], lure)
                                              > lw_cell_distance_squared (next, lure);
           place--)
        walker->queue[place] = walker->queue[place - 1];
      walker->queue[place] = next;
    }
}

void
lw_trace_back (const LwGrid *grid, const guint8 *entered_by, LwCell goal, GArray *path)
{
  guint length = 0;

  for (int index = lw_grid_index (grid, goal); entered_by[index] != LW_ENTERED_AT_START; length++)
    index -= grid->offsets[entered_by[index] - 1];

  g_array_set_size (path, length);
  while (length > 0)
    {
      g_array_index (path, LwCell, --length) = goal;
      goal = lw_cell_subtract (goal,
                               lw_direction_steps[entered_by[lw_grid_index (grid, goal)] - 1]);
    }
}

gboolean
lw_walker_find (LwWalker *walker, const LwLegs *legs, LwCell from, LwCell lure, LwGoalFunc is_goal,
                gconstpointer user_data, GArray *path)
{
  int head = 0;

  walker->queue[0] = from;
  walker->n_queued = 1;
  walker->entered_by[lw_grid_index (walker->grid, from)] = LW_ENTERED_AT_START;
  for (; head < walker->n_queued && !is_goal (walker->queue[head], user_data); head++)
    queue_neighbours (walker, legs, walker->queue[head], lure);

  if (head < walker->n_queued)
    lw_trace_back (walker->grid, walker->entered_by, walker->queue[head], path);
  for (int i = 0; i < walker->n_queued; i++)
    walker->entered_by[lw_grid_index (walker->grid, walker->queue[i])] = LW_NOT_ENTERED;
  return head < walker->n_queued;
}

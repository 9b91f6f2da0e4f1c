#include "core/grid/lw-loops.h"

/* Marks the obstacles that are joined to the border. Under free diagonals one can slip between two
 * that touch at a corner; under the other rules one cannot. */
static guint8 *
find_mainland (const LwGrid *grid, const LwLegs *legs)
{
  int stride = grid->diagonals == LW_DIAGONALS_FREE && legs->directions == LW_ALL_DIRECTIONS ? 2
                                                                                             : 1;
  guint8 *joined = g_malloc0 (grid->size);
  g_autofree int *stack = g_new (int, grid->size);
  int depth = 0;

  joined[stack[depth++] = 0] = TRUE;
  while (depth > 0)
    {
      int index = stack[--depth];

      /* A step off one side lands in the border of the other, which is mainland anyway. */
      for (int d = 0; d < LW_N_DIRECTIONS; d += stride)
        {
          int next = index + grid->offsets[d];

          if (next >= 0 && next < grid->size && !joined[next] && legs->costs[next] == 0)
            joined[stack[depth++] = next] = TRUE;
        }
    }
  return joined;
}

guint8 *
lw_find_loops (const LwGrid *grid, const LwLegs *legs)
{
  g_autofree guint8 *mainland = find_mainland (grid, legs);
  guint8 *loops = g_malloc0 (grid->size);

  for (int index = 0; index < grid->size; index++)
    for (int d = 0; d < LW_N_DIRECTIONS && legs->costs[index] == 0 && !mainland[index]; d += 2)
      loops[index + grid->offsets[d]] = legs->costs[index + grid->offsets[d]] != 0;
  return loops;
}

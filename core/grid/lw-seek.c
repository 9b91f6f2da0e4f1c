#include "core/grid/lw-seek.h"

/* More than the highest cost, so that the buckets can go round. */
#define N_BUCKETS 256
#define NONE (-1)

/* A cell is marked with one of these, or with the direction that entered it plus one. */
#define NOT_ENTERED 0
#define ENTERED_AT_START (LW_N_DIRECTIONS + 1)

typedef struct
{
  LwCell cell;
  int next; /* in its bucket */
} Found;

struct _LwSeeker
{
  const LwGrid *grid;
  guint8 *entered_by;
  Found *found;
  int n_found;
  int first[N_BUCKETS], last[N_BUCKETS];
};

static const LwDirection search_order[LW_N_DIRECTIONS] = {
  LW_NORTH, LW_EAST, LW_SOUTH, LW_WEST, LW_NORTHEAST, LW_SOUTHEAST, LW_SOUTHWEST, LW_NORTHWEST,
};

static void
trace_back (const LwGrid *grid, const guint8 *entered_by, LwCell goal, GArray *path)
{
  guint length = 0;

  for (int index = lw_grid_index (grid, goal); entered_by[index] != ENTERED_AT_START; length++)
    index -= grid->offsets[entered_by[index] - 1];

  g_array_set_size (path, length);
  while (length > 0)
    {
      g_array_index (path, LwCell, --length) = goal;
      goal = lw_cell_subtract (goal,
                               lw_direction_steps[entered_by[lw_grid_index (grid, goal)] - 1]);
    }
}

LwSeeker *
lw_seeker_new (const LwGrid *grid)
{
  LwSeeker *seeker = g_new0 (LwSeeker, 1);

  seeker->grid = grid;
  seeker->entered_by = g_malloc0 (grid->size);
  seeker->found = g_new (Found, grid->size);
  return seeker;
}

void
lw_seeker_free (LwSeeker *seeker)
{
  g_free (seeker->entered_by);
  g_free (seeker->found);
  g_free (seeker);
}

static void
enqueue (LwSeeker *seeker, LwCell cell, int cost, guint8 entered_by)
{
  int bucket = cost % N_BUCKETS;

  seeker->entered_by[lw_grid_index (seeker->grid, cell)] = entered_by;
  seeker->found[seeker->n_found] = (Found){ cell, NONE };
  if (seeker->first[bucket] == NONE)
    seeker->first[bucket] = seeker->n_found;
  else
    seeker->found[seeker->last[bucket]].next = seeker->n_found;
  seeker->last[bucket] = seeker->n_found++;
}

static void
queue_neighbours (LwSeeker *seeker, const LwLegs *legs, LwCell cell, int cost)
{
  const LwGrid *grid = seeker->grid;
  int index = lw_grid_index (grid, cell);
  guint exits = grid->exits[index] & legs->directions;

  for (int i = 0; i < LW_N_DIRECTIONS; i++)
    {
      LwDirection d = search_order[i];
      int next = index + grid->offsets[d];

      if (seeker->entered_by[next] == NOT_ENTERED && legs->costs[next] != 0 && (exits & 1 << d))
        enqueue (seeker, lw_cell_add (cell, lw_direction_steps[d]), cost + legs->costs[next],
                 d + 1);
    }
}

LwCell
lw_seek (LwSeeker *seeker, const LwLegs *legs, LwCell from, int limit, LwSeekFunc visit,
         gpointer user_data)
{
  int n_visited = 0;

  while (seeker->n_found > 0)
    seeker->entered_by[lw_grid_index (seeker->grid, seeker->found[--seeker->n_found].cell)] =
        NOT_ENTERED;
  for (int i = 0; i < N_BUCKETS; i++)
    seeker->first[i] = NONE;
  enqueue (seeker, from, 0, ENTERED_AT_START);

  for (int cost = 0; cost <= limit && n_visited < seeker->n_found; cost++)
    {
      for (int i = seeker->first[cost % N_BUCKETS]; i != NONE;
           i = seeker->found[i].next, n_visited++)
        {
          LwSeekAnswer answer = visit (seeker->found[i].cell, cost, user_data);

          if (answer == LW_SEEK_STOP)
            return seeker->found[i].cell;
          if (answer == LW_SEEK_PASS)
            queue_neighbours (seeker, legs, seeker->found[i].cell, cost);
        }
      seeker->first[cost % N_BUCKETS] = NONE;
    }
  return LW_NO_CELL;
}

void
lw_seeker_get_path (const LwSeeker *seeker, LwCell cell, GArray *path)
{
  trace_back (seeker->grid, seeker->entered_by, cell, path);
}

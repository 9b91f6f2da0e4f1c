/* Rooms by binary space partition, joined by corridors with one bend. */
#include "core/generate/lw-site.h"

/* Corridors are tried between this many pairs of cells, to find one that runs along no wall. */
#define N_TRIES 8

#define N_STAIRS_TRIES 100

typedef struct
{
  LwCell corner, size;
} Box;

typedef struct
{
  LwCell from, bend, to;
} Corridor;

static LwCell
center_of (Box box)
{
  return (LwCell){ box.corner.x + box.size.x / 2, box.corner.y + box.size.y / 2 };
}

static LwCell
pick_cell (LwSite *site, Box box)
{
  int x = lw_site_roll (site, 0, box.size.x - 1);

  return lw_cell_add (box.corner, (LwCell){ x, lw_site_roll (site, 0, box.size.y - 1) });
}

static Box
dig_room (LwSite *site, Box plot)
{
  int smallest = site->settings->smallest_room;
  int largest = MAX (site->settings->largest_room, smallest);
  Box room;

  room.size.x = lw_site_roll (site, smallest, MIN (largest, plot.size.x));
  room.size.y = lw_site_roll (site, smallest, MIN (largest, plot.size.y));
  room.corner = pick_cell (
      site, (Box){ plot.corner, { plot.size.x - room.size.x + 1, plot.size.y - room.size.y + 1 } });
  for (int y = 0; y < room.size.y; y++)
    memset (site->uses + lw_site_index (site, (LwCell){ room.corner.x, room.corner.y + y }),
            LW_USE_FLOOR, room.size.x);
  return room;
}

static LwCell
next_cell (Corridor corridor, LwCell cell, gboolean *has_turned)
{
  *has_turned |= lw_cell_equal (cell, corridor.bend);
  return lw_cell_add (cell, lw_cell_toward (cell, *has_turned ? corridor.to : corridor.bend));
}

/* How many of the cells that it would dig have an open cell to one side. */
static int
count_grazes (const LwSite *site, Corridor corridor)
{
  gboolean has_turned = FALSE;
  int count = 0;

  for (LwCell cell = corridor.from, next; !lw_cell_equal (cell, corridor.to); cell = next)
    {
      LwCell side;

      next = next_cell (corridor, cell, &has_turned);
      side = (LwCell){ next.y - cell.y, next.x - cell.x };
      count += lw_site_use (site, next) == LW_USE_WALL
               && (lw_site_use (site, lw_cell_add (next, side)) != LW_USE_WALL
                   || lw_site_use (site, lw_cell_subtract (next, side)) != LW_USE_WALL);
    }
  return count;
}

static void
join (LwSite *site, Box first, Box second)
{
  Corridor best = { 0 };
  gboolean has_turned = FALSE;

  for (int i = 0, fewest = G_MAXINT; i < N_TRIES && fewest > 0; i++)
    {
      Corridor corridor = { .from = pick_cell (site, first) };
      int grazes;

      corridor.to = pick_cell (site, second);
      corridor.bend = lw_site_roll (site, 0, 1) ? (LwCell){ corridor.to.x, corridor.from.y }
                                                : (LwCell){ corridor.from.x, corridor.to.y };
      grazes = count_grazes (site, corridor);
      if (grazes < fewest)
        {
          best = corridor;
          fewest = grazes;
        }
    }

  for (LwCell cell = best.from; !lw_cell_equal (cell, best.to);
       cell = next_cell (best, cell, &has_turned))
    if (lw_site_use (site, cell) == LW_USE_WALL)
      site->uses[lw_site_index (site, cell)] = LW_USE_PASSAGE;
}

static Box
nearest_room (const GArray *rooms, guint first, guint end, LwCell target)
{
  Box nearest = g_array_index (rooms, Box, first);

  for (guint i = first + 1; i < end; i++)
    if (lw_cell_distance_squared (center_of (g_array_index (rooms, Box, i)), target)
        < lw_cell_distance_squared (center_of (nearest), target))
      nearest = g_array_index (rooms, Box, i);
  return nearest;
}

/* A cut spends one row or column on the wall between the halves. FALSE if the side is too short. */
static gboolean
cut (LwSite *site, Box plot, Box *first, Box *second)
{
  double aspect = site->settings->split_aspect;
  int smallest = site->settings->smallest_room;
  gboolean upright = plot.size.x >= aspect * plot.size.y
                     || (plot.size.y < aspect * plot.size.x && lw_site_roll (site, 0, 1));
  int side = upright ? plot.size.x : plot.size.y;
  int length;

  if (side <= 2 * smallest)
    return FALSE;

  length = lw_site_roll (site, smallest, side - 1 - smallest);
  *first = *second = plot;
  *(upright ? &first->size.x : &first->size.y) = length;
  *(upright ? &second->size.x : &second->size.y) = side - 1 - length;
  *(upright ? &second->corner.x : &second->corner.y) += length + 1;
  return TRUE;
}

static void
partition (LwSite *site, Box plot, int splits, GArray *rooms)
{
  guint start = rooms->len;
  guint middle;
  Box first, second;

  if (splits == 0 || !cut (site, plot, &first, &second))
    {
      first = dig_room (site, plot);
      g_array_append_val (rooms, first);
      return;
    }

  partition (site, first, splits - 1, rooms);
  middle = rooms->len;
  partition (site, second, splits - 1, rooms);

  first = nearest_room (rooms, start, middle, center_of (second));
  join (site, first, nearest_room (rooms, middle, rooms->len, center_of (first)));
}

/* A door needs a wall on each side, a room ahead, and no other door behind. */
static gboolean
is_doorway (const LwSite *site, LwCell cell)
{
  for (LwDirection d = LW_NORTH; d < LW_N_DIRECTIONS; d += 2)
    {
      LwCell ahead = lw_direction_steps[d];
      LwCell side = { ahead.y, ahead.x };

      if (lw_site_use (site, lw_cell_add (cell, ahead)) == LW_USE_FLOOR
          && lw_site_use (site, lw_cell_subtract (cell, ahead)) != LW_USE_DOOR
          && lw_site_use (site, lw_cell_add (cell, side)) == LW_USE_WALL
          && lw_site_use (site, lw_cell_subtract (cell, side)) == LW_USE_WALL)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_threshold (const LwSite *site, LwCell cell)
{
  for (LwDirection d = LW_NORTH; d < LW_N_DIRECTIONS; d += 2)
    {
      LwUse use = lw_site_use (site, lw_cell_add (cell, lw_direction_steps[d]));

      if (use == LW_USE_PASSAGE || use == LW_USE_DOOR)
        return TRUE;
    }
  return FALSE;
}

/* Stairs end a walk, so in a corridor's mouth they would cut off what lies beyond. A tiny room may
 * have no other cell. */
static void
place_stairs (LwSite *site, Box room)
{
  int n_tries = 0;

  do
    site->stairs = pick_cell (site, room);
  while (lw_cell_equal (site->stairs, site->start)
         || (is_threshold (site, site->stairs) && n_tries++ < N_STAIRS_TRIES));
}

void
lw_site_dig_rooms (LwSite *site)
{
  g_autoptr (GArray) rooms = g_array_new (FALSE, FALSE, sizeof (Box));

  partition (site, (Box){ { 1, 1 }, { site->width - 2, site->height - 2 } }, site->settings->splits,
             rooms);
  for (LwCell cell = { 1, 1 }; cell.y < site->height - 1; cell.y++)
    for (cell.x = 1; cell.x < site->width - 1; cell.x++)
      if (lw_site_use (site, cell) == LW_USE_PASSAGE && is_doorway (site, cell))
        site->uses[lw_site_index (site, cell)] = LW_USE_DOOR;

  site->start = center_of (g_array_index (rooms, Box, 0));
  place_stairs (site, g_array_index (rooms, Box, rooms->len - 1));
}

#include "core/grid/lw-escape.h"

/* A way out is one number, with the contacts above the cost, so that less is better. */
#define ONE_CONTACT (G_GUINT64_CONSTANT (1) << 32)
#define NO_WAY G_MAXUINT64

struct _LwEscape
{
  const LwGrid *grid;
  LwLegs legs;
  LwCell foe;
  LwCell low; /* the corner of the window, outside which every cell is safe */
  int width, height;
  guint64 *ways;
};

static guint64 *
slot_of (const LwEscape *escape, LwCell cell)
{
  LwCell local = lw_cell_subtract (cell, escape->low);

  return lw_cell_within (local, escape->width, escape->height)
             ? &escape->ways[local.y * escape->width + local.x]
             : NULL;
}

static gboolean
can_stand (const LwEscape *escape, LwCell cell)
{
  return escape->legs.costs[lw_grid_index (escape->grid, cell)] != 0
         && !lw_cell_equal (cell, escape->foe);
}

static guint64
way_at (const LwEscape *escape, LwCell cell)
{
  const guint64 *slot = slot_of (escape, cell);

  if (!can_stand (escape, cell))
    return NO_WAY;
  return slot != NULL ? *slot : 0;
}

/* The way out of one who steps from @cell in direction @d. */
static guint64
way_through (const LwEscape *escape, LwCell cell, LwDirection d)
{
  LwCell next = lw_cell_add (cell, lw_direction_steps[d]);
  guint64 way = way_at (escape, next);

  if (way == NO_WAY
      || !(escape->grid->exits[lw_grid_index (escape->grid, cell)] & escape->legs.directions
           & 1 << d))
    return NO_WAY;
  return way + escape->legs.costs[lw_grid_index (escape->grid, next)]
         + (lw_cell_distance (next, escape->foe) == 1 ? ONE_CONTACT : 0);
}

/* Relaxes the @unsafe cells, and again the neighbours of each that improves, until none does. */
static void
settle (LwEscape *escape, GArray *unsafe)
{
  g_autofree guint8 *resting = g_malloc0 ((gsize) escape->width * escape->height);
  g_autoptr (GArray) again = lw_cell_array_new ();

  while (unsafe->len > 0)
    {
      for (guint i = 0; i < unsafe->len; i++)
        {
          LwCell cell = g_array_index (unsafe, LwCell, i);
          guint64 *slot = slot_of (escape, cell);
          guint64 before = *slot;

          for (int d = 0; d < LW_N_DIRECTIONS; d++)
            {
              guint64 way = way_through (escape, cell, d);

              *slot = MIN (*slot, way);
            }
          resting[slot - escape->ways] = TRUE;

          for (int d = 0; d < LW_N_DIRECTIONS && *slot < before; d++)
            {
              LwCell next = lw_cell_add (cell, lw_direction_steps[d]);
              const guint64 *other = slot_of (escape, next);

              if (other != NULL && *other > *slot && resting[other - escape->ways])
                {
                  resting[other - escape->ways] = FALSE;
                  g_array_append_val (again, next);
                }
            }
        }
      g_array_append_vals (g_array_set_size (unsafe, 0), again->data, again->len);
      g_array_set_size (again, 0);
    }
}

LwEscape *
lw_escape_new (const LwGrid *grid, const LwLegs *legs, LwField *threat, LwCell foe,
               guint32 safe_distance)
{
  LwEscape *escape = g_new0 (LwEscape, 1);
  g_autoptr (GArray) unsafe = lw_cell_array_new ();
  int radius = MAX ((int) safe_distance - 1, 1);
  LwCell low = { MAX (foe.x - radius, 0), MAX (foe.y - radius, 0) };

  *escape = (LwEscape){ grid,
                        *legs,
                        foe,
                        low,
                        MIN (foe.x + radius + 1, grid->width) - low.x,
                        MIN (foe.y + radius + 1, grid->height) - low.y };
  escape->ways = g_new0 (guint64, (gsize) escape->width * escape->height);

  for (LwCell cell = low; cell.y < low.y + escape->height; cell.y++)
    for (cell.x = low.x; cell.x < low.x + escape->width; cell.x++)
      if (can_stand (escape, cell)
          && (lw_cell_distance (cell, foe) <= 1
              || lw_field_threat (threat, cell, safe_distance) < safe_distance))
        {
          *slot_of (escape, cell) = NO_WAY;
          g_array_append_val (unsafe, cell);
        }
  settle (escape, unsafe);
  return escape;
}

void
lw_escape_free (LwEscape *escape)
{
  g_free (escape->ways);
  g_free (escape);
}

LwWayOut
lw_escape_at (const LwEscape *escape, LwCell cell)
{
  guint64 way = way_at (escape, cell);

  return way == NO_WAY ? (LwWayOut){ 0, LW_UNREACHED }
                       : (LwWayOut){ way / ONE_CONTACT, way % ONE_CONTACT };
}

guint
lw_escape_best_steps (const LwEscape *escape, LwCell cell)
{
  guint64 own = way_at (escape, cell);
  guint steps = 0;

  for (int d = 0; d < LW_N_DIRECTIONS && own != NO_WAY; d++)
    steps |= (way_through (escape, cell, d) == own) << d;
  return steps;
}

#include "core/mind/lw-crowd.h"

#include <string.h>

LwCrowd *
lw_crowd_new (const LwGrid *grid, guint n_actors)
{
  LwCrowd *crowd = g_new0 (LwCrowd, 1);

  crowd->grid = grid;
  crowd->actors = g_new0 (LwPresence, n_actors);
  crowd->occupants = g_new0 (guint32, grid->size);

  /* lw_crowd_count() reads whole words, and may run past the last cell. */
  crowd->sides = g_malloc0 (grid->size + sizeof (guint64));
  crowd->claims = g_hash_table_new (NULL, NULL);
  return crowd;
}

void
lw_crowd_free (LwCrowd *crowd)
{
  g_hash_table_unref (crowd->claims);
  g_free (crowd->sides);
  g_free (crowd->occupants);
  g_free (crowd->actors);
  g_free (crowd);
}

void
lw_crowd_set_occupant (LwCrowd *crowd, LwCell cell, int actor)
{
  crowd->occupants[lw_grid_index (crowd->grid, cell)] = actor + 1;
  crowd->sides[lw_grid_index (crowd->grid, cell)] = actor != LW_NOBODY ? crowd->actors[actor].side
                                                                       : LW_SIDE_NONE;
}

int
lw_crowd_claimant (const LwCrowd *crowd, LwCell cell)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (crowd->claims,
                                               GINT_TO_POINTER (lw_grid_index (crowd->grid, cell))))
         - 1;
}

void
lw_crowd_set_claim (LwCrowd *crowd, int actor, LwCell claim)
{
  LwPresence *presence = &crowd->actors[actor];

  if (lw_cell_is_set (presence->claim))
    g_hash_table_remove (crowd->claims,
                         GINT_TO_POINTER (lw_grid_index (crowd->grid, presence->claim)));
  if (lw_cell_is_set (claim))
    g_hash_table_insert (crowd->claims, GINT_TO_POINTER (lw_grid_index (crowd->grid, claim)),
                         GINT_TO_POINTER (actor + 1));
  presence->claim = claim;
}

/* The cells within @range of @center that are on the map. */
static void
clip_square (const LwGrid *grid, LwCell center, int range, LwCell *low, LwCell *high)
{
  *low = (LwCell){ MAX (center.x - range, 0), MAX (center.y - range, 0) };
  *high = (LwCell){ MIN (center.x + range, grid->width - 1),
                    MIN (center.y + range, grid->height - 1) };
}

/* Every decision counts its friends, so this adds up eight cells at a time. A side is one bit. */
int
lw_crowd_count (const LwCrowd *crowd, LwSide side, LwCell center, int range)
{
  const guint64 ones = G_GUINT64_CONSTANT (0x0101010101010101);
  LwCell low, high;
  int count = 0;

  clip_square (crowd->grid, center, range, &low, &high);
  for (int x = low.x; x <= high.x; x += 8)
    {
      guint64 wanted = ones >> 8 * MAX (x + 7 - high.x, 0);

      for (int y = low.y; y <= high.y; y++)
        {
          guint64 cells;

          memcpy (&cells, &crowd->sides[lw_grid_index (crowd->grid, (LwCell){ x, y })],
                  sizeof cells);
          count += (int) ((GUINT64_FROM_LE (cells) >> (side - 1) & wanted) * ones >> 56);
        }
    }
  return count;
}

void
lw_crowd_list (const LwCrowd *crowd, LwSide side, LwCell center, int range, GArray *actors)
{
  LwCell low, high;

  clip_square (crowd->grid, center, range, &low, &high);
  for (int y = low.y; y <= high.y; y++)
    {
      const guint8 *cell = &crowd->sides[lw_grid_index (crowd->grid, (LwCell){ low.x, y })];
      const guint8 *end = cell + (high.x - low.x + 1);

      for (; (cell = memchr (cell, side, end - cell)) != NULL; cell++)
        {
          int actor = (int) crowd->occupants[cell - crowd->sides] - 1;

          g_array_append_val (actors, actor);
        }
    }
}

gboolean
lw_crowd_will_swap (const LwCrowd *crowd, int mover, LwCell from, int friend)
{
  const LwPresence *other = &crowd->actors[friend];

  return (lw_cell_equal (other->wants, from)
          || (other->gives_way && !crowd->actors[mover].gives_way))
         && other->mobility->legs.costs[lw_grid_index (crowd->grid, from)] != 0;
}

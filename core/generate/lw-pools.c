/* Patches of other terrain. Each is taken for an obstacle, and laid only where there is a way
 * round. */
#include "core/generate/lw-site.h"

/* A pool is the trail of a walk of this many steps, and comes to about a third as many cells. */
#define STEPS_PER_POOL 48
#define CELLS_PER_POOL 16

static gboolean
is_dry (const LwSite *site, LwCell cell, LwDirection direction)
{
  LwUse use = lw_site_use (site,
                           lw_cell_add (cell, lw_direction_steps[direction % LW_N_DIRECTIONS]));

  return use != LW_USE_WALL && use != LW_USE_POOL;
}

/* Whether the dry cells beside @cell stay joined without it. The stairs end a walk, so they are no
 * way round; nor may two kinds of pool touch, or one could wall in the other. */
static gboolean
can_flood (const LwSite *site, LwCell cell, int terrain)
{
  int n_shores = 0;
  int n_dry = 0;

  if (lw_site_use (site, cell) != LW_USE_FLOOR || lw_cell_distance (cell, site->start) <= 1
      || lw_cell_distance (cell, site->stairs) <= 2)
    return FALSE;

  for (LwDirection d = 0; d < LW_N_DIRECTIONS; d++)
    {
      LwCell next = lw_cell_add (cell, lw_direction_steps[d]);

      if (lw_site_use (site, next) == LW_USE_POOL
          && site->model->level.cells[lw_site_index (site, next)] != terrain)
        return FALSE;
      if (d % 2 == 0 && is_dry (site, cell, d))
        {
          n_dry++;
          n_shores += !is_dry (site, cell, d + 1) || !is_dry (site, cell, d + 2);
        }
    }
  return n_dry > 0 && n_shores <= 1;
}

static void
lay_pool (LwSite *site, LwCell cell, int terrain)
{
  LwCell next = cell;

  for (int step = 0; step < STEPS_PER_POOL; step++)
    {
      int index = lw_site_index (site, next);

      if (can_flood (site, next, terrain))
        {
          site->uses[index] = LW_USE_POOL;
          site->model->level.cells[index] = terrain;
        }
      if (site->uses[index] == LW_USE_POOL && site->model->level.cells[index] == terrain)
        cell = next;
      next = lw_cell_add (cell, lw_direction_steps[(gsize) 2 * lw_site_roll (site, 0, 3)]);
    }
}

/* Tries land on floor as often as there is floor, so their number goes by the whole map. */
void
lw_site_lay_pools (LwSite *site)
{
  const LwIndexes *pools = &site->settings->pools;
  int n_tries = pools->len > 0
                    ? site->width * site->height * site->settings->pool_share / 100 / CELLS_PER_POOL
                    : 0;

  for (int i = 0; i < n_tries; i++)
    {
      int terrain = pools->items[lw_site_roll (site, 0, (int) pools->len - 1)];
      LwCell cell = { lw_site_roll (site, 1, site->width - 2), 0 };

      cell.y = lw_site_roll (site, 1, site->height - 2);
      if (can_flood (site, cell, terrain))
        lay_pool (site, cell, terrain);
    }
}

#include "core/study/lw-route.h"

#include "core/grid/lw-walk.h"
#include "core/sim/lw-world.h"

static gboolean
is_known (const LwFog *fog, LwCell cell)
{
  return fog == NULL || lw_fog_at (fog, cell) != LW_FOG_UNKNOWN;
}

static void
close_unwise_cells (const LwWorld *world, const LwFog *fog, guint8 *costs)
{
  const LwGrid *grid = world->land->grid;

  for (LwCell cell = { 0, 0 }; cell.y < grid->height; cell.y++)
    for (cell.x = 0; cell.x < grid->width; cell.x++)
      {
        const LwTerrain *terrain = lw_land_terrain_at (world->land, cell);

        if (!is_known (fog, cell) || terrain->stairs || lw_dice_spec_can_hurt (&terrain->damage))
          costs[lw_grid_index (grid, cell)] = 0;
      }
  for (guint i = 0; i < world->items.len; i++)
    {
      const LwLyingItem *item = &world->items.items[i];
      gboolean is_gone = item->sprung && item->kind->acts == LW_ACTS_ONCE;

      if (lw_dice_spec_can_hurt (&item->kind->damage) && !is_gone
          && (fog == NULL || item->sprung || !item->kind->hidden))
        costs[lw_grid_index (grid, item->at)] = 0;
    }
  for (guint i = LW_PLAYER + 1; i < world->actors.len; i++)
    if (lw_actor_is_present (&world->actors.items[i])
        && (fog == NULL || fog->sightings[i] != LW_SIGHTING_NONE))
      costs[lw_grid_index (grid, world->actors.items[i].at)] = 0;
}

LwDirection
lw_route_first_step (const LwWorld *world, const LwFog *fog, LwCell goal)
{
  const LwGrid *grid = world->land->grid;
  const LwActor *player = &world->actors.items[LW_PLAYER];
  const LwLegs *legs = &player->mobility->legs;
  g_autofree guint8 *costs = g_memdup2 (legs->costs, grid->size);
  g_autoptr (LwWalker) walker = lw_walker_new (grid);
  g_autoptr (GArray) path = lw_cell_array_new ();

  if (!lw_grid_contains (grid, goal) || !is_known (fog, goal) || lw_cell_equal (goal, player->at))
    return LW_N_DIRECTIONS;
  close_unwise_cells (world, fog, costs);
  costs[lw_grid_index (grid, goal)] = legs->costs[lw_grid_index (grid, goal)];
  if (!lw_walker_find (walker, &(LwLegs){ costs, legs->directions }, player->at,
                       (LwWalkGoal){ goal }, path))
    return LW_N_DIRECTIONS;
  return lw_direction_of (lw_cell_subtract (g_array_index (path, LwCell, 0), player->at));
}

#include "core/sim/lw-nature.h"

#include "core/model/lw-ways.h"
#include "core/sim/lw-health.h"
#include "core/trace/lw-pack.h"

static gboolean
is_lively (const LwTerrain *terrain)
{
  return terrain->emits >= 0 || terrain->decays >= 0;
}

static gpointer
key_of (const LwWorld *world, LwCell cell)
{
  return GINT_TO_POINTER (lw_grid_index (world->land->grid, cell));
}

static void
watch (LwWorld *world, LwCell cell)
{
  if (is_lively (lw_land_terrain_at (world->land, cell)))
    g_tree_insert (world->lively, key_of (world, cell), GINT_TO_POINTER (lw_world_time (world)));
  else
    g_tree_remove (world->lively, key_of (world, cell));
}

void
lw_nature_begin_around (LwWorld *world, LwCell center, int radius)
{
  const LwGrid *grid = world->land->grid;
  LwCell low = { MAX (center.x - radius, 0), MAX (center.y - radius, 0) };
  LwCell high = { MIN (center.x + radius, grid->width - 1),
                  MIN (center.y + radius, grid->height - 1) };

  for (LwCell cell = low; cell.y <= high.y; cell.y++)
    for (cell.x = low.x; cell.x <= high.x; cell.x++)
      if (is_lively (lw_land_terrain_at (world->land, cell)))
        watch (world, cell);
}

void
lw_nature_begin (LwWorld *world)
{
  lw_nature_begin_around (world, (LwCell){ 0, 0 },
                          MAX (world->land->grid->width, world->land->grid->height));
}

void
lw_change_terrain (LwWorld *world, LwCell cell, int terrain, int by)
{
  const LwTerrain *before = lw_land_terrain_at (world->land, cell);
  int occupant = lw_crowd_occupant (world->crowd, cell);

  if (before == &world->model->terrains.items[terrain])
    return;

  lw_land_set_terrain (world->land, cell, terrain);
  world->view_is_stale = TRUE;
  watch (world, cell);
  if (world->recorder != NULL)
    lw_recorder_add (world->recorder, &(LwRecord){ LW_RECORD_EVENT, LW_NOBODY, cell,
                                                   .event = { LW_EVENT_TERRAIN, by, .name = -1,
                                                              .value = terrain } });
  if (occupant != LW_NOBODY)
    lw_check_cover (world, occupant, before);
}

void
lw_apply_effect (LwWorld *world, LwCell cell, int effect, int by)
{
  int becomes = lw_terrain_reaction (lw_land_terrain_at (world->land, cell), effect);

  if (becomes >= 0)
    lw_change_terrain (world, cell, becomes, by);
}

static void
hurt_occupants (LwWorld *world)
{
  for (int i = 0; i < (int) world->actors.len; i++)
    {
      const LwActor *actor = &world->actors.items[i];
      const LwTerrain *terrain = lw_actor_is_present (actor)
                                     ? lw_land_terrain_at (world->land, actor->at)
                                     : NULL;

      if (terrain != NULL && lw_dice_spec_can_hurt (&terrain->damage)
          && !lw_monster_has_any (actor->body, &terrain->spares))
        {
          LwDice dice = lw_world_dice (world, actor, LW_DICE_HAZARD);

          lw_hurt (world, i, lw_dice_throw (&dice, &terrain->damage, actor->strength),
                   (LwHarm){ LW_NOBODY, LW_CAUSE_TERRAIN, terrain->def.symbol });
        }
    }
}

static void
plan_emissions (const LwWorld *world, LwCell cell, GArray *changes)
{
  const LwTerrain *source = lw_land_terrain_at (world->land, cell);

  for (int d = 0; d < LW_N_DIRECTIONS && source->emits >= 0; d++)
    {
      LwTerrainChange change = { lw_cell_add (cell, lw_direction_steps[d]), -1 };
      LwDice dice;

      if (lw_grid_contains (world->land->grid, change.at))
        change.terrain = lw_terrain_reaction (lw_land_terrain_at (world->land, change.at),
                                              source->emits);
      if (change.terrain < 0)
        continue;

      dice = lw_dice_for (lw_dice_for (world->dice, lw_value_from_cell (cell)),
                          (guint64) lw_world_time (world) << 32 | d << 8 | LW_DICE_EMISSION);
      if (lw_dice_percent (&dice, source->emit_chance))
        g_array_append_val (changes, change);
    }
}

void
lw_nature_advance (LwWorld *world)
{
  g_autoptr (GArray) changes = NULL;

  hurt_occupants (world);
  if (g_tree_nnodes (world->lively) == 0)
    return;

  /* All changes are planned before any is made, so fire spreads as fast in every direction. Where
   * two meet in one cell, the one from later in reading order wins. */
  changes = g_array_new (FALSE, FALSE, sizeof (LwTerrainChange));
  for (GTreeNode *node = g_tree_node_first (world->lively); node != NULL;
       node = g_tree_node_next (node))
    {
      LwCell cell = lw_grid_cell (world->land->grid, GPOINTER_TO_INT (g_tree_node_key (node)));
      const LwTerrain *terrain = lw_land_terrain_at (world->land, cell);

      plan_emissions (world, cell, changes);
      if (terrain->decays >= 0
          && lw_world_time (world) - GPOINTER_TO_INT (g_tree_node_value (node)) >= terrain->lasts)
        g_array_append_vals (changes, &(LwTerrainChange){ cell, terrain->decays }, 1);
    }
  for (guint i = 0; i < changes->len; i++)
    lw_change_terrain (world, g_array_index (changes, LwTerrainChange, i).at,
                       g_array_index (changes, LwTerrainChange, i).terrain, LW_NOBODY);
}

#include "core/sim/lw-items.h"

#include "core/sim/lw-health.h"

static gboolean
is_open (const LwWorld *world, LwCell cell)
{
  return lw_grid_contains (world->land->grid, cell)
         && lw_land_terrain_at (world->land, cell)->ways.len > 0;
}

static LwDice
item_dice (const LwWorld *world, const LwLyingItem *item, LwPurpose purpose)
{
  return lw_dice_for (lw_dice_for (world->dice, lw_value_from_cell (item->at)),
                      (guint64) lw_world_time (world) << 32 | purpose);
}

static void
find_area (const LwWorld *world, LwLyingItem *item)
{
  const LwItem *kind = item->kind;
  LwCell low = { item->at.x - kind->area_width / 2, item->at.y - kind->area_height / 2 };
  LwDice dice = lw_dice_for (lw_dice_for (world->dice, lw_value_from_cell (item->at)),
                             LW_DICE_SPREAD);
  g_autoptr (GArray) ring = lw_cell_array_new ();

  for (LwCell offset = { -1, -1 }; offset.y <= kind->area_height; offset.y++)
    for (offset.x = -1; offset.x <= kind->area_width; offset.x++)
      {
        LwCell cell = lw_cell_add (low, offset);

        if (is_open (world, cell))
          g_array_append_val (
              lw_cell_within (offset, kind->area_width, kind->area_height) ? item->area : ring,
              cell);
      }

  for (int i = 0; i < kind->area_spread && ring->len > 0; i++)
    {
      guint pick = lw_dice_roll (&dice, (int) ring->len) - 1;

      g_array_append_val (item->area, g_array_index (ring, LwCell, pick));
      g_array_remove_index_fast (ring, pick);
    }
}

void
lw_items_begin (LwWorld *world)
{
  const LwModel *model = world->model;

  world->items.len = model->level.items.len;
  world->items.items = g_new (LwLyingItem, world->items.len);
  for (guint i = 0; i < world->items.len; i++)
    {
      const LwPlacedItem *placed = &model->level.items.items[i];
      LwLyingItem *item = &world->items.items[i];

      *item = (LwLyingItem){ &model->items.items[placed->item], placed->at, lw_cell_array_new () };
      if (item->kind->area_width > 0 && item->kind->area_height > 0)
        find_area (world, item);
    }
}

static LwHarm
harm_of (const LwLyingItem *item)
{
  return (LwHarm){ LW_NOBODY, LW_CAUSE_ITEM, item->kind->def.symbol };
}

static void
report (LwWorld *world, LwEventType type, int index)
{
  lw_world_report (world, LW_PLAYER,
                   (LwEvent){ type, LW_NOBODY, LW_CAUSE_ITEM,
                              world->items.items[index].kind->def.symbol, .value = index });
}

static void
set_off (LwWorld *world, int index)
{
  LwLyingItem *item = &world->items.items[index];
  LwDice dice = item_dice (world, item, LW_DICE_HARM);

  /* A trap that goes on burning is news only once. */
  if (!item->sprung || item->kind->acts == LW_ACTS_ON_ENTRY)
    report (world, LW_EVENT_ITEM, index);
  if (!item->sprung)
    g_array_append_val (world->sprung, index);
  item->sprung = TRUE;

  if (item->kind->heals > 0)
    lw_heal (world, LW_PLAYER, item->kind->heals, harm_of (item));
  if (lw_dice_spec_can_hurt (&item->kind->damage))
    lw_hurt (world, LW_PLAYER,
             lw_dice_throw (&dice, &item->kind->damage, world->actors.items[LW_PLAYER].strength),
             harm_of (item));
}

void
lw_items_act (LwWorld *world, LwActs acts)
{
  const LwActor *player = &world->actors.items[LW_PLAYER];

  for (int i = 0; i < (int) world->items.len && lw_actor_is_present (player); i++)
    {
      const LwLyingItem *item = &world->items.items[i];

      if (lw_cell_equal (item->at, player->at) && item->kind->acts == acts
          && !(item->sprung && acts == LW_ACTS_ONCE))
        set_off (world, i);
    }
}

void
lw_items_warn (LwWorld *world)
{
  const LwActor *player = &world->actors.items[LW_PLAYER];

  for (int i = 0; i < (int) world->items.len && lw_actor_is_present (player); i++)
    {
      const LwLyingItem *item = &world->items.items[i];

      if (!item->sprung && item->kind->warns_within > 0
          && lw_cell_distance (item->at, player->at) <= item->kind->warns_within)
        report (world, LW_EVENT_WARNED, i);
    }
}

static gboolean
covers (const LwLyingItem *item, LwCell cell)
{
  for (guint i = 0; i < item->area->len; i++)
    if (lw_cell_equal (g_array_index (item->area, LwCell, i), cell))
      return TRUE;
  return FALSE;
}

void
lw_items_scorch (LwWorld *world, int actor)
{
  const LwActor *monster = &world->actors.items[actor];

  for (guint i = 0; i < world->sprung->len && monster->hp > 0; i++)
    {
      const LwLyingItem *item = &world->items.items[g_array_index (world->sprung, int, i)];

      if (item->kind->area_damage > 0 && covers (item, monster->at))
        lw_hurt (world, actor, item->kind->area_damage, harm_of (item));
    }
}

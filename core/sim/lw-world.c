#include "core/sim/lw-world.h"

#include <math.h>

static void
spawn (LwWorld *world, int index)
{
  const LwPlacement *placement = &world->model->level.actors.items[index];
  const LwMonster *body = lw_model_body (world->model, placement);
  LwActor *actor = &world->actors.items[index];

  *actor = (LwActor){
    .placement = placement,
    .body = body,
    .mobility = lw_land_get_mobility (world->land, placement),
    .key = lw_hash_text (placement->id),
    .faction = placement->faction,
    .speed = (int) lround (body->speed * LW_ACTION_ENERGY),
    .at = LW_NO_CELL,
    .hp = placement->hp,
    .strength = body->strength,
    .magic = body->magic,
    .last_seen_turn = -1,
  };
  for (guint i = 0; i < placement->statuses.len; i++)
    {
      actor->statuses |= LW_STATUS_BIT (placement->statuses.items[i].status);
      actor->status_ends[placement->statuses.items[i].status] = placement->statuses.items[i].turns;
    }
  lw_world_relocate (world, index, placement->at);
  g_array_append_val (world->members[lw_actor_side (actor) - 1], index);
}

LwWorld *
lw_world_new (LwModel *model, gint64 seed, LwRunFlags flags)
{
  LwWorld *world = g_new0 (LwWorld, 1);

  world->model = lw_model_ref (model);
  world->settings = &model->settings;
  world->land = lw_land_new (model);
  world->dice = lw_dice_for ((LwDice){ 0 }, seed);
  world->blows = g_array_new (FALSE, FALSE, sizeof (LwBlow));
  world->occupants = g_new0 (guint32, world->land->grid->size);
  world->sides = g_new0 (guint8, world->land->grid->size);
  for (gsize i = 0; i < G_N_ELEMENTS (world->members); i++)
    world->members[i] = g_array_new (FALSE, FALSE, sizeof (int));
  world->view = lw_view_new (world->land->grid);

  world->mind = lw_mind_new (model, (flags & LW_RUN_RECORD) != 0);
  world->foes = g_new (LwSighting, model->level.actors.len);
  world->spellset = g_array_new (FALSE, FALSE, sizeof (int));
  world->area = lw_cell_array_new ();
  if (flags & LW_RUN_RECORD)
    world->recorder = lw_recorder_new (model, seed);

  world->actors.len = model->level.actors.len;
  world->actors.items = g_new (LwActor, world->actors.len);
  for (guint i = 0; i < world->actors.len; i++)
    spawn (world, (int) i);
  lw_world_look (world);
  return world;
}

void
lw_world_free (LwWorld *world)
{
  g_clear_pointer (&world->recorder, lw_recorder_free);
  g_array_unref (world->area);
  g_array_unref (world->spellset);
  g_free (world->foes);
  lw_mind_free (world->mind);
  lw_view_free (world->view);
  for (gsize i = 0; i < G_N_ELEMENTS (world->members); i++)
    g_array_unref (world->members[i]);
  g_free (world->sides);
  g_free (world->occupants);
  g_array_unref (world->blows);
  g_free (world->actors.items);
  lw_land_free (world->land);
  lw_model_unref (world->model);
  g_free (world);
}

static guint64
mix_pair (guint64 hash, int a, int b)
{
  return lw_hash_mix (hash, (guint64) (guint) a << 32 | (guint) b);
}

static guint64
hash_actor (const LwActor *actor)
{
  guint64 hash = mix_pair (actor->key, actor->at.x, actor->at.y);

  hash = mix_pair (hash, actor->hp, actor->strength);
  hash = mix_pair (hash, actor->magic, actor->energy);
  hash = mix_pair (hash, (int) actor->n_rolls_used, actor->last_seen_turn);
  for (LwStatus status = 0; actor->statuses >> status != 0; status++)
    if (lw_actor_has (actor, status))
      hash = mix_pair (hash, status, actor->status_ends[status]);
  return hash;
}

guint64
lw_world_hash (const LwWorld *world)
{
  guint64 hash = mix_pair (world->land->hash, world->turn, world->time_owed);

  for (guint i = 0; i < world->actors.len; i++)
    hash = lw_hash_mix (hash, hash_actor (&world->actors.items[i]));
  return lw_hash_mix (hash, world->ending);
}

static void
set_occupant (LwWorld *world, LwCell cell, int actor, int side)
{
  if (lw_cell_is_set (cell))
    {
      world->occupants[lw_grid_index (world->land->grid, cell)] = actor + 1;
      world->sides[lw_grid_index (world->land->grid, cell)] = side;
    }
}

void
lw_world_relocate (LwWorld *world, int index, LwCell to)
{
  LwActor *actor = &world->actors.items[index];

  set_occupant (world, actor->at, LW_NOBODY, 0);
  set_occupant (world, to, index, lw_actor_side (actor));
  if (lw_cell_is_set (to))
    {
      actor->at = to;
      world->view_is_stale |= index == LW_PLAYER;
    }
}

void
lw_world_change_terrain (LwWorld *world, LwCell cell, int terrain, int by)
{
  if (lw_land_terrain_at (world->land, cell) == &world->model->terrains.items[terrain])
    return;

  lw_land_set_terrain (world->land, cell, terrain);
  world->view_is_stale = TRUE;
  if (world->recorder != NULL)
    lw_recorder_add (world->recorder, &(LwRecord){ LW_RECORD_EVENT, LW_NOBODY, cell,
                                                   .event = { LW_EVENT_TERRAIN, by, .name = -1,
                                                              .value = terrain } });
}

void
lw_world_look (LwWorld *world)
{
  LwCell eye = world->actors.items[LW_PLAYER].at;

  if (!world->view_is_stale || !lw_cell_is_set (eye))
    return;

  lw_view_clear (world->view);
  lw_view_flood_rooms (world->view, eye);
  world->view_is_stale = FALSE;
}

void
lw_world_report (LwWorld *world, int actor, LwEvent event)
{
  if (world->recorder != NULL)
    lw_recorder_add (world->recorder, &(LwRecord){ LW_RECORD_EVENT, actor,
                                                   world->actors.items[actor].at, .event = event });
}

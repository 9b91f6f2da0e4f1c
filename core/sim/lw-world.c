#include "core/sim/lw-world.h"

#include "core/grid/lw-rays.h"
#include "core/grid/lw-sight.h"
#include "core/sim/lw-autoplay.h"
#include "core/sim/lw-items.h"
#include "core/sim/lw-memory.h"

#include "core/sim/lw-stairs.h"

#include <math.h>

static void
spawn (LwWorld *world, int index, LwCell at)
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
    .forced_roll = -1,
    .memory = { .last_seen = LW_NO_CELL, .last_seen_turn = -1, .patrol.target = LW_NO_CELL },
  };
  for (guint i = 0; i < placement->statuses.len; i++)
    {
      LwStartStatus start = placement->statuses.items[i];

      actor->statuses |= LW_STATUS_BIT (start.status);
      actor->status_ends[start.status] = start.turns > 0 ? world->turn + start.turns : 0;
    }
  world->crowd->actors[index] = (LwPresence){ actor->mobility,
                                              body->speed,
                                              lw_actor_side (actor),
                                              body->gives_way && !lw_actor_is_pinned (actor),
                                              LW_NO_CELL,
                                              LW_NO_CELL };
  lw_world_relocate (world, index, at);
  g_array_append_val (world->members[lw_actor_side (actor) - 1], index);
}

static int
compare_indexes (gconstpointer a, gconstpointer b)
{
  return GPOINTER_TO_INT (a) - GPOINTER_TO_INT (b);
}

/* The turn of arrival takes no time, so statuses last through it. */
static void
carry_player (LwWorld *world, const LwWorld *above)
{
  const LwActor *before = &above->actors.items[LW_PLAYER];
  LwActor *player = &world->actors.items[LW_PLAYER];

  world->kills = above->kills;
  world->experience = above->experience;
  player->hp = before->hp;
  player->magic = before->magic;
  player->strength = MAX (player->strength - (before->body->strength - before->strength),
                          MIN (player->strength, 1));
  for (LwStatus status = 0; status < LW_N_STATUSES; status++)
    if (lw_actor_has (before, status) && status != LW_STATUS_HIDDEN)
      {
        player->statuses |= LW_STATUS_BIT (status);
        player->status_ends[status] = before->status_ends[status]
                                      + (before->status_ends[status] > 0);
      }
}

LwWorld *
lw_world_new (LwModel *model, gint64 seed, LwRunFlags flags, const LwWorld *above)
{
  LwWorld *world = g_new0 (LwWorld, 1);

  world->model = lw_model_ref (model);
  world->settings = &model->settings;
  world->land = lw_land_new (model, model->level.cells, !(flags & LW_RUN_NO_CACHES));
  world->seed = seed;
  world->dice = lw_dice_for ((LwDice){ 0 }, seed);
  world->turn = above != NULL ? above->turn + 1 : 0;
  world->n_still_turns = above != NULL ? above->n_still_turns : 0;
  world->depth = lw_stairs_depth_of (model, above != NULL ? above->depth : 0);
  world->sprung = g_array_new (FALSE, FALSE, sizeof (int));
  world->blows = g_array_new (FALSE, FALSE, sizeof (LwBlow));
  world->crowd = lw_crowd_new (world->land->grid, model->level.actors.len);
  world->lively = g_tree_new (compare_indexes);
  for (gsize i = 0; i < G_N_ELEMENTS (world->members); i++)
    world->members[i] = g_array_new (FALSE, FALSE, sizeof (int));
  world->view = lw_view_new (world->land->grid);

  world->mind = lw_mind_new (model, (flags & (LW_RUN_RECORD | LW_RUN_WATCHED)) != 0);
  world->foes = g_new (LwSighting, model->level.actors.len);
  world->spellset = g_array_new (FALSE, FALSE, sizeof (int));
  world->area = lw_cell_array_new ();
  world->nearby = g_array_new (FALSE, FALSE, sizeof (int));

  world->actors.len = model->level.actors.len;
  world->actors.items = g_new (LwActor, world->actors.len);
  for (guint i = 0; i < world->actors.len; i++)
    spawn (world, (int) i, model->level.actors.items[i].at);
  if (above != NULL)
    carry_player (world, above);
  lw_items_begin (world);
  lw_world_look (world);
  if (flags & LW_RUN_RECORD)
    world->recorder = lw_recorder_new (
        world, above != NULL ? lw_recorder_get_trace (above->recorder) : NULL);
  return world;
}

void
lw_world_free (LwWorld *world)
{
  g_clear_pointer (&world->recorder, lw_recorder_free);
  g_array_unref (world->nearby);
  g_array_unref (world->area);
  g_array_unref (world->spellset);
  g_free (world->foes);
  lw_mind_free (world->mind);
  lw_view_free (world->view);
  for (gsize i = 0; i < G_N_ELEMENTS (world->members); i++)
    g_array_unref (world->members[i]);
  g_tree_unref (world->lively);
  lw_crowd_free (world->crowd);
  g_array_unref (world->blows);
  for (guint i = 0; i < world->items.len; i++)
    g_array_unref (world->items.items[i].area);
  g_free (world->items.items);
  g_array_unref (world->sprung);
  g_free (world->autoplay.knowledge);
  for (guint i = 0; i < world->actors.len; i++)
    g_clear_pointer (&world->actors.items[i].memory.searched, g_array_unref);
  g_free (world->actors.items);
  lw_land_free (world->land);
  lw_model_unref (world->model);
  g_free (world);
}

void
lw_world_relocate (LwWorld *world, int index, LwCell to)
{
  LwActor *actor = &world->actors.items[index];

  if (lw_cell_is_set (actor->at) && lw_crowd_occupant (world->crowd, actor->at) == index)
    lw_crowd_set_occupant (world->crowd, actor->at, LW_NOBODY);
  if (lw_cell_is_set (to))
    {
      lw_crowd_set_occupant (world->crowd, to, index);
      actor->at = to;
      world->view_is_stale |= index == LW_PLAYER;
    }
}

static void
restore_terrain (LwWorld *world)
{
  const LwLevel *level = &world->model->level;

  for (LwCell cell = { 0, 0 }; cell.y < level->height && world->land->hash != 0; cell.y++)
    {
      gsize start = (gsize) cell.y * level->width;
      const guint16 *was = level->cells + start, *is = world->land->cells + start;

      if (memcmp (was, is, level->width * sizeof *was) == 0)
        continue;
      for (cell.x = 0; cell.x < level->width; cell.x++)
        if (is[cell.x] != was[cell.x])
          lw_land_set_terrain (world->land, cell, was[cell.x]);
    }
  g_tree_remove_all (world->lively);
}

void
lw_world_rewind (LwWorld *world, LwCell player_at)
{
  world->turn = world->n_still_turns = world->time_owed = world->kills = world->experience = 0;
  world->ending = LW_ENDING_NONE;
  restore_terrain (world);

  for (gsize i = 0; i < G_N_ELEMENTS (world->members); i++)
    g_array_set_size (world->members[i], 0);
  for (int i = 0; i < (int) world->actors.len; i++)
    {
      lw_drop_intent (world, i);
      lw_world_relocate (world, i, LW_NO_CELL);
      g_clear_pointer (&world->actors.items[i].memory.searched, g_array_unref);
    }
  for (int i = 0; i < (int) world->actors.len; i++)
    spawn (world, i, i == LW_PLAYER ? player_at : world->actors.items[i].placement->at);
  lw_world_look (world);
}

void
lw_world_cast_view (const LwWorld *world, LwView *view)
{
  LwCell eye = world->actors.items[LW_PLAYER].at;
  int radius = lw_model_sight (world->model, &world->model->player, 0);

  if (world->settings->sight == LW_SIGHT_SHADOWCAST)
    lw_view_cast_shadows (view, eye, radius);
  else if (world->settings->sight == LW_SIGHT_RAYS)
    lw_view_cast_rays (view, eye, radius);
  else
    lw_view_flood_rooms (view, eye);
}

void
lw_world_look (LwWorld *world)
{
  if (!world->view_is_stale || !lw_cell_is_set (world->actors.items[LW_PLAYER].at))
    return;

  lw_view_clear (world->view);
  lw_world_cast_view (world, world->view);
  world->view_is_stale = FALSE;
  lw_autoplay_learn (world);
}

void
lw_world_report (LwWorld *world, int actor, LwEvent event)
{
  if (world->recorder != NULL)
    lw_recorder_add (world->recorder, &(LwRecord){ LW_RECORD_EVENT, actor,
                                                   world->actors.items[actor].at, .event = event });
}

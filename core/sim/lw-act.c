#include "core/sim/lw-act.h"

#include "core/model/lw-ways.h"
#include "core/sim/lw-combat.h"
#include "core/sim/lw-health.h"
#include "core/sim/lw-memory.h"
#include "core/sim/lw-nature.h"

/* For a move that is no step of the actor's own, and so needs an event to show it. */
static void
displace (LwWorld *world, int actor, LwCell to, int by)
{
  const LwTerrain *left = lw_land_terrain_at (world->land, world->actors.items[actor].at);

  lw_world_relocate (world, actor, to);
  world->crowd->actors[actor].wants = LW_NO_CELL;
  lw_world_report (world, actor, (LwEvent){ LW_EVENT_DISPLACED, by, .name = -1 });
  lw_check_cover (world, actor, left);
}

static int
enter (LwWorld *world, int index, LwCell cell)
{
  const LwActor *actor = &world->actors.items[index];
  const LwWay *way = lw_way_choose (world->model, world->land->cells, actor->body, cell);
  const LwTerrain *left = lw_land_terrain_at (world->land, actor->at);
  int friend = lw_crowd_occupant (world->crowd, cell);
  LwCell from = actor->at;

  lw_world_relocate (world, index, cell);
  if (friend != LW_NOBODY)
    displace (world, friend, from, index);
  if (way->becomes >= 0)
    lw_change_terrain (world, cell, way->becomes, index);

  if (left->container && left->opens >= 0)
    lw_change_terrain (world, from, left->opens, index);
  lw_apply_effect (world, from, actor->body->trail, index);
  lw_check_cover (world, index, left);
  return way->cost;
}

static void
hide (LwWorld *world, int actor, LwCell cell)
{
  const LwTerrain *terrain = lw_land_terrain_at (world->land, cell);

  if (!lw_cell_equal (cell, world->actors.items[actor].at))
    displace (world, actor, cell, LW_NOBODY);
  if (terrain->container && terrain->closes >= 0)
    lw_change_terrain (world, cell, terrain->closes, actor);
  lw_give_status (world, actor, LW_STATUS_HIDDEN, 0, LW_NO_HARM);
}

static void
open_cell (LwWorld *world, int actor, LwCell cell)
{
  const LwTerrain *terrain = lw_land_terrain_at (world->land, cell);

  if (terrain->container && actor != LW_PLAYER)
    lw_remember_searched (world, actor, cell);
  lw_change_terrain (world, cell, terrain->opens, actor);
}

static void
attack (LwWorld *world, int actor, const LwDeed *deed)
{
  LwBlow blow = { actor, lw_crowd_occupant (world->crowd, deed->action.at),
                  lw_world_dice (world, &world->actors.items[actor], LW_DICE_HARM) };

  if (world->settings->attacks_reveal
      && (deed->outcome != LW_OUTCOME_CAST
          || world->model->spells.items[deed->action.spell].attack))
    lw_take_status (world, actor, LW_STATUS_HIDDEN);

  if (deed->outcome == LW_OUTCOME_BLOW)
    g_array_append_val (world->blows, blow);
  else if (deed->outcome == LW_OUTCOME_HIT)
    lw_resolve_blow (world, blow);
  else if (deed->outcome == LW_OUTCOME_SHOT)
    lw_resolve_shot (world, blow);
  else
    lw_resolve_spell (world, actor, deed, blow.dice);
}

int
lw_act (LwWorld *world, int actor, const LwDeed *deed)
{
  LwCell at = deed->action.at;

  switch (deed->outcome)
    {
    case LW_OUTCOME_WAITED:
    case LW_OUTCOME_REFUSED:
      return 0;
    case LW_OUTCOME_MOVED:
      return enter (world, actor, at);
    case LW_OUTCOME_OPENED:
      open_cell (world, actor, at);
      break;
    case LW_OUTCOME_CLOSED:
      lw_change_terrain (world, at, lw_land_terrain_at (world->land, at)->closes, actor);
      break;
    case LW_OUTCOME_HID:
      hide (world, actor, at);
      break;
    case LW_OUTCOME_SHOUTED:
      lw_shout (world, actor);
      break;
    default:
      attack (world, actor, deed);
      break;
    }
  return 1;
}

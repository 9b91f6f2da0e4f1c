#include "core/sim/lw-act.h"

#include "core/mind/lw-footprint.h"
#include "core/model/lw-ways.h"
#include "core/sim/lw-combat.h"

static LwOutcome
refuse (LwDeed *deed, LwReason reason)
{
  deed->refusal = reason;
  return LW_OUTCOME_REFUSED;
}

/* A strike is a step onto the foe's cell, so both come here. The order of the checks decides
 * which reason is given, and that a pinned monster can still strike. */
static LwOutcome
judge_step (const LwWorld *world, int index, gboolean leashed, LwDeed *deed)
{
  const LwActor *actor = &world->actors.items[index];
  const LwLand *land = world->land;
  LwCell to = deed->action.at;
  const LwTerrain *terrain;
  int occupant;

  if (!lw_grid_contains (land->grid, to))
    return refuse (deed, (LwReason){ LW_REASON_OFF_MAP });

  terrain = lw_land_terrain_at (land, to);
  if (lw_land_cost (land, actor->mobility, to) == 0)
    return refuse (deed, (LwReason){ LW_REASON_CANNOT_STAND, to, .name = terrain->def.symbol });
  if (lw_grid_across_corner (land->grid, actor->at, to))
    return refuse (deed, (LwReason){ LW_REASON_ILLEGAL_DIAGONAL, to });
  if (leashed && terrain->leash == LW_LEASH_OUTSIDE
      && lw_land_terrain_at (land, actor->at)->leash == LW_LEASH_INSIDE)
    return refuse (deed, (LwReason){ LW_REASON_LEASH, to, .name = terrain->def.symbol });

  occupant = lw_world_occupant (world, to);
  if (occupant != LW_NOBODY
      && lw_actor_side (&world->actors.items[occupant]) == lw_actor_side (actor))
    return refuse (deed, (LwReason){ LW_REASON_OCCUPIED, to, occupant });
  if (occupant != LW_NOBODY)
    return index != LW_PLAYER && world->settings->blows == LW_BLOWS_QUEUED ? LW_OUTCOME_BLOW
                                                                           : LW_OUTCOME_HIT;

  if (lw_actor_is_pinned (actor))
    return refuse (deed, (LwReason){ LW_REASON_PINNED });
  if (!(actor->mobility->legs.directions & 1 << lw_direction_of (lw_cell_subtract (to, actor->at))))
    return refuse (deed, (LwReason){ LW_REASON_MOVEMENT_SHAPE, to });
  return LW_OUTCOME_MOVED;
}

static LwOutcome
judge_cast (LwWorld *world, const LwActor *caster, LwDeed *deed)
{
  g_array_set_size (world->area, 0);
  lw_footprint_list (world->land->grid, &world->model->spells.items[deed->action.spell], caster->at,
                     deed->action.at, world->area);
  deed->area = lw_cells_of (world->area);
  return LW_OUTCOME_CAST;
}

void
lw_judge (LwWorld *world, int actor, gboolean leashed, LwDeed *deed)
{
  switch (deed->action.type)
    {
    case LW_ACTION_STEP:
    case LW_ACTION_STRIKE:
      deed->outcome = judge_step (world, actor, leashed, deed);
      break;
    case LW_ACTION_SHOOT:
      deed->outcome = LW_OUTCOME_SHOT;
      break;
    case LW_ACTION_CAST:
      deed->outcome = judge_cast (world, &world->actors.items[actor], deed);
      break;
    default:
      deed->outcome = LW_OUTCOME_WAITED;
      break;
    }
}

static int
enter (LwWorld *world, int actor, LwCell cell)
{
  const LwWay *way = lw_way_choose (world->model, world->land->cells,
                                    world->actors.items[actor].body, cell);

  lw_world_relocate (world, actor, cell);
  if (way->becomes >= 0)
    lw_world_change_terrain (world, cell, way->becomes, actor);
  return way->cost;
}

int
lw_act (LwWorld *world, int actor, const LwDeed *deed)
{
  LwBlow blow;

  if (deed->outcome == LW_OUTCOME_WAITED || deed->outcome == LW_OUTCOME_REFUSED)
    return 0;
  if (deed->outcome == LW_OUTCOME_MOVED)
    return enter (world, actor, deed->action.at);

  blow = (LwBlow){ actor, lw_world_occupant (world, deed->action.at),
                   lw_world_dice (world, &world->actors.items[actor], LW_DICE_HARM) };
  if (deed->outcome == LW_OUTCOME_BLOW)
    g_array_append_val (world->blows, blow);
  else if (deed->outcome == LW_OUTCOME_HIT)
    lw_resolve_blow (world, blow);
  else if (deed->outcome == LW_OUTCOME_SHOT)
    lw_resolve_shot (world, blow);
  else
    lw_resolve_spell (world, actor, deed, blow.dice);
  return 1;
}

/* Whether the world lets an action happen. */
#include "core/mind/lw-footprint.h"
#include "core/model/lw-ways.h"
#include "core/sim/lw-act.h"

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
  gboolean is_foe;
  int occupant;

  if (!lw_grid_contains (land->grid, to))
    return refuse (deed, (LwReason){ LW_REASON_OFF_MAP });

  terrain = lw_land_terrain_at (land, to);
  occupant = lw_crowd_occupant (world->crowd, to);
  is_foe = occupant != LW_NOBODY && lw_crowd_side_at (world->crowd, to) != lw_actor_side (actor);
  if (lw_land_cost (land, actor->mobility, to) == 0
      && (!is_foe || world->settings->strikes_need_footing))
    return refuse (deed, (LwReason){ LW_REASON_CANNOT_STAND, to, .name = terrain->def.symbol });
  if (lw_grid_across_corner (land->grid, actor->at, to))
    return refuse (deed, (LwReason){ LW_REASON_ILLEGAL_DIAGONAL, to });
  if (leashed && terrain->leash == LW_LEASH_OUTSIDE
      && lw_land_terrain_at (land, actor->at)->leash == LW_LEASH_INSIDE)
    return refuse (deed, (LwReason){ LW_REASON_LEASH, to, .name = terrain->def.symbol });

  if (is_foe)
    return index != LW_PLAYER && world->settings->blows == LW_BLOWS_QUEUED ? LW_OUTCOME_BLOW
                                                                           : LW_OUTCOME_HIT;
  if (occupant != LW_NOBODY && !lw_crowd_will_swap (world->crowd, index, actor->at, occupant))
    return refuse (deed, (LwReason){ LW_REASON_OCCUPIED, to, occupant });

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

/* The terrain that @deed acts on, or NULL if that is off the map or across a corner. */
static const LwTerrain *
terrain_in_reach (const LwWorld *world, const LwActor *actor, const LwDeed *deed)
{
  const LwGrid *grid = world->land->grid;

  return lw_grid_contains (grid, deed->action.at)
                 && !lw_grid_across_corner (grid, actor->at, deed->action.at)
             ? lw_land_terrain_at (world->land, deed->action.at)
             : NULL;
}

static LwOutcome
unless_occupied (const LwWorld *world, LwDeed *deed, LwOutcome outcome)
{
  int occupant = lw_crowd_occupant (world->crowd, deed->action.at);

  return occupant == LW_NOBODY
             ? outcome
             : refuse (deed, (LwReason){ LW_REASON_OCCUPIED, deed->action.at, occupant });
}

static LwOutcome
judge_hide (const LwWorld *world, const LwActor *actor, LwDeed *deed)
{
  const LwTerrain *terrain = terrain_in_reach (world, actor, deed);

  if (terrain != NULL && lw_cell_equal (deed->action.at, actor->at)
      && lw_terrain_conceals (terrain, actor->body))
    return LW_OUTCOME_HID;
  if (terrain == NULL || !terrain->container)
    return refuse (deed, (LwReason){ LW_REASON_NOWHERE_TO_HIDE });
  return lw_actor_is_pinned (actor) ? refuse (deed, (LwReason){ LW_REASON_PINNED })
                                    : unless_occupied (world, deed, LW_OUTCOME_HID);
}

static LwOutcome
judge_door (const LwWorld *world, const LwActor *actor, LwDeed *deed)
{
  const LwTerrain *terrain = terrain_in_reach (world, actor, deed);

  if (deed->action.type == LW_ACTION_OPEN)
    return terrain != NULL && terrain->opens >= 0
               ? LW_OUTCOME_OPENED
               : refuse (deed, (LwReason){ LW_REASON_NOTHING_TO_OPEN });
  return terrain != NULL && terrain->closes >= 0
             ? unless_occupied (world, deed, LW_OUTCOME_CLOSED)
             : refuse (deed, (LwReason){ LW_REASON_NOTHING_TO_CLOSE });
}

void
lw_judge (LwWorld *world, int index, gboolean leashed, LwDeed *deed)
{
  const LwActor *actor = &world->actors.items[index];

  switch (deed->action.type)
    {
    case LW_ACTION_STEP:
    case LW_ACTION_STRIKE:
      deed->outcome = judge_step (world, index, leashed, deed);
      break;
    case LW_ACTION_SHOOT:
      deed->outcome = LW_OUTCOME_SHOT;
      break;
    case LW_ACTION_ATTACK:
      deed->outcome = LW_OUTCOME_HIT;
      break;
    case LW_ACTION_CAST:
      deed->outcome = judge_cast (world, actor, deed);
      break;
    case LW_ACTION_OPEN:
    case LW_ACTION_CLOSE:
      deed->outcome = judge_door (world, actor, deed);
      break;
    case LW_ACTION_HIDE:
      deed->outcome = judge_hide (world, actor, deed);
      break;
    case LW_ACTION_SHOUT:
      deed->outcome = LW_OUTCOME_SHOUTED;
      break;
    default:
      deed->outcome = LW_OUTCOME_WAITED;
      break;
    }
}

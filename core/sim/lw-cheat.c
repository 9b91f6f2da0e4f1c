#include "core/sim/lw-cheat.h"

#include "core/sim/lw-health.h"

#define WHAT_IF ((LwHarm){ LW_NOBODY, LW_CAUSE_WHAT_IF, -1 })

static int
find_subject (const LwWorld *world, const LwInput *input)
{
  return input->target != NULL ? lw_model_find_actor (world->model, input->target) : LW_PLAYER;
}

LwReason
lw_cheat_judge_ground (const LwLand *land, const LwMobility *mobility, LwCell cell)
{
  if (!lw_cell_within (cell, land->grid->width, land->grid->height))
    return (LwReason){ LW_REASON_OFF_MAP };
  if (lw_land_cost (land, mobility, cell) == 0)
    return (LwReason){ LW_REASON_CANNOT_STAND, cell,
                       .name = lw_land_terrain_at (land, cell)->def.symbol };
  return (LwReason){ LW_REASON_NONE };
}

LwReason
lw_cheat_judge (const LwWorld *world, const LwInput *input)
{
  int index = find_subject (world, input);
  LwReason ground;
  int occupant;

  if (index == LW_NOBODY || !lw_actor_is_present (&world->actors.items[index]))
    return (LwReason){ LW_REASON_ABSENT };
  if (input->type != LW_INPUT_MOVE)
    return (LwReason){ LW_REASON_NONE };

  ground = lw_cheat_judge_ground (world->land, world->actors.items[index].mobility, input->at);
  if (ground.code != LW_REASON_NONE)
    return ground;
  occupant = lw_crowd_occupant (world->crowd, input->at);
  if (occupant != LW_NOBODY && occupant != index)
    return (LwReason){ LW_REASON_OCCUPIED, input->at, .who = occupant };
  return ground;
}

static void
report (LwWorld *world, int index, LwEventType type, int amount, int value)
{
  lw_world_report (world, index, (LwEvent){ type, LW_NOBODY, LW_CAUSE_WHAT_IF, -1, amount, value });
}

static void
move (LwWorld *world, int index, LwCell to)
{
  const LwTerrain *left = lw_land_terrain_at (world->land, world->actors.items[index].at);

  lw_world_relocate (world, index, to);
  world->crowd->actors[index].wants = LW_NO_CELL;
  report (world, index, LW_EVENT_DISPLACED, 0, 0);
  lw_check_cover (world, index, left);
  lw_world_look (world);
}

static void
set_hp (LwWorld *world, int index, int hp)
{
  LwActor *actor = &world->actors.items[index];
  int before = actor->hp;

  actor->hp = CLAMP (hp, 1, MAX (actor->placement->max_hp, before));
  report (world, index, actor->hp < before ? LW_EVENT_DAMAGE : LW_EVENT_HEALED,
          ABS (actor->hp - before), actor->hp);
}

void
lw_cheat (LwWorld *world, const LwInput *input)
{
  int index = find_subject (world, input);
  LwActor *actor = &world->actors.items[index];

  world->n_still_turns++;
  lw_hold_statuses (world);
  switch (input->type)
    {
    case LW_INPUT_GRANT:
      lw_give_status (world, index, input->status, 0, WHAT_IF);
      break;
    case LW_INPUT_REVOKE:
      if (lw_actor_has (actor, input->status))
        report (world, index, LW_EVENT_STATUS_LOST, 0, input->status);
      actor->statuses &= ~LW_STATUS_BIT (input->status);
      break;
    case LW_INPUT_MOVE:
      move (world, index, input->at);
      break;
    case LW_INPUT_HP:
      set_hp (world, index, (int) input->number);
      break;
    default:
      actor->forced_roll = input->number;
      report (world, index, LW_EVENT_ROLL_FORCED, (int) (input->number >> LW_ROLL_HALF_BITS),
              (int) (input->number & ((1 << LW_ROLL_HALF_BITS) - 1)));
    }
}

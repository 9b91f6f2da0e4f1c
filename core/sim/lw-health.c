#include "core/sim/lw-health.h"

#include "core/model/lw-ways.h"

static void
report (LwWorld *world, int actor, LwEventType type, LwHarm harm, int amount, int value)
{
  lw_world_report (world, actor, (LwEvent){ type, harm.by, harm.cause, harm.name, amount, value });
}

int
lw_hurt (LwWorld *world, int index, int damage, LwHarm harm)
{
  LwActor *victim = &world->actors.items[index];

  damage = lw_actor_has (victim, LW_STATUS_INVULNERABLE) ? 0 : CLAMP (damage, 0, victim->hp);
  victim->hp -= damage;
  report (world, index, LW_EVENT_DAMAGE, harm, damage, victim->hp);

  if (victim->hp == 0)
    {
      lw_world_relocate (world, index, LW_NO_CELL);
      report (world, index, LW_EVENT_DEATH, harm, 0, 0);
      if (index == LW_PLAYER)
        world->ending = LW_ENDING_DEATH;
      else if (harm.by == LW_PLAYER)
        {
          world->kills++;
          world->experience += MIN (victim->body->experience_value,
                                    G_MAXINT - 1 - world->experience);
        }
    }
  return damage;
}

void
lw_heal (LwWorld *world, int index, int amount, LwHarm source)
{
  LwActor *actor = &world->actors.items[index];

  amount = MIN (amount, actor->placement->max_hp - actor->hp);
  actor->hp += amount;
  report (world, index, LW_EVENT_HEALED, source, amount, actor->hp);
}

void
lw_weaken (LwWorld *world, int index, int amount, LwHarm harm)
{
  LwActor *victim = &world->actors.items[index];

  amount = MIN (amount, victim->strength - 1);
  if (amount > 0)
    {
      victim->strength -= amount;
      report (world, index, LW_EVENT_WEAKENED, harm, amount, victim->strength);
    }
}

void
lw_give_status (LwWorld *world, int index, LwStatus status, int turns, LwHarm harm)
{
  LwActor *actor = &world->actors.items[index];
  int end = turns == 0 ? 0 : world->turn + turns - !actor->had_go;

  if (lw_actor_has (actor, status)
      && (actor->status_ends[status] == 0 || (end != 0 && end <= actor->status_ends[status])))
    return;

  actor->statuses |= LW_STATUS_BIT (status);
  actor->status_ends[status] = end;
  report (world, index, LW_EVENT_STATUS_GAINED, harm, turns, status);
}

void
lw_take_status (LwWorld *world, int index, LwStatus status)
{
  LwActor *actor = &world->actors.items[index];

  if (lw_actor_has (actor, status))
    {
      actor->statuses &= ~LW_STATUS_BIT (status);
      report (world, index, LW_EVENT_STATUS_LOST, LW_NO_HARM, 0, status);
    }
}

void
lw_check_cover (LwWorld *world, int index, const LwTerrain *before)
{
  const LwActor *actor = &world->actors.items[index];

  if (lw_actor_has (actor, LW_STATUS_HIDDEN) && lw_terrain_conceals (before, actor->body)
      && !lw_terrain_conceals (lw_land_terrain_at (world->land, actor->at), actor->body))
    lw_take_status (world, index, LW_STATUS_HIDDEN);
}

void
lw_hold_statuses (LwWorld *world)
{
  for (guint i = 0; i < world->actors.len; i++)
    for (LwStatus status = 0; status < LW_N_STATUSES; status++)
      world->actors.items[i].status_ends[status] += world->actors.items[i].status_ends[status] > 0;
}

void
lw_age_statuses (LwWorld *world)
{
  for (int i = 0; i < (int) world->actors.len; i++)
    {
      const LwActor *actor = &world->actors.items[i];

      if (lw_actor_has (actor, LW_STATUS_POISONED) && lw_actor_is_present (actor))
        lw_hurt (world, i, world->settings->poison_damage,
                 (LwHarm){ LW_NOBODY, LW_CAUSE_POISON, -1 });

      for (LwStatus status = 0; actor->statuses >> status != 0 && lw_actor_is_present (actor);
           status++)
        if (actor->status_ends[status] > 0 && actor->status_ends[status] <= world->turn)
          lw_take_status (world, i, status);
    }
}

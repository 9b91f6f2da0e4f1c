#include "core/sim/lw-clock.h"

#include "core/sim/lw-act.h"
#include "core/sim/lw-items.h"
#include "core/sim/lw-memory.h"
#include "core/sim/lw-perceive.h"

#include <math.h>

LwGate
lw_find_gate (const LwActor *actor)
{
  if (actor->hp == 0)
    return LW_GATE_DEAD;
  if (lw_actor_has (actor, LW_STATUS_ASLEEP))
    return LW_GATE_ASLEEP;
  return lw_actor_has (actor, LW_STATUS_PETRIFIED) ? LW_GATE_PETRIFIED : LW_N_GATES;
}

void
lw_record_gate (LwWorld *world, int actor, LwGate gate)
{
  if (world->recorder != NULL)
    lw_recorder_add (world->recorder,
                     &(LwRecord){ LW_RECORD_GATE, actor, world->actors.items[actor].at, gate });
}

/* One decision: perceive, think, act. Returns what it cost, in actions. */
static int
decide (LwWorld *world, int index, LwPhase phase)
{
  LwActor *actor = &world->actors.items[index];
  LwRecord record = { LW_RECORD_DECISION, index, actor->at };
  LwPercept percept;
  LwIntent intent;
  int cost;

  lw_perceive (world, index, &percept);
  lw_think (world->mind, &percept, phase, &record.thought, &record.deed, &intent);
  if (phase == LW_PHASE_AFTER_MOVES && record.thought.verdicts.len == 0)
    return 0;

  lw_judge (world, index, world->model->rule_sets.items[record.thought.rule_set].leashed,
            &record.deed);
  if (world->recorder != NULL)
    lw_recorder_add (world->recorder, &record);

  lw_remember (world, &percept, phase == LW_PHASE_RULES ? &intent : NULL);
  cost = lw_act (world, index, &record.deed);
  if (record.deed.action.type == LW_ACTION_STEP || intent.was_blocked)
    lw_items_scorch (world, index);
  actor->n_decisions++;
  actor->forced_roll = -1;
  actor->n_rolls_used += actor->n_rolls_used < actor->placement->rolls.len;
  return cost;
}

/* Its go has come. Returns what holds it back, whatever the clock says. */
static LwGate
begin_go (LwWorld *world, int index)
{
  LwGate gate = lw_find_gate (&world->actors.items[index]);

  world->actors.items[index].had_go = TRUE;
  if (gate != LW_N_GATES)
    lw_drop_intent (world, index);
  return gate;
}

/* Returns whether anyone acted. Only the first pass names gates, or every monster of ordinary
 * speed would end each turn "out of energy". */
static gboolean
run_pass (LwWorld *world, gboolean is_first)
{
  gboolean acted = FALSE;

  for (int i = LW_PLAYER + 1; i < (int) world->actors.len; i++)
    {
      LwActor *actor = &world->actors.items[i];
      LwGate gate = begin_go (world, i);
      if (gate == LW_N_GATES && actor->energy < LW_ACTION_ENERGY)
        gate = LW_GATE_ENERGY;

      if (gate == LW_N_GATES)
        {
          int cost = decide (world, i, LW_PHASE_RULES);

          actor->energy -= cost * LW_ACTION_ENERGY;
          acted |= cost > 0;
        }
      else if (is_first)
        lw_record_gate (world, i, gate);
    }
  return acted;
}

static void
run_energy_round (LwWorld *world)
{
  int cap = (int) lround (world->settings->energy_cap * LW_ACTION_ENERGY);

  for (guint i = LW_PLAYER + 1; i < world->actors.len; i++)
    {
      LwActor *actor = &world->actors.items[i];

      actor->energy = MIN (actor->energy + actor->speed, cap);
    }
  for (int pass = 0; pass < world->settings->passes; pass++)
    if (!run_pass (world, pass == 0))
      break;
}

/* A double, and not millionths: ten tenths then fall short of one, as in the games with this clock.
 */
static gboolean
tick_fraction (LwActor *actor)
{
  if (actor->body->speed < 1)
    {
      actor->fraction += actor->body->speed;
      if (actor->fraction < 1)
        return FALSE;
      actor->fraction -= 1;
    }
  if (actor->energy >= 0)
    return TRUE;
  actor->energy += LW_ACTION_ENERGY;
  return FALSE;
}

static void
run_fraction_round (LwWorld *world)
{
  for (int i = LW_PLAYER + 1; i < (int) world->actors.len; i++)
    {
      LwActor *actor = &world->actors.items[i];
      LwGate gate = begin_go (world, i);

      if (gate == LW_N_GATES && tick_fraction (actor))
        {
          int cost = decide (world, i, LW_PHASE_RULES);

          actor->energy = -MAX (cost - 1, 0) * LW_ACTION_ENERGY;
        }
      else
        lw_record_gate (world, i, gate == LW_N_GATES ? LW_GATE_ENERGY : gate);
    }
}

static gboolean
has_after_moves (const LwWorld *world, int rule_set)
{
  return world->model->rule_sets.items[rule_set].phases[LW_PHASE_AFTER_MOVES].len > 0;
}

static void
run_after_moves (LwWorld *world)
{
  gboolean by_override = FALSE;

  for (guint i = 0; i < world->settings->mind_overrides.len; i++)
    by_override |= has_after_moves (world, world->settings->mind_overrides.items[i].use);

  for (int i = LW_PLAYER + 1; i < (int) world->actors.len; i++)
    {
      const LwActor *actor = &world->actors.items[i];

      if ((by_override || has_after_moves (world, actor->placement->mind))
          && lw_find_gate (actor) == LW_N_GATES)
        decide (world, i, LW_PHASE_AFTER_MOVES);
    }
}

void
lw_clock_advance (LwWorld *world, int player_actions)
{
  int round_time = world->actors.items[LW_PLAYER].speed;

  world->time_owed += player_actions * LW_ACTION_ENERGY;
  for (; world->time_owed >= round_time; world->time_owed -= round_time)
    if (world->settings->clock == LW_CLOCK_FRACTION)
      run_fraction_round (world);
    else
      run_energy_round (world);
  run_after_moves (world);
}

#include "core/sim/lw-combat.h"

#include "core/mind/lw-footprint.h"
#include "core/sim/lw-health.h"
#include "core/sim/lw-nature.h"

static void
resolve_dice_blow (LwWorld *world, LwBlow blow)
{
  const LwSettings *settings = world->settings;
  const LwActor *attacker = &world->actors.items[blow.attacker];
  const LwActor *victim = &world->actors.items[blow.victim];
  gboolean critical = blow.attacker == LW_PLAYER
                      && lw_dice_percent (&blow.dice, settings->critical_chance);
  int force = critical ? lw_dice_sum (&blow.dice, settings->critical_dice, attacker->strength)
                       : lw_dice_bell (&blow.dice, attacker->strength);
  int damage = force + attacker->body->strength_bonus
               - lw_dice_bell (&blow.dice, victim->body->armor) - victim->body->armor_bonus;

  /* The player's blow always tells, but only a real hit can kill. */
  if (blow.attacker == LW_PLAYER && damage < settings->glancing_damage)
    damage = critical ? settings->glancing_damage : MIN (settings->glancing_damage, victim->hp - 1);
  lw_hurt (world, blow.victim, damage,
           (LwHarm){ blow.attacker, critical ? LW_CAUSE_CRITICAL_BLOW : LW_CAUSE_BLOW, -1 });
}

void
lw_resolve_blow (LwWorld *world, LwBlow blow)
{
  const LwActor *attacker = &world->actors.items[blow.attacker];
  const LwActor *victim = &world->actors.items[blow.victim];
  LwHarm harm = { blow.attacker, LW_CAUSE_BLOW, -1 };
  int hp_before = victim->hp;

  if (world->settings->combat == LW_COMBAT_DICE)
    resolve_dice_blow (world, blow);
  else
    lw_hurt (world, blow.victim, attacker->strength, harm);

  if (attacker->body->inflicts >= 0 && victim->hp > 0 && victim->hp < hp_before)
    lw_give_status (world, blow.victim, attacker->body->inflicts, attacker->body->inflict_turns,
                    harm);
}

void
lw_resolve_shot (LwWorld *world, LwBlow shot)
{
  int damage = lw_dice_throw (&shot.dice, &world->settings->shot_damage,
                              world->actors.items[shot.attacker].strength);

  lw_hurt (world, shot.victim, damage, (LwHarm){ shot.attacker, LW_CAUSE_SHOT, -1 });
}

void
lw_resolve_queued_blows (LwWorld *world)
{
  for (guint i = 0; i < world->blows->len; i++)
    {
      LwBlow blow = g_array_index (world->blows, LwBlow, i);
      const LwActor *attacker = &world->actors.items[blow.attacker];
      const LwActor *victim = &world->actors.items[blow.victim];

      if (attacker->hp > 0 && victim->hp > 0 && lw_cell_distance (attacker->at, victim->at) == 1)
        lw_resolve_blow (world, blow);
      else
        lw_world_report (world, blow.victim,
                         (LwEvent){ LW_EVENT_BLOW_DROPPED, blow.attacker, LW_CAUSE_BLOW, -1 });
    }
  g_array_set_size (world->blows, 0);
}

static void
touch_with_spell (LwWorld *world, int caster, const LwSpell *spell, int index, LwDice dice)
{
  LwActor *victim = &world->actors.items[index];
  LwHarm harm = { caster, LW_CAUSE_SPELL, spell->def.symbol };
  int damage = lw_dice_throw (&dice, &spell->damage, world->actors.items[caster].strength);

  if (spell->less_armor_bonus)
    damage -= victim->body->armor_bonus;
  if (lw_dice_spec_can_hurt (&spell->damage))
    damage = lw_hurt (world, index, damage, harm);
  if (victim->hp == 0)
    return;

  if (damage > 0)
    lw_weaken (world, index, spell->weakens, harm);
  if (spell->inflicts >= 0 && lw_dice_percent (&dice, spell->inflict_chance))
    lw_give_status (world, index, spell->inflicts, spell->turns, harm);
}

/* Each victim has dice of its own, so one more bystander changes nobody else's fate. */
static void
strike_area (LwWorld *world, int caster, const LwSpell *spell, LwCells area, LwDice dice)
{
  for (guint i = 0; i < area.len; i++)
    {
      int victim = lw_crowd_occupant (world->crowd, area.items[i]);

      if (victim != LW_NOBODY)
        touch_with_spell (world, caster, spell, victim,
                          lw_dice_for (dice, world->actors.items[victim].key));
      lw_apply_effect (world, area.items[i], spell->effect, caster);
    }
}

static void
strike_again (LwWorld *world, int caster, const LwSpell *spell, LwCell first_target, LwDice dice)
{
  g_autoptr (GArray) cells = lw_cell_array_new ();
  LwCell target;

  lw_grid_list_blast (world->land->grid, first_target, spell->spread, cells);
  target = g_array_index (cells, LwCell, lw_dice_roll (&dice, (int) cells->len) - 1);

  g_array_set_size (cells, 0);
  lw_footprint_list (world->land->grid, spell, world->actors.items[caster].at, target, cells);
  strike_area (world, caster, spell, lw_cells_of (cells), dice);
}

void
lw_resolve_spell (LwWorld *world, int caster, const LwDeed *deed, LwDice dice)
{
  const LwSpell *spell = &world->model->spells.items[deed->action.spell];

  if (!world->settings->casting_is_free)
    world->actors.items[caster].magic -= spell->cost;

  strike_area (world, caster, spell, deed->area, dice);
  if (lw_dice_percent (&dice, spell->repeat_chance))
    strike_again (world, caster, spell, deed->action.at, dice);
}

#include "core/sim/lw-player.h"

#include "core/mind/lw-proposal.h"
#include "core/model/lw-ways.h"
#include "core/sim/lw-act.h"
#include "core/sim/lw-autoplay.h"
#include "core/sim/lw-clock.h"
#include "core/sim/lw-combat.h"
#include "core/sim/lw-health.h"
#include "core/sim/lw-items.h"

static const LwReason possible = { LW_REASON_NONE };

static LwReason
plan_step (LwWorld *world, const LwActor *player, const LwInput *input, LwAction *action)
{
  LwDice dice = lw_world_dice (world, player, LW_DICE_ROLL);
  LwCell step = lw_actor_has (player, LW_STATUS_CONFUSED) ? lw_stagger_step (lw_dice_next (&dice))
                                                          : lw_direction_steps[input->direction];

  *action = (LwAction){ LW_ACTION_STEP, lw_cell_add (player->at, step) };
  return possible;
}

/* The nearest foe that the player can see and has a clear line to; ties go in reading order. */
static LwCell
find_nearest_foe (LwWorld *world, const LwActor *player, int range)
{
  GArray *foes = g_array_set_size (world->nearby, 0);
  LwCell nearest = LW_NO_CELL;

  lw_crowd_list (world->crowd, LW_SIDE_MONSTERS, player->at, range, foes);
  for (guint i = 0; i < foes->len; i++)
    {
      const LwActor *foe = &world->actors.items[g_array_index (foes, int, i)];

      if (!lw_actor_is_unseen (foe) && lw_view_contains (world->view, foe->at)
          && lw_grid_shot_is_clear (world->land->grid, player->at, foe->at)
          && (!lw_cell_is_set (nearest)
              || lw_cell_distance (player->at, foe->at) < lw_cell_distance (player->at, nearest)))
        nearest = foe->at;
    }
  return nearest;
}

static LwReason
aim (LwWorld *world, const LwActor *player, const LwInput *input, int range, LwCell *at)
{
  const LwGrid *grid = world->land->grid;
  int target = input->target != NULL ? lw_model_find_actor (world->model, input->target)
                                     : LW_NOBODY;
  LwCell obstacle;

  if (input->target != NULL)
    *at = target != LW_NOBODY && world->actors.items[target].hp > 0 ? world->actors.items[target].at
                                                                    : LW_NO_CELL;
  else
    *at = input->has_cell ? input->at : find_nearest_foe (world, player, range);

  if (!lw_grid_contains (grid, *at))
    return (LwReason){ LW_REASON_NO_TARGET, .limit = range };
  if (lw_cell_distance (player->at, *at) > range)
    return (LwReason){ LW_REASON_CELL_OUT_OF_RANGE, *at,
                       .value = lw_cell_distance (player->at, *at), .limit = range };

  obstacle = lw_grid_line_obstacle (grid, player->at, *at, LW_GRID_STOPS_SHOTS);
  if (lw_cell_is_set (obstacle))
    return (LwReason){ LW_REASON_AIM_BLOCKED, obstacle,
                       .name = lw_land_terrain_at (world->land, obstacle)->def.symbol };
  return possible;
}

static LwReason
plan_shot (LwWorld *world, const LwActor *player, const LwInput *input, LwAction *action)
{
  LwReason reason;

  if (!player->body->launcher)
    return (LwReason){ LW_REASON_NO_LAUNCHER };
  if (lw_actor_is_pinned (player))
    return (LwReason){ LW_REASON_PINNED };

  reason = aim (world, player, input, world->settings->shot_range, &action->at);
  if (reason.code != LW_REASON_NONE)
    return reason;

  *action = (LwAction){ LW_ACTION_SHOOT, action->at, lw_crowd_occupant (world->crowd, action->at) };
  return action->target > LW_PLAYER ? possible : (LwReason){ LW_REASON_NOBODY_THERE, action->at };
}

static LwReason
plan_cast (LwWorld *world, const LwActor *player, const LwInput *input, LwAction *action)
{
  int index = lw_model_find (world->model, LW_KIND_SPELL, input->spell);
  const LwSpell *spell;

  if (!lw_indexes_contain (&player->body->spells, index))
    return (LwReason){ LW_REASON_SPELL_NOT_KNOWN };

  spell = &world->model->spells.items[index];
  if (spell->cost > player->magic)
    return (LwReason){ LW_REASON_TOO_LITTLE_MAGIC, .name = spell->def.symbol,
                       .value = player->magic, .limit = spell->cost };

  *action = (LwAction){ LW_ACTION_CAST, player->at, .spell = index };
  return spell->range > 0 ? aim (world, player, input, spell->range, &action->at) : possible;
}

static gboolean
finds_nothing (LwReasonCode refusal)
{
  return refusal == LW_REASON_NOTHING_TO_OPEN || refusal == LW_REASON_NOTHING_TO_CLOSE
         || refusal == LW_REASON_NOWHERE_TO_HIDE;
}

/* Tries the direction that the input names, or else each in turn, clockwise from north. If all are
 * refused, one that had something to act on gives the more telling reason. */
static LwReason
plan_beside (LwWorld *world, const LwActor *player, const LwInput *input, LwActionType type,
             LwAction *action)
{
  LwReason refusal = possible;

  for (LwDirection d = 0; d < LW_N_DIRECTIONS; d++)
    {
      LwDeed deed = { { type, lw_cell_add (player->at, lw_direction_steps[d]) } };

      if (input->direction != d && input->direction != LW_N_DIRECTIONS)
        continue;
      lw_judge (world, LW_PLAYER, FALSE, &deed);
      *action = deed.action;
      if (deed.outcome != LW_OUTCOME_REFUSED)
        return possible;
      if (refusal.code == LW_REASON_NONE || finds_nothing (refusal.code))
        refusal = deed.refusal;
    }
  return refusal;
}

static LwReason
plan (LwWorld *world, const LwActor *player, const LwInput *input, LwAction *action)
{
  switch (input->type)
    {
    case LW_INPUT_STEP:
      return plan_step (world, player, input, action);
    case LW_INPUT_SHOOT:
      return plan_shot (world, player, input, action);
    case LW_INPUT_CAST:
      return plan_cast (world, player, input, action);
    case LW_INPUT_OPEN:
      return plan_beside (world, player, input, LW_ACTION_OPEN, action);
    case LW_INPUT_CLOSE:
      return plan_beside (world, player, input, LW_ACTION_CLOSE, action);
    case LW_INPUT_HIDE:
      action->type = LW_ACTION_HIDE;
      if (input->direction == LW_N_DIRECTIONS
          && lw_terrain_conceals (lw_land_terrain_at (world->land, player->at), player->body))
        return possible;
      return plan_beside (world, player, input, LW_ACTION_HIDE, action);
    default:
      return possible;
    }
}

/* Confusion turns a mind's steps and blows just as it turns those of an input. */
static void
judge_decision (LwWorld *world, const LwActor *player, LwDeed *deed)
{
  lw_autoplay_decide (world, deed);
  if (lw_actor_has (player, LW_STATUS_CONFUSED)
      && (deed->action.type == LW_ACTION_STEP || deed->action.type == LW_ACTION_STRIKE))
    {
      *deed = (LwDeed){ 0 };
      plan_step (world, player, &(LwInput){ LW_INPUT_STEP }, &deed->action);
    }
  lw_judge (world, LW_PLAYER, FALSE, deed);
}

gboolean
lw_player_judge (LwWorld *world, const LwInput *input, LwDeed *deed)
{
  const LwActor *player = &world->actors.items[LW_PLAYER];

  /* Whatever a sleeper is told, the turn goes by. */
  *deed = (LwDeed){ .action = { LW_ACTION_WAIT, player->at } };
  if (!lw_actor_is_present (player) || lw_find_gate (player) != LW_N_GATES)
    return TRUE;

  /* A mind's mistake costs its turn, as a monster's does. */
  world->autoplay.has_decided = FALSE;
  if (input->type == LW_INPUT_THINK && player->body->mind >= 0)
    {
      judge_decision (world, player, deed);
      return TRUE;
    }

  deed->refusal = plan (world, player, input, &deed->action);
  if (deed->refusal.code != LW_REASON_NONE)
    return FALSE;

  lw_judge (world, LW_PLAYER, FALSE, deed);
  if (deed->outcome == LW_OUTCOME_HIT)
    {
      deed->action.type = LW_ACTION_STRIKE;
      deed->action.target = lw_crowd_occupant (world->crowd, deed->action.at);
    }

  /* A stagger into a wall is not the player's to take back. */
  return deed->outcome != LW_OUTCOME_REFUSED
         || (input->type == LW_INPUT_STEP && lw_actor_has (player, LW_STATUS_CONFUSED));
}

int
lw_player_act (LwWorld *world, const LwDeed *deed)
{
  LwActor *player = &world->actors.items[LW_PLAYER];
  int cost;

  player->had_go = TRUE;
  if (!lw_actor_is_present (player))
    return 1;

  if (lw_find_gate (player) != LW_N_GATES)
    lw_record_gate (world, LW_PLAYER, lw_find_gate (player));
  else if (world->autoplay.has_decided)
    lw_autoplay_commit (world, deed);
  else if (world->recorder != NULL)
    lw_recorder_add (world->recorder,
                     &(LwRecord){ LW_RECORD_INPUT, LW_PLAYER, player->at, .deed = *deed });

  cost = lw_act (world, LW_PLAYER, deed);
  return MAX (cost, 1);
}

static gboolean
moved_or_waited (const LwDeed *deed)
{
  return deed->outcome == LW_OUTCOME_MOVED || deed->outcome == LW_OUTCOME_WAITED;
}

void
lw_player_arrive (LwWorld *world, const LwDeed *deed)
{
  if (moved_or_waited (deed))
    lw_items_act (world, LW_ACTS_ONCE);
  if (deed->outcome == LW_OUTCOME_MOVED)
    lw_items_act (world, LW_ACTS_ON_ENTRY);
}

static void
hit_all_alongside (LwWorld *world)
{
  const LwActor *player = &world->actors.items[LW_PLAYER];
  LwDice dice = lw_world_dice (world, player, LW_DICE_HARM);

  for (int i = LW_PLAYER + 1; i < (int) world->actors.len; i++)
    {
      const LwActor *other = &world->actors.items[i];

      if (other->hp > 0 && other->faction == LW_FACTION_MONSTER
          && lw_cell_distance (player->at, other->at) == 1
          && !lw_grid_across_corner (world->land->grid, player->at, other->at))
        lw_resolve_blow (world, (LwBlow){ LW_PLAYER, i, lw_dice_for (dice, other->key) });
    }
}

void
lw_player_linger (LwWorld *world, const LwDeed *deed)
{
  const LwActor *player = &world->actors.items[LW_PLAYER];

  if (world->settings->auto_attack && moved_or_waited (deed) && lw_actor_is_present (player)
      && lw_find_gate (player) == LW_N_GATES)
    hit_all_alongside (world);
  if (deed->outcome != LW_OUTCOME_HIT)
    {
      lw_items_act (world, LW_ACTS_EACH_TURN);
      lw_items_warn (world);
    }
}

#include "core/sim/lw-player.h"

#include "core/mind/lw-proposal.h"
#include "core/sim/lw-act.h"
#include "core/sim/lw-clock.h"

gboolean
lw_player_judge (LwWorld *world, const LwInput *input, LwDeed *deed)
{
  const LwActor *player = &world->actors.items[LW_PLAYER];
  gboolean staggers = lw_actor_has (player, LW_STATUS_CONFUSED);

  /* Whatever a sleeper is told, the turn goes by. */
  *deed = (LwDeed){ .action = { LW_ACTION_WAIT, player->at } };
  if (input->type == LW_INPUT_WAIT || !lw_actor_is_present (player)
      || lw_find_gate (player) != LW_N_GATES)
    return TRUE;

  if (staggers)
    {
      LwDice dice = lw_world_dice (world, player, LW_DICE_ROLL);

      deed->action = (LwAction){ LW_ACTION_STEP,
                                 lw_cell_add (player->at, lw_stagger_step (lw_dice_next (&dice))) };
    }
  else
    deed->action = (LwAction){ LW_ACTION_STEP,
                               lw_cell_add (player->at, lw_direction_steps[input->direction]) };

  lw_judge (world, LW_PLAYER, FALSE, deed);
  if (deed->outcome == LW_OUTCOME_HIT)
    {
      deed->action.type = LW_ACTION_STRIKE;
      deed->action.target = lw_world_occupant (world, deed->action.at);
    }
  return deed->outcome != LW_OUTCOME_REFUSED || staggers;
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
  else if (world->recorder != NULL)
    lw_recorder_add (world->recorder,
                     &(LwRecord){ LW_RECORD_INPUT, LW_PLAYER, player->at, .deed = *deed });

  cost = lw_act (world, LW_PLAYER, deed);
  return MAX (cost, 1);
}

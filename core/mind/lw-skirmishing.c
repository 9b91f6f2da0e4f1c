/* The primitives of monsters that know no paths: straight at the foe, and hit what is in range. */
#include "core/grid/lw-rays.h"
#include "core/mind/lw-proposal.h"

#define MOST_CANDIDATES 3

/* Fills @steps, best first. Some may be no step at all. */
static int
list_candidates (LwMovement movement, LwCell from, LwCell to, LwCell *steps)
{
  LwCell sign = lw_cell_toward (from, to);
  LwCell across = { sign.x, 0 };
  LwCell along = { 0, sign.y };

  switch (movement)
    {
    case LW_MOVEMENT_ANY:
      steps[0] = sign;
      steps[1] = across;
      steps[2] = along;
      return sign.x != 0 && sign.y != 0 ? MOST_CANDIDATES : 1;
    case LW_MOVEMENT_STRAIGHT:
      steps[0] = ABS (to.x - from.x) >= ABS (to.y - from.y) ? across : along;
      return 1;
    case LW_MOVEMENT_DIAGONAL:
      steps[0] = sign;
      return sign.x != 0 && sign.y != 0;
    case LW_MOVEMENT_HORIZONTAL:
      steps[0] = across;
      return sign.x != 0;
    default:
      return 0;
    }
}

static LwReason
check_step (const LwPercept *percept, LwCell to)
{
  int occupant = lw_crowd_occupant (percept->crowd, to);

  if (occupant != LW_NOBODY)
    return (LwReason){ LW_REASON_OCCUPIED, to, occupant };
  if (lw_land_cost (percept->land, percept->mobility, to) == 0)
    return (LwReason){ LW_REASON_CANNOT_STAND, to,
                       .name = lw_land_terrain_at (percept->land, to)->def.symbol };
  if (lw_grid_across_corner (percept->land->grid, percept->at, to))
    return (LwReason){ LW_REASON_ILLEGAL_DIAGONAL, to };
  return (LwReason){ LW_REASON_NONE };
}

static LwReason
explain_no_foe (const LwPercept *percept)
{
  LwCell obstacle = LW_NO_CELL;

  if (percept->model->settings.awareness == LW_AWARENESS_LINE_OF_SIGHT
      && !percept->values[LW_FIELD_ALLY] && lw_cell_is_set (percept->player_at))
    obstacle = lw_ray_obstacle (percept->land->grid, percept->at, percept->player_at);
  if (!lw_cell_is_set (obstacle))
    return (LwReason){ LW_REASON_NO_FOES };
  return (LwReason){ LW_REASON_SIGHT_BLOCKED, obstacle, LW_PLAYER,
                     lw_land_terrain_at (percept->land, obstacle)->def.symbol };
}

gboolean
lw_primitive_step_toward (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  const LwSighting *foe = percept->foes.items;
  LwCell steps[MOST_CANDIDATES];
  int count;

  if (percept->foes.len == 0)
    return lw_decline (proposal, explain_no_foe (percept));

  count = list_candidates (percept->body->movement, percept->at, foe->at, steps);
  if (count == 0)
    return lw_decline (proposal, (LwReason){ LW_REASON_MOVEMENT_SHAPE, foe->at });

  for (int i = 0; i < count; i++)
    if (check_step (percept, lw_cell_add (percept->at, steps[i])).code == LW_REASON_NONE)
      return lw_fire_step (
          percept, proposal, steps[i],
          (LwReason){ LW_REASON_STEPPING_TOWARD, foe->at, foe->actor, .value = foe->distance });

  proposal->intent.was_blocked = TRUE;
  return lw_decline (proposal, check_step (percept, lw_cell_add (percept->at, steps[0])));
}

gboolean
lw_primitive_attack_in_range (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  int range = MAX (percept->body->attack_range, 1);
  gboolean has_player = !percept->values[LW_FIELD_ALLY] && lw_cell_is_set (percept->player_at);
  LwSighting target = { LW_PLAYER, percept->player_at,
                        lw_cell_distance (percept->at, percept->player_at) };

  if (percept->foes.len > 0
      && (!has_player
          || (target.distance > range && percept->foes.items->distance < target.distance)))
    target = percept->foes.items[0];
  else if (!has_player)
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_FOES });

  if (target.distance > range)
    return lw_decline (proposal, (LwReason){ LW_REASON_OUT_OF_RANGE, .who = target.actor,
                                             .value = target.distance, .limit = range });
  return lw_fire (proposal, (LwAction){ LW_ACTION_ATTACK, target.at, target.actor },
                  (LwReason){ LW_REASON_IN_RANGE, .who = target.actor, .value = target.distance,
                              .limit = range });
}

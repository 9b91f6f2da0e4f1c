/* The primitives that hurt a foe. One that finds no target gives the nearest foe's reason. */
#include "core/mind/lw-footprint.h"
#include "core/mind/lw-proposal.h"

static LwReason
check_reach (const LwPercept *percept, const LwSighting *foe, int range, gboolean needs_line)
{
  const LwGrid *grid = percept->land->grid;
  LwCell obstacle;

  if (foe->distance > range)
    return (LwReason){ LW_REASON_OUT_OF_RANGE, .who = foe->actor, .value = foe->distance,
                       .limit = range };
  if (lw_grid_across_corner (grid, percept->at, foe->at))
    return (LwReason){ LW_REASON_ACROSS_CORNER, foe->at, foe->actor };

  obstacle = needs_line ? lw_grid_line_obstacle (grid, percept->at, foe->at, LW_GRID_STOPS_SHOTS)
                        : LW_NO_CELL;
  if (lw_cell_is_set (obstacle))
    return (LwReason){ LW_REASON_LINE_BLOCKED, obstacle, foe->actor,
                       lw_land_terrain_at (percept->land, obstacle)->def.symbol };
  return (LwReason){ LW_REASON_NONE };
}

/* The first foe in reach of a shot, or of @spell if it is not NULL. */
static const LwSighting *
find_target (const LwPercept *percept, int range, const LwSpell *spell, LwProposal *proposal)
{
  gboolean spares_player = spell != NULL && percept->values[LW_FIELD_ALLY]
                           && lw_cell_is_set (percept->player_at);

  proposal->reason = (LwReason){ LW_REASON_NO_FOES };
  for (guint i = 0; i < percept->foes.len; i++)
    {
      const LwSighting *foe = &percept->foes.items[i];
      LwReason reason = check_reach (percept, foe, range,
                                     spell == NULL || spell->footprint == LW_FOOTPRINT_LINE);

      if (reason.code == LW_REASON_NONE && spares_player
          && lw_footprint_may_cover (percept->land->grid, spell, percept->at, foe->at,
                                     percept->player_at))
        reason = (LwReason){ LW_REASON_WOULD_HIT_PLAYER, percept->player_at, foe->actor,
                             spell->def.symbol };
      if (reason.code == LW_REASON_NONE)
        return foe;
      if (i == 0)
        proposal->reason = reason;
      if (reason.code == LW_REASON_OUT_OF_RANGE)
        break;
    }
  return NULL;
}

gboolean
lw_primitive_cast (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  const LwSighting *foe;
  const LwSpell *spell;
  int index;

  if (percept->spellset.len == 0)
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_SPELLS });

  index = percept->spellset.items[percept->values[LW_FIELD_ROLL] % percept->spellset.len];
  spell = &percept->model->spells.items[index];
  if (!spell->attack || spell->range == 0)
    return lw_decline (proposal, (LwReason){ LW_REASON_NOT_AN_ATTACK, .name = spell->def.symbol });

  foe = find_target (percept, spell->range, spell, proposal);
  return foe != NULL
         && lw_fire (proposal, (LwAction){ LW_ACTION_CAST, foe->at, .spell = index },
                     (LwReason){ LW_REASON_SPELL_IN_RANGE, .who = foe->actor,
                                 .name = spell->def.symbol, .value = foe->distance,
                                 .limit = spell->range });
}

gboolean
lw_primitive_shoot (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  int range = percept->model->settings.shot_range;
  const LwSighting *foe;

  if (!percept->values[LW_FIELD_LAUNCHER])
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_LAUNCHER });
  if (percept->values[LW_FIELD_PINNED])
    return lw_decline (proposal, (LwReason){ LW_REASON_PINNED });

  foe = find_target (percept, range, NULL, proposal);
  return foe != NULL
         && lw_fire (proposal, (LwAction){ LW_ACTION_SHOOT, foe->at, foe->actor },
                     (LwReason){ LW_REASON_CLEAR_SHOT, .who = foe->actor, .value = foe->distance,
                                 .limit = range });
}

gboolean
lw_primitive_strike (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  const LwSighting *foes = percept->foes.items;
  const LwSighting *target = NULL;

  if (percept->foes.len == 0)
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_FOES });
  if (foes[0].distance > 1)
    return lw_decline (proposal,
                       (LwReason){ LW_REASON_NO_FOE_ALONGSIDE, .value = foes[0].distance });

  for (guint i = 0; i < percept->foes.len && foes[i].distance == 1; i++)
    if ((target == NULL || foes[i].actor == LW_PLAYER)
        && !lw_grid_across_corner (percept->land->grid, percept->at, foes[i].at))
      target = &foes[i];
  if (target == NULL)
    return lw_decline (proposal, (LwReason){ LW_REASON_ACROSS_CORNER, foes[0].at, foes[0].actor });

  return lw_fire (proposal, (LwAction){ LW_ACTION_STRIKE, target->at, target->actor },
                  (LwReason){ LW_REASON_FOE_ALONGSIDE, target->at, target->actor });
}

/* The primitives that move without weighing terrain: by a breadth-first walk, or blindly. */
#include "core/mind/lw-proposal.h"

static gboolean
walk (const LwPercept *percept, int who, LwCell target, int distance, LwProposal *proposal)
{
  LwLand *land = percept->land;

  if (!land->caches)
    lw_walker_forget (land->walker);
  if (!lw_walker_find (land->walker, &percept->mobility->legs, percept->at,
                       (LwWalkGoal){ target, distance }, land->path))
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_PATH, target });
  return lw_fire_along_path (
      percept, proposal,
      (LwReason){ LW_REASON_WALK_FOUND, target, who, .value = (int) land->path->len });
}

gboolean
lw_primitive_close_in (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  const LwSighting *foe = percept->foes.items;

  if (percept->foes.len == 0)
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_FOES });
  if (lw_land_cost (percept->land, percept->mobility, foe->at) == 0)
    return lw_decline (proposal,
                       (LwReason){ LW_REASON_FOE_OUT_OF_ELEMENT, foe->at, foe->actor,
                                   lw_land_terrain_at (percept->land, foe->at)->def.symbol });
  return walk (percept, foe->actor, foe->at, 0, proposal);
}

gboolean
lw_primitive_heel (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  if (!lw_cell_is_set (percept->player_at))
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_PLAYER });
  if (lw_cell_distance (percept->at, percept->player_at) <= 1)
    return lw_decline (proposal, (LwReason){ LW_REASON_AT_HEEL });
  return walk (percept, LW_PLAYER, percept->player_at, 1, proposal);
}

gboolean
lw_primitive_flee (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  for (guint i = 0; i < percept->foes.len; i++)
    if (percept->foes.items[i].actor == LW_PLAYER)
      return lw_fire_step (percept, proposal, lw_cell_toward (percept->player_at, percept->at),
                           (LwReason){ LW_REASON_AWAY_FROM, percept->player_at, LW_PLAYER });
  return lw_decline (proposal, (LwReason){ LW_REASON_PLAYER_NOT_A_FOE });
}

LwCell
lw_stagger_step (guint32 roll)
{
  static const LwDirection directions[] = { LW_EAST, LW_WEST, LW_SOUTH, LW_NORTH };

  return lw_direction_steps[directions[roll % G_N_ELEMENTS (directions)]];
}

gboolean
lw_primitive_stagger (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  return lw_fire_step (percept, proposal, lw_stagger_step (percept->values[LW_FIELD_ROLL]),
                       (LwReason){ LW_REASON_ROLLED });
}

gboolean
lw_primitive_beeline (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  LwCell target = lw_value_to_cell (percept->values[LW_FIELD_AGGRAVATED]);
  GArray *path = percept->land->path;

  if (!lw_cell_is_set (target))
    return lw_decline (proposal, (LwReason){ LW_REASON_NOT_AGGRAVATED });
  if (lw_cell_equal (target, percept->at))
    return lw_fire (proposal, (LwAction){ LW_ACTION_WAIT, percept->at },
                    (LwReason){ LW_REASON_ARRIVED, target });

  g_array_set_size (path, 0);
  for (LwCell cell = percept->at; !lw_cell_equal (cell, target);)
    {
      cell = lw_cell_add (cell, lw_cell_toward (cell, target));
      g_array_append_val (path, cell);
    }
  return lw_fire_along_path (percept, proposal,
                             (LwReason){ LW_REASON_HEADING_FOR, target, .value = (int) path->len });
}

gboolean
lw_primitive_wait (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  return lw_fire (proposal, (LwAction){ LW_ACTION_WAIT, percept->at },
                  (LwReason){ LW_REASON_NONE });
}

/* The primitives that find a foe, and tell friends. */
#include "core/mind/lw-exploring.h"
#include "core/mind/lw-travel.h"

static gboolean
approach_last_seen (const LwPercept *percept, LwProposal *proposal)
{
  const LwMemory *memory = percept->memory;

  if (!lw_cell_is_set (memory->last_seen))
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_MEMORY });
  if (memory->investigated
      || lw_has_arrived (percept->land, percept->crowd, percept->actor, percept->at,
                         memory->last_seen))
    return lw_decline (proposal, (LwReason){ LW_REASON_INVESTIGATED, memory->last_seen });
  return lw_travel (percept, memory->last_seen, (LwReason){ LW_REASON_TO_LAST_SEEN }, proposal);
}

gboolean
lw_primitive_approach (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  LwCell home = percept->placement->at;

  if (rule->to == LW_GOAL_STAIRS)
    return lw_approach_stairs (percept, proposal);
  if (rule->to == LW_GOAL_HEALING)
    return lw_approach_healing (percept, proposal);
  if (rule->to == LW_GOAL_LAST_SEEN)
    return approach_last_seen (percept, proposal);
  if (rule->to == LW_GOAL_HOME
      && lw_has_arrived (percept->land, percept->crowd, percept->actor, percept->at, home))
    return lw_decline (proposal, (LwReason){ LW_REASON_AT_HOME, home });
  if (rule->to == LW_GOAL_HOME)
    return lw_travel (percept, home, (LwReason){ LW_REASON_TO_HOME }, proposal);

  if (percept->foes.len == 0)
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_FOES });
  return lw_travel (percept, percept->foes.items->at,
                    (LwReason){ LW_REASON_TO_FOE, .who = percept->foes.items->actor }, proposal);
}

gboolean
lw_primitive_shout (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  const LwSighting *foe = percept->foes.items;
  int range = percept->model->settings.shout_range;
  int n_friends;

  if (percept->foes.len == 0)
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_FOES });
  if (percept->memory->alerted)
    return lw_decline (proposal, (LwReason){ LW_REASON_ALREADY_ALERTED });

  n_friends = lw_crowd_count (percept->crowd, percept->crowd->actors[percept->actor].side,
                              percept->at, range)
              - 1;
  if (n_friends == 0)
    return lw_decline (proposal, (LwReason){ LW_REASON_NOBODY_TO_HEAR, .limit = range });
  return lw_fire (
      proposal, (LwAction){ LW_ACTION_SHOUT, foe->at },
      (LwReason){ LW_REASON_SHOUTING, foe->at, foe->actor, .value = n_friends, .limit = range });
}

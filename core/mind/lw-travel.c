#include "core/mind/lw-travel.h"

gboolean
lw_friend_is_on (const LwPercept *percept, LwCell cell)
{
  return lw_crowd_side_at (percept->crowd, cell) == percept->crowd->actors[percept->actor].side
         && !lw_cell_equal (cell, percept->at);
}

gboolean
lw_has_arrived (const LwLand *land, const LwCrowd *crowd, int actor, LwCell at, LwCell goal)
{
  const LwPresence *self = &crowd->actors[actor];

  if (lw_cell_distance (at, goal) != 1)
    return lw_cell_equal (at, goal);
  return lw_crowd_side_at (crowd, goal) == self->side
         || lw_land_cost (land, self->mobility, goal) == 0;
}

gboolean
lw_find_quarry (const LwPercept *percept, LwSighting *quarry)
{
  const LwMemory *memory = percept->memory;

  if (percept->foes.len > 0)
    *quarry = percept->foes.items[0];
  else
    *quarry = (LwSighting){ memory->last_foe, memory->last_seen,
                            lw_cell_distance (percept->at, memory->last_seen) };
  return lw_cell_is_set (quarry->at);
}

/* A foe that it cannot perceive is no obstacle to its plans: it finds out by walking into them. */
static guint
steps_without_friends (const LwPercept *percept)
{
  const LwCrowd *crowd = percept->crowd;
  const guint8 *here = &crowd->sides[lw_grid_index (crowd->grid, percept->at)];
  guint steps = 0;

  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    steps |= (here[crowd->grid->offsets[d]] != *here) << d;
  return steps;
}

static guint
steps_by_swapping (const LwPercept *percept, guint blocked)
{
  guint steps = 0;

  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    if ((blocked & 1 << d)
        && lw_crowd_will_swap (
            percept->crowd, percept->actor, percept->at,
            lw_crowd_occupant (percept->crowd, lw_cell_add (percept->at, lw_direction_steps[d]))))
      steps |= 1 << d;
  return steps;
}

gboolean
lw_travel (const LwPercept *percept, LwCell goal, LwReason reason, LwProposal *proposal)
{
  GArray *path = percept->land->path;
  LwHand hand = percept->placement->hand;
  LwField *field;
  guint best, free_steps, steps;
  LwCell next;

  if (percept->values[LW_FIELD_PINNED])
    return lw_decline (proposal, (LwReason){ LW_REASON_PINNED });

  field = lw_atlas_field (percept->land->atlas, percept->mobility, goal);
  best = lw_field_best_steps (field, percept->at);
  if (best == 0)
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_PATH, goal });

  free_steps = steps_without_friends (percept);
  steps = best & free_steps;
  if (steps == 0)
    steps = steps_by_swapping (percept, best);
  if (steps == 0)
    steps = lw_field_closer_steps (field, percept->at, free_steps);
  next = lw_cell_add (
      percept->at,
      lw_direction_steps[lw_hand_pick (hand, steps != 0 ? steps : best, percept->at, goal)]);

  if (proposal->path_limit > 0)
    {
      g_array_set_size (path, 1);
      g_array_index (path, LwCell, 0) = next;
      lw_field_follow (field, next, hand, proposal->path_limit, path);
      proposal->path = lw_cells_of (path);
    }

  if (steps == 0)
    {
      proposal->intent.wants = next;
      return lw_fire (
          proposal, (LwAction){ LW_ACTION_WAIT, percept->at },
          (LwReason){ LW_REASON_QUEUED, next, lw_crowd_occupant (percept->crowd, next) });
    }
  reason.at = goal;
  reason.value =
      (int) lw_field_approach (field, next)
      + (lw_cell_equal (next, goal) ? 1 : lw_land_cost (percept->land, percept->mobility, next));
  return lw_fire (proposal, (LwAction){ LW_ACTION_STEP, next }, reason);
}

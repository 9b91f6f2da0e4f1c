/* The primitive by which one who has nothing to do lets a friend past. */
#include "core/mind/lw-travel.h"

static int
find_waiting_friend (const LwPercept *percept, LwCell *at)
{
  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    {
      *at = lw_cell_add (percept->at, lw_direction_steps[d]);
      if (lw_friend_is_on (percept, *at)
          && lw_cell_equal (percept->crowd->actors[lw_crowd_occupant (percept->crowd, *at)].wants,
                            percept->at))
        return lw_crowd_occupant (percept->crowd, *at);
    }
  return LW_NOBODY;
}

gboolean
lw_make_way (const LwPercept *percept, const LwEscape *escape, LwProposal *proposal)
{
  const LwGrid *grid = percept->land->grid;
  guint exits = grid->exits[lw_grid_index (grid, percept->at)] & percept->mobility->legs.directions;
  LwCell friend_at;
  int friend = find_waiting_friend (percept, &friend_at);

  if (friend == LW_NOBODY)
    return lw_decline (proposal, (LwReason){ LW_REASON_NOT_IN_THE_WAY });
  if (percept->values[LW_FIELD_PINNED])
    return lw_decline (proposal, (LwReason){ LW_REASON_PINNED });

  /* Trading places comes first, since in a passage a step aside only leads on ahead. */
  for (int i = 0; i < LW_N_DIRECTIONS; i++)
    {
      int d = ((int) lw_direction_of (lw_cell_subtract (friend_at, percept->at)) + i)
              % LW_N_DIRECTIONS;
      LwCell cell = lw_cell_add (percept->at, lw_direction_steps[d]);

      if ((exits & 1 << d) && lw_land_cost (percept->land, percept->mobility, cell) != 0
          && (escape == NULL || lw_escape_at (escape, cell).cost == 0)
          && (i == 0 || lw_crowd_occupant (percept->crowd, cell) == LW_NOBODY))
        return lw_fire_step (percept, proposal, lw_direction_steps[d],
                             (LwReason){ LW_REASON_MAKING_WAY, friend_at, friend });
    }
  return lw_decline (proposal, (LwReason){ LW_REASON_NO_ROOM, .who = friend });
}

gboolean
lw_primitive_make_way (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  return lw_make_way (percept, NULL, proposal);
}

#include "core/mind/lw-patrolling.h"

#include "core/grid/lw-rounds.h"
#include "core/mind/lw-travel.h"

static gboolean
can_reach (LwLand *land, const LwMobility *mobility, LwCell from, LwCell goal)
{
  return lw_land_cost (land, mobility, goal) != 0
         && (lw_cell_equal (from, goal)
             || lw_field_best_steps (lw_atlas_field (land->atlas, mobility, goal), from) != 0);
}

LwPatrol
lw_patrol_advance (LwLand *land, const LwPlacement *placement, LwCell at, LwPatrol patrol)
{
  const LwMobility *mobility = lw_land_get_mobility (land, placement);
  const LwCells *waypoints = &placement->waypoints;
  int first = lw_cell_is_set (patrol.target) ? patrol.place + 1 : 0;
  LwPost post;

  for (int i = 0; i < (int) waypoints->len; i++)
    {
      int place = (first + i) % (int) waypoints->len;

      if (can_reach (land, mobility, at, waypoints->items[place]))
        return (LwPatrol){ waypoints->items[place], place };
    }
  if (waypoints->len > 0)
    return (LwPatrol){ LW_NO_CELL };

  if (lw_cell_is_set (patrol.target) && can_reach (land, mobility, at, patrol.target))
    post = lw_rounds_next (land->grid, &mobility->legs, (LwPost){ patrol.target, patrol.place },
                           placement->hand);
  else
    post = lw_rounds_begin (land->grid, &mobility->legs, at, placement->hand);
  return (LwPatrol){ post.at, (int) post.heading };
}

/* A friend on a waypoint need not hold it up. One in a passage must be waited for, or the patrol
 * would pass through in its head and lose its way. */
static gboolean
is_done_with (const LwPercept *percept, LwCell target)
{
  if (!lw_cell_is_set (target)
      || !can_reach (percept->land, percept->mobility, percept->at, target))
    return TRUE;
  if (percept->placement->waypoints.len == 0)
    return lw_cell_equal (percept->at, target);
  return lw_has_arrived (percept->land, percept->crowd, percept->actor, percept->at, target);
}

gboolean
lw_primitive_patrol (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  const LwPlacement *placement = percept->placement;
  LwPatrol *patrol = &proposal->intent.patrol;

  for (guint tries = MAX (placement->waypoints.len, 1); is_done_with (percept, patrol->target);
       tries--)
    {
      if (tries > 0)
        *patrol = lw_patrol_advance (percept->land, placement, percept->at, *patrol);
      if (tries == 0 || !lw_cell_is_set (patrol->target))
        return lw_decline (proposal, (LwReason){ LW_REASON_NO_ROUTE });
    }
  return lw_travel (
      percept, patrol->target,
      (LwReason){ placement->waypoints.len > 0 ? LW_REASON_TO_WAYPOINT : LW_REASON_ON_ROUNDS,
                  .limit = placement->waypoints.len > 0 ? patrol->place + 1 : 0 },
      proposal);
}

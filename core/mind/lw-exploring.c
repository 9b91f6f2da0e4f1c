/* The errands of a player who plays by a mind: to the stairs, to what heals, and to the unseen. */
#include "core/mind/lw-exploring.h"

#include "core/model/lw-ways.h"

typedef gboolean (*IsGoalFunc) (const LwPercept *percept, LwCell cell);

typedef struct
{
  const LwPercept *percept;
  IsGoalFunc is_goal;
  int cost;
} Errand;

/* It keeps off stairs that it is not bound for, and out of harm. */
static LwSeekAnswer
visit (LwCell cell, int cost, gpointer user_data)
{
  Errand *errand = user_data;
  const LwPercept *percept = errand->percept;
  const LwTerrain *terrain = lw_land_terrain_at (percept->land, cell);

  if (cost == 0)
    return LW_SEEK_PASS;
  if (lw_dice_spec_can_hurt (&terrain->damage)
      && !lw_monster_has_any (percept->body, &terrain->spares))
    return LW_SEEK_AVOID;

  errand->cost = cost;
  if (errand->is_goal (percept, cell))
    return LW_SEEK_STOP;
  return terrain->stairs ? LW_SEEK_AVOID : LW_SEEK_PASS;
}

static gboolean
run_errand (const LwPercept *percept, IsGoalFunc is_goal, LwReasonCode going, LwReasonCode failing,
            LwProposal *proposal)
{
  LwLand *land = percept->land;
  Errand errand = { percept, is_goal };
  LwCell goal;

  if (percept->values[LW_FIELD_PINNED])
    return lw_decline (proposal, (LwReason){ LW_REASON_PINNED });

  goal = lw_seek (land->seeker, &percept->mobility->legs, percept->at, G_MAXINT / 2, visit,
                  &errand);
  if (!lw_cell_is_set (goal))
    return lw_decline (proposal, (LwReason){ failing });

  lw_seeker_get_path (land->seeker, goal, land->path);
  return lw_fire_along_path (percept, proposal, (LwReason){ going, goal, .value = errand.cost });
}

static gboolean
is_stairs (const LwPercept *percept, LwCell cell)
{
  return lw_land_terrain_at (percept->land, cell)->stairs;
}

static guint8
knowledge_of (const LwPercept *percept, LwCell cell)
{
  return percept->knowledge[lw_grid_index (percept->land->grid, cell)];
}

static gboolean
holds_remedy (const LwPercept *percept, LwCell cell)
{
  return knowledge_of (percept, cell) == (LW_KNOWN_SEEN | LW_KNOWN_REMEDY);
}

static gboolean
is_unseen (const LwPercept *percept, LwCell cell)
{
  return !(knowledge_of (percept, cell) & LW_KNOWN_SEEN) && !is_stairs (percept, cell);
}

gboolean
lw_approach_stairs (const LwPercept *percept, LwProposal *proposal)
{
  return run_errand (percept, is_stairs, LW_REASON_TO_STAIRS, LW_REASON_NO_STAIRS, proposal);
}

gboolean
lw_approach_healing (const LwPercept *percept, LwProposal *proposal)
{
  if (percept->knowledge == NULL)
    return lw_decline (proposal, (LwReason){ LW_REASON_PLAYER_ONLY });
  return run_errand (percept, holds_remedy, LW_REASON_TO_HEALING, LW_REASON_NO_HEALING, proposal);
}

gboolean
lw_primitive_explore (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  if (percept->knowledge == NULL)
    return lw_decline (proposal, (LwReason){ LW_REASON_PLAYER_ONLY });
  return run_errand (percept, is_unseen, LW_REASON_TO_UNSEEN, LW_REASON_ALL_SEEN, proposal);
}

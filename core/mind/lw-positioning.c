/* The primitives that look for a good place to stand. */
#include "core/grid/lw-sight.h"
#include "core/mind/lw-travel.h"
#include "core/model/lw-ways.h"

typedef struct
{
  const LwPercept *percept;
  LwSighting quarry;
  int nearest, farthest;
} Band;

static LwCell
seek (const LwPercept *percept, int limit, LwSeekFunc visit, gconstpointer user_data)
{
  return lw_seek (percept->land->seeker, &percept->mobility->legs, percept->at, limit, visit,
                  (gpointer) user_data);
}

static LwSeekAnswer
find_clear_shot (LwCell cell, int cost, gpointer user_data)
{
  const Band *band = user_data;
  const LwGrid *grid = band->percept->land->grid;
  LwCell target = band->quarry.at;
  int distance = lw_cell_distance (cell, target);

  if (distance == 0)
    return LW_SEEK_AVOID;
  if (distance < band->nearest || distance > band->farthest
      || lw_friend_is_on (band->percept, cell))
    return LW_SEEK_PASS;
  return lw_grid_shot_is_clear (grid, cell, target) && lw_sight_is_clear (grid, cell, target)
                 && !lw_grid_across_corner (grid, cell, target)
             ? LW_SEEK_STOP
             : LW_SEEK_PASS;
}

/* As far as its launcher or its spells reach; for one with neither, as far as a launcher would. */
static int
own_reach (const LwPercept *percept)
{
  LwValue reach = MAX (percept->values[LW_FIELD_SHOT_RANGE], percept->values[LW_FIELD_SPELL_RANGE]);

  return reach != LW_ABSENT ? (int) reach : percept->model->settings.shot_range;
}

gboolean
lw_primitive_take_aim (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  Band band = { percept, .nearest = rule->nearest,
                .farthest = rule->farthest > 0 ? rule->farthest : own_reach (percept) };
  LwCell place;

  if (!lw_find_quarry (percept, &band.quarry))
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_FOES });

  place = seek (percept, percept->model->settings.seek_range, find_clear_shot, &band);
  if (!lw_cell_is_set (place))
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_AIM, band.quarry.at,
                                             .value = band.nearest, .limit = band.farthest });
  if (lw_cell_equal (place, percept->at))
    return lw_decline (proposal, (LwReason){ LW_REASON_IN_POSITION, band.quarry.at,
                                             .value = band.quarry.distance });
  return lw_travel (
      percept, place,
      (LwReason){ percept->foes.len > 0 ? LW_REASON_TO_AIM : LW_REASON_TO_AIM_AT_MEMORY,
                  .who = band.quarry.actor },
      proposal);
}

static LwSeekAnswer
find_room (LwCell cell, int cost, gpointer user_data)
{
  const Band *band = user_data;
  int distance = lw_cell_distance (cell, band->quarry.at);

  if (distance < band->quarry.distance || lw_friend_is_on (band->percept, cell))
    return LW_SEEK_AVOID;
  return distance > band->quarry.distance ? LW_SEEK_STOP : LW_SEEK_PASS;
}

gboolean
lw_primitive_keep_distance (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  Band band = { percept };
  LwCell place;

  if (percept->foes.len == 0)
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_FOES });

  band.quarry = percept->foes.items[0];
  if (band.quarry.distance >= rule->nearest)
    return lw_decline (proposal,
                       (LwReason){ LW_REASON_FAR_ENOUGH, .who = band.quarry.actor,
                                   .value = band.quarry.distance, .limit = rule->nearest });
  if (percept->values[LW_FIELD_PINNED])
    return lw_decline (proposal, (LwReason){ LW_REASON_PINNED });

  /* The nearest cell that is farther off, by a way that never leads nearer. */
  place = seek (percept, percept->model->settings.seek_range, find_room, &band);
  if (!lw_cell_is_set (place))
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_ROOM, .who = band.quarry.actor });

  lw_seeker_get_path (percept->land->seeker, place, percept->land->path);
  return lw_fire_along_path (percept, proposal,
                             (LwReason){ LW_REASON_BACKING_OFF, .who = band.quarry.actor,
                                         .value = band.quarry.distance, .limit = rule->nearest });
}

static LwSeekAnswer
find_cover (LwCell cell, int cost, gpointer user_data)
{
  const LwPercept *percept = user_data;

  return lw_terrain_conceals (lw_land_terrain_at (percept->land, cell), percept->body)
                 && (cost == 0 || lw_crowd_occupant (percept->crowd, cell) == LW_NOBODY)
             ? LW_SEEK_STOP
             : LW_SEEK_PASS;
}

gboolean
lw_primitive_hide (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  int range = percept->model->settings.seek_range;
  LwCell place;
  int name;

  if (percept->values[LW_FIELD_HIDDEN])
    return lw_decline (proposal, (LwReason){ LW_REASON_ALREADY_HIDDEN });

  place = seek (percept, range, find_cover, percept);
  if (!lw_cell_is_set (place))
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_COVER, .limit = range });

  name = lw_land_terrain_at (percept->land, place)->def.symbol;
  if (lw_cell_equal (place, percept->at))
    return lw_fire (proposal, (LwAction){ LW_ACTION_HIDE, place },
                    (LwReason){ LW_REASON_GOING_UNDER, .name = name });
  return lw_travel (percept, place, (LwReason){ LW_REASON_TO_COVER, .name = name }, proposal);
}

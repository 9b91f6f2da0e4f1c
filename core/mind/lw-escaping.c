/* The primitive `escape`.
 *
 * The escape field leads to the nearest safe cell, which serves against a foe who stands still. A
 * foe who gives chase corners it there if that cell is in a pocket. So the rule first looks over
 * all the ground that it would reach before the foe, and makes for the best refuge: a loop to run
 * round, else open ground far off, else the safest cell. Only without one does it follow the field.
 */
#include "core/mind/lw-travel.h"

/* Ground this many times the safe distance from the foe counts as a clean getaway. */
#define HORIZON 3

typedef struct
{
  LwCell at;
  guint32 threat;
} Refuge;

typedef struct
{
  const LwPercept *percept;
  LwSighting foe;
  LwField *threat;
  double own_speed, foe_speed;
  guint32 safe_threat, horizon;
  gboolean is_chased;
  Refuge safest;
  Refuge loop;
} Flight;

static LwSeekAnswer
weigh_refuge (LwCell cell, int cost, gpointer user_data)
{
  Flight *flight = user_data;
  const LwPercept *percept = flight->percept;
  guint32 threat = lw_field_threat (flight->threat, cell, flight->horizon);
  gboolean arrives_first = threat == flight->horizon
                           || cost * flight->foe_speed < threat * flight->own_speed;

  if (cost == 0 && lw_cell_distance (cell, flight->foe.at) <= 1)
    return LW_SEEK_PASS;
  if (!arrives_first || lw_cell_distance (cell, flight->foe.at) <= 1
      || lw_friend_is_on (percept, cell))
    return LW_SEEK_AVOID;

  if (threat > flight->safest.threat)
    flight->safest = (Refuge){ cell, threat };
  /* A loop that lies short of safety is a refuge only from a foe who is on the move. */
  if ((flight->is_chased || threat >= flight->safe_threat) && threat > flight->loop.threat
      && lw_land_is_on_loop (percept->land, percept->mobility, cell))
    flight->loop = (Refuge){ cell, threat };
  if (flight->loop.threat >= flight->safe_threat)
    return LW_SEEK_STOP;
  return threat == flight->horizon ? LW_SEEK_AVOID : LW_SEEK_PASS;
}

static gboolean
run_for (const Flight *flight, Refuge refuge, LwReasonCode code, LwProposal *proposal)
{
  LwLand *land = flight->percept->land;
  LwReason reason = { code, refuge.at, flight->foe.actor, .value = (int) refuge.threat };

  if (lw_cell_equal (refuge.at, flight->percept->at))
    return lw_fire (proposal, (LwAction){ LW_ACTION_WAIT, refuge.at }, reason);
  lw_seeker_get_path (land->seeker, refuge.at, land->path);
  return lw_fire_along_path (flight->percept, proposal, reason);
}

static gboolean
follow_field (const Flight *flight, const LwEscape *escape, LwProposal *proposal)
{
  const LwPercept *percept = flight->percept;
  LwWayOut way = lw_escape_at (escape, percept->at);
  GArray *path = percept->land->path;
  LwCell cell = percept->at;
  guint steps = lw_escape_best_steps (escape, cell);
  guint free_steps = 0;

  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    free_steps |=
        ((steps & 1 << d) && !lw_friend_is_on (percept, lw_cell_add (cell, lw_direction_steps[d])))
        << d;

  g_array_set_size (path, 0);
  for (steps = free_steps != 0 ? free_steps : steps; steps != 0;
       steps = lw_escape_best_steps (escape, cell))
    {
      LwCell away = lw_cell_add (cell, lw_cell_subtract (cell, flight->foe.at));

      cell = lw_cell_add (
          cell, lw_direction_steps[lw_hand_pick (percept->placement->hand, steps, cell, away)]);
      g_array_append_val (path, cell);
    }

  lw_fire_along_path (percept, proposal,
                      (LwReason){ LW_REASON_BREAKING_OUT, cell, flight->foe.actor,
                                  .value = (int) way.contacts, .limit = (int) way.cost });
  cell = proposal->action.at;
  if (free_steps != 0
      || lw_crowd_will_swap (percept->crowd, percept->actor, percept->at,
                             lw_crowd_occupant (percept->crowd, cell)))
    return TRUE;

  proposal->intent.wants = cell;
  return lw_fire (proposal, (LwAction){ LW_ACTION_WAIT, percept->at },
                  (LwReason){ LW_REASON_QUEUED, cell, lw_crowd_occupant (percept->crowd, cell) });
}

gboolean
lw_primitive_escape (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  LwLand *land = percept->land;
  int safe_distance = percept->model->settings.safe_distance;
  Flight flight = { percept, .own_speed = percept->body->speed,
                    .safe_threat = MAX (safe_distance, 1),
                    .horizon = HORIZON * MAX (safe_distance, 1) };
  gboolean is_safe;
  const LwPresence *foe;
  const LwEscape *escape;

  if (!lw_find_quarry (percept, &flight.foe))
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_FOES });
  if (percept->values[LW_FIELD_PINNED])
    return lw_decline (proposal, (LwReason){ LW_REASON_PINNED });

  foe = &percept->crowd->actors[flight.foe.actor];
  escape = lw_atlas_escape (land->atlas, percept->mobility, foe->mobility, flight.foe.at,
                            safe_distance);
  if (lw_escape_at (escape, percept->at).cost == LW_UNREACHED)
    return lw_decline (proposal, (LwReason){ LW_REASON_CORNERED, .who = flight.foe.actor,
                                             .limit = safe_distance });

  is_safe = lw_escape_at (escape, percept->at).cost == 0;
  flight.is_chased = lw_cell_is_set (percept->memory->last_seen)
                     && !lw_cell_equal (flight.foe.at, percept->memory->last_seen);
  flight.foe_speed = foe->speed;
  flight.threat = lw_atlas_field (land->atlas, foe->mobility, flight.foe.at);

  /* To rest in a pocket while the foe comes on would be to let them stop its mouth. */
  if (!is_safe || (flight.is_chased && !lw_land_is_on_loop (land, percept->mobility, percept->at)))
    lw_seek (land->seeker, &percept->mobility->legs, percept->at, 2 * (int) flight.horizon,
             weigh_refuge, &flight);

  if (flight.loop.threat >= (is_safe ? flight.safe_threat : 1))
    return run_for (&flight, flight.loop, LW_REASON_TO_LOOP, proposal);
  if (is_safe)
    return lw_make_way (percept, escape, proposal)
           || lw_fire (
               proposal, (LwAction){ LW_ACTION_WAIT, percept->at },
               (LwReason){ LW_REASON_SAFE, .who = flight.foe.actor, .limit = safe_distance });
  if (flight.safest.threat >= flight.safe_threat)
    return run_for (&flight, flight.safest,
                    flight.safest.threat == flight.horizon ? LW_REASON_TO_OPEN_GROUND
                                                           : LW_REASON_TO_SAFEST,
                    proposal);
  return follow_field (&flight, escape, proposal);
}

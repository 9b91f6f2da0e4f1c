/* Hit points, strength and statuses: every change to them, and its event. */
#pragma once

#include "core/sim/lw-world.h"

/* Who or what is behind a change; as in LwEvent. */
typedef struct
{
  int by;
  LwCause cause;
  int name;
} LwHarm;

#define LW_NO_HARM ((LwHarm){ LW_NOBODY, LW_CAUSE_NONE, -1 })

/* Returns the hit points that the actor, who must be alive, really lost. */
int lw_hurt (LwWorld *world, int index, int damage, LwHarm harm);
void lw_heal (LwWorld *world, int index, int amount, LwHarm source);
void lw_weaken (LwWorld *world, int index, int amount, LwHarm harm);

/* For the next @turns of the actor's own goes, or for good when that is 0. It never shortens a
 * status that the actor has. */
void lw_give_status (LwWorld *world, int index, LwStatus status, int turns, LwHarm harm);
void lw_take_status (LwWorld *world, int index, LwStatus status);

/* Reveals an actor whom the terrain @before concealed, if the terrain under it now does not. */
void lw_check_cover (LwWorld *world, int index, const LwTerrain *before);

/* The end of a turn in which time stood still: every status lasts a turn longer. */
void lw_hold_statuses (LwWorld *world);

/* The end of a turn: poison works, and statuses run out. */
void lw_age_statuses (LwWorld *world);

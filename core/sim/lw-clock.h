/* Who gets to decide, and when. */
#pragma once

#include "core/sim/lw-world.h"

/* What keeps @actor from deciding whatever the clock says, or LW_N_GATES. */
LwGate lw_find_gate (const LwActor *actor);
void lw_record_gate (LwWorld *world, int actor, LwGate gate);

/* Gives the monsters the time that @player_actions of the player's have bought them. */
void lw_clock_advance (LwWorld *world, int player_actions);

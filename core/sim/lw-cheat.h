/* The inputs that change an actor from outside the game, on a turn in which time stands still. */
#pragma once

#include "core/sim/lw-world.h"

/* Why an actor of @mobility cannot be put on @cell, were it free; or LW_REASON_NONE. */
LwReason lw_cheat_judge_ground (const LwLand *land, const LwMobility *mobility, LwCell cell);

/* Why @input is impossible, or LW_REASON_NONE. */
LwReason lw_cheat_judge (const LwWorld *world, const LwInput *input);

/* Does a possible one. */
void lw_cheat (LwWorld *world, const LwInput *input);

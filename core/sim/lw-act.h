/* Carrying out an action. It is judged first, so that its record comes before its effects. */
#pragma once

#include "core/sim/lw-world.h"

/* Fills the outcome of @deed, with its refusal or area. It changes nothing. */
void lw_judge (LwWorld *world, int index, gboolean leashed, LwDeed *deed);

/* Does a judged deed. Returns what it cost, in actions: 0 for a wait or a refusal. */
int lw_act (LwWorld *world, int actor, const LwDeed *deed);

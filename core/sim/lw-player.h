/* From an input to what the player does. */
#pragma once

#include "core/sim/lw-world.h"

/* Fills @deed. FALSE if the input is impossible, which takes no turn. It changes nothing. */
gboolean lw_player_judge (LwWorld *world, const LwInput *input, LwDeed *deed);

/* Records and does the judged deed. Returns what it cost, in actions: at least 1. */
int lw_player_act (LwWorld *world, const LwDeed *deed);

/* From an input to what the player does. */
#pragma once

#include "core/sim/lw-world.h"

/* Fills @deed. FALSE if the input is impossible, which takes no turn. It changes nothing. */
gboolean lw_player_judge (LwWorld *world, const LwInput *input, LwDeed *deed);

/* Records and does the judged deed. Returns what it cost, in actions: at least 1. */
int lw_player_act (LwWorld *world, const LwDeed *deed);

/* After the deed: the items that are picked up or stepped on. Stairs come next. */
void lw_player_arrive (LwWorld *world, const LwDeed *deed);

/* After the deed, unless it took stairs: the attack that needs no input, then traps. */
void lw_player_linger (LwWorld *world, const LwDeed *deed);

/* The player's own mind, which plays once a script is used up. */
#pragma once

#include "core/sim/lw-world.h"

/* Adds the player's view to what their mind knows of the level, if they have a mind. */
void lw_autoplay_learn (LwWorld *world);

/* Thinks out the coming turn's deed. It is recorded by lw_autoplay_commit(), which
 * must come before anyone else thinks. */
void lw_autoplay_decide (LwWorld *world, LwDeed *deed);
void lw_autoplay_commit (LwWorld *world, const LwDeed *deed);

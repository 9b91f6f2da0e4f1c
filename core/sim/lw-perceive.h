/* From the world to what one actor knows of it. */
#pragma once

#include "core/sim/lw-world.h"

/* The lists of @percept last until the next call. */
void lw_perceive (LwWorld *world, int index, LwPercept *percept);

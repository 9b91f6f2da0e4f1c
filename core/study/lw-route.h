/* The way that a careful player would walk to a cell. */
#pragma once

#include "core/sim/lw-run.h"
#include "core/study/lw-fog.h"

/* The first step of a shortest walk to @goal over known cells, or LW_N_DIRECTIONS if there is none.
 * On the way it keeps off stairs, what is known to hurt, and those in sight. With no @fog,
 * everything is known. */
LwDirection lw_route_first_step (const LwWorld *world, const LwFog *fog, LwCell goal);

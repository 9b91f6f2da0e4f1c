/* Where a patrol goes next. The primitive `patrol` walks it, and the editor draws it. */
#pragma once

#include "core/mind/lw-percept.h"

/* The target after @patrol's, for the actor of @placement standing at @at. It passes over
 * waypoints that cannot be reached; the target is unset if none can. */
LwPatrol lw_patrol_advance (LwLand *land, const LwPlacement *placement, LwCell at, LwPatrol patrol);

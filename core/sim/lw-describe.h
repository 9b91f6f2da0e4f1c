/* Copies into a trace's header all that is needed to draw and explain a floor without its model. */
#pragma once

#include "core/sim/lw-world.h"

void lw_describe_floor (LwTraceHeader *header, const LwWorld *world);

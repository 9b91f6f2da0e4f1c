/* Writing to what actors remember. It happens only as they act. */
#pragma once

#include "core/sim/lw-world.h"

/* Stores the sightings of @percept, and the @intent of the rule that fired if not NULL. */
void lw_remember (LwWorld *world, const LwPercept *percept, const LwIntent *intent);

void lw_remember_searched (LwWorld *world, int actor, LwCell container);

/* Passes the actor's last sighting to its friends within the shout range. */
void lw_shout (LwWorld *world, int index);

/* For one who can no longer act: it gives up its claim, and makes way for nobody. */
void lw_drop_intent (LwWorld *world, int actor);

/* The items that lie on a level, and what they do once the player sets them off. */
#pragma once

#include "core/sim/lw-world.h"

/* Lays out the level's items. What each will cover is settled now, so a trace can hold it. */
void lw_items_begin (LwWorld *world);

/* Sets off the items under the player that act as @acts says. */
void lw_items_act (LwWorld *world, LwActs acts);

/* Reports the hidden dangers near the player. */
void lw_items_warn (LwWorld *world);

/* Hurts a monster that has just tried to move, if an item's area holds it. */
void lw_items_scorch (LwWorld *world, int actor);

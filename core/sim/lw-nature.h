/* Terrain that changes: by a way in, by an effect, or by itself as turns pass. */
#pragma once

#include "core/sim/lw-world.h"

/* Finds the cells that will change things by themselves. */
void lw_nature_begin (LwWorld *world);

/* The same, but cells farther than @radius from @center neither spread nor decay until they change.
 */
void lw_nature_begin_around (LwWorld *world, LwCell center, int radius);

/* @by may be LW_NOBODY. Whoever hid in the old terrain is revealed, unless the new hides them. */
void lw_change_terrain (LwWorld *world, LwCell cell, int terrain, int by);

/* Lets the terrain at @cell react to @effect, a word or -1. */
void lw_apply_effect (LwWorld *world, LwCell cell, int effect, int by);

/* The end of a turn: terrain hurts those in it, then all cells emit and decay at once. */
void lw_nature_advance (LwWorld *world);

/* What blows, shots and spells do when they land. */
#pragma once

#include "core/sim/lw-world.h"

void lw_resolve_blow (LwWorld *world, LwBlow blow);
void lw_resolve_shot (LwWorld *world, LwBlow shot);
void lw_resolve_spell (LwWorld *world, int caster, const LwDeed *deed, LwDice dice);

/* Lands the queued blows in order, dropping those whose two sides are not alive and adjacent. */
void lw_resolve_queued_blows (LwWorld *world);

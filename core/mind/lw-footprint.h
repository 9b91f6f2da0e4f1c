/* The cells that a spell covers. */
#pragma once

#include "core/grid/lw-grid.h"
#include "core/model/lw-definitions.h"

/* Appends them to @cells. */
void lw_footprint_list (const LwGrid *grid, const LwSpell *spell, LwCell caster, LwCell target,
                        GArray *cells);

/* Whether a careful caster must reckon with hitting @cell, a second strike included. */
gboolean lw_footprint_may_cover (const LwGrid *grid, const LwSpell *spell, LwCell caster,
                                 LwCell target, LwCell cell);

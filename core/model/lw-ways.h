/* Who can enter a cell, and how. */
#pragma once

#include "core/model/lw-model.h"

gboolean lw_indexes_contain (const LwIndexes *list, int index);

gboolean lw_monster_has_ability (const LwMonster *body, int ability);

gboolean lw_monster_has_any (const LwMonster *body, const LwIndexes *abilities);

/* Whether @body can stay hidden in @terrain. A shut container hides anyone who is in it. */
gboolean lw_terrain_conceals (const LwTerrain *terrain, const LwMonster *body);

/* What @effect turns @terrain into, or -1. */
int lw_terrain_reaction (const LwTerrain *terrain, int effect);

/* The first ability of @way that @body lacks, or -1. */
int lw_way_missing_ability (const LwWay *way, const LwMonster *body);

/* The cheapest way that lets @body into @at, the first listed on a tie, or NULL. @cells is the
 * level's map, or a later state of it. */
const LwWay *lw_way_choose (const LwModel *model, const guint16 *cells, const LwMonster *body,
                            LwCell at);

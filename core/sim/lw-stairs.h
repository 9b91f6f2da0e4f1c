/* Where a level's stairs lead. */
#pragma once

#include "core/model/lw-model.h"

/* How deep @model lies when it is come to from the depth @above, which is 0 at the start. */
static inline int
lw_stairs_depth_of (const LwModel *model, int above)
{
  return model->level.depth > 0 ? model->level.depth : above + 1;
}

/* LW_STAIRS_TO_NEXT_DEPTH stands for a `next` level too. */
LwStairsLead lw_stairs_lead (const LwModel *model, int depth);

/* The level below @model in a run with this @seed: loaded, or generated. NULL if it has errors or
 * no player, or cannot be generated. */
LwModel *lw_stairs_follow (LwModel *model, int depth, gint64 seed);

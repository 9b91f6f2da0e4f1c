/* Getting somewhere by a field, among friends. The primitives that weigh terrain share it. */
#pragma once

#include "core/mind/lw-proposal.h"

/* Fires with the best step toward @goal that no friend blocks, or with a wait in the queue. It
 * never steps sideways or back, so a crowd cannot shuffle. The reason is @reason, with the goal as
 * its `at` and the cost of getting there as its `value`. Declines if there is no path. */
gboolean lw_travel (const LwPercept *percept, LwCell goal, LwReason reason, LwProposal *proposal);

/* As the primitive `make_way`, but only onto a cell that is safe by @escape, if that is not NULL.
 */
gboolean lw_make_way (const LwPercept *percept, const LwEscape *escape, LwProposal *proposal);

/* Whether it is on @goal, or as near as a friend or the terrain there lets it come. */
gboolean lw_has_arrived (const LwLand *land, const LwCrowd *crowd, int actor, LwCell at,
                         LwCell goal);

/* Whether one of its own side, other than itself, stands on @cell. */
gboolean lw_friend_is_on (const LwPercept *percept, LwCell cell);

/* The nearest foe, or else the one that it remembers. FALSE if it knows of none. */
gboolean lw_find_quarry (const LwPercept *percept, LwSighting *quarry);

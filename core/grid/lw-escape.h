/* The way to safety from every cell: first the fewest cells entered beside the foe, then the least
 * cost. A cell is safe when it is not beside the foe, and their threat to it is `safe_distance` or
 * more. Only cells near the foe can be unsafe, so only those are worked out. */
#pragma once

#include "core/grid/lw-field.h"

typedef struct
{
  guint32 contacts;
  guint32 cost; /* LW_UNREACHED for one who is cornered there, or cannot stand there */
} LwWayOut;

typedef struct _LwEscape LwEscape;

/* @threat is the foe's own field, with @foe as its goal. The result is good as long as that is. */
LwEscape *lw_escape_new (const LwGrid *grid, const LwLegs *legs, LwField *threat, LwCell foe,
                         guint32 safe_distance);
void lw_escape_free (LwEscape *escape);

LwWayOut lw_escape_at (const LwEscape *escape, LwCell cell);

/* The directions in which the best ways out leave @cell; none if it is safe or cornered. */
guint lw_escape_best_steps (const LwEscape *escape, LwCell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwEscape, lw_escape_free)

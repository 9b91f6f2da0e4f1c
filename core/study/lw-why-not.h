/* The steps that a monster passed over, and why. Results are translated plain text. */
#pragma once

#include "core/study/lw-hindsight.h"

/* The directions of the steps that were as good as the one it chose, and as free. */
guint lw_why_not_find_ties (const LwHindsight *past);

/* What there is to add to the verdict on rule @rule of a decision: a tie, or which rule came first.
 * NULL for nothing. */
char *lw_why_not_remark (const LwHindsight *past, int rule);

/* What would have kept it off @cell, which is on the map; LW_REASON_NONE for nothing. */
LwReason lw_why_not_find_obstacle (const LwHindsight *past, LwCell cell);

/* A sentence or two on why it did not step to, or head for, @cell. */
char *lw_why_not_here (const LwHindsight *past, LwCell cell);

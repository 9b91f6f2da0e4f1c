/* What the detectors find, in a form short enough to compare as one string. */
#pragma once

#include "core/lab/lw-finding.h"
#include "core/lab/lw-sweep.h"

LwTotals *sweep_seeds (LwModel *model, gint64 first_seed, gint64 last_seed, int turn_limit);

/* "SUBJECT RULE DETAIL" for each finding of @detector, with "; " between them. */
char *tell_findings (const LwTotals *totals, LwDetectorId detector);

/* @finding shrinks to a level no larger that stands alone, and whose one expectation fails. */
void assert_shrinks (LwModel *model, const LwTotal *finding);

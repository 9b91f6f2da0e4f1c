/* From a percept to an action, with a verdict for each rule as a by-product. */
#pragma once

#include "core/mind/lw-percept.h"

/* Working memory for thoughts. What lw_think() returns points into it, until the next call. */
typedef struct _LwMind LwMind;

/* Without @explains, thoughts carry no verdicts and no percept, and come sooner. */
LwMind *lw_mind_new (const LwModel *model, gboolean explains);
void lw_mind_free (LwMind *mind);

/* Picks the rule set and tries its rules in order. Fills @thought, and the action and path of
 * @deed: a wait if no rule fires. */
void lw_think (LwMind *mind, const LwPercept *percept, LwPhase phase, LwThought *thought,
               LwDeed *deed, LwIntent *intent);

/* Whether all of @clauses hold for a percept that has been recorded. */
gboolean lw_clauses_hold (const LwClauses *clauses, const LwValue *percept);

#include "core/lab/lw-conduct.h"

/* How often the same step must be taken. */
#define DITHERING_REPEATS 4

/* Rounds of up to this many steps are no patrol. */
#define SHORTEST_ROUNDS 4

/* Whether there is a new reason to tread old ground. Turning to another foe is none, since that is
 * one way to dither. */
static gboolean
has_fresh_start (const LwMoment *moment, LwConduct *conduct)
{
  const LwDeed *deed = &moment->record->deed;
  gboolean foe_has_moved = moment->foe == conduct->foe
                           && !lw_cell_equal (moment->foe_at, conduct->foe_at);

  conduct->foe = moment->foe;
  conduct->foe_at = moment->foe_at;
  return foe_has_moved || lw_deed_is_attack (deed) || deed->outcome == LW_OUTCOME_OPENED
         || moment->reason == LW_REASON_ROLLED;
}

const char *
lw_detect_dithering (LwMoment *moment)
{
  const LwRecord *record = moment->record;
  LwConduct *conduct = &moment->conducts[record->actor];
  LwStep step = { record->at, record->deed.action.at, moment->rule };
  gboolean only_patrols = TRUE, has_two_rules = FALSE;
  guint n_repeats = 0, age = 0;

  if (has_fresh_start (moment, conduct))
    conduct->n_steps = 0;
  if (record->deed.outcome != LW_OUTCOME_MOVED)
    return NULL;

  conduct->steps[conduct->n_steps++ % LW_STEPS_REMEMBERED] = step;
  while (age < MIN (conduct->n_steps, LW_STEPS_REMEMBERED) && n_repeats < DITHERING_REPEATS)
    {
      const LwStep *past = &conduct->steps[(conduct->n_steps - ++age) % LW_STEPS_REMEMBERED];

      n_repeats += lw_cell_equal (past->from, step.from) && lw_cell_equal (past->to, step.to);
      only_patrols &= past->rule->primitive == LW_PRIMITIVE_PATROL;
      has_two_rules |= past->rule != step.rule;

      /* By name, so that one loop is one finding wherever it is entered. */
      if (past->rule != moment->blamed && strcmp (past->rule->name, moment->blamed->name) < 0)
        moment->blamed = past->rule;
    }
  if (n_repeats < DITHERING_REPEATS
      || (only_patrols
          && (moment->reason == LW_REASON_TO_WAYPOINT
              || age - 1 > SHORTEST_ROUNDS * (DITHERING_REPEATS - 1))))
    return NULL;
  return has_two_rules ? "rules" : "cells";
}

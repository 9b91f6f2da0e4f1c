/* LW_TABLE_COVERAGE, summed for each rule. */
#pragma once

#include "core/lab/lw-totals.h"

typedef struct
{
  const char *rule_set, *rule;
  int number; /* its index, with the `after_moves` following the `rules` */
  gint64 fired, guard_failed, declined; /* all 0 if it was never asked */
  const LwTotal *firing;                /* the row that counts its firings, if it has any */
  const LwTotal
      *hindrance; /* the row of its commonest failed clause or reason to decline, or NULL */
} LwRuleCoverage;

/* An LwRuleCoverage for every rule of every rule set on the level, by set and then in order. They
 * point into @totals. */
GArray *lw_coverage_list (const LwTotals *totals);

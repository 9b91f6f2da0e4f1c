#include "core/lab/lw-coverage.h"

#include "core/model/lw-decision.h"

static void
add_row (LwRuleCoverage *rule, const LwTotal *row)
{
  if (row->count == 0)
    return;

  if (g_str_equal (row->labels[2], lw_verdict_names[LW_VERDICT_FIRED]))
    {
      rule->fired += row->count;
      rule->firing = row;
      return;
    }

  if (g_str_equal (row->labels[2], lw_verdict_names[LW_VERDICT_GUARD_FAILED]))
    rule->guard_failed += row->count;
  else
    rule->declined += row->count;
  if (rule->hindrance == NULL || row->count > rule->hindrance->count)
    rule->hindrance = row;
}

GArray *
lw_coverage_list (const LwTotals *totals)
{
  g_autoptr (GPtrArray) rows = lw_totals_list (totals, LW_TABLE_COVERAGE);
  GArray *rules = g_array_new (FALSE, FALSE, sizeof (LwRuleCoverage));
  LwRuleCoverage *rule = NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      const LwTotal *row = rows->pdata[i];

      if (rule == NULL || rule->number != row->number
          || !g_str_equal (rule->rule_set, row->labels[0]))
        {
          g_array_append_vals (rules,
                               &(LwRuleCoverage){ row->labels[0], row->labels[1], row->number }, 1);
          rule = &g_array_index (rules, LwRuleCoverage, rules->len - 1);
        }
      add_row (rule, row);
    }
  return rules;
}

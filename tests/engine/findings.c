#include "tests/engine/findings.h"

LwTotals *
sweep_seeds (LwModel *model, gint64 first_seed, gint64 last_seed, int turn_limit)
{
  return lw_sweep (model, &(LwSweepPlan){ first_seed, last_seed, turn_limit, .jobs = 1 }, NULL);
}

char *
tell_findings (const LwTotals *totals, LwDetectorId detector)
{
  g_autoptr (GPtrArray) rows = lw_totals_list (totals, LW_TABLE_FINDINGS);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < rows->len; i++)
    {
      const LwTotal *row = rows->pdata[i];
      const char *rule = row->labels[LW_FINDING_RULE];

      if (lw_finding_get_detector (row) == detector)
        g_string_append_printf (text, "%s%s %s %s", text->len > 0 ? "; " : "",
                                row->labels[LW_FINDING_SUBJECT], *rule != '\0' ? rule : "-",
                                row->labels[LW_FINDING_DETAIL]);
    }
  return g_string_free (text, FALSE);
}

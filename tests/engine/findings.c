#include "tests/engine/findings.h"

#include "core/format/lw-load.h"
#include "core/lab/lw-expect.h"
#include "core/lab/lw-shrink.h"

#define ALL_THE_TIME 1e6
#define MOST_CELLS_LEFT 200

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

void
assert_shrinks (LwModel *model, const LwTotal *finding)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LwShrunk) shrunk = lw_shrink (
      model, finding, &(LwShrinkPlan){ .stands_alone = TRUE, .seconds = ALL_THE_TIME }, NULL,
      &error);
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_autoptr (LwModel) small = NULL;
  g_autoptr (GArray) results = NULL;
  LwWitness where = { 0 };

  g_assert_no_error (error);
  if (shrunk == NULL)
    return;
  g_test_message ("%s", shrunk->text);
  small = lw_load_text ("small.yaml", shrunk->text, problems);
  results = lw_expect_check (small, small->level.seed);

  g_assert_true (lw_finding_shows_in_run (finding, small, small->level.seed, shrunk->turn, &where));
  g_assert_cmpstr (where.actor, ==, finding->witness.actor);
  g_assert_cmpuint (results->len, ==, 1);
  g_assert_false (g_array_index (results, LwExpectResult, 0).passed);
  g_assert_cmpint (small->player.mind, ==, -1);
  g_assert_cmpint ((gint64) small->level.width * small->level.height, <=, MOST_CELLS_LEFT);
  g_assert_cmpuint (small->level.actors.len, <=, model->level.actors.len);
}

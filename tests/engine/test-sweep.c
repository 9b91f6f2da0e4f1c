/* Sweeps and their totals. ./dev threads runs these under ThreadSanitizer. */
#include "core/edit/lw-project.h"
#include "core/lab/lw-coverage.h"
#include "core/lab/lw-experiment-io.h"
#include "tests/engine/harness.h"

#define HALL "#########/#.......#/#.......#/#########"
#define FIGHT "player 1,1 hp: 12 / rat 6,1 hp: 9; strength: 4 / bat 7,2 hp: 4; strength: 3"

static LwExperiment *
run_experiment (LwModel *model, const char *mind, LwSeedRange seeds, int turn_limit, int jobs)
{
  LwExperiment *experiment = lw_experiment_new (model, mind, seeds, turn_limit, NULL);
  gint n_done = 0;

  g_assert_true (lw_experiment_run (experiment, model, jobs, &n_done, NULL, NULL));
  g_assert_cmpint (n_done, ==, seeds.last - seeds.first + 1);
  return experiment;
}

static void
assert_same (const LwExperiment *a, const LwExperiment *b)
{
  g_autofree char *one = lw_experiment_to_json (a);
  g_autofree char *other = lw_experiment_to_json (b);

  g_assert_cmpstr (one, ==, other);
}

static void
check_any_division (LwModel *model, const char *mind)
{
  g_autoptr (LwExperiment) alone = run_experiment (model, mind, (LwSeedRange){ 1, 9 }, 40, 1);
  g_autoptr (LwExperiment) late = run_experiment (model, mind, (LwSeedRange){ 4, 9 }, 40, 4);
  g_autoptr (LwExperiment) early = run_experiment (model, mind, (LwSeedRange){ 1, 3 }, 40, 8);
  g_autofree char *text = lw_experiment_to_json (late);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (LwExperiment) read = lw_experiment_from_json (bytes, "late", NULL);

  g_assert_nonnull (read);
  g_assert_true (lw_experiment_merge (read, early, NULL));
  assert_same (read, alone);
}

static void
test_examples (gconstpointer preset)
{
  g_autoptr (GFile) folder = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "..", "data", "examples", preset, NULL));
  g_autoptr (LwProject) project = lw_project_open (folder, NULL);
  g_auto (GStrv) levels = lw_project_list_levels (project);

  g_assert_nonnull (*levels);
  for (char **level = levels; *level != NULL; level++)
    {
      g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
      g_autoptr (LwModel) model = lw_project_load (project, *level, problems);

      g_test_message ("%s", *level);
      check_any_division (model, NULL);
      check_any_division (model, (level - levels) % 2 == 0 ? "runner" : "brawler");
    }
}

static gint64
sum_of (const LwTotals *totals, LwTable table, const char *label)
{
  g_autoptr (GPtrArray) rows = lw_totals_list (totals, table);
  gint64 sum = 0;

  for (guint i = 0; i < rows->len; i++)
    if (label == NULL || g_str_equal (((LwTotal *) rows->pdata[i])->labels[0], label))
      sum += ((LwTotal *) rows->pdata[i])->count;
  return sum;
}

typedef struct
{
  gint64 deaths, damage, steps, firings, first_death;
} Recount;

static void
recount_run (Recount *recount, LwModel *model, gint64 seed)
{
  g_autoptr (LwTrace) trace = lw_sweep_record_run (model, seed, 60);

  for (int number = 1; number <= lw_trace_get_last_turn (trace); number++)
    {
      g_autoptr (LwTurn) turn = lw_trace_unpack (trace, number);

      for (guint i = 0; i < turn->records.len; i++)
        {
          const LwRecord *record = &turn->records.items[i];

          recount->firings += record->kind == LW_RECORD_DECISION && record->thought.rule >= 0;
          recount->steps += record->kind != LW_RECORD_EVENT
                            && record->deed.outcome == LW_OUTCOME_MOVED;
          if (record->kind == LW_RECORD_EVENT && record->actor == LW_PLAYER
              && record->event.type == LW_EVENT_DAMAGE)
            recount->damage += record->event.amount;
        }
    }
  if (lw_trace_get_ending (trace) == LW_ENDING_DEATH && recount->deaths++ == 0)
    recount->first_death = seed;
}

static void
test_totals_match_traces (void)
{
  g_autoptr (LwModel) level = sketch_level (HALL, FIGHT, WILDS);
  g_autoptr (LwExperiment)
      experiment = run_experiment (level, "brawler", (LwSeedRange){ 1, 40 }, 60, 3);
  g_autoptr (LwModel) model = lw_experiment_model_at (experiment, level, 0, NULL);
  const LwTotals *totals = lw_experiment_point (experiment, 0)->totals;
  g_autoptr (GArray) rules = lw_coverage_list (totals);
  Recount recount = { 0 };

  for (gint64 seed = 1; seed <= 40; seed++)
    recount_run (&recount, model, seed);
  g_assert_cmpint (recount.deaths, >, 0);
  g_assert_cmpint (recount.deaths, <, 40);
  g_assert_cmpint (lw_totals_win_rate (totals).wins, ==, 40 - recount.deaths);
  g_assert_cmpint (sum_of (totals, LW_TABLE_KILLERS, NULL), ==, recount.deaths);
  g_assert_cmpint (sum_of (totals, LW_TABLE_DEATH_MAP, "player"), ==, recount.deaths);
  g_assert_cmpint (sum_of (totals, LW_TABLE_DAMAGE, NULL), ==, recount.damage);
  g_assert_cmpint (sum_of (totals, LW_TABLE_DAMAGE_MAP, "player"), ==, recount.damage);
  g_assert_cmpint (sum_of (totals, LW_TABLE_TRAFFIC_MAP, NULL), ==, recount.steps);
  g_assert_cmpint (lw_totals_find (totals, &(LwTotal){ LW_TABLE_OUTCOMES, { LW_DIED }, LW_NO_CELL })
                       ->witness.seed,
                   ==, recount.first_death);

  for (guint i = 0; i < rules->len; i++)
    recount.firings -= g_array_index (rules, LwRuleCoverage, i).fired;
  g_assert_cmpint (recount.firings, ==, 0);
}

static char *
tell_coverage (const LwTotals *totals)
{
  g_autoptr (GArray) rules = lw_coverage_list (totals);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < rules->len; i++)
    {
      const LwRuleCoverage *rule = &g_array_index (rules, LwRuleCoverage, i);

      g_string_append_printf (text, "%s %d %d %d %s; ", rule->rule, (int) rule->fired,
                              (int) rule->guard_failed, (int) rule->declined,
                              rule->hindrance != NULL ? rule->hindrance->labels[3] : "-");
    }
  return g_string_free (text, FALSE);
}

static void
test_coverage (void)
{
  static const char *const rows[][2] = {
    { "player 1,1 / rat 6,1",
      "early 6 24 0 turn < 3; shoot 0 0 24 no_launcher; wait 24 0 0 -; flee 0 0 0 -; " },
    { "player 1,1 / rat 6,1 status: [petrified]",
      "early 0 0 0 -; shoot 0 0 0 -; wait 0 0 0 -; flee 0 0 0 -; " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (LwModel) model = sketch_level (
          HALL, rows[i][0],
          WILDS_RULES (
              "{name: early, when: [turn < 3], do: wait}, shoot, {do: wait, when: [turn > 0]}, flee"));
      g_autoptr (LwExperiment)
          experiment = run_experiment (model, NULL, (LwSeedRange){ 1, 3 }, 10, 2);
      const LwTotals *totals = lw_experiment_point (experiment, 0)->totals;
      g_autofree char *told = tell_coverage (totals);

      g_assert_cmpstr (told, ==, rows[i][1]);
      g_assert_cmpint (lw_totals_turns (totals, LW_UNFINISHED).runs, ==, 3);
      g_assert_cmpint (lw_totals_turns (totals, LW_UNFINISHED).fewest, ==, 10);
    }
}

static void
test_statistics (void)
{
  static const struct
  {
    const char *outcome;
    int turns, count;
  } rows[] = {
    { LW_WON, 30, 2 },
    { LW_WON, 4, 3 },
    { LW_WON, 9, 3 },
    { LW_DIED, 1, 2 },
  };
  g_autoptr (LwTotals) totals = lw_totals_new ();
  LwTurnSpread turns;

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      lw_totals_add (
          totals,
          &(LwTotal){ LW_TABLE_OUTCOMES, { rows[i].outcome }, LW_NO_CELL, 0, rows[i].count });
      lw_totals_add (
          totals,
          &(LwTotal){
              LW_TABLE_TURNS, { rows[i].outcome }, LW_NO_CELL, rows[i].turns, rows[i].count });
    }
  turns = lw_totals_turns (totals, LW_WON);
  g_assert_cmpint (turns.fewest, ==, 4);
  g_assert_cmpint (turns.median, ==, 9);
  g_assert_cmpint (turns.most, ==, 30);

  /* Wilson's interval for 8 of 10. */
  g_assert_cmpfloat_with_epsilon (lw_totals_win_rate (totals).low, 0.4902, 0.0001);
  g_assert_cmpfloat_with_epsilon (lw_totals_win_rate (totals).high, 0.9433, 0.0001);
}

typedef struct
{
  gint n_done;
  GCancellable *cancellable;
} Watch;

static gpointer
cancel_once_begun (gpointer data)
{
  Watch *watch = data;

  while (g_atomic_int_get (&watch->n_done) < 3)
    g_usleep (1000);
  g_cancellable_cancel (watch->cancellable);
  return NULL;
}

static void
test_cancel (void)
{
  g_autoptr (LwModel) model = sketch_level (HALL, FIGHT, WILDS);
  g_autoptr (LwExperiment)
      experiment = lw_experiment_new (model, NULL, (LwSeedRange){ 1, LW_MAX_SWEEP_RUNS }, 50, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Watch watch = { 0, cancellable };
  GThread *thread = g_thread_new ("watch", cancel_once_begun, &watch);

  g_assert_false (lw_experiment_run (experiment, model, 3, &watch.n_done, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (thread);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/sweep/any-division/reflex", "reflex", test_examples);
  g_test_add_data_func ("/sweep/any-division/skirmish", "skirmish", test_examples);
  g_test_add_data_func ("/sweep/any-division/wilds", "wilds", test_examples);
  g_test_add_func ("/sweep/totals-match-traces", test_totals_match_traces);
  g_test_add_func ("/sweep/coverage", test_coverage);
  g_test_add_func ("/sweep/statistics", test_statistics);
  g_test_add_func ("/sweep/cancel", test_cancel);
  return g_test_run ();
}

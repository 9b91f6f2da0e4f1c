/* A sweep's result in words. */
#include "app/cli/lw-cli-sweep.h"

#include "core/lab/lw-coverage.h"
#include "core/lab/lw-experiment-io.h"
#include "core/lab/lw-finding.h"

#define COUNT "%9" G_GINT64_FORMAT

gboolean
lw_cli_check_sweep_form (LwCliSweepForm form)
{
  if (form.json && form.csv)
    lw_cli_misuse (_ ("--json and --csv cannot be used together"));
  return !form.json || !form.csv;
}

static void
print_heading (const LwExperiment *experiment)
{
  g_autofree char *seeds = lw_experiment_format_seeds (experiment);

  g_print (_ ("Level: %s\nSeeds: %s\nTurn limit: %d\n"), experiment->level, seeds,
           experiment->turn_limit);
  if (experiment->mind != NULL)
    g_print (_ ("Player’s mind: %s\n"), experiment->mind);
}

/* Each value has a line. Its name is last, where no translation or name can upset the columns. */
static void
print_values (const LwExperiment *experiment)
{
  /* xgettext:no-c-format */
  const char *interval = _ ("95% interval");

  g_print ("\n%9s  %14s %9s %9s %10s  %s\n", _ ("Win rate"), interval, _ ("Won"), _ ("Died"),
           _ ("Unfinished"), experiment->parameter);
  for (guint i = 0; i < experiment->points->len; i++)
    {
      const LwPoint *point = lw_experiment_point (experiment, i);
      LwWinRate rate = lw_totals_win_rate (point->totals);

      g_print ("%8.1f%%  %5.1f – %5.1f%% " COUNT " " COUNT "  " COUNT "  %.15g\n", 100 * rate.rate,
               100 * rate.low, 100 * rate.high, rate.wins,
               lw_totals_turns (point->totals, LW_DIED).runs,
               lw_totals_turns (point->totals, LW_UNFINISHED).runs, point->value);
    }
  g_print ("\n%s\n", _ ("What follows is summed over all values."));
}

static void
print_win_rate (const LwTotals *totals)
{
  LwWinRate rate = lw_totals_win_rate (totals);

  g_print ("\n");
  g_print (_ ("Win rate: %.1f%% (95%% interval: %.1f%% to %.1f%%)\n"), 100 * rate.rate,
           100 * rate.low, 100 * rate.high);
}

static void
print_outcomes (const LwTotals *totals)
{
  static const char *const outcomes[][2] = {
    { LW_WON, N_ ("won") },
    { LW_DIED, N_ ("died") },
    { LW_UNFINISHED, N_ ("unfinished at the turn limit") },
  };

  g_print ("\n%9s %13s %9s %9s\n", _ ("Runs"), _ ("Fewest turns"), _ ("Median"), _ ("Most"));
  for (gsize i = 0; i < G_N_ELEMENTS (outcomes); i++)
    {
      LwTurnSpread turns = lw_totals_turns (totals, outcomes[i][0]);

      if (turns.runs > 0)
        g_print (COUNT " %13d %9d %9d  %s\n", turns.runs, turns.fewest, turns.median, turns.most,
                 _ (outcomes[i][1]));
    }
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  gint64 one = (*(const LwTotal *const *) a)->count, other = (*(const LwTotal *const *) b)->count;

  return (one < other) - (one > other);
}

/* The sort is stable, so equal counts stay in the order of their keys. */
static GPtrArray *
list_largest_first (const LwTotals *totals, LwTable table)
{
  GPtrArray *rows = lw_totals_list (totals, table);

  g_ptr_array_sort (rows, compare_counts);
  return rows;
}

static void
print_harm (const LwTotals *totals, LwTable table, const char *title)
{
  g_autoptr (GPtrArray) rows = list_largest_first (totals, table);
  double sum = 0;

  for (guint i = 0; i < rows->len; i++)
    sum += (double) ((const LwTotal *) rows->pdata[i])->count;
  if (sum == 0)
    return;

  g_print ("\n%s\n", title);
  for (guint i = 0; i < rows->len; i++)
    {
      const LwTotal *row = rows->pdata[i];

      g_print (COUNT " %5.1f%%  %s (%s)\n", row->count, 100 * (double) row->count / sum,
               row->labels[0], row->labels[1]);
    }
}

static void
print_rule (const LwRuleCoverage *rule)
{
  const char *why = rule->hindrance != NULL ? rule->hindrance->labels[3] : NULL;

  g_print (COUNT "    " COUNT " " COUNT "    %d. %s", rule->fired, rule->guard_failed,
           rule->declined, rule->number + 1, rule->rule);
  g_print (why != NULL ? " (%s)\n" : "\n", why);
}

static void
print_coverage (const LwTotals *totals)
{
  g_autoptr (GArray) list = lw_coverage_list (totals);
  g_autoptr (GString) idle = g_string_new (NULL);
  const LwRuleCoverage *rules = (gpointer) list->data;

  if (list->len == 0)
    return;

  g_print ("\n%9s %12s %9s  %s\n", _ ("Fired"), _ ("Guard failed"), _ ("Declined"),
           _ ("Rule (what most often stopped it)"));
  for (guint i = 0; i < list->len; i++)
    {
      if (i == 0 || !g_str_equal (rules[i].rule_set, rules[i - 1].rule_set))
        g_print ("%34s%s\n", "", rules[i].rule_set);
      print_rule (&rules[i]);
      if (rules[i].fired == 0)
        g_string_append_printf (idle, "  %s: %d. %s\n", rules[i].rule_set, rules[i].number + 1,
                                rules[i].rule);
    }
  g_print ("\n%s\n%s", idle->len > 0 ? _ ("Rules that never fired:") : _ ("Every rule fired."),
           idle->str);
}

/* A witness belongs to one value, so it is taken from the first that has the finding. */
static void
print_witness (const LwExperiment *experiment, const LwTotal *finding)
{
  for (guint i = 0; i < experiment->points->len; i++)
    {
      const LwPoint *point = lw_experiment_point (experiment, i);
      const LwTotal *row = lw_totals_find (point->totals, finding);

      if (row == NULL || row->count == 0)
        continue;
      g_print ("%11s", "");
      if (experiment->parameter != NULL)
        g_print ("%s=%.15g: ", experiment->parameter, point->value);
      g_print (_ ("seed %ld, turn %d, actor %s, cell %d,%d\n"), (long) row->witness.seed,
               row->witness.turn, row->witness.actor != NULL ? row->witness.actor : "-",
               row->witness.at.x, row->witness.at.y);
      return;
    }
}

static void
print_findings (const LwExperiment *experiment, const LwTotals *totals)
{
  g_autoptr (GPtrArray) rows = list_largest_first (totals, LW_TABLE_FINDINGS);

  g_print ("\n%s\n", rows->len > 0 ? _ ("Findings, with the runs that show them:")
                                   : _ ("The detectors found nothing."));
  for (guint i = 0; i < rows->len; i++)
    {
      const LwTotal *row = rows->pdata[i];
      g_autofree char *sentence = lw_finding_describe (row);

      g_print (COUNT "  %s: %s\n", row->count, lw_finding_get_title (row), sentence);
      print_witness (experiment, row);
    }
}

static void
print_report (const LwExperiment *experiment)
{
  g_autoptr (LwTotals) totals = lw_totals_new ();

  for (guint i = 0; i < experiment->points->len; i++)
    lw_totals_merge (totals, lw_experiment_point (experiment, i)->totals);

  print_heading (experiment);
  if (experiment->parameter != NULL)
    print_values (experiment);
  else
    print_win_rate (totals);
  print_outcomes (totals);
  print_harm (totals, LW_TABLE_DAMAGE, _ ("Hit points that the player lost:"));
  print_harm (totals, LW_TABLE_KILLERS, _ ("What killed the player:"));
  print_coverage (totals);
  print_findings (experiment, totals);
}

void
lw_cli_print_sweep (const LwExperiment *experiment, LwCliSweepForm form)
{
  g_autofree char *text = NULL;

  if (!form.json && !form.csv)
    {
      print_report (experiment);
      return;
    }
  text = form.json ? lw_experiment_to_json (experiment) : lw_experiment_to_csv (experiment);
  g_print ("%s", text);
}

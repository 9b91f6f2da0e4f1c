/* Varying a parameter is the same as writing its value in the file. */
#include "core/format/lw-load.h"
#include "core/lab/lw-experiment-io.h"
#include "core/lab/lw-vary.h"

/* Each {N=default} is a number that a case may replace. */
static const char level[] =
    "map: |\n  #########\n  #......>#\n  #.......#\n  #.......#\n  #########\n"
    "depth: 1\n"
    "settings: {critical_chance: {A=15}}\n"
    "player: {at: [1, 1], hp: {B=30}, speed: {C=1}, mind: brawler}\n"
    "monsters: [{name: Imp, token: i, hp: {D=8}, strength: 5, speed: {E=1}, mind: own}]\n"
    "actors:\n"
    "  - {id: a, monster: Imp, at: [6, 1]}\n"
    "  - {id: b, monster: Imp, at: [6, 2], hp: {F=3}}\n"
    "  - {id: c, monster: Imp, at: [6, 3], max_hp: 10}\n"
    "rule_sets:\n"
    "  - name: own\n"
    "    rules:\n"
    "      - {name: shy, when: [hp_percent < {G=30}], do: keep_distance, nearest: {H=2}}\n"
    "      - {name: nap, when: [turn > {I=4}, turn < {J=6}], do: wait}\n"
    "      - strike\n"
    "      - approach\n";

static LwModel *
load_with (char slot, double value)
{
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  LwModel *model;

  for (const char *rest = level; *rest != '\0'; rest++)
    if (rest[0] == '{' && rest[2] == '=')
      {
        g_string_append_printf (text, "%g",
                                rest[1] == slot ? value : g_ascii_strtod (rest + 3, NULL));
        rest = strchr (rest, '}');
      }
    else
      g_string_append_c (text, *rest);
  model = lw_load_text ("level.yaml", text->str, problems);
  if (model == NULL)
    g_error ("%s", lw_diagnostics_get (problems, 0)->message);
  return model;
}

static char *
sweep_to_csv (LwModel *model)
{
  g_autoptr (LwExperiment)
      experiment = lw_experiment_new (model, NULL, (LwSeedRange){ 1, 8 }, 40, NULL);

  g_assert_true (lw_experiment_run (experiment, model, 1, NULL, NULL, NULL));
  return lw_experiment_to_csv (experiment);
}

static void
test_like_an_edit (void)
{
  static const struct
  {
    char slot;
    const char *name;
    double value;
  } rows[] = {
    { 'A', "settings/critical_chance", 90 },
    { 'B', "player/hp", 20 },
    { 'B', "Player/HP", 70 },
    { 'C', "player/speed", 2 },
    { 'D', "monsters/imp/hp", 5 },
    { 'D', "monsters/Imp/hp", 20 },
    { 'E', "monsters/Imp/speed", 0.5 },
    { 'F', "actors/b/hp", 1 },
    { 'F', "actors/b/hp", 15 },
    { 'G', "rule_sets/own/shy/hp_percent", 90 },
    { 'H', "rule_sets/own/shy/nearest", 4 },
    { 'I', "rule_sets/own/nap/turn", 1 },
    { 'J', "rule_sets/own/nap/turn#2", 12 },
  };
  g_autoptr (LwModel) plain = load_with (0, 0);
  g_autofree char *before = sweep_to_csv (plain);
  g_autofree char *after = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (LwModel) edited = load_with (rows[i].slot, rows[i].value);
      g_autoptr (LwModel) varied = lw_vary_parameter (plain, rows[i].name, rows[i].value, NULL);
      g_autofree char *expected = sweep_to_csv (edited);
      g_autofree char *found = sweep_to_csv (varied);

      if (!g_str_equal (found, expected) || g_str_equal (found, before))
        g_test_fail_printf ("%s=%g", rows[i].name, rows[i].value);
    }
  after = sweep_to_csv (plain);
  g_assert_cmpstr (after, ==, before);
}

static void
check_value (LwModel *model, guint index, const char *name, double value)
{
  g_autoptr (LwModel) varied = lw_vary_parameter (model, name, value, NULL);
  g_autoptr (GArray) parameters = lw_parameters_list (varied);
  g_autoptr (LwTotals) totals = NULL;

  g_test_message ("%u: %s=%g", index, name, value);
  g_assert_cmpfloat (lw_parameters_find (parameters, name, NULL)->value, ==, value);
  totals = lw_sweep (varied, &(LwSweepPlan){ 1, 1, 30, 1 }, NULL);
  g_assert_cmpint (lw_totals_win_rate (totals).runs, ==, 1);
}

/* Definitions that are not on the level cannot upset its runs, and would only cost time. */
static void
test_extremes (void)
{
  g_autoptr (LwModel) plain = load_with ('B', 500);
  g_autoptr (GArray) parameters = lw_parameters_list (plain);

  for (guint i = 0; i < parameters->len; i++)
    {
      const LwParameter *parameter = &g_array_index (parameters, LwParameter, i);

      if (!g_regex_match_simple ("^(player|actors|settings|items|monsters/Imp|rule_sets/own)/",
                                 parameter->name, 0, 0))
        continue;
      check_value (plain, i, parameter->name, parameter->least);
      check_value (plain, i, parameter->name, parameter->most);
    }
}

static void
test_steps (void)
{
  g_autoptr (LwModel) model = load_with (0, 0);
  g_autoptr (LwExperiment)
      experiment = lw_experiment_new (model, NULL, (LwSeedRange){ 1, 5 }, 10, NULL);

  g_assert_true (lw_experiment_vary (experiment, model, "monsters/imp/speed", 0, 0.3, 0.1, NULL));
  g_assert_cmpstr (experiment->parameter, ==, "monsters/Imp/speed");
  g_assert_cmpuint (experiment->points->len, ==, 4);
  g_assert_cmpfloat (lw_experiment_point (experiment, 3)->value, ==, 0.3);

  g_assert_true (lw_experiment_vary (experiment, model, "player/speed", 1, 2, 0, NULL));
  g_assert_cmpint (lw_experiment_count_runs (experiment), ==, 55);
  g_assert_false (lw_experiment_vary (experiment, model, "player/hp", 1, 2, 0.5, NULL));
  g_assert_cmpstr (experiment->parameter, ==, "player/speed");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/vary/like-an-edit", test_like_an_edit);
  g_test_add_func ("/vary/extremes", test_extremes);
  g_test_add_func ("/vary/steps", test_steps);
  return g_test_run ();
}

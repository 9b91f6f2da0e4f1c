/* A value that is written into the files gives the level that the sweep played. */
#include "core/lab/lw-vary-edit.h"
#include "core/lab/lw-vary.h"
#include "tests/edit/sandbox.h"

#define TEXT                                                                         \
  "preset: wilds\nmap: |\n  .....\nplayer: {at: [0, 0]}\n"                           \
  "monsters: [{name: Imp, mind: own}]\n"                                             \
  "rule_sets: [{name: own, rules: [{do: keep_distance, when: [noticed, hp < 3]}],\n" \
  "             after_moves: [{do: strike, when: [turn > 2]}]}]\n"                   \
  "actors: [{id: a, monster: Imp, at: [2, 0]}, {id: b, monster: Imp, at: [3, 0], hp: 7}]\n"

static void
assert_written (LwProject *project, const LwParameter *parameter)
{
  double step = parameter->is_whole ? 1 : 0.25;
  double value = parameter->value + (parameter->value + step <= parameter->most ? step : -step);
  g_autoptr (GError) error = NULL;
  g_autoptr (LwModel) model = NULL;
  g_autoptr (GArray) all = NULL;

  value = MAX (value, parameter->least);
  g_test_message ("%s to %g", parameter->name, value);
  lw_parameter_write (project, LEVEL, parameter->name, value, &error);
  g_assert_no_error (error);
  model = model_of (project, LEVEL);
  all = lw_parameters_list (model);
  g_assert_cmpfloat (lw_parameters_find (all, parameter->name, NULL)->value, ==, value);

  lw_project_undo (project);
  g_assert_null (lw_project_get_undo_label (project));
}

static void
test_every_kind (void)
{
  static const char *const names[] = {
    "player/hp",
    "player/speed",
    "actors/b/hp",
    "settings/shot_range",
    "monsters/Imp/strength",
    "monsters/Kobold/speed",
    "spells/sting/range",
    "terrain/burning_oil/lasts",
    "items/potion/heals",
    "rule_sets/own/keep_distance/hp",
    "rule_sets/own/keep_distance/nearest",
    "rule_sets/own/strike/turn",
    "rule_sets/archer/back off/hp_percent",
  };
  g_autoptr (LwProject) project = NULL;
  g_autoptr (LwModel) model = NULL;
  g_autoptr (GArray) all = NULL;

  sandbox_write ("lurkwright.yaml", "preset: wilds\n");
  sandbox_write (LEVEL, TEXT);
  project = sandbox_open (LEVEL);
  model = model_of (project, LEVEL);
  all = lw_parameters_list (model);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_assert_nonnull (lw_parameters_find (all, names[i], NULL));
      assert_written (project, lw_parameters_find (all, names[i], NULL));
    }
  g_assert_false (lw_parameter_write (project, LEVEL, "monsters/Gone/hp", 1, NULL));
  g_assert_cmpstr (text_of (project, LEVEL), ==, TEXT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/vary-edit/every-kind", test_every_kind);
  return g_test_run ();
}

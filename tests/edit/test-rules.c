#include "core/edit/lw-rule-edit.h"
#include "core/sim/lw-run.h"
#include "core/study/lw-firings.h"
#include "core/study/lw-reach.h"
#include "tests/edit/sandbox.h"

#define PROJECT_FILE "lurkwright.yaml"
#define HEAD "preset: wilds\nmonsters: [{name: Imp, mind: own}]\nrule_sets:\n  - name: own\n"
#define SCENE \
  "map: '........'\nplayer: {at: [0, 0], hp: 500}\nactors: [{monster: Imp, id: i, at: [7, 0]}]\n"

typedef struct
{
  LwRulePlace place;
  LwModel *model;
} Bench;

static void
bench_clear (Bench *bench)
{
  g_clear_pointer (&bench->model, lw_model_unref);
  g_clear_pointer (&bench->place.project, lw_project_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Bench, bench_clear)

static Bench
open_bench (const char *rules, const char *expect)
{
  g_autofree char *definitions = g_strconcat (HEAD, rules, NULL);
  g_autofree char *level = g_strconcat (SCENE, expect, NULL);

  sandbox_write (PROJECT_FILE, definitions);
  sandbox_write (LEVEL, level);
  return (Bench){ { sandbox_open (LEVEL) } };
}

/* Loads the texts anew, which fails the test if they have errors. */
static const LwRulePlace *
at (Bench *bench, guint index)
{
  g_clear_pointer (&bench->model, lw_model_unref);
  bench->place.model = bench->model = model_of (bench->place.project, LEVEL);
  bench->place.rule_set = lw_model_find (bench->model, LW_KIND_RULE_SET, "own");
  bench->place.index = index;
  return &bench->place;
}

static const LwRules *
rules_of (Bench *bench)
{
  at (bench, 0);
  return &bench->model->rule_sets.items[bench->place.rule_set].phases[bench->place.phase];
}

static const char *
written (Bench *bench)
{
  at (bench, 0);
  return text_of (bench->place.project, PROJECT_FILE) + strlen (HEAD);
}

static void
test_short_form (void)
{
  g_auto (Bench) b = open_bench ("    rules:\n      - shoot # far\n      - strike\n", "");

  g_assert_true (lw_rule_set_primitive (at (&b, 0), LW_PRIMITIVE_CAST, NULL));
  g_assert_true (lw_rule_set_enabled (at (&b, 0), TRUE, NULL));
  g_assert_true (lw_rule_rename (at (&b, 0), "", NULL));
  g_assert_true (lw_rule_add (at (&b, 1), LW_PRIMITIVE_HIDE, NULL));
  g_assert_true (lw_rule_move (at (&b, 0), 2, NULL));
  g_assert_true (lw_rule_duplicate (at (&b, 0), NULL));
  g_assert_true (lw_rule_delete (at (&b, 2), NULL));
  g_assert_cmpstr (written (&b), ==,
                   "    rules:\n      - hide\n      - hide\n      - cast # far\n");

  g_assert_true (lw_rule_set_enabled (at (&b, 2), FALSE, NULL));
  g_assert_true (g_str_has_suffix (written (&b), "- {do: cast, enabled: false} # far\n"));
  g_assert_true (lw_rule_set_enabled (at (&b, 2), TRUE, NULL));
  g_assert_true (g_str_has_suffix (written (&b), "- {do: cast} # far\n"));
}

static void
test_clauses_and_parameters (void)
{
  g_auto (Bench) b = open_bench ("    rules: {when: noticed, do: take_aim, farthest: 5}\n", "");

  g_assert_true (lw_rule_set_clause (at (&b, 0), 0, "hp < 3", NULL));
  g_assert_true (lw_rule_set_clause (at (&b, 0), 1, "not hidden", NULL));
  g_assert_false (lw_rule_set_parameter (at (&b, 0), "nearest", "6", NULL));
  g_assert_true (lw_rule_set_parameter (at (&b, 0), "nearest", "3", NULL));
  g_assert_true (lw_rule_set_primitive (at (&b, 0), LW_PRIMITIVE_KEEP_DISTANCE, NULL));
  g_assert_cmpstr (written (&b), ==,
                   "    rules: [{when: [hp < 3, not hidden], do: keep_distance, nearest: 3}]\n");

  g_assert_true (lw_rule_set_clause (at (&b, 0), 0, NULL, NULL));
  g_assert_true (lw_rule_set_clause (at (&b, 0), 0, NULL, NULL));
  g_assert_true (lw_rule_set_parameter (at (&b, 0), "nearest", NULL, NULL));
  b.place.phase = LW_PHASE_AFTER_MOVES;
  g_assert_true (lw_rule_add (at (&b, 0), LW_PRIMITIVE_SHOUT, NULL));
  g_assert_cmpstr (written (&b), ==,
                   "    rules: [{do: keep_distance}]\n    after_moves:\n      - shout\n");
}

static void
test_inherited (void)
{
  g_auto (Bench) b = open_bench (
      "    rules: [&a {name: nap, when: [ally], do: wait, enabled: false}, {<<: *a}]\n", "");
  const LwRules *rules;

  g_assert_true (lw_rule_set_enabled (at (&b, 1), TRUE, NULL));
  g_assert_true (lw_rule_set_clause (at (&b, 1), 0, NULL, NULL));
  g_assert_true (lw_rule_rename (at (&b, 1), "", NULL));
  rules = rules_of (&b);
  g_assert_true (!rules->items[0].enabled && rules->items[0].when.len == 1);
  g_assert_true (rules->items[1].enabled && rules->items[1].when.len == 0);
  g_assert_cmpstr (rules->items[1].name, ==, "wait");
}

static void
test_expectations_follow (void)
{
  g_auto (Bench) b = open_bench ("    rules: [{name: nap, do: wait}]\n",
                                 "expect: [{fires: NAP}, {fires: wait}, {never_fires: nap}]\n");
  g_autoptr (GError) error = NULL;

  g_assert_false (lw_rule_delete (at (&b, 0), &error));
  assert_refused (&error, G_IO_ERROR_BUSY, LEVEL ":4");

  g_assert_true (lw_rule_rename (at (&b, 0), " doze: long ", NULL));
  g_assert_cmpstr (
      text_of (b.place.project, LEVEL) + strlen (SCENE), ==,
      "expect: [{fires: \"doze: long\"}, {fires: wait}, {never_fires: \"doze: long\"}]\n");
  lw_project_undo (b.place.project);
  g_assert_cmpstr (written (&b), ==, "    rules: [{name: nap, do: wait}]\n");

  /* The name may now mean the copy, and goes on doing so. */
  g_assert_true (lw_rule_duplicate (at (&b, 0), NULL));
  g_assert_true (lw_rule_rename (at (&b, 1), "rest", NULL));
  g_assert_null (strstr (text_of (b.place.project, LEVEL), "rest"));
}

static void
test_stock (void)
{
  g_auto (Bench) b = open_bench ("", "");
  g_autoptr (GError) error = NULL;
  LwRulePlace place = *at (&b, 0);

  place.rule_set = lw_model_find (b.model, LW_KIND_RULE_SET, "chaser");
  g_assert_false (lw_rule_delete (&place, &error));
  assert_refused (&error, G_IO_ERROR_READ_ONLY, "chaser");

  g_assert_true (lw_monster_set_mind (place.project, b.model, 0, b.place.rule_set, NULL));
  at (&b, 0);
  g_assert_cmpint (b.model->monsters.items[0].mind, ==, b.place.rule_set);
  lw_project_undo (place.project);
  g_assert_cmpstr (text_of (place.project, PROJECT_FILE), ==, HEAD);
}

static LwFirings *
run_and_count (Bench *bench, int n_turns)
{
  g_autoptr (LwRun) run = lw_run_new (bench->model, bench->model->level.seed, LW_RUN_RECORD);
  LwFirings *firings = lw_firings_new (lw_run_get_trace (run), "own");

  for (int i = 0; i < n_turns; i++)
    lw_run_play (run, &(LwInput){ LW_INPUT_WAIT }, NULL);
  while (lw_firings_count (firings, 3))
    continue;
  return firings;
}

static void
test_switched_off (void)
{
  g_auto (Bench) b = open_bench ("    rules: [{do: stagger, enabled: false}, wait]\n", "");
  g_autoptr (LwFirings) firings = NULL;

  at (&b, 0);
  firings = run_and_count (&b, 5);
  g_assert_cmpuint (lw_firings_get (firings, LW_PHASE_RULES, 0), ==, 0);
  g_assert_cmpuint (lw_firings_get (firings, LW_PHASE_RULES, 1), ==, 5);
}

static void
test_reach (void)
{
  static const struct
  {
    const char *rules;
    LwReachType last;
  } cases[] = {
    { "wait, shoot", LW_REACH_PREEMPTED },
    { "{do: wait, enabled: false}, shoot", LW_REACH_OPEN },
    { "{when: hp < 5, do: stagger}, {when: [ally, hp <= 4], do: shoot}", LW_REACH_PREEMPTED },
    { "{when: hp < 5, do: stagger}, {when: hp <= 5, do: shoot}", LW_REACH_OPEN },
    { "shoot, {when: ally, do: shoot}", LW_REACH_REPEATED },
    { "{when: ally, do: shoot}, shoot", LW_REACH_OPEN },
    { "approach, {do: approach, to: home}", LW_REACH_OPEN },
    { "{when: chance < 50, do: wait}, {when: chance < 10, do: wait}", LW_REACH_OPEN },
    { "{when: chance < 100, do: wait}, shoot", LW_REACH_PREEMPTED },
    { "{when: foe_distance != 3, do: wait}, {when: not foe_distance, do: hide}", LW_REACH_OPEN },
    { "{when: hp <= magic, do: wait}, {when: magic > hp, do: hide}", LW_REACH_PREEMPTED },
    { "{when: [ally, not ally], do: wait}", LW_REACH_CONTRADICTORY },
    { "{when: [hp > 3, hp < 5, hp != 4], do: wait}", LW_REACH_CONTRADICTORY },
    { "{when: [hp > 3, hp < 5], do: wait}", LW_REACH_OPEN },
    { "{when: [hp < magic, magic < hp], do: wait}", LW_REACH_CONTRADICTORY },
    { "{when: [mind == own, mind == chaser], do: wait}", LW_REACH_CONTRADICTORY },
    { "{when: chance > 99, do: wait}", LW_REACH_CONTRADICTORY },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("    rules: [%s]\n", cases[i].rules);
      g_auto (Bench) b = open_bench (text, "");
      const LwRules *rules = rules_of (&b);

      g_test_message ("%s", cases[i].rules);
      g_assert_cmpint (lw_reach_of (rules, rules->len - 1).type, ==, cases[i].last);
    }
}

static void
append_random_rule (GString *text, GRand *rand)
{
  static const char *const fields[] = { "turn", "foe_distance", "home_distance", "chance", "foes" };
  static const char *const deeds[] = { "wait", "stagger", "approach", "strike", "keep_distance" };

  g_string_append_printf (text, "      - {do: %s, when: [", deeds[g_rand_int_range (rand, 0, 5)]);
  for (int n = g_rand_int_range (rand, 1, 3); n > 0; n--)
    {
      g_autofree char *number = g_strdup_printf ("%d", g_rand_int_range (rand, 0, 6));
      const char *other = g_rand_int_range (rand, 0, 4) == 0 ? fields[g_rand_int_range (rand, 0, 5)]
                                                             : number;
      const char *field = fields[g_rand_int_range (rand, 0, 5)];
      g_autofree char *clause = lw_clause_format (field, g_rand_int_range (rand, 0, LW_N_TESTS),
                                                  other);

      g_string_append_printf (text, "%s, ", clause);
    }
  g_string_append (text, "]}\n");
}

static void
test_reach_is_sound (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  guint n_marked = 0;

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (GString) text = g_string_new ("    rules:\n");
      g_autoptr (LwFirings) firings = NULL;
      g_auto (Bench) b = { 0 };
      const LwRules *rules;

      for (int i = 0; i < 10; i++)
        append_random_rule (text, rand);
      b = open_bench (text->str, "");
      rules = rules_of (&b);
      firings = run_and_count (&b, 20);
      for (guint i = 0; i < rules->len; i++)
        if (lw_reach_of (rules, i).type != LW_REACH_OPEN)
          {
            g_assert_cmpuint (lw_firings_get (firings, LW_PHASE_RULES, i), ==, 0);
            n_marked++;
          }
    }
  g_assert_cmpuint (n_marked, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/short-form", test_short_form);
  g_test_add_func ("/rules/clauses-and-parameters", test_clauses_and_parameters);
  g_test_add_func ("/rules/inherited", test_inherited);
  g_test_add_func ("/rules/expectations-follow", test_expectations_follow);
  g_test_add_func ("/rules/stock", test_stock);
  g_test_add_func ("/rules/switched-off", test_switched_off);
  g_test_add_func ("/rules/reach", test_reach);
  g_test_add_func ("/rules/reach-is-sound", test_reach_is_sound);
  return g_test_run ();
}

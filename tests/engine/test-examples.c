/* Each example level shows what its description says, with rules that can be told apart. */
#include "core/edit/lw-project.h"
#include "core/format/lw-load.h"
#include "core/format/lw-presets.h"
#include "core/lab/lw-expect.h"
#include "tests/engine/harness.h"

static Play *
play_example (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "..", "data", "examples", name, NULL));
  g_autoptr (LwProject) project = lw_project_open (file, NULL);
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_autoptr (LwModel)
      model = lw_project_load (project, lw_project_get_opened_file (project), problems);
  g_autoptr (GArray) results = NULL;
  Play *play;

  g_assert_cmpuint (lw_diagnostics_get_length (problems), ==, 0);
  results = lw_expect_check (model, model->level.seed);
  g_assert_cmpuint (results->len, >, 0);
  for (guint i = 0; i < results->len; i++)
    g_assert_cmpstr (g_array_index (results, LwExpectResult, i).failure, ==, NULL);
  play = play_new (model, model->level.seed, (int) model->level.script.len);
  g_assert_cmpint (lw_run_get_ending (play->run), !=, LW_ENDING_DEATH);
  return play;
}

static void
assert_matches (const Play *play, const char *question, const char *pattern)
{
  g_autofree char *told = play_tell (play, question);

  if (!g_regex_match_simple (pattern, told, 0, 0))
    g_test_fail_printf ("%s: “%s” does not match “%s”", question, told, pattern);
}

static void
test_room_leash (void)
{
  g_autoptr (Play) play = play_example ("reflex/levels/room-leash.yaml");

  assert_matches (play, "warden log", "^close_in moved.*refused leash");
  assert_matches (play, "warden terrain", "^(room|[ |;])+$");
  assert_matches (play, "player cell", "17,4$");
}

static void
test_held_fireball (void)
{
  g_autoptr (Play) play = play_example ("reflex/levels/held-fireball.yaml");

  assert_matches (play, "apprentice verdicts", "^cast would_hit_player.*cast FIRED");
  assert_matches (play, "* log", "cast cast [0-9,]+; ogre damage");
  for (int turn = 1; turn < (int) play->turns->len; turn++)
    for (guint seq = 0; seq < play_turn (play, turn)->records.len; seq++)
      {
        const LwRecord *record = &play_turn (play, turn)->records.items[seq];

        g_assert_false (record->actor == LW_PLAYER && record->event.cause == LW_CAUSE_SPELL);
      }
}

static void
test_sneaking_past (void)
{
  g_autoptr (Play) play = play_example ("reflex/levels/sneaking-past.yaml");

  assert_matches (play, "goblin noticed", "^(no|[ |])+$");
  assert_matches (play, "sentry noticed", "^no.*yes.*no \\| $");
  assert_matches (play, "player health", "20$");
  assert_matches (play, "player cell", "19,7$");
}

static void
test_aggravated (void)
{
  g_autoptr (Play) play = play_example ("reflex/levels/aggravated.yaml");

  assert_matches (play, "lucky log", "^beeline moved.*strike blow");
  assert_matches (play, "unlucky log", "beeline refused cannot_stand$");
  assert_matches (play, "calm log", "^(waited|[ |;])+$");
}

static void
test_skirmish (void)
{
  g_autoptr (GDir) levels = g_dir_open (
      g_test_get_filename (G_TEST_DIST, "..", "data", "examples", "skirmish", "levels", NULL), 0,
      NULL);
  int count = 0;

  for (const char *name; (name = g_dir_read_name (levels)) != NULL; count++)
    {
      g_autofree char *path = g_build_filename ("skirmish", "levels", name, NULL);

      play_free (play_example (path));
    }
  g_assert_cmpint (count, >, 0);
}

static void
assert_names_differ (const LwRuleSet *set)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
    for (guint i = 0; i < set->phases[phase].len; i++)
      if (!g_hash_table_add (names, (gpointer) set->phases[phase].items[i].name))
        g_test_fail_printf ("%s has two rules called %s", set->def.name,
                            set->phases[phase].items[i].name);
}

static void
test_stock_rule_names (void)
{
  g_auto (GStrv) presets = lw_presets_list ();

  for (char **preset = presets; *preset != NULL; preset++)
    {
      g_autofree char *text = g_strconcat ("preset: ", *preset, NULL);
      g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
      g_autoptr (LwModel) model = lw_load_text ("stock.yaml", text, problems);

      g_assert_cmpuint (model->rule_sets.len, >, 0);
      for (guint i = 0; i < model->rule_sets.len; i++)
        assert_names_differ (&model->rule_sets.items[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/example/room-leash", test_room_leash);
  g_test_add_func ("/example/held-fireball", test_held_fireball);
  g_test_add_func ("/example/sneaking-past", test_sneaking_past);
  g_test_add_func ("/example/aggravated", test_aggravated);
  g_test_add_func ("/example/skirmish", test_skirmish);
  g_test_add_func ("/example/stock-rule-names", test_stock_rule_names);
  return g_test_run ();
}

/* The player who plays by a mind, under each preset. */
#include "core/format/lw-load.h"
#include "core/generate/lw-generate.h"
#include "core/lab/lw-expect.h"
#include "core/lab/lw-shrink-cuts.h"
#include "core/lab/lw-vary.h"
#include "core/sim/lw-world.h"
#include "core/study/lw-journal.h"
#include "core/study/lw-keepsake.h"
#include "tests/engine/harness.h"

#define LANE "#########/#......>#/#########"
#define POST "mind: still; hp: 12"
#define LONGEST_RUN 3000
#define N_DESCENTS 2

static const char *const presets[] = { "reflex", "skirmish", "wilds" };
static const char *const minds[] = { "brawler", "ranger", "runner", "explorer" };

typedef struct
{
  const char *name;
  const char *map, *cast, *yaml;
  const char *story; /* the rules that fire, less repeats; then how it ends */
} Tale;

/* A side room that cannot be seen from the way to the stairs. */
#define NOOK "#######/#....>#/#.#####/#.#...#/#.###.#/#.....#/#######"
#define DIM "settings: {sight: shadowcast}\n"
#define POTION "items: [{item: potion, at: [1, 1]}]\n"

static const Tale tales[] = {
  { "brawler/turns-back-to-fight", LANE, "player 5,1 mind: brawler / a 1,1 " POST, "",
    "approach strike leave stairs" },
  { "brawler/heals-below-half", LANE, "player 2,1 mind: brawler; hp: 9; max_hp: 20 / a 6,1 " POST,
    POTION, "heal approach strike leave stairs" },
  { "brawler/not-at-half", LANE, "player 2,1 mind: brawler; hp: 10; max_hp: 20 / a 6,1 " POST,
    POTION, "approach strike leave stairs" },
  { "brawler/explores", NOOK, "player 1,1 mind: brawler / a 3,3 " POST, DIM,
    "explore approach strike leave stairs" },
  { "ranger/shoots", LANE, "player 1,1 mind: ranger; launcher: true / a 6,1 " POST, "",
    "shoot leave stairs" },

  { "ranger/cornered", LANE, "player 1,1 mind: ranger; launcher: true / a 3,1 " POST, "",
    "shoot leave stairs" },
  { "ranger/unarmed", LANE, "player 3,1 mind: ranger; launcher: false / a 5,1 " POST, "",
    "approach strike leave stairs" },
  { "runner/leaves-foes-behind", LANE, "player 2,1 mind: runner / a 1,1 " POST, "", "run stairs" },
  { "runner/fights-through", LANE, "player 1,1 mind: runner / a 4,1 " POST, "", "run stairs" },
  { "runner/goes-round", "#########/#......>#/#.......#/#########",
    "player 1,1 mind: runner / a 4,1 " POST, "", "run stairs" },
  { "runner/no-stairs", "#####/#...#/#####", "player 1,1 mind: runner", "", "- none" },
  { "explorer/sees-all-first", NOOK, "player 4,1 mind: explorer", DIM, "explore leave stairs" },
  { "explorer/lets-foes-be", LANE, "player 5,1 mind: explorer / a 1,1 " POST, "", "leave stairs" },
  { "explorer/fights-alongside", LANE, "player 2,1 mind: explorer / a 1,1 " POST, "",
    "strike leave stairs" },
  { "explorer/heals", LANE, "player 3,1 mind: explorer; hp: 14; max_hp: 20", POTION,
    "heal leave stairs" },
  { "think/in-a-script", LANE, "player 3,1 mind: runner", "script: [west, think, wait, think]\n",
    "input run input run stairs" },
  { "think/without-a-mind", LANE, "player 3,1", "script: [think]\n", "input none" },
  { "overrides-do-not-apply", LANE, "player 3,1 mind: runner",
    "settings: {mind_overrides: [{when: [hp > 0], use: still}]}\n", "run stairs" },
};

static const LwRecord *
find_players_deed (const LwTurn *turn)
{
  const LwRecord *first = turn->records.len > 0 ? turn->records.items : NULL;

  return first != NULL && first->actor == LW_PLAYER && first->kind <= LW_RECORD_DECISION ? first
                                                                                         : NULL;
}

static char *
tell_story (const Play *play)
{
  GString *story = g_string_new (NULL);
  gboolean has_left = lw_run_get_ending (play->run) == LW_ENDING_VICTORY
                      || lw_run_get_world (play->run)->model != play->model;
  const char *last = "";

  /* Only an arrival on the floor below has no deed. */
  for (guint i = 1; i < play->turns->len && find_players_deed (play_turn (play, (int) i)) != NULL;
       i++)
    {
      const LwRecord *record = find_players_deed (play_turn (play, (int) i));
      const LwRuleInfo *rule = record->kind == LW_RECORD_DECISION
                                   ? lw_trace_header_fired (play->header, &record->thought)
                                   : NULL;
      const char *name = record->kind == LW_RECORD_INPUT ? "input"
                         : rule != NULL                  ? rule->name
                                                         : "-";

      if (!g_str_equal (name, last))
        g_string_append_printf (story, "%s ", name);
      last = name;
    }
  return g_string_free (g_string_append (story, has_left ? "stairs" : "none"), FALSE);
}

static LwModel *
sketch_under (const char *preset, const char *map, const char *cast, const char *yaml)
{
  g_autofree char *whole = g_strdup_printf ("preset: %s\n%s", preset, yaml);

  return sketch_level (map, cast, whole);
}

static void
test_tale (gconstpointer data)
{
  const Tale *tale = data;

  for (gsize i = 0; i < G_N_ELEMENTS (presets); i++)
    {
      g_autoptr (LwModel) model = sketch_under (presets[i], tale->map, tale->cast, tale->yaml);
      g_autoptr (Play) play = play_new (model, 1, 60);
      g_autofree char *story = tell_story (play);

      if (!g_str_equal (story, tale->story))
        g_test_fail_printf ("under %s: “%s”, not “%s”", presets[i], story, tale->story);
    }
}

#define ERRANDS \
  WILDS         \
  "rule_sets: [{name: errands, rules: [{do: approach, to: healing}, explore, {name: leave, do: approach, to: stairs}]}]\n"

static const Scene scenes[] = {
  { "reasons/healing", LANE, "player 2,1 mind: errands", ERRANDS POTION, "player why",
    "to_healing | to_stairs" },
  { "reasons/unseen", NOOK, "player 1,1 mind: errands", ERRANDS, "player why", "to_unseen" },
  { "reasons/nothing-left", "#####/#...#/#####", "player 1,1 mind: errands", ERRANDS,
    "player verdicts", "approach no_healing, explore all_seen, leave no_stairs" },
  { "reasons/pinned", LANE, "player 1,1 mind: errands; status: [rooted]", ERRANDS,
    "player verdicts", "approach pinned, explore pinned, leave pinned" },
  { "reasons/player-only", LANE, "player 1,1 / a 3,1 mind: errands", ERRANDS, "a verdicts",
    "approach player_only, explore player_only, leave FIRED" },
  { "a-potion-out-of-sight-is-unknown", NOOK, "player 1,1 mind: errands",
    ERRANDS "items: [{item: potion, at: [3, 3]}]", "player verdicts",
    "approach no_healing, explore FIRED, leave -" },
  { "a-refusal-costs-the-turn", LANE, "player 1,1 mind: own",
    WILDS_RULES ("stagger") "script: [{roll: 2, actor: player}]", "player cell", "1,1 | 1,1" },
  { "asleep", LANE, "player 1,1 mind: runner; status: [{asleep: 1}]", WILDS, "player cell",
    "1,1 | 2,1" },
};

/* With room to run for good, they must both keep their distance and get their shots in. */
static void
test_ranger_backs_off (gconstpointer preset)
{
  g_autoptr (LwModel) model = sketch_under (
      preset, "............................................................",
      "player 55,0 mind: ranger; launcher: true; hp: 900 / a 57,0 hp: 900; mind: ally", "");
  int n_backing = 0, n_shooting = 0;

  for (int seed = 1; seed <= 12; seed++)
    {
      g_autoptr (Play) play = play_new (model, seed, 1);
      g_autofree char *story = tell_story (play);

      n_backing += g_str_has_prefix (story, "keep_distance");
      n_shooting += g_str_has_prefix (story, "shoot");
    }
  g_assert_cmpint (n_backing, >, 0);
  g_assert_cmpint (n_shooting, >, 0);
  g_assert_cmpint (n_backing + n_shooting, ==, 12);
}

static void
test_forced_roll_lasts_one_decision (void)
{
  g_autoptr (LwModel)
      model = sketch_level (LANE, "player 1,1 mind: still", "script: [{roll: 7, actor: player}]");
  g_autoptr (Play) play = play_new (model, 1, 3);

  g_assert_cmpint (find_players_deed (play_turn (play, 2))->thought.percept.items[LW_FIELD_ROLL],
                   ==, 7);
  g_assert_cmpint (find_players_deed (play_turn (play, 3))->thought.percept.items[LW_FIELD_ROLL],
                   !=, 7);
}

static LwModel *
generate_for (const char *preset, const char *mind, int seed, const char *more)
{
  g_autofree char *text = g_strdup_printf (
      "preset: %s\nsettings: {last_depth: 3}\nplayer: {mind: %s, hp: 100000, strength: 30, launcher: true%s}\n",
      preset, mind, more);
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_autoptr (LwModel) stock = lw_load_text ("level.yaml", text, problems);

  return lw_generate (stock, &(LwRecipe){ 36, 18, seed, 1, seed % LW_N_LAYOUTS }, NULL);
}

static gboolean
play_on (LwRun *run)
{
  return lw_run_get_turn (run) < LONGEST_RUN
         && lw_run_play_script (run, &(LwInputs){ 0 }, &(guint){ 0 }, TRUE);
}

/* Down three generated floors, the same whether or not anything is recorded or cached. */
static void
test_descent (gconstpointer preset)
{
  for (guint i = 0; i < G_N_ELEMENTS (minds) * N_DESCENTS; i++)
    {
      const char *mind = minds[i % G_N_ELEMENTS (minds)];
      int seed = 1 + (int) (i / G_N_ELEMENTS (minds));
      g_autoptr (LwModel) model = generate_for (preset, mind, seed, "");
      g_autoptr (LwRun) recorded = lw_run_new (model, seed, LW_RUN_RECORD);
      g_autoptr (LwRun) bare = lw_run_new (model, seed, LW_RUN_NO_CACHES);
      const LwWorld *world;

      while (play_on (recorded) && play_on (bare))
        g_assert_cmpuint (lw_world_hash (lw_run_get_world (recorded)), ==,
                          lw_world_hash (lw_run_get_world (bare)));
      world = lw_run_get_world (recorded);
      if (world->ending != LW_ENDING_VICTORY || world->depth != 3)
        g_test_fail_printf ("%s, seed %d: ending %s at depth %d, at %d,%d", mind, seed,
                            lw_ending_names[world->ending], world->depth, world->actors.items->at.x,
                            world->actors.items->at.y);
    }
}

/* The level below says what the player is there, and what was seen above is forgotten. */
static void
test_next_level (void)
{
  g_autoptr (LwModel) model = sketch_level (
      LANE, "player 6,1 mind: runner",
      WILDS
      "next: below\nnext_text: |\n  map: |\n    >.#...\n    #.###.\n    #.....\n  player: {at: [1, 0], mind: explorer}\n");
  g_autoptr (LwRun) run = lw_run_new (model, 1, 0);

  while (play_on (run))
    continue;
  g_assert_cmpint (lw_run_get_ending (run), ==, LW_ENDING_VICTORY);
  g_assert_cmpint (lw_run_get_turn (run), >, 10);
}

/* The same deeds, given as inputs, make the same run; confusion staggers both alike. */
static void
test_as_inputs (gconstpointer preset)
{
  for (guint i = 0; i < 2 * G_N_ELEMENTS (minds); i++)
    {
      g_autoptr (LwModel) model = generate_for (preset, minds[i / 2], (int) i + 1,
                                                i % 2 == 0 ? "" : ", status: [{confused: 25}]");
      g_autoptr (LwModel) scripted = lw_shrink_draft_new (model, model);
      g_autoptr (Play) thought = NULL;
      g_autoptr (Play) told = NULL;
      g_autofree char *expected = NULL;

      lw_shrink_spell_out (scripted, model, 60, TRUE);
      thought = play_new (model, model->level.seed, (int) scripted->level.script.len);
      told = play_new (scripted, model->level.seed, (int) scripted->level.script.len);
      expected = play_tell (thought, "player cell");
      assert_tells (told, "player cell", expected);
      g_assert_cmpint (lw_run_get_world (told->run)->kills, ==,
                       lw_run_get_world (thought->run)->kills);
    }
}

static void
test_confused_blows_stagger (void)
{
  g_autoptr (LwModel) model = sketch_level (
      ".../.../...", "player 1,1 mind: ambusher; status: [confused] / a 2,1 hp: 900; mind: still",
      NULL);
  g_autoptr (Play) play = play_new (model, 1, 10);
  g_autofree char *log = play_tell (play, "player log");

  g_assert_nonnull (strstr (log, "strike moved"));
}

static void
test_keepsake (void)
{
  g_autoptr (LwModel) model = sketch_level (LANE, "player 2,1 mind: runner", "script: [west]");
  g_auto (LwKeepsake) kept = lw_keepsake_play (model, 1, model->level.script, 3);
  g_autofree char *script = lw_inputs_to_string (kept.inputs);

  g_assert_cmpstr (script, ==, "[west, think, think]");
}

static void
test_expectations (void)
{
  g_autoptr (LwModel) model = sketch_level (
      LANE, "player 2,1 mind: runner",
      "expect: [{actor: player, fires: run, on_turn: 2}, {actor: player, fires: strike}]");
  g_autoptr (GArray) results = lw_expect_check (model, 1);

  g_assert_true (g_array_index (results, LwExpectResult, 0).passed);
  g_assert_false (g_array_index (results, LwExpectResult, 1).passed);
}

static void
test_last_straw (void)
{
  g_autoptr (LwModel) model = sketch_level (LANE, "player 6,1 mind: runner", NULL);
  g_autoptr (Play) play = play_new (model, 1, 1);

  g_assert_cmpint (lw_journal_find_last_straw (play_turn (play, 1)), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (gsize i = 0; i < G_N_ELEMENTS (tales); i++)
    {
      g_autofree char *path = g_strconcat ("/player-minds/", tales[i].name, NULL);

      g_test_add_data_func (path, &tales[i], test_tale);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (presets); i++)
    {
      g_autofree char *backs_off = g_strconcat ("/player-minds/ranger/backs-off/", presets[i],
                                                NULL);
      g_autofree char *descent = g_strconcat ("/player-minds/descent/", presets[i], NULL);
      g_autofree char *as_inputs = g_strconcat ("/player-minds/as-inputs/", presets[i], NULL);

      g_test_add_data_func (backs_off, presets[i], test_ranger_backs_off);
      g_test_add_data_func (descent, presets[i], test_descent);
      g_test_add_data_func (as_inputs, presets[i], test_as_inputs);
    }
  ADD_SCENES ("/player-minds", scenes);
  g_test_add_func ("/player-minds/forced-roll", test_forced_roll_lasts_one_decision);
  g_test_add_func ("/player-minds/next-level", test_next_level);
  g_test_add_func ("/player-minds/confused-blows", test_confused_blows_stagger);
  g_test_add_func ("/player-minds/keepsake", test_keepsake);
  g_test_add_func ("/player-minds/expectations", test_expectations);
  g_test_add_func ("/player-minds/last-straw", test_last_straw);
  return g_test_run ();
}

/* Shrinking, and the expectation that it writes. test-detectors.c shrinks each kind of finding. */
#include "core/edit/lw-level-text.h"
#include "core/format/lw-load.h"
#include "core/generate/lw-generate.h"
#include "core/lab/lw-expect.h"
#include "core/lab/lw-shrink.h"
#include "core/lab/lw-vary.h"
#include "core/sim/lw-world.h"
#include "tests/engine/findings.h"
#include "tests/engine/wilderness.h"

#define N_TURNS 120
#define FLAWED "preset: wilds\nrule_sets: [{name: shy, rules: [flee]}]\n"
#define MENDED "preset: wilds\nrule_sets: [{name: shy, rules: [escape]}]\n"
#define BEASTS "monsters: [{name: 'Mouse: small', mind: shy}, {name: Post, mind: still}]\n"

static const char cellar[] = "include: ../../beasts.yaml\n"
                             "map: |\n"
                             "  ####################\n"
                             "  #..~~..#............\n"
                             "  #......+...#####.###\n"
                             "  #.>....#...#####.###\n"
                             "  ################....\n"
                             "player: {at: [1, 1], mind: brawler}\n"
                             "actors:\n"
                             "  - {monster: Post, at: [5, 3]}\n"
                             "  - {id: mouse, monster: 'Mouse: small', at: [13, 1]}\n"
                             "items: [{item: potion, at: [9, 3]}]\n"
                             "next: cellar\n";

static LwModel *
load_in_project (const char *project, const char *file, const char *text)
{
  const char *const files[][2] = { { LW_PROJECT_FILE, project },
                                   { "beasts.yaml", BEASTS },
                                   { file, text } };
  g_autoptr (GHashTable)
      texts = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_bytes_unref);
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  LwModel *model;

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    g_hash_table_insert (texts, (gpointer) files[i][0],
                         g_bytes_new_take (g_strdup (files[i][1]), strlen (files[i][1])));
  model = lw_load_kept (LW_PROJECT_FILE, file, texts, problems);
  if (lw_diagnostics_get_length (problems) > 0)
    g_error ("%s in\n%s", lw_diagnostics_get (problems, 0)->message, text);
  return model;
}

static LwModel *
load_cellar (const char *project)
{
  return load_in_project (project, "levels/deep/cellar.yaml", cellar);
}

static gboolean
passes (const char *project, const char *text)
{
  g_autoptr (LwModel) model = load_in_project (project, "levels/small.yaml", text);
  g_autoptr (GArray) results = lw_expect_check (model, model->level.seed);

  g_assert_cmpuint (results->len, ==, 1);
  return g_array_index (results, LwExpectResult, 0).passed;
}

static LwShrunk *
shrink_first (LwModel *model, LwDetectorId detector, LwShrinkPlan plan, GCancellable *cancellable,
              GError **error)
{
  g_autoptr (LwTotals) totals = sweep_seeds (model, 1, 1, N_TURNS);
  g_autoptr (GPtrArray) rows = lw_totals_list (totals, LW_TABLE_FINDINGS);

  for (guint i = 0; i < rows->len; i++)
    if (lw_finding_get_detector (rows->pdata[i]) == detector)
      return lw_shrink (model, rows->pdata[i], &plan, cancellable, error);
  g_error ("nothing was found");
}

static void
test_mending (void)
{
  g_autoptr (LwModel) model = load_cellar (FLAWED);
  gint n_tried = 0;
  g_autoptr (LwShrunk) shrunk = shrink_first (model, LW_DETECTOR_BAD_FLIGHT,
                                              (LwShrinkPlan){ .n_tried = &n_tried }, NULL, NULL);
  g_autoptr (LwShrunk)
      again = shrink_first (model, LW_DETECTOR_BAD_FLIGHT, (LwShrinkPlan){ 0 }, NULL, NULL);

  g_test_message ("%s", shrunk->text);
  g_assert_cmpstr (shrunk->text, ==, again->text);
  g_assert_cmpint (n_tried, >, 0);
  g_assert_false (shrunk->is_cut_short);
  g_assert_cmpint (shrunk->after.n_monsters, ==, 1);
  g_assert_cmpint (shrunk->after.n_items, ==, 0);
  g_assert_cmpint (shrunk->after.n_turns, <, shrunk->before.n_turns);
  g_assert_cmpint ((gint64) shrunk->after.width * shrunk->after.height, <, 60);
  g_assert_false (
      g_regex_match_simple ("mind|think|next|depth|rule_sets|[~+>]", shrunk->text, 0, 0));

  g_assert_false (passes (FLAWED, shrunk->text));
  g_assert_true (passes (MENDED, shrunk->text));
}

/* The project's mind for the player would take over from a script that ends early. */
static void
test_project_mind (void)
{
  g_autoptr (LwModel) model = load_cellar (FLAWED "player: {mind: brawler}\n");
  g_autoptr (LwShrunk)
      shrunk = shrink_first (model, LW_DETECTOR_BAD_FLIGHT, (LwShrinkPlan){ 0 }, NULL, NULL);
  g_autoptr (LwModel) small = load_in_project (FLAWED, "levels/small.yaml", shrunk->text);

  g_assert_cmpint (small->level.script.len, ==, shrunk->after.n_turns);
  g_assert_false (passes (FLAWED "player: {mind: brawler}\n", shrunk->text));
}

static void
test_cut_short (void)
{
  g_autoptr (LwModel) model = load_cellar (FLAWED);
  g_autoptr (LwShrunk) shrunk = shrink_first (model, LW_DETECTOR_BAD_FLIGHT,
                                              (LwShrinkPlan){ .seconds = 1e-6 }, NULL, NULL);

  g_assert_true (shrunk->is_cut_short);
  g_assert_cmpint (shrunk->after.n_monsters, ==, 2);
  g_assert_false (passes (FLAWED, shrunk->text));
}

static void
test_cancel (void)
{
  g_autoptr (LwModel) model = load_cellar (FLAWED);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (
      shrink_first (model, LW_DETECTOR_BAD_FLIGHT, (LwShrinkPlan){ 0 }, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_gone (void)
{
  g_autoptr (LwModel) model = load_cellar (MENDED);
  const char *const detectors[] = { "bad_flight", "from_a_later_version" };

  for (gsize i = 0; i < G_N_ELEMENTS (detectors); i++)
    {
      LwTotal finding = { LW_TABLE_FINDINGS,
                          { detectors[i], "Mouse: small", "flee", "dead_end" },
                          .witness = { 1, 9, "mouse" } };
      g_autoptr (GError) error = NULL;

      g_assert_null (lw_shrink (model, &finding, &(LwShrinkPlan){ 0 }, NULL, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
    }
}

static void
test_varied (void)
{
  g_autoptr (LwModel) model = sketch_level (
      ".......", "player 0,0 / a 2,0 spells: [bomb]",
      WILDS "spells: [{name: bomb, range: 8, footprint: blast, radius: 0, damage: 1}]");
  g_autoptr (LwModel) varied = lw_vary_parameter (model, "spells/bomb/radius", 2, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (
      shrink_first (varied, LW_DETECTOR_FRIENDLY_FIRE, (LwShrinkPlan){ 0 }, NULL, &error));
  g_assert_nonnull (strstr (error->message, "number"));
}

static guint
shrink_all (LwModel *model, gint64 seed)
{
  g_autoptr (LwTotals) totals = sweep_seeds (model, seed, seed, N_TURNS);
  g_autoptr (GPtrArray) rows = lw_totals_list (totals, LW_TABLE_FINDINGS);
  guint n_shrunk = 0;

  for (guint i = 0, done = 0; i < rows->len; i++)
    if (g_test_slow () || !(done & 1U << lw_finding_get_detector (rows->pdata[i])))
      {
        done |= 1U << lw_finding_get_detector (rows->pdata[i]);
        assert_shrinks (model, rows->pdata[i]);
        n_shrunk++;
      }
  return n_shrunk;
}

static void
test_generated (void)
{
  static const char *const texts[] = { "preset: reflex\nplayer: {mind: explorer, hp: 200}",
                                       "preset: skirmish\nplayer: {mind: brawler, hp: 200}",
                                       "preset: wilds\nplayer: {mind: ranger, hp: 200}" };
  guint n_shrunk = 0;

  for (int seed = 0; seed < (g_test_slow () ? 30 : 3); seed++)
    {
      g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
      g_autoptr (LwModel) stock = lw_load_text ("level.yaml", texts[seed % 3], problems);
      g_autoptr (LwModel)
          model = lw_generate (stock, &(LwRecipe){ 36, 18, seed, 4, seed % LW_N_LAYOUTS }, NULL);

      n_shrunk += shrink_all (model, seed);
    }
  g_assert_cmpuint (n_shrunk, >, 0);
}

static void
test_wilderness (void)
{
  guint n_shrunk = 0;

  for (int seed = 0; seed < (g_test_slow () ? 30 : 2); seed++)
    {
      g_autoptr (LwModel) model = wilderness_in_uproar (seed);

      n_shrunk += shrink_all (model, seed);
    }
  g_assert_cmpuint (n_shrunk, >, 0);
}

static guint64
hash_after_script (LwModel *model)
{
  g_autoptr (LwRun) run = lw_run_new (model, model->level.seed, 0);
  guint64 hash = 0;

  for (guint next = 0; lw_run_get_turn (run) < WILD_TURNS
                       && lw_run_play_script (run, &model->level.script, &next, TRUE);)
    hash = hash * 31 + lw_world_hash (lw_run_get_world (run));
  return hash;
}

static void
test_text_plays_alike (void)
{
  for (int seed = 0; seed < 20; seed++)
    {
      g_autoptr (LwModel) model = wilderness_in_uproar (seed);
      g_autoptr (GString) text = lw_level_text_write (model, NULL);
      g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
      g_autoptr (LwModel) copy = lw_load_text ("copy.yaml", text->str, problems);

      g_assert_cmpuint (hash_after_script (copy), ==, hash_after_script (model));
    }
}

static void
test_claims (void)
{
  static const struct
  {
    const char *claim;
    gboolean passes;
    int turn;
  } cases[] = {
    { "never_shows: friendly_fire", FALSE, 3 },
    { "never_shows: friendly_fire, until_turn: 2", TRUE, 2 },
    { "never_shows: friendly_fire, by_turn: 3, monster: a", FALSE, 3 },
    { "never_shows: friendly_fire, until_turn: 9, monster: b", TRUE, 9 },
    { "never_shows: dithering", TRUE, 100 },
    { "never_shows: unreachable", FALSE, 0 },
    { "never_shows: unreachable, monster: a", TRUE, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *yaml = g_strdup_printf (
          WILDS_RULES (
              "{when: [turn == 3], do: cast}") "spells: [{name: bomb, range: 8, footprint: blast, radius: 1, damage: 1}]\nexpect: [{%s}]",
          cases[i].claim);
      g_autoptr (LwModel)
          model = sketch_level ("..#.", "player 0,0 / a 1,0 spells: [bomb]; hp: 9 / b 3,0", yaml);
      g_autoptr (GArray) results = lw_expect_check (model, 1);
      const LwExpectResult *result = &g_array_index (results, LwExpectResult, 0);

      if (result->passed != cases[i].passes || result->turn != cases[i].turn
          || (result->failure == NULL) != result->passed)
        g_test_fail_printf ("%s: %d on turn %d", cases[i].claim, result->passed, result->turn);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/shrink/mending", test_mending);
  g_test_add_func ("/shrink/project-mind", test_project_mind);
  g_test_add_func ("/shrink/cut-short", test_cut_short);
  g_test_add_func ("/shrink/cancel", test_cancel);
  g_test_add_func ("/shrink/gone", test_gone);
  g_test_add_func ("/shrink/varied", test_varied);
  g_test_add_func ("/shrink/generated", test_generated);
  g_test_add_func ("/shrink/wilderness", test_wilderness);
  g_test_add_func ("/shrink/text-plays-alike", test_text_plays_alike);
  g_test_add_func ("/shrink/claims", test_claims);
  return g_test_run ();
}

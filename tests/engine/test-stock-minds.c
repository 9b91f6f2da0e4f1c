/* No stock monster of the wilds gets stuck or dithers, against any of the player's minds. With
 * `-m slow` it plays 200 generated levels and more seeds. */
#include "core/format/lw-load.h"
#include "core/generate/lw-generate.h"
#include "core/lab/lw-vary.h"
#include "tests/engine/findings.h"

#define N_TURNS 300

static void
check_sweep (LwModel *model, const char *name, const char *mind, int n_seeds)
{
  g_autoptr (LwTotals) totals = lw_sweep (
      model, &(LwSweepPlan){ 1, n_seeds, N_TURNS, .jobs = 1, .skips_level = TRUE }, NULL);
  g_autoptr (GPtrArray) rows = lw_totals_list (totals, LW_TABLE_FINDINGS);

  for (guint i = 0; i < rows->len; i++)
    {
      const LwTotal *row = rows->pdata[i];
      g_autofree char *sentence = lw_finding_describe (row);

      if (lw_finding_get_detector (row) == LW_DETECTOR_STUCK
          || lw_finding_get_detector (row) == LW_DETECTOR_DITHERING)
        {
          g_test_message ("%s, %s with %d hp, seed %d, turn %d, %s: %s", name, mind,
                          model->level.actors.items[LW_PLAYER].hp, (int) row->witness.seed,
                          row->witness.turn, row->witness.actor, sentence);
          g_test_fail ();
        }
    }
}

/* A player who dies early would leave most of the level untried, so a tough one plays too. */
static void
check_level (LwModel *model, const char *name, int n_seeds)
{
  g_autoptr (LwModel) tough = lw_vary_parameter (model, "player/hp", 2000, NULL);
  LwModel *variants[] = { model, tough };

  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      check_sweep (variants[i], name, "script", n_seeds);
      for (guint set = 0; set < model->rule_sets.len; set++)
        if (model->rule_sets.items[set].for_player)
          {
            g_autoptr (LwModel) variant = lw_vary_player_mind (variants[i], (int) set);

            check_sweep (variant, name, model->rule_sets.items[set].def.name, n_seeds);
          }
    }
}

static void
test_scene (gconstpointer name)
{
  g_autofree char *file = g_strconcat (name, ".yaml", NULL);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "../data/examples/wilds/levels", file,
                                                 NULL);
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_autofree char *text = NULL;
  g_autoptr (LwModel) model = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  model = lw_load_text (file, text, problems);
  g_assert_nonnull (model);
  check_level (model, name, g_test_slow () ? 50 : 2);
}

static void
check_generated (int seed)
{
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_autoptr (LwModel) stock = lw_load_text ("level.yaml", "preset: wilds\n", problems);
  gboolean is_large = seed % 3 == 0;
  LwRecipe recipe = { is_large ? LW_RECIPE_WIDTH : 40, is_large ? LW_RECIPE_HEIGHT : 20, seed,
                      1 + seed % 5, seed % LW_N_LAYOUTS };
  g_autoptr (LwModel) model = lw_generate (stock, &recipe, NULL);
  g_autofree char *name = g_strdup_printf ("--size %dx%d --seed %d --depth %d --layout %s",
                                           recipe.width, recipe.height, seed, recipe.depth,
                                           lw_layout_names[recipe.layout]);

  check_level (model, name, g_test_slow () ? 3 : 1);
}

/* A ranger bobs in and out of sight here, which a hunter who turns for home at once would mirror.
 */
static void
test_corner_dance (void)
{
  check_generated (132);
}

static void
test_generated (void)
{
  for (int seed = 1; seed <= (g_test_slow () ? 200 : 16); seed++)
    check_generated (seed);
}

int
main (int argc, char **argv)
{
  static const char *const scenes[] = { "acid-and-door", "bridge", "cupboards",
                                        "fire-and-ice",  "flight", "found-hiding",
                                        "lake",          "patrol", "rounds",
                                        "webs" };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      g_autofree char *path = g_strconcat ("/stock-minds/", scenes[i], NULL);

      g_test_add_data_func (path, scenes[i], test_scene);
    }
  g_test_add_func ("/stock-minds/generated", test_generated);
  g_test_add_func ("/stock-minds/corner-dance", test_corner_dance);
  return g_test_run ();
}

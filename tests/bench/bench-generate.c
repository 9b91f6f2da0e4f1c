/* A large level generated and written as text, beside libtcod's bare partition and rooms. */
#include "core/edit/lw-template.h"
#include "core/format/lw-load.h"
#include "core/format/lw-presets.h"
#include "core/generate/lw-generate.h"
#include "tests/bench/figures.h"

#include <libtcod/bsp.h>
#include <libtcod/fov.h>
#include <libtcod/mersenne.h>

#define SIDE 512
#define N_SAMPLES 15
#define TARGET_MSEC 100

static bool
dig_leaf (TCOD_bsp_t *node, void *map)
{
  for (int y = node->y + 1; TCOD_bsp_is_leaf (node) && y < node->y + node->h; y++)
    for (int x = node->x + 1; x < node->x + node->w; x++)
      TCOD_map_set_properties (map, x, y, true, true);
  return true;
}

/* It digs no corridors, places nothing and writes no text, so it is a floor, not a rival. */
static void
partition_with_peer (const LwSettings *settings, guint32 seed)
{
  TCOD_Random *dice = TCOD_random_new_from_seed (TCOD_RNG_CMWC, seed);
  TCOD_bsp_t *tree = TCOD_bsp_new_with_size (0, 0, SIDE, SIDE);
  TCOD_Map *map = TCOD_map_new (SIDE, SIDE);

  TCOD_bsp_split_recursive (tree, dice, settings->splits, settings->smallest_room + 1,
                            settings->smallest_room + 1, (float) settings->split_aspect,
                            (float) settings->split_aspect);
  TCOD_bsp_traverse_pre_order (tree, dig_leaf, map);
  TCOD_map_delete (map);
  TCOD_bsp_delete (tree);
  TCOD_random_delete (dice);
}

static void
compare (const char *preset, LwLayout layout)
{
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_autofree char *sources = g_strdup_printf ("preset: %s\n", preset);
  g_autoptr (LwModel) model = lw_load_text ("bench.yaml", sources, problems);
  g_autofree char *name = g_strdup_printf ("%s, %s", preset, lw_layout_names[layout]);
  double ours[N_SAMPLES], theirs[N_SAMPLES];

  for (int sample = 0; sample < N_SAMPLES; sample++)
    {
      double start = figures_cpu_msec ();
      g_autoptr (LwModel)
          level = lw_generate (model, &(LwRecipe){ SIDE, SIDE, sample, 1, layout }, NULL);
      g_autoptr (GString) text = lw_template_generated (level, sources);

      ours[sample] = figures_cpu_msec () - start;
      g_assert_cmpuint (text->len, >, (gsize) SIDE * SIDE);

      start = figures_cpu_msec ();
      partition_with_peer (&model->settings, sample);
      theirs[sample] = figures_cpu_msec () - start;
    }
  figures_print (name, "ms", figures_median (ours, N_SAMPLES), figures_median (theirs, N_SAMPLES),
                 TARGET_MSEC);
}

int
main (void)
{
  g_auto (GStrv) presets = lw_presets_list ();

  figures_print_heading ("A 512×512 level, generated and written", "libtcod BSP");
  for (char **preset = presets; *preset != NULL; preset++)
    for (LwLayout layout = 0; lw_layout_names[layout] != NULL; layout++)
      compare (*preset, layout);
  return 0;
}

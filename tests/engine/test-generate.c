/* Generated levels are whole, and hold what their settings say. */
#include "core/edit/lw-template.h"
#include "core/format/lw-load.h"
#include "core/format/lw-presets.h"
#include "core/generate/lw-generate.h"
#include "core/model/lw-ways.h"
#include "tests/engine/harness.h"

static LwModel *
load (const char *text)
{
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  LwModel *model = lw_load_text ("level.yaml", text, problems);

  if (lw_diagnostics_get_length (problems) > 0)
    g_error ("%s\n%s", lw_diagnostics_get (problems, 0)->message, text);
  return model;
}

static int
index_of (const LwLevel *level, LwCell cell)
{
  return cell.y * level->width + cell.x;
}

static gboolean
is_pool (const LwModel *model, int index)
{
  return lw_indexes_contain (&model->settings.pools, model->level.cells[index]);
}

/* Marks where the player can walk by steps that every `diagonals` allows, keeping out of pools and
 * stopping on the stairs. */
static guint8 *
walk (const LwModel *model)
{
  const LwLevel *level = &model->level;
  g_autofree LwCell *queue = g_new (LwCell, (gsize) level->width * level->height);
  guint8 *reached = g_malloc0_n (level->width, level->height);
  int count = 1;

  queue[0] = level->actors.items[LW_PLAYER].at;
  reached[index_of (level, queue[0])] = TRUE;
  for (int i = 0; i < count; i++)
    for (LwDirection d = LW_NORTH; d < LW_N_DIRECTIONS; d += 2)
      {
        LwCell next = lw_cell_add (queue[i], lw_direction_steps[d]);
        int index = index_of (level, next);

        if (reached[index] || is_pool (model, index)
            || lw_way_choose (model, level->cells, &model->player, next) == NULL)
          continue;
        reached[index] = TRUE;
        if (level->cells[index] != model->settings.default_stairs)
          queue[count++] = next;
      }
  return reached;
}

static const char *
find_flaw (const LwModel *model)
{
  const LwLevel *level = &model->level;
  g_autofree guint8 *reached = walk (model);
  g_autofree guint8 *taken = g_malloc0_n (level->width, level->height);
  int n_stairs = 0;

  for (int i = 0; i < level->width * level->height; i++)
    {
      if (!reached[i] && level->cells[i] != model->settings.default_wall && !is_pool (model, i))
        return "a cell is cut off";
      taken[i] = level->cells[i] == model->settings.default_stairs;
      n_stairs += taken[i];
    }
  for (guint i = 0; i < level->actors.len; i++)
    if (taken[index_of (level, level->actors.items[i].at)]++)
      return "an actor is stacked";
  for (guint i = 0; i < level->items.len; i++)
    if (taken[index_of (level, level->items.items[i].at)]++
        || !reached[index_of (level, level->items.items[i].at)])
      return "an item is stacked or out of reach";
  return n_stairs == 1 ? NULL : "there is not one flight of stairs";
}

static void
assert_whole (LwModel *model, int width, int height, LwLayout layout, int n_seeds)
{
  for (int seed = 0; seed < n_seeds && !g_test_failed (); seed++)
    {
      g_autoptr (LwModel) level = lw_generate (
          model, &(LwRecipe){ width, height, seed, 1 + seed % 5, layout }, NULL);
      const char *flaw = find_flaw (level);

      if (flaw != NULL)
        g_test_fail_printf ("%s %s %d×%d, seed %d: %s", model->preset, lw_layout_names[layout],
                            width, height, seed, flaw);
    }
}

static void
test_many_seeds (void)
{
  g_autoptr (LwModel) model = load (SKIRMISH);

  assert_whole (model, 40, 20, LW_LAYOUT_ROOMS, 2000);
  assert_whole (model, 80, 24, LW_LAYOUT_ROOMS, 2000);
  assert_whole (model, 120, 40, LW_LAYOUT_ROOMS, 2000);
}

static void
test_odd_sizes (gconstpointer sources)
{
  static const int extras[] = { 0, 1, 6, 7, 19, 53 };
  g_autoptr (LwModel) model = load (sources);
  int shortest = lw_generate_shortest_side (model);

  for (LwLayout layout = 0; lw_layout_names[layout] != NULL; layout++)
    for (gsize x = 0; x < G_N_ELEMENTS (extras); x++)
      for (gsize y = 0; y < G_N_ELEMENTS (extras); y++)
        assert_whole (model, shortest + extras[x], shortest + extras[y], layout, 20);
}

static void
test_written (gconstpointer sources)
{
  g_autoptr (LwModel) model = load (sources);

  for (int seed = 0; seed < 10; seed++)
    {
      g_autoptr (LwModel)
          made = lw_generate (model, &(LwRecipe){ 47, 23, seed, 1 + seed % 5, seed % 2 }, NULL);
      g_autoptr (GString) text = lw_template_generated (made, sources);
      g_autoptr (LwModel) read = load (text->str);
      g_autoptr (GString) rewritten = lw_template_generated (read, sources);
      g_autoptr (Play) ours = play_new (made, made->level.seed, 25);
      g_autoptr (Play) theirs = play_new (read, read->level.seed, 25);

      g_assert_cmpstr (rewritten->str, ==, text->str);
      g_assert_cmpmem (read->level.cells, sizeof (guint16[47][23]), made->level.cells,
                       sizeof (guint16[47][23]));
      g_assert_cmpuint (ours->turns->len, ==, theirs->turns->len);
      for (int turn = 0; turn < (int) ours->turns->len; turn++)
        g_assert_cmphex (play_turn (ours, turn)->hash, ==, play_turn (theirs, turn)->hash);
    }
}

static int
count (const LwModel *model, LwKind kind, const char *name)
{
  int wanted = lw_model_find (model, kind, name);
  int found = 0;

  g_assert_cmpint (wanted, >=, 0);
  for (guint i = LW_PLAYER + 1; kind == LW_KIND_MONSTER && i < model->level.actors.len; i++)
    found += model->level.actors.items[i].monster == wanted;
  for (guint i = 0; kind == LW_KIND_ITEM && i < model->level.items.len; i++)
    found += model->level.items.items[i].item == wanted;
  return found;
}

static void
test_counts (void)
{
  g_autoptr (LwModel) model = load (SKIRMISH);
  g_autofree gboolean *requested = g_new0 (gboolean, model->items.len);
  guint extras = 0;

  requested[lw_model_find (model, LW_KIND_ITEM, "merge_marker")] = TRUE;
  for (int seed = 0; seed < 100; seed++)
    {
      int depth = 1 + seed % 5;
      g_autoptr (LwModel) level = lw_generate (
          model, &(LwRecipe){ 40, 20, seed, depth, .requested = seed % 2 ? requested : NULL },
          NULL);

      g_assert_cmpint ((int) level->level.actors.len - 2, ==, 3 + 2 * depth);
      g_assert_cmpint (count (level, LW_KIND_MONSTER, "Hermit Crab"), ==, 1);
      g_assert_cmpint (count (level, LW_KIND_ITEM, "fire_trap"), ==, 1);
      g_assert_cmpint (count (level, LW_KIND_ITEM, "merge_marker"), ==, seed % 2);
      extras |= 1U << (count (level, LW_KIND_ITEM, "potion") - 2 - depth);
    }
  g_assert_cmphex (extras, ==, 1 << 0 | 1 << 1);
}

static void
test_weights (void)
{
  g_autoptr (LwModel) model = load (
      SKIRMISH
      "settings: {spawns: 998, smallest_room: 15}\n"
      "monsters: [{name: Bug, weight: 9}, {name: Zombie, weight: 0}, {name: Hermit Crab, unique: true, weight: 0}]");
  g_autoptr (LwModel) level = lw_generate (model, &(LwRecipe){ 200, 200, 1, 1 }, NULL);
  int bugs = count (level, LW_KIND_MONSTER, "Bug");

  g_assert_cmpint (ABS (bugs - 900), <, 40);
  g_assert_cmpint (count (level, LW_KIND_MONSTER, "Scope Creep"), ==, 1000 - bugs);
  g_assert_cmpuint (level->level.actors.len, ==, 1001);
}

static void
test_from_depth (void)
{
  g_autoptr (LwModel) model = load (
      SKIRMISH
      "settings: {spawns: 60}\n"
      "monsters: [{name: Bug, from_depth: 3}, {name: Hermit Crab, unique: true, from_depth: 2}]");

  for (int depth = 1; depth <= 4; depth++)
    {
      g_autoptr (LwModel) level = lw_generate (model, &(LwRecipe){ 40, 20, 1, depth }, NULL);

      g_assert_cmpint (count (level, LW_KIND_MONSTER, "Bug") > 0, ==, depth >= 3);
      g_assert_cmpint (count (level, LW_KIND_MONSTER, "Hermit Crab"), ==, depth >= 2);
    }
}

static void
test_overcrowded (void)
{
  g_autoptr (LwModel) model = load (SKIRMISH "settings: {spawns: 500}");
  g_autoptr (LwModel) level = lw_generate (model, &(LwRecipe){ 8, 8, 1, 1 }, NULL);

  g_assert_null (find_flaw (level));
  g_assert_cmpuint (level->level.actors.len, ==, 6 * 6 - 1);
}

/* Under reflex, corridors are not floor, so each run of floor is a room's side. */
static guint
note_sides (const LwModel *model, int stride, int n_lines, int step, int length)
{
  guint sides = 0;

  for (int line = 0; line < n_lines; line++)
    for (int i = 0, run = 0; i < length; i++)
      {
        int terrain = model->level.cells[line * stride + i * step];
        gboolean is_floor = terrain == model->settings.default_floor
                            || terrain == model->settings.default_stairs;

        sides |= !is_floor && run > 0 ? 1U << MIN (run, 31) : 0;
        run = is_floor ? run + 1 : 0;
      }
  return sides;
}

static void
test_room_sizes (void)
{
  g_autoptr (LwModel) model = load ("preset: reflex\nsettings: {pools: [], splits: 4}");
  guint sides = 0;

  for (int seed = 0; seed < 50; seed++)
    {
      g_autoptr (LwModel) level = lw_generate (model, &(LwRecipe){ 100, 60, seed, 1 }, NULL);

      sides |= note_sides (level, 100, 60, 1, 100) | note_sides (level, 1, 100, 100, 60);
    }
  g_assert_cmphex (sides, ==, (1U << 16) - (1U << 6));
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) presets = lw_presets_list ();

  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/generate/many-seeds", test_many_seeds);
  for (char **preset = presets; *preset != NULL; preset++)
    {
      g_autofree char *sizes = g_strconcat ("/generate/odd-sizes/", *preset, NULL);
      g_autofree char *written = g_strconcat ("/generate/written/", *preset, NULL);

      g_test_add_data_func_full (sizes, g_strdup_printf ("preset: %s\n", *preset), test_odd_sizes,
                                 g_free);
      g_test_add_data_func_full (written, g_strdup_printf ("preset: %s\n", *preset), test_written,
                                 g_free);
    }
  g_test_add_data_func ("/generate/odd-sizes/tiny-rooms",
                        WILDS "settings: {smallest_room: 2, largest_room: 3}", test_odd_sizes);
  g_test_add_data_func ("/generate/odd-sizes/solid-rock",
                        WILDS "settings: {cave_walls: 100, pool_share: 100}", test_odd_sizes);
  g_test_add_func ("/generate/counts", test_counts);
  g_test_add_func ("/generate/weights", test_weights);
  g_test_add_func ("/generate/from-depth", test_from_depth);
  g_test_add_func ("/generate/overcrowded", test_overcrowded);
  g_test_add_func ("/generate/room-sizes", test_room_sizes);
  return g_test_run ();
}

/* The wilds scenes tell their stories however they are turned or drawn, and whatever the dice. */
#include "core/format/lw-load.h"
#include "core/lab/lw-expect.h"
#include "tests/engine/harness.h"

#define EXAMPLES "../data/examples/wilds/levels"
#define REDRAWN "engine/redrawn"
#define STOCK "preset: wilds\n"
#define N_COPIES 8
#define N_SEEDS 100

/* Taken in turn, these two lead through every mirrored and rotated copy. */
typedef enum
{
  MIRROR,
  TRANSPOSE,
} Reflection;

static GString *
read_text (const char *folder, const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, folder, name, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return g_string_new (text);
}

typedef struct
{
  const char *project, *folder;
} Files;

static GBytes *
read_file (const char *name, gpointer user_data, GError **error)
{
  const Files *files = user_data;

  return g_string_free_to_bytes (g_str_equal (name, LW_PROJECT_FILE)
                                     ? g_string_new (files->project)
                                     : read_text (files->folder, name));
}

/* The model is the caller's alone, to change at will. */
static LwModel *
load (const char *folder, const char *name, const char *project)
{
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  LwModel *model = lw_load (LW_PROJECT_FILE, name, read_file, &(Files){ project, folder },
                            problems);

  if (lw_diagnostics_get_length (problems) > 0)
    g_error ("%s: %s", name, lw_diagnostics_get (problems, 0)->message);
  g_assert_cmpuint (model->level.expect.len, >, 0);
  return model;
}

static void
reflect_cell (LwCell *cell, Reflection how, int width)
{
  if (lw_cell_is_set (*cell))
    *cell = how == MIRROR ? (LwCell){ width - 1 - cell->x, cell->y } : (LwCell){ cell->y, cell->x };
}

static void
reflect_place (LwPlace *place, Reflection how, int width)
{
  LwCell a = place->low, b = place->high;

  reflect_cell (&a, how, width);
  reflect_cell (&b, how, width);
  place->low = (LwCell){ MIN (a.x, b.x), MIN (a.y, b.y) };
  place->high = (LwCell){ MAX (a.x, b.x), MAX (a.y, b.y) };
}

static void
reflect_map (LwLevel *level, Reflection how)
{
  LwLevel old = *level;
  gsize size = (gsize) old.width * old.height;
  g_autofree guint16 *cells = g_memdup2 (old.cells, size * sizeof *cells);
  g_autofree guint8 *dark = g_memdup2 (old.dark, size);

  level->width = how == MIRROR ? old.width : old.height;
  level->height = how == MIRROR ? old.height : old.width;
  for (int i = 0; i < (int) size; i++)
    {
      LwCell cell = { i % old.width, i / old.width };

      reflect_cell (&cell, how, old.width);
      level->cells[cell.y * level->width + cell.x] = cells[i];
      level->dark[cell.y * level->width + cell.x] = dark[i];
    }
}

static void
swap_hands (LwLevel *level)
{
  for (guint i = 0; i < level->actors.len; i++)
    {
      LwHand *hand = &level->actors.items[i].hand;

      *hand = *hand == LW_HAND_RIGHT ? LW_HAND_LEFT : LW_HAND_RIGHT;
    }
}

/* As in a looking glass, which also makes a left hand of a right one. */
static void
reflect (LwLevel *level, Reflection how)
{
  for (guint i = 0; i < level->actors.len; i++)
    {
      LwPlacement *actor = &level->actors.items[i];

      reflect_cell (&actor->at, how, level->width);
      for (guint j = 0; j < actor->waypoints.len; j++)
        reflect_cell ((LwCell *) &actor->waypoints.items[j], how, level->width);
    }
  for (guint i = 0; i < level->script.len; i++)
    {
      LwInput *input = &level->script.items[i];

      if (input->direction != LW_N_DIRECTIONS)
        input->direction = ((how == MIRROR ? LW_NORTH : LW_WEST) + LW_N_DIRECTIONS
                            - input->direction)
                           % LW_N_DIRECTIONS;
      reflect_cell (&input->at, how, level->width);
    }
  for (guint i = 0; i < level->expect.len; i++)
    {
      reflect_place (&level->expect.items[i].reaches, how, level->width);
      reflect_place (&level->expect.items[i].avoids, how, level->width);
      reflect_cell (&level->expect.items[i].cell, how, level->width);
    }
  reflect_map (level, how);
  swap_hands (level);
}

/* The first expectation that is not met, and why; NULL if all are. */
static char *
find_failure (LwModel *model, int seed)
{
  g_autoptr (GArray) results = lw_expect_check (model, seed);

  for (guint i = 0; i < results->len; i++)
    {
      const LwExpectResult *result = &g_array_index (results, LwExpectResult, i);

      if (!result->passed)
        return g_strconcat (result->claim, "\n", result->failure, NULL);
    }
  return NULL;
}

/* Plays every @stride-th seed in each copy, so that the copies between them play all. */
static void
assert_copies_pass (LwModel *model, int stride)
{
  for (int copy = 0; copy < N_COPIES; copy++)
    {
      for (int seed = copy % stride; seed < N_SEEDS; seed += stride)
        {
          g_autofree char *failure = find_failure (model, seed);

          if (failure != NULL)
            {
              g_test_fail_printf ("Copy %d, seed %d: %s", copy, seed, failure);
              return;
            }
        }
      reflect (&model->level, copy % 2 == 0 ? MIRROR : TRANSPOSE);
    }
}

static int
sparse_stride (void)
{
  return g_test_slow () ? 1 : 25;
}

static void
test_copies (gconstpointer name)
{
  g_autoptr (LwModel) model = load (EXAMPLES, name, STOCK);

  assert_copies_pass (model, 1);
}

static void
test_other_hand (gconstpointer name)
{
  g_autoptr (LwModel) model = load (EXAMPLES, name, STOCK);

  swap_hands (&model->level);
  assert_copies_pass (model, sparse_stride ());
}

static void
test_redrawn (gconstpointer name)
{
  g_autoptr (LwModel) model = load (REDRAWN, name, STOCK);

  assert_copies_pass (model, sparse_stride ());
  swap_hands (&model->level);
  assert_copies_pass (model, sparse_stride ());
}

/* Each edit of the preset takes from a scene something that its story is about. */
static const struct
{
  const char *folder, *name, *before, *after;
} sabotages[] = {
  { EXAMPLES, "bridge.yaml", "100], do: approach, to: last_seen", "100], do: wait" },
  { EXAMPLES, "bridge.yaml", "[turns_since_seen <= 20], do: take_aim", "[pinned], do: take_aim" },
  { REDRAWN, "bridge.yaml", "gives_way: true", "gives_way: false" },
  { EXAMPLES, "lake.yaml", "keep_distance, nearest: 4", "keep_distance, nearest: 2" },
  { EXAMPLES, "lake.yaml", "attacks_reveal: true", "attacks_reveal: false" },
  { EXAMPLES, "lake.yaml", "[foe_terrain == deep_water]", "[noticed]" },
  { EXAMPLES, "lake.yaml", "inflicts: poisoned", "inflicts: stealthy" },
  { EXAMPLES, "webs.yaml", "trail: web", "trail: slime" },
  { EXAMPLES, "webs.yaml", "[climb, walk_webs]", "[fly, walk_webs]" },
  { EXAMPLES, "webs.yaml", "emits: web_growth", "emits: dust" },
  { EXAMPLES, "cupboards.yaml", "do: search", "do: search, farthest: 2" },
  { EXAMPLES, "cupboards.yaml", "inflicts: invisible", "inflicts: detecting" },
  { EXAMPLES, "found-hiding.yaml", "do: search", "do: wait" },
  { EXAMPLES, "patrol.yaml", "sight: 5", "speed: 0.5" },
  { EXAMPLES, "patrol.yaml", "- patrol", "- {name: patrol, do: stagger}" },
  { EXAMPLES, "acid-and-door.yaml", "resist_acid, open_doors, dig]", "resist_acid]" },
  { EXAMPLES, "acid-and-door.yaml", "resist_acid, open_doors, dig]", "open_doors]" },
  { EXAMPLES, "acid-and-door.yaml", "abilities: [swim, resist_acid]",
    "abilities: [swim, resist_acid, open_doors]" },
  { EXAMPLES, "flight.yaml", "{when: [hp_percent < 50], do: escape}",
    "{name: escape, when: [foe_distance > 1], do: flee}" },
  { EXAMPLES, "flight.yaml", "[hp_percent < 50], do: escape}",
    "[hp_percent < 50], do: escape}\n      - wait" },
};

static void
test_sabotage (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sabotages); i++)
    {
      g_autoptr (GString)
          project = g_string_append (read_text ("../data/presets", "wilds.yaml"), STOCK);
      g_autoptr (LwModel) model = NULL;
      g_autofree char *failure = NULL;

      g_assert_cmpuint (g_string_replace (project, sabotages[i].before, sabotages[i].after, 0), >,
                        0);
      model = load (sabotages[i].folder, sabotages[i].name, project->str);
      failure = find_failure (model, 1);
      if (failure == NULL)
        g_test_fail_printf ("%s passes with “%s”", sabotages[i].name, sabotages[i].after);
    }
}

static void
test_same_route (gconstpointer name)
{
  g_autoptr (LwModel) model = load (EXAMPLES, name, STOCK);
  g_autofree char *route = NULL;

  /* With nobody to meet, it goes all the way round. */
  model->level.actors.items[LW_PLAYER].at = LW_NO_CELL;
  model->level.script.len = 0;
  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (Play) play = play_new (model, seed, 60);

      if (route == NULL)
        route = play_tell (play, "golem cell");

      assert_tells (play, "golem cell", route);
    }
}

/* A room with three exits, each a stub of passage. */
static void
test_exits (void)
{
  static const char *const routes[][2] = {
    { "right", "4,6 .* 8,3 .* 4,0 .* 0,3 .* 4,7" },
    { "left", "4,6 .* 0,3 .* 4,0 .* 8,3 .* 4,7" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (routes); i++)
    {
      g_autofree char *cast = g_strconcat (
          "player 8,7 status: [invisible] / golem 4,7 mind: patroller; hand: ", routes[i][0], NULL);
      g_autoptr (LwModel) model = sketch_level (
          "####.####/##.....##/##.....##/........./##.....##/##.....##/####.####/####.###.", cast,
          "preset: wilds");
      g_autoptr (Play) play = play_new (model, 1, 22);
      g_autofree char *route = play_tell (play, "golem cell");

      /* To hug the wall, it would have to visit the corners. */
      if (!g_regex_match_simple (routes[i][1], route, 0, 0)
          || g_regex_match_simple ("[26],[15]", route, 0, 0))
        g_test_fail_printf ("With the %s hand: %s", routes[i][0], route);
    }
}

static void
add_levels (const char *prefix, const char *folder, GTestDataFunc test, const char *except)
{
  g_autofree char *location = g_test_build_filename (G_TEST_DIST, folder, NULL);
  g_autoptr (GDir) dir = g_dir_open (location, 0, NULL);
  const char *name;

  g_assert_nonnull (dir);
  while ((name = g_dir_read_name (dir)) != NULL)
    if (g_strcmp0 (name, except) != 0)
      {
        g_autofree char *path = g_strconcat (prefix, name, NULL);

        g_test_add_data_func_full (path, g_strdup (name), test, g_free);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_levels ("/scenes/copies/", EXAMPLES, test_copies, NULL);
  add_levels ("/scenes/other-hand/", EXAMPLES, test_other_hand, "rounds.yaml");
  add_levels ("/scenes/redrawn/", REDRAWN, test_redrawn, NULL);
  g_test_add_func ("/scenes/sabotage", test_sabotage);
  g_test_add_data_func ("/scenes/same-route/waypoints", "patrol.yaml", test_same_route);
  g_test_add_data_func ("/scenes/same-route/rounds", "rounds.yaml", test_same_route);
  g_test_add_func ("/scenes/exits", test_exits);
  return g_test_run ();
}

/* The rule `escape` on random dungeons and caves, against a player who chases and one who stands.
 * With `-m slow --verbose` it plays many more, and prints how often each way of fleeing is caught.
 */
#include "core/format/lw-load.h"
#include "core/grid/lw-sight.h"
#include "core/sim/lw-world.h"

#define WIDTH 40
#define HEIGHT 20
#define N_CELLS (WIDTH * HEIGHT)
#define CHASE_TURNS 100
#define STARTS_PER_MAP 8
#define RUNNER 1

typedef enum
{
  DUNGEON,
  CAVE
} Style;

typedef struct
{
  char rows[HEIGHT][WIDTH + 1];
  LwModel *model;
  LwLand *land;
  const LwMobility *mobility;
  guint8 chase[N_CELLS][N_CELLS];  /* by runner, then player: the player's shortest steps */
  guint8 doomed[N_CELLS][N_CELLS]; /* likewise, with the player to move: caught whatever it does */
} Arena;

static int
number_of (LwCell cell)
{
  return cell.y * WIDTH + cell.x;
}

static LwCell
cell_of (int number)
{
  return (LwCell){ number % WIDTH, number / WIDTH };
}

static LwCell
step (LwCell cell, int direction)
{
  return lw_cell_add (cell, lw_direction_steps[direction]);
}

static gboolean
is_floor (const Arena *arena, LwCell cell)
{
  return arena->rows[cell.y][cell.x] == '.';
}

static LwCell
random_cell (GRand *rand)
{
  int x = g_rand_int_range (rand, 1, WIDTH - 1);

  return (LwCell){ x, g_rand_int_range (rand, 1, HEIGHT - 1) };
}

static void
dig (Arena *arena, LwCell a, LwCell b)
{
  for (int y = MAX (MIN (a.y, b.y), 1); y <= MIN (MAX (a.y, b.y), HEIGHT - 2); y++)
    for (int x = MAX (MIN (a.x, b.x), 1); x <= MIN (MAX (a.x, b.x), WIDTH - 2); x++)
      arena->rows[y][x] = '.';
}

static void
dig_dungeon (Arena *arena, GRand *rand)
{
  LwCell last = random_cell (rand);

  for (int room = 0; room < 7; room++)
    {
      LwCell center = random_cell (rand);
      LwCell reach = { g_rand_int_range (rand, 1, 4), 1 + room % 2 };

      dig (arena, lw_cell_subtract (center, reach), lw_cell_add (center, reach));
      dig (arena, last, (LwCell){ center.x, last.y });
      dig (arena, (LwCell){ center.x, last.y }, center);
      last = center;
    }
}

static void
dig_cave (Arena *arena, GRand *rand)
{
  for (int i = 0; i < 520; i++)
    {
      LwCell cell = random_cell (rand);

      dig (arena, cell, cell);
    }
  for (int pass = 0; pass < 3 * N_CELLS; pass++)
    {
      LwCell cell = random_cell (rand);
      int floors = is_floor (arena, cell);

      for (int d = 0; d < LW_N_DIRECTIONS; d++)
        floors += is_floor (arena, step (cell, d));
      arena->rows[cell.y][cell.x] = floors >= 5 ? '.' : '#';
    }
}

/* No energy is saved up, so that the rule never has a double step to thank. */
static LwModel *
load (const Arena *arena, LwCell player, LwCell runner)
{
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_autoptr (GString)
      text = g_string_new ("preset: wilds\nrule_sets: [{name: runner, rules: [escape]}]\nmap: |\n");
  LwModel *model;

  for (int y = 0; y < HEIGHT; y++)
    g_string_append_printf (text, "  %s\n", arena->rows[y]);
  g_string_append_printf (text,
                          "settings: {energy_cap: 1}\nplayer: {at: [%d, %d]}\n"
                          "actors: [{monster: Kobold, mind: runner, at: [%d, %d]}]\n",
                          player.x, player.y, runner.x, runner.y);
  model = lw_load_text ("chase.yaml", text->str, problems);
  g_assert_nonnull (model);
  return model;
}

static LwCell
random_floor (const Arena *arena, GRand *rand, LwCell other)
{
  LwCell cell = random_cell (rand);

  while (!is_floor (arena, cell) || lw_cell_equal (cell, other))
    cell = random_cell (rand);
  return cell;
}

static Arena *
arena_new (Style style, GRand *rand)
{
  Arena *arena = g_new0 (Arena, 1);
  LwCell player;

  for (int i = 0; i < N_CELLS; i++)
    arena->rows[i / WIDTH][i % WIDTH] = '#';
  (style == DUNGEON ? dig_dungeon : dig_cave) (arena, rand);
  player = random_floor (arena, rand, LW_NO_CELL);
  arena->model = load (arena, player, random_floor (arena, rand, player));
  arena->land = lw_land_new (arena->model, arena->model->level.cells, TRUE);
  arena->mobility = lw_land_get_mobility (arena->land, &arena->model->level.actors.items[RUNNER]);
  return arena;
}

static void
arena_free (Arena *arena)
{
  lw_land_free (arena->land);
  lw_model_unref (arena->model);
  g_free (arena);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Arena, arena_free)

static LwField *
field_to (const Arena *arena, LwCell goal)
{
  lw_atlas_begin_turn (arena->land->atlas);
  return lw_atlas_field (arena->land->atlas, arena->mobility, goal);
}

static const LwEscape *
escape_from (const Arena *arena, LwCell player)
{
  lw_atlas_begin_turn (arena->land->atlas);
  return lw_atlas_escape (arena->land->atlas, arena->mobility, arena->mobility, player,
                          arena->model->settings.safe_distance);
}

/* A start at which they are in sight of each other, and a few steps apart. */
static void
pick_start (const Arena *arena, GRand *rand, int nearest, LwCell *player, LwCell *runner)
{
  guint32 distance;

  do
    {
      *player = random_floor (arena, rand, LW_NO_CELL);
      *runner = random_floor (arena, rand, *player);
      distance = lw_field_approach (field_to (arena, *player), *runner);
    }
  while (distance < (guint32) nearest || distance > 6
         || !lw_sight_is_clear (arena->land->grid, *player, *runner));
}

static void
plan_chase (Arena *arena)
{
  for (int runner = 0; runner < N_CELLS; runner++)
    {
      LwField *field = is_floor (arena, cell_of (runner)) ? field_to (arena, cell_of (runner))
                                                          : NULL;

      for (int player = 0; player < N_CELLS; player++)
        {
          arena->chase[runner][player] = field != NULL && is_floor (arena, cell_of (player))
                                             ? lw_field_best_steps (field, cell_of (player))
                                             : 0;
          arena->doomed[runner][player] = lw_cell_distance (cell_of (player), cell_of (runner))
                                          <= 1;
        }
    }
}

static LwDirection
chase_step (const Arena *arena, LwCell runner, LwCell player)
{
  return lw_hand_pick (LW_HAND_RIGHT, arena->chase[number_of (runner)][number_of (player)], player,
                       runner);
}

static gboolean
has_way_out (const Arena *arena, LwCell runner, int player)
{
  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    if (is_floor (arena, step (runner, d)) && !arena->doomed[number_of (step (runner, d))][player])
      return TRUE;
  return !arena->doomed[number_of (runner)][player];
}

static gboolean
can_be_trapped (const Arena *arena, int runner, int player)
{
  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    if ((arena->chase[runner][player] & 1 << d)
        && !has_way_out (arena, cell_of (runner), number_of (step (cell_of (player), d))))
      return TRUE;
  return FALSE;
}

/* The exact answer of the game, for a runner who cannot know which shortest step comes next. */
static void
solve_chase (Arena *arena)
{
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (int runner = 0; runner < N_CELLS; runner++)
        for (int player = 0; player < N_CELLS; player++)
          if (arena->chase[runner][player] != 0 && !arena->doomed[runner][player]
              && can_be_trapped (arena, runner, player))
            changed = arena->doomed[runner][player] = TRUE;
    }
}

/* One is caught when the player, whose move it is, stands alongside. */
static gboolean
catches_descent (const Arena *arena, LwCell player, LwCell runner)
{
  for (int turn = 0; turn < CHASE_TURNS && lw_cell_distance (player, runner) > 1; turn++)
    {
      guint steps;

      player = step (player, chase_step (arena, runner, player));
      steps = lw_escape_best_steps (escape_from (arena, player), runner);
      if (steps != 0)
        runner = step (runner, lw_hand_pick (LW_HAND_RIGHT, steps, player, runner));
    }
  return lw_cell_distance (player, runner) <= 1;
}

static LwRun *
start_run (const Arena *arena, LwAwareness awareness, LwCell player, LwCell runner)
{
  arena->model->settings.awareness = awareness;
  arena->model->level.actors.items[LW_PLAYER].at = player;
  arena->model->level.actors.items[RUNNER].at = runner;
  return lw_run_new (arena->model, 1, 0);
}

static gboolean
catches_rule (const Arena *arena, LwAwareness awareness, LwCell player, LwCell runner)
{
  g_autoptr (LwRun) run = start_run (arena, awareness, player, runner);

  for (int turn = 0; turn < CHASE_TURNS && lw_cell_distance (player, runner) > 1; turn++)
    {
      g_assert_true (
          lw_run_play (run, &(LwInput){ LW_INPUT_STEP, chase_step (arena, runner, player) }, NULL));
      player = lw_run_get_world (run)->actors.items[LW_PLAYER].at;
      runner = lw_run_get_world (run)->actors.items[RUNNER].at;
    }
  return lw_cell_distance (player, runner) <= 1;
}

static int
count_maps (void)
{
  return g_test_slow () ? 100 : 8;
}

static void
test_chased (gconstpointer style)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int avoidable = 0, descent = 0, rule = 0, by_sight = 0;

  for (int map = 0; map < count_maps (); map++)
    {
      g_autoptr (Arena) arena = arena_new (GPOINTER_TO_INT (style), rand);

      plan_chase (arena);
      solve_chase (arena);
      for (int i = 0; i < STARTS_PER_MAP; i++)
        {
          LwCell player, runner;

          pick_start (arena, rand, 2, &player, &runner);
          if (arena->doomed[number_of (runner)][number_of (player)])
            continue;
          avoidable++;
          descent += catches_descent (arena, player, runner);
          rule += catches_rule (arena, LW_AWARENESS_ALWAYS, player, runner);
          by_sight += catches_rule (arena, LW_AWARENESS_OWN_SENSES, player, runner);
        }
    }
  g_test_message (
      "Of %d chases, %d can be won. Lost all the same: %d by descent of the field, %d by the rule, %d by the rule on sight alone",
      count_maps () * STARTS_PER_MAP, avoidable, descent, rule, by_sight);
  g_assert_cmpint (rule, <, descent / 4);
  g_assert_cmpint (by_sight, <, descent / 2);
}

static void
assert_reaches_safety (const Arena *arena, LwCell player, LwCell runner)
{
  g_autoptr (LwRun) run = start_run (arena, LW_AWARENESS_OWN_SENSES, player, runner);
  const LwEscape *escape = escape_from (arena, player);
  guint32 contacts_left = lw_escape_at (escape, runner).contacts;
  gboolean visited[N_CELLS] = { 0 };

  while (lw_escape_at (escape, runner).cost != 0)
    {
      g_assert_false (visited[number_of (runner)]);
      visited[number_of (runner)] = TRUE;
      lw_run_play (run, &(LwInput){ LW_INPUT_WAIT }, NULL);
      runner = lw_run_get_world (run)->actors.items[RUNNER].at;
      if (lw_cell_distance (player, runner) == 1)
        g_assert_cmpuint (contacts_left--, >, 0);
    }
  lw_run_play (run, &(LwInput){ LW_INPUT_WAIT }, NULL);
  g_assert_true (lw_cell_equal (runner, lw_run_get_world (run)->actors.items[RUNNER].at));
}

static void
test_left_alone (gconstpointer style)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int n_escapes = 0;

  for (int map = 0; map < 3 * count_maps (); map++)
    {
      g_autoptr (Arena) arena = arena_new (GPOINTER_TO_INT (style), rand);

      for (int i = 0; i < STARTS_PER_MAP; i++)
        {
          LwCell player, runner;

          pick_start (arena, rand, 1, &player, &runner);
          if (lw_escape_at (escape_from (arena, player), runner).cost == LW_UNREACHED)
            continue;
          assert_reaches_safety (arena, player, runner);
          n_escapes++;
        }
    }
  g_test_message ("Reached safety from all %d starts that have a way there", n_escapes);
  g_assert_cmpint (n_escapes / STARTS_PER_MAP, >, count_maps ());
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/escape/chased/dungeon", GINT_TO_POINTER (DUNGEON), test_chased);
  g_test_add_data_func ("/escape/chased/cave", GINT_TO_POINTER (CAVE), test_chased);
  g_test_add_data_func ("/escape/left-alone/dungeon", GINT_TO_POINTER (DUNGEON), test_left_alone);
  g_test_add_data_func ("/escape/left-alone/cave", GINT_TO_POINTER (CAVE), test_left_alone);
  return g_test_run ();
}

/* Random edits to levels in many styles, checked against a plain copy of what each should hold. */
#include "tests/edit/sandbox.h"

#define WIDTH 5
#define HEIGHT 4
#define N_EDITS 20
#define ROWS "  #####\n  #...#\n  #...\n  #####\n"
#define QUOTED_ROWS "\"#####\\n#...#\\n#...\\n#####\""

/* Every line that holds "keep" must outlive all edits. */
static const char *const styles[] = {
  "map: |\n" ROWS,
  "# keep 1\n---\nActors:   # keep 2\n  # keep 3\n  - id: a  # a\n    monster: Gnat\n    at:\n      - 1\n      - 1\n\n"
  "  # keep 4\n  -\n    monster: 'Gnat'\n    AT: [ 2,1 ]\n    id:\nkeep: {a: 1}\nMap: |-\n" ROWS
  " # keep 5\nplayer:\n  at: [3, 1]\n  hp: 5 # keep 6\ndark: |\n  x\n\n  .x\n...\n",
  "actors:\n- monster: Gnat\n  at:\n  - 1\n  - 1\n- {monster: Gnat, at: [2, 2],}\nlegend:\n  o: room # keep\nplayer: ~\ndark:\nmap: " QUOTED_ROWS
  "\n",
  "{player: {at: [1, 2]}, map: " QUOTED_ROWS
  ", actors: [{monster: Gnat, at: [1, 1], id}], dark: }\n",
  "{\n  \"keep\": 1,\n  \"map\": " QUOTED_ROWS
  ",\n  \"actors\": [\n    {\"monster\": \"Gnat\", \"at\": [1, 1]}, # a\n    # keep\n"
  "    {\"monster\": \"Gnat\", \"at\": [2, 1]}\n  ],\n  \"player\": {\"hp\": 4, \"at\": [3, 1]}\n}\n",
  "keep: &one {monster: Gnat, at: [1, 2], hp: 3}\nkeep2: &spot [3, 2]\nmap: |\n" ROWS
  "player: {at: &home [3, 1]}\nactors: &all\n"
  "  - &first\n    monster: Gnat\n    at: &den [&x 1, 1]\n    aggravated: *home\n  - {<<: *first, at: [2, *x], aggravated: *den}\n"
  "  - *one\n  - {<<: [*first, *one], at: *spot}\nothers: *all\n",
  "keep: &base {map: " QUOTED_ROWS
  ", Player: {at: [1, 1], hp: 2}, actors: [{monster: Gnat, at: [2, 2]}], legend: {o: room}}\n<<: *base\n",
  "map: |\n" ROWS "actors: # keep\n  monster: Gnat\n  at: [1, 1]\n",
  "map: |\n" ROWS
  "actors: &only\n  monster: Gnat\n  at: [1, 1]\nplayer: !!map\n  at: !!seq\n  - 2\n  - 2\n",
  "{map: " QUOTED_ROWS ", actors: {monster: Gnat, at: [1, 1]}}\n",
  "  keep: &hero {at: [1, 1], hp: 9}\n  keep2: &cast [{monster: Gnat, at: [2, 2]}]\n  player: *hero\n  actors: *cast\n  map: " QUOTED_ROWS
  "\n",
};

typedef struct
{
  guint16 cells[HEIGHT][WIDTH];
  guint8 dark[HEIGHT][WIDTH];
  GArray *actors; /* LwPlacement */
  char *new_id;
} Plan;

static int
actor_at (const Plan *plan, LwCell cell)
{
  for (guint i = 0; i < plan->actors->len; i++)
    if (lw_cell_equal (g_array_index (plan->actors, LwPlacement, i).at, cell))
      return (int) i;
  return LW_NOBODY;
}

static void
plan_removal (Plan *plan, int actor)
{
  if (actor == LW_PLAYER)
    g_array_index (plan->actors, LwPlacement, actor).at = LW_NO_CELL;
  else
    g_array_remove_index (plan->actors, actor);
}

static int
pick (GRand *random, guint n)
{
  return g_rand_int_range (random, 0, (int) n);
}

static LwCell
pick_cell (GRand *random)
{
  int index = pick (random, WIDTH * HEIGHT);

  return (LwCell){ index % WIDTH, index / WIDTH };
}

static void
paint (LwProject *project, const LwModel *model, Plan *plan, GRand *random, GError **error)
{
  LwDab dabs[3];

  for (guint i = 0; i < G_N_ELEMENTS (dabs); i++)
    {
      LwCell at = pick_cell (random);

      dabs[i] = (LwDab){ at, pick (random, model->terrains.len + 1) - 1, -1 };
      dabs[i].dark = pick (random, 3) - 1;
      if (at.x == WIDTH - 1 && at.y == HEIGHT - 1 && dabs[i].terrain == LW_VOID)
        dabs[i].terrain = -1;
      if (dabs[i].terrain >= 0)
        plan->cells[at.y][at.x] = dabs[i].terrain;
      if (dabs[i].dark >= 0)
        plan->dark[at.y][at.x] = dabs[i].dark;
    }
  lw_level_paint (project, model, dabs, G_N_ELEMENTS (dabs), error);
}

static void
erase (LwProject *project, const LwModel *model, Plan *plan, GRand *random, GError **error)
{
  LwCell cells[WIDTH];
  int y = pick (random, HEIGHT);

  for (int x = 0; x < WIDTH; x++)
    {
      cells[x] = (LwCell){ x, y };
      if (actor_at (plan, cells[x]) != LW_NOBODY)
        {
          plan_removal (plan, actor_at (plan, cells[x]));
        }
      else
        {
          plan->cells[y][x] = model->settings.default_floor;
          plan->dark[y][x] = FALSE;
        }
    }
  lw_level_erase (project, model, cells, WIDTH, error);
}

static void
place (LwProject *project, const LwModel *model, Plan *plan, GRand *random, GError **error)
{
  LwPlacement actor = { .at = pick_cell (random), .aggravated = LW_NO_CELL };

  actor.monster = pick (random, model->monsters.len);
  actor.hp = model->monsters.items[actor.monster].hp;
  actor.id = plan->new_id = lw_level_place_monster (project, model, actor.monster, actor.at, error);
  g_assert_cmpint (actor.id != NULL, ==, actor_at (plan, actor.at) == LW_NOBODY);
  g_array_append_val (plan->actors, actor);
}

static void
move (LwProject *project, const LwModel *model, Plan *plan, GRand *random, GError **error)
{
  int actor = pick (random, plan->actors->len);
  LwCell to = pick_cell (random);
  gboolean moved = lw_level_move_actor (project, model, actor, to, error);

  g_assert_cmpint (moved, ==, actor_at (plan, to) == LW_NOBODY || actor_at (plan, to) == actor);
  g_array_index (plan->actors, LwPlacement, actor).at = to;
}

static void
remove_actor (LwProject *project, const LwModel *model, Plan *plan, GRand *random, GError **error)
{
  int actor = pick (random, plan->actors->len);

  plan_removal (plan, actor);
  lw_level_remove_actor (project, model, actor, error);
}

static void
assert_as_planned (const LwLevel *level, const Plan *plan)
{
  g_assert_cmpint (level->width, ==, WIDTH);
  g_assert_cmpint (level->height, ==, HEIGHT);
  g_assert_cmpmem (level->cells, sizeof plan->cells, plan->cells, sizeof plan->cells);
  g_assert_cmpmem (level->dark, sizeof plan->dark, plan->dark, sizeof plan->dark);
  g_assert_cmpuint (level->actors.len, ==, plan->actors->len);

  for (guint i = 0; i < level->actors.len; i++)
    {
      const LwPlacement *found = &level->actors.items[i],
                        *wanted = &g_array_index (plan->actors, LwPlacement, i);

      g_assert_cmpstr (found->id, ==, wanted->id);
      g_assert_cmpint (found->monster, ==, wanted->monster);
      g_assert_cmpint (found->hp, ==, wanted->hp);
      g_assert_true (lw_cell_equal (found->at, wanted->at));
      g_assert_true (lw_cell_equal (found->aggravated, wanted->aggravated));
    }
}

/* Returns the model of the edited level. */
static LwModel *
edit_once (LwProject *project, LwModel *model, GRand *random)
{
  static void (*const edits[]) (LwProject *, const LwModel *, Plan *, GRand *,
                                GError **) = { paint, paint, erase, place,
                                               place, move,  move,  remove_actor };
  g_autofree char *before = g_strdup (text_of (project, LEVEL));
  g_autoptr (GArray) actors = g_array_new (FALSE, FALSE, sizeof (LwPlacement));
  g_autoptr (GError) error = NULL;
  Plan plan = { .actors = g_array_append_vals (actors, model->level.actors.items,
                                               model->level.actors.len) };
  LwModel *edited;

  memcpy (plan.cells, model->level.cells, sizeof plan.cells);
  memcpy (plan.dark, model->level.dark, sizeof plan.dark);
  edits[pick (random, G_N_ELEMENTS (edits))](project, model, &plan, random, &error);

  if (error != NULL)
    {
      /* Only a taken cell, or an anchor that is in use, may stand in the way. */
      g_assert_true (error->code == G_IO_ERROR_EXISTS || error->code == G_IO_ERROR_BUSY);
      g_assert_cmpstr (text_of (project, LEVEL), ==, before);
      return lw_model_ref (model);
    }

  edited = model_of (project, LEVEL);
  assert_as_planned (&edited->level, &plan);
  g_free (plan.new_id);
  return edited;
}

static void
edit_and_undo (const char *original, guint seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (LwProject) project = sandbox_level (original);
  g_autoptr (LwModel) model = model_of (project, LEVEL);

  for (int i = 0; i < N_EDITS; i++)
    {
      g_autoptr (LwModel) old = model;

      if (g_test_verbose ())
        g_test_message ("seed %u, edit %d:\n%s", seed, i, text_of (project, LEVEL));
      model = edit_once (project, old, random);
    }
  assert_kept_and_undone (project, LEVEL, original);
}

static void
test_style (gconstpointer style)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 400 : 16); seed++)
    {
      g_autofree char *text = vary_encoding (style, seed);

      edit_and_undo (text, seed);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autofree char *path = g_strdup_printf ("/random-edits/style-%u", i);

      g_test_add_data_func (path, styles[i], test_style);
    }
  return g_test_run ();
}

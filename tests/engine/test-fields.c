/* Fields against a slow reading of their definitions, and how they are shared and renewed. */
#include "core/model/lw-ways.h"
#include "core/sim/lw-world.h"
#include "core/study/lw-survey.h"
#include "tests/engine/wilderness.h"

#define N_LEVELS 24

/* Weighs a step beside the player above any cost, so that one number orders the ways of escape. */
#define CONTACT 100000

typedef struct
{
  const LwModel *model;
  const guint16 *cells;
  int player; /* the index of their cell */
} Ground;

typedef struct
{
  int at[WILD_CELLS];
} Values;

static const LwTerrain *
terrain_at (const Ground *ground, LwCell cell)
{
  return &ground->model->terrains.items[ground->cells[wild_index (cell)]];
}

/* The cell that a legal step leads to, or -1. */
static int
step_from (const Ground *ground, int index, LwDirection direction)
{
  LwCell from = wild_cell (index);
  LwCell to = lw_cell_add (from, lw_direction_steps[direction]);
  LwDiagonals rule = direction % 2 == 0 ? LW_DIAGONALS_FREE : ground->model->settings.diagonals;

  if (!lw_cell_within (to, WILD_WIDTH, WILD_HEIGHT) || rule == LW_DIAGONALS_NONE)
    return -1;
  if (rule == LW_DIAGONALS_SAME_REGION
      && terrain_at (ground, from)->region != terrain_at (ground, to)->region)
    return -1;
  if (rule == LW_DIAGONALS_NO_CORNERS
      && ((terrain_at (ground, (LwCell){ from.x, to.y })->blocks
           | terrain_at (ground, (LwCell){ to.x, from.y })->blocks)
          & LW_BLOCKS_CORNERS))
    return -1;
  return wild_index (to);
}

static Values
costs_for (const Ground *ground, const LwMonster *body)
{
  Values costs;

  for (int i = 0; i < WILD_CELLS; i++)
    {
      const LwWay *way = lw_way_choose (ground->model, ground->cells, body, wild_cell (i));

      costs.at[i] = way != NULL ? way->cost : 0;
    }
  return costs;
}

static Values
zero_at (int index)
{
  Values values;

  for (int i = 0; i < WILD_CELLS; i++)
    values.at[i] = i == index ? 0 : LW_NO_VALUE;
  return values;
}

/* Lowers values until none can be. Travel is toward the zeros, or with @outward away from them. */
static Values
relax (const Ground *ground, const LwMonster *body, const Values *costs, Values values,
       gboolean outward)
{
  int stride = body->movement == LW_MOVEMENT_STRAIGHT ? 2 : 1;
  gboolean changed = TRUE;

  while (changed)
    {
      changed = FALSE;
      for (int i = 0; i < WILD_CELLS; i++)
        for (int d = 0; d < LW_N_DIRECTIONS && costs->at[i] > 0; d += stride)
          {
            int next = step_from (ground, i, d);
            int value;

            if (next < 0 || values.at[next] == LW_NO_VALUE)
              continue;
            value = values.at[next] + costs->at[outward ? i : next];
            if (values.at[i] == LW_NO_VALUE || value < values.at[i])
              {
                values.at[i] = value;
                changed = TRUE;
              }
          }
    }
  return values;
}

static Values
plain_approach (const Ground *ground, const LwMonster *body)
{
  Values costs = costs_for (ground, body);

  costs.at[ground->player] = 1;
  return relax (ground, body, &costs, zero_at (ground->player), FALSE);
}

static Values
plain_threat (const Ground *ground)
{
  Values costs = costs_for (ground, &ground->model->player);

  return relax (ground, &ground->model->player, &costs, zero_at (ground->player), TRUE);
}

static Values
plain_escape (const Ground *ground, const LwMonster *body)
{
  Values threat = plain_threat (ground);
  Values costs = costs_for (ground, body);
  Values safe = zero_at (-1);

  costs.at[ground->player] = 0;
  for (int i = 0; i < WILD_CELLS; i++)
    {
      if (costs.at[i] == 0)
        continue;
      if (lw_cell_distance (wild_cell (i), wild_cell (ground->player)) == 1)
        costs.at[i] += CONTACT;
      else if (threat.at[i] == LW_NO_VALUE || threat.at[i] >= ground->model->settings.safe_distance)
        safe.at[i] = 0;
    }
  return relax (ground, body, &costs, safe, FALSE);
}

static gboolean
leads_out (const Ground *ground, const LwMonster *body, const Values *approach, int index)
{
  if (approach->at[index] >= ground->model->settings.safe_distance)
    return TRUE;
  for (int d = 0; d < LW_N_DIRECTIONS; d += body->movement == LW_MOVEMENT_STRAIGHT ? 2 : 1)
    {
      int next = step_from (ground, index, d);

      if (next >= 0 && approach->at[next] > approach->at[index]
          && leads_out (ground, body, approach, next))
        return TRUE;
    }
  return FALSE;
}

static Values
plain_dead_ends (const Ground *ground, const LwMonster *body)
{
  Values approach = plain_approach (ground, body);
  Values ends = zero_at (-1);

  for (int i = 0; i < WILD_CELLS; i++)
    if (approach.at[i] > 0)
      ends.at[i] = !leads_out (ground, body, &approach, i);
  return ends;
}

static void
assert_survey (LwSurveyor *surveyor, LwSurveyKind kind, int actor, Values expected)
{
  g_autoptr (LwSurvey) survey = lw_surveyor_measure (surveyor, kind, actor);

  for (int i = 0; i < WILD_CELLS; i++)
    {
      int value = survey->values[i];

      if (survey->contacts != NULL && value != LW_NO_VALUE)
        value += CONTACT * survey->contacts[i];
      if (value != expected.at[i])
        g_error ("%s of actor %d at %d,%d is %d, not %d", lw_survey_kind_names[kind], actor,
                 wild_cell (i).x, wild_cell (i).y, value, expected.at[i]);
    }
}

static void
test_definitions (void)
{
  for (int seed = 0; seed < N_LEVELS; seed++)
    {
      g_autoptr (LwModel) model = wilderness_in_uproar (seed);
      g_autoptr (Play) play = play_new (model, seed, seed % 5);
      g_autoptr (LwFrame) frame = lw_frame_new (play->trace);
      g_autoptr (LwSurveyor) surveyor = NULL;
      Ground ground;

      g_assert_true (lw_frame_seek (frame, WILD_TURNS, LW_WHOLE_TURN));
      ground = (Ground){ model, frame->cells, wild_index (frame->actors[LW_PLAYER].at) };
      surveyor = lw_surveyor_new (model, frame);
      assert_survey (surveyor, LW_SURVEY_THREAT, LW_PLAYER, plain_threat (&ground));
      for (int actor = LW_PLAYER + 1; actor <= 5; actor++)
        {
          const LwMonster *body = lw_model_body (model, &model->level.actors.items[actor]);

          assert_survey (surveyor, LW_SURVEY_APPROACH, actor, plain_approach (&ground, body));
          assert_survey (surveyor, LW_SURVEY_DEAD_ENDS, actor, plain_dead_ends (&ground, body));
          assert_survey (surveyor, LW_SURVEY_ESCAPE, actor, plain_escape (&ground, body));
        }
    }
}

/* The fields that monsters really use are flooded bit by bit, and kept from turn to turn. */
static void
assert_fields_are_fresh (LwWorld *world)
{
  LwCell goal = world->actors.items[LW_PLAYER].at;
  Ground ground = { world->model, world->land->cells, wild_index (goal) };

  for (int actor = LW_PLAYER + 1; actor <= 2; actor++)
    {
      LwField *field = lw_atlas_field (world->land->atlas, world->actors.items[actor].mobility,
                                       goal);
      Values expected = plain_approach (&ground, world->actors.items[actor].body);

      for (int i = 0; i < WILD_CELLS; i++)
        g_assert_cmpuint (lw_field_approach (field, wild_cell (i)), ==,
                          expected.at[i] == LW_NO_VALUE ? LW_UNREACHED : (guint32) expected.at[i]);
    }
}

static void
test_never_stale (void)
{
  for (int seed = 0; seed < N_LEVELS / 2; seed++)
    {
      g_autoptr (LwModel) model = wilderness_in_uproar (seed);
      g_autoptr (LwRun) run = lw_run_new (model, seed, 0);
      guint next = 0;

      while (lw_run_get_turn (run) < WILD_TURNS
             && lw_run_play_script (run, &model->level.script, &next, TRUE))
        assert_fields_are_fresh (lw_run_get_world (run));
    }
}

/* Its last step is a blow, which costs 1 like the player's cell. */
static void
test_arrival (void)
{
  int n_arrivals = 0;

  for (int seed = 0; seed < 4 * N_LEVELS; seed++)
    {
      g_autoptr (LwModel) model = wilderness_with_rule (seed, 1, "approach");
      const LwPlacement *cast = model->level.actors.items;
      Ground ground = { model, model->level.cells, wild_index (cast[LW_PLAYER].at) };
      int due =
          plain_approach (&ground, lw_model_body (model, &cast[1])).at[wild_index (cast[1].at)];
      g_autoptr (Play) play = play_new (model, seed, MAX (due, 1));

      if (due == LW_NO_VALUE)
        assert_tells (play, "m1 why", "no_path");
      for (int turn = 1; turn <= due; turn++)
        g_assert_cmpint (play_turn (play, turn)->records.items[1].deed.outcome == LW_OUTCOME_HIT,
                         ==, turn == due);
      n_arrivals += due != LW_NO_VALUE;
    }
  g_assert_cmpint (n_arrivals / 2, >, N_LEVELS);
}

static guint64
floods_after (LwRun *run, LwInput input)
{
  const LwAtlas *atlas = lw_run_get_world (run)->land->atlas;
  guint64 before = lw_atlas_count_floods (atlas);

  g_assert_true (lw_run_play (run, &input, NULL));
  return lw_atlas_count_floods (atlas) - before;
}

/* Nothing here can be climbed, so three of the four have equal costs. */
static void
test_sharing (void)
{
  g_autoptr (LwModel) model = sketch_level (
      "..~~................../+.....................",
      "player 0,0 / a 20,0 / b 21,0 / c 20,1 abilities: [climb] / d 21,1 abilities: [swim]",
      WILDS_WITH ("awareness: always", "approach"));
  g_autoptr (LwRun) run = lw_run_new (model, 1, 0);
  LwInput wait = { LW_INPUT_WAIT };

  g_assert_cmpuint (floods_after (run, wait), ==, 2);
  g_assert_cmpuint (floods_after (run, wait), ==, 0);
  g_assert_cmpuint (floods_after (run, (LwInput){ LW_INPUT_STEP, LW_EAST }), ==, 2);
  g_assert_cmpuint (floods_after (run, (LwInput){ LW_INPUT_OPEN, LW_SOUTHWEST }), ==, 2);

  /* Ice costs the swimmer what water did. */
  g_assert_cmpuint (floods_after (run, (LwInput){ LW_INPUT_CAST, .spell = "cold", .has_cell = TRUE,
                                                  .at = { 3, 0 } }),
                    ==, 1);
  g_assert_cmpuint (floods_after (run, wait), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fields/definitions", test_definitions);
  g_test_add_func ("/fields/never-stale", test_never_stale);
  g_test_add_func ("/fields/arrival", test_arrival);
  g_test_add_func ("/fields/sharing", test_sharing);
  return g_test_run ();
}

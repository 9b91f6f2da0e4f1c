/* Seeking to any turn and record, in any order, equals running straight to it. */
#include "core/format/lw-trace-json.h"
#include "core/sim/lw-world.h"
#include "core/trace/lw-frame.h"
#include "tests/engine/harness.h"

#define N_SEEDS 6
#define N_INPUTS 50
#define N_SEEKS 40
#define WIDTH 12
#define HEIGHT 6

#define MAP(middle) "############/#....#.....#/" middle "/#....#.....#/#..........#/############"

/* The map and the preset. Doors change the terrain as the run goes on. */
static const char *const levels[][2] = {
  { MAP ("#....+..~..#"), NULL },
  { MAP ("#..........#"), SKIRMISH },
  { MAP ("#....+..~..#"), WILDS },
};
static const char cast[] = "player 4,2 hp: 400 / a 9,1 hp: 6 / b 10,4 speed: 2 / c 1,4 speed: 0.5";

static LwInput
random_input (GRand *dice, const LwModel *model)
{
  static const LwInputType types[] = { LW_INPUT_STEP,  LW_INPUT_STEP,   LW_INPUT_STEP,
                                       LW_INPUT_WAIT,  LW_INPUT_OPEN,   LW_INPUT_CLOSE,
                                       LW_INPUT_GRANT, LW_INPUT_REVOKE, LW_INPUT_MOVE,
                                       LW_INPUT_HP,    LW_INPUT_ROLL };
  LwInput input = { types[g_rand_int_range (dice, 0, G_N_ELEMENTS (types))] };

  input.direction = input.type == LW_INPUT_STEP ? g_rand_int_range (dice, 0, LW_N_DIRECTIONS)
                                                : LW_N_DIRECTIONS;
  if (!lw_input_is_cheat (&input))
    return input;
  input.target =
      model->level.actors.items[g_rand_int_range (dice, 0, (int) model->level.actors.len)].id;
  input.at.x = g_rand_int_range (dice, 0, WIDTH);
  input.at.y = g_rand_int_range (dice, 0, HEIGHT);
  input.status = g_rand_int_range (dice, 0, LW_N_STATUSES);
  input.number = input.type == LW_INPUT_HP ? g_rand_int_range (dice, 1, 400)
                                           : (gint64) g_rand_int (dice);
  return input;
}

static LwRun *
run_to (LwModel *model, gint64 seed, LwRunFlags flags, const LwInputs *inputs, int turn)
{
  LwRun *run = lw_run_new (model, seed, flags);

  for (guint next = 0;
       lw_run_get_turn (run) < turn && lw_run_play_script (run, inputs, &next, FALSE);)
    ;
  return run;
}

static void
assert_shows_world (const LwFrame *frame, const LwWorld *world)
{
  g_assert_cmpuint (frame->turn->hash, ==, lw_world_hash (world));
  g_assert_cmpmem (frame->cells, sizeof (guint16[HEIGHT][WIDTH]), world->land->cells,
                   sizeof (guint16[HEIGHT][WIDTH]));
  for (guint i = 0; i < world->actors.len; i++)
    {
      g_assert_true (lw_cell_equal (frame->actors[i].at, world->actors.items[i].at));
      g_assert_cmpint (frame->actors[i].hp, ==, world->actors.items[i].hp);
      g_assert_cmpuint (frame->actors[i].statuses, ==, world->actors.items[i].statuses);
    }
}

static void
append_line (const char *line, gpointer text)
{
  g_string_append (text, line);
}

/* Every record in full, with its percept, verdicts and path. */
static char *
tell_turn (const LwFrame *frame)
{
  GString *text = g_string_new (NULL);

  if (frame->previous != NULL)
    lw_trace_json_turn (frame->header, frame->previous, append_line, text);
  lw_trace_json_turn (frame->header, frame->turn, append_line, text);
  return g_string_free (text, FALSE);
}

/* The other frame has only ever gone forward, through a run that ends with this turn. */
static void
assert_same_inside_turn (const LwFrame *frame, LwTrace *straight)
{
  g_autoptr (LwFrame) other = lw_frame_new (straight);
  gsize size = frame->header->cast.len * sizeof *frame->actors;
  g_autofree char *sought = tell_turn (frame);
  g_autofree char *reached = NULL;

  for (int turn = 1; turn <= frame->turn->number; turn++)
    lw_frame_seek (other, turn, (int) frame->n_played);
  reached = tell_turn (other);
  g_assert_cmpstr (sought, ==, reached);
  g_assert_cmpmem (frame->actors, size, other->actors, size);
  g_assert_cmpmem (frame->cells, sizeof (guint16[HEIGHT][WIDTH]), other->cells,
                   sizeof (guint16[HEIGHT][WIDTH]));

  /* A deed says where the engine had its doer, just before. */
  if (frame->n_played < frame->turn->records.len)
    {
      const LwRecord *next = &frame->turn->records.items[frame->n_played];

      if (next->kind != LW_RECORD_EVENT)
        g_assert_true (lw_cell_equal (frame->actors[next->actor].at, next->at));
    }
}

static void
check_seed (LwModel *model, guint32 seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  LwInput items[N_INPUTS];
  LwInputs inputs = { items, N_INPUTS };
  g_autoptr (LwRun) whole = NULL;
  g_autoptr (LwFrame) frame = NULL;

  for (int i = 0; i < N_INPUTS; i++)
    items[i] = random_input (dice, model);
  whole = run_to (model, seed, LW_RUN_RECORD, &inputs, G_MAXINT);
  frame = lw_frame_new (lw_run_get_trace (whole));
  g_assert_cmpint (lw_run_get_turn (whole), >, 0);

  for (int i = 0; i < N_SEEKS; i++)
    {
      int turn = g_rand_int_range (dice, 0, lw_run_get_turn (whole) + 1);
      g_autoptr (LwRun) straight = run_to (model, seed, LW_RUN_RECORD, &inputs, turn);

      g_assert_true (lw_frame_seek (frame, turn, g_rand_int_range (dice, 0, 10)));
      assert_same_inside_turn (frame, lw_run_get_trace (straight));
      if (g_rand_boolean (dice) && lw_frame_seek (frame, turn, LW_WHOLE_TURN))
        assert_shows_world (frame, lw_run_get_world (straight));
    }
}

static void
test_level (gconstpointer data)
{
  const char *const *level = data;
  g_autoptr (LwModel) model = sketch_level (level[0], cast, level[1]);

  for (guint32 seed = 1; seed <= N_SEEDS; seed++)
    check_seed (model, seed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/seek/reflex", levels[0], test_level);
  g_test_add_data_func ("/seek/skirmish", levels[1], test_level);
  g_test_add_data_func ("/seek/wilds", levels[2], test_level);
  return g_test_run ();
}

/* What must hold of any run in the wilds, tried on seeded random levels. */
#include "core/grid/lw-sight.h"
#include "core/sim/lw-world.h"
#include "core/study/lw-explain.h"
#include "core/trace/lw-frame.h"
#include "tests/engine/wilderness.h"

#define N_LEVELS 36
#define N_IN_CROWD 23
#define TURNS_TO_SETTLE 120

static void
assert_same_hashes (const Play *play, LwRunFlags flags)
{
  g_autoptr (LwRun) run = lw_run_new (play->model, play->header->seed, flags);
  guint next = 0;

  for (int turn = 0; turn < (int) play->turns->len; turn++)
    {
      g_assert_cmphex (lw_world_hash (lw_run_get_world (run)), ==, play_turn (play, turn)->hash);
      lw_run_play_script (run, &play->model->level.script, &next, TRUE);
    }
}

static void
check_hashes (const Play *play)
{
  assert_same_hashes (play, 0);
  assert_same_hashes (play, LW_RUN_NO_CACHES);
}

static void
assert_frame_shows (const LwFrame *frame, const LwWorld *world)
{
  g_assert_cmpmem (frame->cells, sizeof (guint16) * WILD_CELLS, world->land->cells,
                   sizeof (guint16) * WILD_CELLS);
  for (int i = 0; i < (int) world->actors.len; i++)
    {
      const LwActor *actor = &world->actors.items[i];

      g_assert_true (lw_cell_equal (frame->actors[i].at, actor->at));
      g_assert_cmpint (frame->actors[i].hp, ==, actor->hp);
      g_assert_cmphex (frame->actors[i].statuses, ==, actor->statuses);
      if (actor->hp == 0)
        continue;

      /* Each has a cell to itself. */
      g_assert_cmpint (lw_frame_actor_at (frame, actor->at), ==, i);
      g_assert_cmpint (lw_crowd_occupant (world->crowd, actor->at), ==, i);
    }
}

static void
check_frames (const Play *play)
{
  g_autoptr (LwRun) run = lw_run_new (play->model, play->header->seed, 0);
  g_autoptr (LwFrame) frame = lw_frame_new (play->trace);
  guint next = 0;

  for (int number = 1; number < (int) play->turns->len; number++)
    {
      const LwTurn *turn = play_turn (play, number);

      for (int seq = 0; seq < (int) turn->records.len; seq++)
        {
          const LwRecord *record = &turn->records.items[seq];

          g_assert_true (lw_frame_seek (frame, number, seq));
          if (record->kind != LW_RECORD_EVENT)
            g_assert_true (lw_cell_equal (frame->actors[record->actor].at, record->at));
        }
      g_assert_true (lw_frame_seek (frame, number, LW_WHOLE_TURN));
      g_assert_true (lw_run_play_script (run, &play->model->level.script, &next, TRUE));
      assert_frame_shows (frame, lw_run_get_world (run));
    }
}

static void
check_sight (const Play *play)
{
  const LwGrid *grid = lw_run_get_world (play->run)->land->grid;
  int radius = 3 + (int) play->header->seed % WILD_WIDTH;
  LwView *view = lw_view_new (grid);

  for (int a = 0; a < WILD_CELLS; a += 5)
    {
      lw_view_clear (view);
      lw_view_cast_shadows (view, wild_cell (a), radius);
      for (int b = 0; b < WILD_CELLS; b++)
        {
          gboolean sees = lw_sight_reaches (grid, wild_cell (a), radius, wild_cell (b));

          g_assert_cmpint (lw_sight_reaches (grid, wild_cell (b), radius, wild_cell (a)), ==, sees);
          if (!(grid->flags[lw_grid_index (grid, wild_cell (b))] & LW_GRID_STOPS_SIGHT))
            g_assert_cmpint (lw_view_contains (view, wild_cell (b)), ==, sees);
        }
    }
  lw_view_free (view);
}

static void
check_words (const Play *play)
{
  for (int turn = 1; turn < (int) play->turns->len; turn += 3)
    for (int actor = 0; actor < (int) play->header->cast.len; actor++)
      {
        g_autofree char *text = lw_explain_actor (play->header, play_turn (play, turn), actor,
                                                  FALSE);

        g_assert_null (strchr (text, '{'));
        g_assert_null (strstr (text, "(null)"));
        g_assert_null (strstr (text, "-1,-1"));
      }
}

typedef struct
{
  const char *path;
  void (*check) (const Play *play);
} Property;

static void
test_property (gconstpointer data)
{
  for (int seed = 0; seed < N_LEVELS; seed++)
    {
      g_autoptr (LwModel) model = wilderness_in_uproar (seed);
      g_autoptr (Play) play = play_new (model, seed, WILD_TURNS);

      ((const Property *) data)->check (play);
    }
}

static void
assert_never_returns (const Play *play, int actor)
{
  gboolean left[WILD_CELLS] = { 0 };

  for (int turn = 1; turn < (int) play->turns->len; turn++)
    {
      int from = wild_index (play_turn (play, turn - 1)->actors.items[actor].at);
      int to = wild_index (play_turn (play, turn)->actors.items[actor].at);

      left[from] |= from != to;
      g_assert_false (left[to]);
    }
}

static void
test_crowds_settle (void)
{
  for (int seed = 0; seed < N_LEVELS / 3; seed++)
    {
      g_autoptr (LwModel) model = wilderness_with_rule (seed, N_IN_CROWD, "approach");
      g_autoptr (Play) play = play_new (model, seed, TURNS_TO_SETTLE);

      for (int actor = LW_PLAYER + 1; actor <= N_IN_CROWD; actor++)
        assert_never_returns (play, actor);
    }
}

/* One who flees may turn back when a friend takes its place, but not for ever. */
static void
test_flight_comes_to_rest (void)
{
  for (int seed = 0; seed < N_LEVELS; seed++)
    {
      g_autoptr (LwModel) model = wilderness_with_rule (seed, N_IN_CROWD, "escape");
      g_autoptr (Play) play = play_new (model, seed, TURNS_TO_SETTLE / 3);
      const LwTurn *last = play_turn (play, TURNS_TO_SETTLE / 3);

      for (guint i = 0; i < last->records.len; i++)
        if (last->records.items[i].deed.outcome == LW_OUTCOME_MOVED)
          g_test_fail_printf ("seed %d: actor %d still moves", seed, last->records.items[i].actor);
    }
}

int
main (int argc, char **argv)
{
  static const Property properties[] = {
    { "/wilderness/hashes", check_hashes },
    { "/wilderness/frames", check_frames },
    { "/wilderness/sight", check_sight },
    { "/wilderness/words", check_words },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    g_test_add_data_func (properties[i].path, &properties[i], test_property);
  g_test_add_func ("/wilderness/crowds-settle", test_crowds_settle);
  g_test_add_func ("/wilderness/flight-comes-to-rest", test_flight_comes_to_rest);
  return g_test_run ();
}

/* Where breakpoints are hit, and how they are kept. */
#include "core/study/lw-breakpoint.h"
#include "core/trace/lw-frame.h"
#include "tests/engine/wilderness.h"

#define FILE_START "[breakpoints]\nversion=1\n[1]\nenabled=true\n"
#define CAST "player 0,0 hp: 500 / a 3,0 mind: own / b 5,0 mind: own"
#define RULES(first, second)                                                      \
  "rule_sets: [{name: own, rules: [{name: " first ", do: strike}, {name: " second \
  ", do: close_in}]}]\n"
#define N_SEEDS 8

typedef struct
{
  const char *name, *keys, *answer;
} Case;

/* Two monsters come down a corridor, and on turn 4 the second is stuck behind the first, and is
 * asked twice. */
static const Case hits[] = {
  { "rule", "kind=rule\nrule_set=own\nrule=bite", "3a 4a" },
  { "rule-for-one", "kind=rule\nrule_set=own\nrule=come\nactor=a", "1a 2a" },
  { "refusal", "kind=refusal", "4b 4b" },
  { "refusal-for-another", "kind=refusal\nactor=a", "" },
  { "clause", "kind=clauses\nclauses=player_distance == 3", "1a 3b" },
  { "clauses", "kind=clauses\nclauses=player_distance < 4;player_distance > 1\nactor=b",
    "3b 4b 4b" },
  { "two-fields", "kind=clauses\nclauses=home_distance > player_distance\nactor=a", "3a 4a" },
  { "negation", "kind=clauses\nclauses=not confused\nactor=a", "1a 2a 3a 4a" },
  { "off", "kind=refusal\nenabled=false", "" },
};

static const Case faults[] = {
  { "actor", "kind=death\nactor=c", "There is no actor “c” here." },
  { "rule", "kind=rule\nrule_set=own\nrule=gone", "There is no rule “gone” in “own” here." },
  { "level", "kind=cell\nfloor=b.yaml\ncell=1;0", "It is on another level (b.yaml)." },
  { "field", "kind=clauses\nclauses=mood < 3",
    "One of its clauses tests nothing that this run records." },
  { "empty-clause", "kind=clauses\nclauses=;",
    "One of its clauses tests nothing that this run records." },
  { "operand", "kind=clauses\nclauses=hp < lots", "Nothing here is called “lots”." },
};

static GPtrArray *
read_points (const char *keys)
{
  g_autofree char *text = g_strconcat (FILE_START, keys, NULL);
  GPtrArray *points = lw_breakpoints_from_text (text, NULL);

  g_assert_nonnull (points);
  return points;
}

static Play *
play_corridor (void)
{
  g_autoptr (LwModel) model = sketch_level ("......", CAST, RULES ("bite", "come"));

  return play_new (model, 1, 4);
}

/* The turn and the actor of each hit, such as "3a 4b". */
static void
assert_hits (const Play *play, const GPtrArray *points, const char *answer)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint number = 0; number < play->turns->len; number++)
    {
      const LwTurn *turn = play_turn (play, (int) number);
      g_autoptr (GArray) found = lw_breakpoints_find_hits (points, play->header, turn);

      for (guint i = 0; i < found->len; i++)
        {
          int actor = turn->records.items[g_array_index (found, LwHit, i).seq].actor;

          g_string_append_printf (text, " %u%s", number, play->header->cast.items[actor].id);
        }
    }
  g_assert_cmpstr (g_strchug (text->str), ==, answer);
}

static void
test_hits (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (Play) play = play_corridor ();
  g_autoptr (GPtrArray) points = read_points (test->keys);

  g_assert_null (lw_breakpoint_find_fault (points->pdata[0], play->header));
  assert_hits (play, points, test->answer);
}

static void
test_fault (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (Play) play = play_corridor ();
  g_autoptr (GPtrArray) points = read_points (test->keys);
  g_autofree char *fault = lw_breakpoint_find_fault (points->pdata[0], play->header);

  g_assert_cmpstr (fault, ==, test->answer);
  assert_hits (play, points, "");
}

static gboolean
is_hit (LwBreakpoint *point, const LwFrame *frame)
{
  g_autoptr (GPtrArray) points = g_ptr_array_new ();
  g_autoptr (GArray) found = NULL;

  g_ptr_array_add (points, point);
  found = lw_breakpoints_find_hits (points, frame->header, frame->turn);
  return found->len > 0;
}

/* However an actor comes to a cell or to its end, the breakpoint on that is hit. */
static void
test_cells_and_deaths (void)
{
  int n_moves = 0, n_deaths = 0;

  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (LwModel) model = wilderness_in_uproar (seed);
      g_autoptr (Play) play = play_new (model, seed, WILD_TURNS);
      g_autoptr (LwFrame) frame = lw_frame_new (play->trace);

      for (guint actor = 0; actor < play->header->cast.len; actor++)
        for (int turn = 1; turn < (int) play->turns->len; turn++)
          {
            g_autoptr (LwBreakpoint) point = lw_breakpoint_new (LW_BREAK_DEATH);
            const LwActorState *before = &play_turn (play, turn - 1)->actors.items[actor];
            const LwActorState *after = &play_turn (play, turn)->actors.items[actor];
            gboolean died = before->hp > 0 && after->hp <= 0;

            lw_frame_seek (frame, turn, LW_WHOLE_TURN);
            point->actor = g_strdup (play->header->cast.items[actor].id);
            g_assert_cmpint (is_hit (point, frame), ==, died);
            n_deaths += died;
            if (after->hp <= 0 || lw_cell_equal (before->at, after->at))
              continue;
            point->kind = LW_BREAK_CELL;
            point->floor = lw_breakpoint_name_floor (play->header);
            point->cell = after->at;
            g_assert_true (is_hit (point, frame));
            point->cell.x = (after->at.x + WILD_WIDTH / 2) % WILD_WIDTH;
            g_assert_false (is_hit (point, frame));
            n_moves++;
          }
    }
  g_assert_cmpint (n_moves, >, 0);
  g_assert_cmpint (n_deaths, >, 0);
}

static void
test_round_trip (void)
{
  g_autoptr (Play) play = play_corridor ();

  for (guint i = 0; i < G_N_ELEMENTS (hits); i++)
    {
      g_autoptr (GPtrArray) points = read_points (hits[i].keys);
      g_autofree char *text = lw_breakpoints_to_text (points);
      g_autoptr (GPtrArray) again = lw_breakpoints_from_text (text, NULL);

      assert_hits (play, again, hits[i].answer);
    }
}

static void
test_damaged (void)
{
  static const char *const texts[] = {
    "",
    "not a key file",
    "[breakpoints]\nversion=2\n",
    FILE_START,
    FILE_START "kind=whim",
    FILE_START "kind=rule\nrule=bite",
    FILE_START "kind=cell\ncell=1;1",
    FILE_START "kind=cell\nfloor=a\ncell=1",
    FILE_START "kind=cell\nfloor=a\ncell=-1;1",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (lw_breakpoints_from_text (texts[i], &error));
      g_assert_nonnull (error);
    }
}

static void
test_renames (void)
{
  g_autoptr (GPtrArray) points = read_points ("kind=rule\nrule_set=own\nrule=bite\nactor=a");
  g_autoptr (LwModel) first = sketch_level ("......", CAST, RULES ("bite", "come"));
  g_autoptr (LwModel) swapped = sketch_level ("......", CAST, RULES ("come", "bite"));
  g_autoptr (LwModel) both = sketch_level ("......", CAST, RULES ("one", "two"));
  g_autoptr (LwModel) renamed = sketch_level (
      "......", "player 0,0 / z 3,0 mind: own / b 5,0 mind: own", RULES ("nip", "come"));
  const LwBreakpoint *point = points->pdata[0];

  g_assert_false (lw_breakpoints_follow_names (points, first, swapped));
  g_assert_false (lw_breakpoints_follow_names (points, first, both));
  g_assert_true (lw_breakpoints_follow_names (points, first, renamed));
  g_assert_cmpstr (point->rule, ==, "nip");
  g_assert_cmpstr (point->actor, ==, "z");
}

static void
add_cases (const char *prefix, const Case *cases, gsize n_cases, GTestDataFunc test)
{
  for (gsize i = 0; i < n_cases; i++)
    {
      g_autofree char *path = g_strconcat (prefix, cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases ("/breakpoints/hits/", hits, G_N_ELEMENTS (hits), test_hits);
  add_cases ("/breakpoints/faults/", faults, G_N_ELEMENTS (faults), test_fault);
  g_test_add_func ("/breakpoints/cells-and-deaths", test_cells_and_deaths);
  g_test_add_func ("/breakpoints/round-trip", test_round_trip);
  g_test_add_func ("/breakpoints/damaged", test_damaged);
  g_test_add_func ("/breakpoints/renames", test_renames);
  return g_test_run ();
}

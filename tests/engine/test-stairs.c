/* Runs that span several levels. */
#include "core/edit/lw-template.h"
#include "core/format/lw-load.h"
#include "core/generate/lw-generate.h"
#include "core/sim/lw-world.h"
#include "core/trace/lw-frame.h"
#include "tests/engine/harness.h"

#include <gio/gio.h>

#define STEP "map: |\n  .>\nplayer: {at: [0, 0]}\n"
#define EASTWARD "script: [east, east, east, east]\n"
#define FILES(...) ((const char *const[]){ __VA_ARGS__, NULL })

static const Scene scenes[] = {
  { "end-the-turn", ".>.", "player 0,0 / m 2,0", SKIRMISH "script: [east]", "* log",
    "player moved 1,0; player stairs" },
  { "lead-nowhere", ".>.", "player 0,0",
    "settings: {stairs_lead_to: nowhere}\nscript: [east, east]", "player log",
    "moved 1,0 | moved 2,0" },
  { "not-by-waiting", ">.", "player 0,0", SKIRMISH, "player log", "waited | waited" },
  { "not-for-monsters", "..>.", "player 0,0 / m 3,0", SKIRMISH, "m cell", "2,0 | 1,0" },
  { "not-for-the-dead", ".>", "player 0,0 hp: 2",
    SKIRMISH "items: [{item: merge_marker, at: [1, 0]}]\nscript: [east]", "player log",
    "moved 1,0; item; damage 2; death" },
};

/* The files are called a.yaml, b.yaml and so on. */
static GBytes *
read_file (const char *name, gpointer user_data, GError **error)
{
  char **texts = user_data;
  guint index = name[0] - 'a';

  if (index < g_strv_length (texts) && g_str_equal (name + 1, ".yaml"))
    return g_bytes_new (texts[index], strlen (texts[index]));
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, name);
  return NULL;
}

static Play *
play_files (const char *const *texts, int n_turns)
{
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_autoptr (LwModel) model = lw_load (NULL, "a.yaml", read_file, (gpointer) texts, problems);

  if (model == NULL)
    g_error ("%s", lw_diagnostics_get (problems, 0)->message);
  return play_new (model, 1, n_turns);
}

/* Skirmish, then wilds, then reflex. */
static Play *
play_chain (void)
{
  return play_files (
      FILES (
          SKIRMISH
          "map: |\n  .>\n  ..\nplayer: {at: [0, 0], hp: 30, status: [stealthy, {poisoned: 3}]}\n"
          "actors: [{monster: Bug, at: [0, 1]}]\nnext: b\nscript: [wait, east, east, east, east, east]\n",
          WILDS
          "map: |\n  .+.>\nplayer: {at: [0, 0]}\nitems: [{item: potion, at: [2, 0]}]\nnext: c.yaml\n",
          "preset: reflex\n" STEP),
      99);
}

static void
test_chain (void)
{
  g_autoptr (Play) play = play_chain ();
  const LwTurn *last = play_turn (play, 8);

  assert_tells (play, "player health", "29 | 29 | 29 | 28 | 30 | 30 | 30 | 30");
  g_assert_cmpuint (last->actors.items->statuses, ==, LW_STATUS_BIT (LW_STATUS_STEALTHY));
  g_assert_cmpint (last->tally.experience, ==, 5);
  g_assert_cmpint (lw_trace_get_ending (play->trace), ==, LW_ENDING_VICTORY);
  g_assert_cmpuint (lw_trace_count_floors (play->trace), ==, 3);
  g_assert_cmpstr (lw_trace_header_at (play->trace, 2)->preset, ==, "skirmish");
  g_assert_cmpstr (lw_trace_header_at (play->trace, 3)->preset, ==, "wilds");
  g_assert_cmpstr (lw_trace_header_at (play->trace, 8)->level, ==, "c.yaml");
  g_assert_cmpint (lw_trace_header_at (play->trace, 8)->depth, ==, 3);
}

static void
test_seeking (void)
{
  g_autoptr (Play) play = play_chain ();
  g_autoptr (LwFrame) frame = lw_frame_new (play->trace);
  int n_turns = (int) play->turns->len;

  for (int pair = 0; pair < n_turns * n_turns; pair++)
    {
      int turn = pair % n_turns;
      const LwTraceHeader *header = lw_trace_header_at (play->trace, turn);

      g_assert_true (lw_frame_seek (frame, pair / n_turns, 1));
      g_assert_true (lw_frame_seek (frame, turn, LW_WHOLE_TURN));
      g_assert_true (frame->header == header);
      g_assert_cmpint (frame->previous == NULL, ==, turn == header->first_turn);
      g_assert_cmpmem (frame->actors, header->cast.len * sizeof (LwActorState),
                       play_turn (play, turn)->actors.items,
                       header->cast.len * sizeof (LwActorState));
      if (header->depth == 2)
        {
          g_assert_cmpstr (header->terrains.items[frame->cells[1]].name, ==,
                           turn < 4 ? "closed_door" : "open_door");
          g_assert_cmpint (frame->sprung[0], ==, turn >= 5);
        }
    }
}

static void
test_unrecorded (void)
{
  g_autoptr (Play) play = play_chain ();
  g_autoptr (LwRun) run = lw_run_new (play->model, 1, 0);
  guint next = 0;

  while (lw_run_play_script (run, &play->model->level.script, &next, TRUE))
    g_assert_cmphex (lw_world_hash (lw_run_get_world (run)), ==,
                     play_turn (play, lw_run_get_turn (run))->hash);
  g_assert_cmpint (lw_run_get_turn (run), ==, lw_run_get_turn (play->run));
}

static void
test_loops (void)
{
  g_autoptr (Play) pair = play_files (FILES (STEP EASTWARD "next: b", STEP "next: a"), 9);
  g_autoptr (Play) self = play_files (FILES (STEP EASTWARD "next: a"), 9);

  g_assert_cmpuint (lw_trace_count_floors (pair->trace), ==, 5);
  g_assert_cmpstr (lw_trace_get_floor (pair->trace, 3)->level, ==, "b.yaml");
  g_assert_cmpstr (lw_trace_get_floor (pair->trace, 4)->level, ==, "a.yaml");
  g_assert_cmpuint (lw_trace_count_floors (self->trace), ==, 5);
}

/* A playtest that is kept as a script names actors and cells of every level that it reached. */
static void
test_aiming_below (void)
{
  g_autoptr (Play) play = play_files (
      FILES (
          STEP "script: [{shoot: g}, east, {shoot: [9, 9]}, {shoot: g}, {shoot: [4, 0]}]\nnext: b",
          "map: |\n  .....\nplayer: {at: [0, 0]}\nactors: [{id: g, monster: Guard, at: [4, 0], hp: 99, mind: still}]"),
      4);

  assert_tells (play, "player log", "moved 1,0; stairs | arrived | shot 4,0 | shot 4,0");
}

static void
test_unfit_below (void)
{
  static const char *const levels[] = { "map: [", "map: |\n  ..\n",
                                        STEP "actors: [{monster: Nobody, at: [1, 0]}]",
                                        STEP "next: z" };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autoptr (Play) play = play_files (FILES (STEP "next: b\nscript: [east]", levels[i]), 1);
      LwReason refusal;

      assert_tells (play, "player log", "waited");
      g_assert_false (lw_run_play (play->run, play->model->level.script.items, &refusal));
      g_assert_cmpint (refusal.code, ==, LW_REASON_NO_LEVEL_BELOW);
    }
}

/* The first step of a shortest walk to the stairs. */
static LwDirection
find_way_down (const LwModel *model, LwCell from)
{
  const LwLevel *level = &model->level;
  int n_cells = level->width * level->height;
  g_autofree int *queue = g_new0 (int, n_cells);
  g_autofree guint8 *seen = g_malloc0 (n_cells);

  while (level->cells[queue[0]] != model->settings.default_stairs)
    queue[0]++;
  seen[queue[0]] = TRUE;
  for (int i = 0, count = 1; i < count; i++)
    for (LwDirection d = 0; d < LW_N_DIRECTIONS; d++)
      {
        int before = queue[i] - lw_direction_steps[d].y * level->width - lw_direction_steps[d].x;

        if (before == from.y * level->width + from.x)
          return d;
        if (level->cells[before] != model->settings.default_wall && !seen[before])
          seen[queue[count++] = before] = TRUE;
      }
  g_assert_not_reached ();
}

static void
test_descent (gconstpointer layout)
{
  g_autoptr (LwModel) rules = sketch_level (".", "player 0,0", SKIRMISH);
  LwRecipe recipe = { 40, 20, 7, 1, GPOINTER_TO_INT (layout) };
  g_autoptr (LwModel) top = lw_generate (rules, &recipe, NULL);
  g_autoptr (LwRun) run = lw_run_new (top, recipe.seed, LW_RUN_RECORD);
  LwTrace *trace = lw_run_get_trace (run);

  lw_run_play (run, &(LwInput){ LW_INPUT_GRANT, .status = LW_STATUS_INVULNERABLE }, NULL);
  while (lw_run_get_ending (run) == LW_ENDING_NONE && lw_run_get_turn (run) < 2000)
    {
      g_autoptr (LwTurn) turn = lw_trace_unpack (trace, lw_run_get_turn (run));
      const LwModel *floor = lw_run_get_model (run, lw_trace_count_floors (trace) - 1);

      if (lw_run_is_on_stairs (run))
        lw_run_arrive (run);
      else if (!lw_run_play (run,
                             &(LwInput){ LW_INPUT_STEP, .direction = find_way_down (
                                                            floor, turn->actors.items->at) },
                             NULL))
        g_error ("a step was refused on turn %d", turn->number);
    }
  g_assert_cmpint (lw_run_get_ending (run), ==, LW_ENDING_VICTORY);
  g_assert_cmpuint (lw_trace_count_floors (trace), ==, 5);

  for (; recipe.depth <= 5; recipe.depth++)
    {
      g_autoptr (LwModel) alone = lw_generate (rules, &recipe, NULL);
      g_autoptr (GString) expected = lw_template_generated (alone, "");
      g_autoptr (GString)
          met = lw_template_generated (lw_run_get_model (run, recipe.depth - 1), "");

      g_assert_cmpstr (met->str, ==, expected->str);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  ADD_SCENES ("/stairs/scene", scenes);
  g_test_add_func ("/stairs/chain", test_chain);
  g_test_add_func ("/stairs/seeking", test_seeking);
  g_test_add_func ("/stairs/unrecorded", test_unrecorded);
  g_test_add_func ("/stairs/loops", test_loops);
  g_test_add_func ("/stairs/aiming-below", test_aiming_below);
  g_test_add_func ("/stairs/unfit-below", test_unfit_below);
  g_test_add_data_func ("/stairs/descent/rooms", GINT_TO_POINTER (LW_LAYOUT_ROOMS), test_descent);
  g_test_add_data_func ("/stairs/descent/cave", GINT_TO_POINTER (LW_LAYOUT_CAVE), test_descent);
  return g_test_run ();
}

/* Forks, long redos, the memory budget and the forecast, without a window. */
#include "core/format/lw-load.h"
#include "ui/state/lw-forecast.h"

static LwPlayback *
open_hall (void)
{
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_autoptr (LwModel) model = lw_load_text ("hall.yaml",
                                            "preset: wilds\n"
                                            "map: |\n"
                                            "  ##########\n"
                                            "  #........#\n"
                                            "  #........#\n"
                                            "  ##########\n"
                                            "monsters: [{name: Rat, sight: 20}]\n"
                                            "player: {at: [1, 1], status: [invulnerable]}\n"
                                            "actors: [{id: rat, monster: Rat, at: [8, 1]}]\n"
                                            "script: [north, south, north]\n",
                                            problems);
  LwPlayback *playback = lw_playback_new ();

  g_assert_nonnull (model);
  lw_playback_set_model (playback, model, FALSE);
  return playback;
}

static void
assert_inputs (LwPlayback *playback, const char *expected)
{
  LwInputs inputs = lw_playback_get_inputs (playback);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < inputs.len; i++)
    {
      g_autofree char *entry = lw_input_to_string (&inputs.items[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", entry);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

/* The first input walks into a wall, so inputs and turns do not count alike. */
static void
test_place_among_inputs (void)
{
  g_autoptr (LwPlayback) playback = open_hall ();

  lw_playback_seek (playback, 4, LW_WHOLE_TURN);
  g_assert_true (lw_playback_fork (playback, &(LwInput){ LW_INPUT_HP, .number = 2 }, NULL));
  assert_inputs (playback, "north south north wait wait {hp: 2}");
  lw_playback_seek (playback, 1, 0);
  g_assert_true (lw_playback_fork (playback, &(LwInput){ LW_INPUT_HP, .number = 1 }, NULL));
  assert_inputs (playback, "north south {hp: 1} north wait wait {hp: 2}");
  g_assert_cmpint (lw_playback_get_frame (playback)->actors[LW_PLAYER].hp, ==, 1);

  lw_playback_discard_fork (playback);
  assert_inputs (playback, "north south north");
  g_assert_cmpint (lw_playback_get_frame (playback)->turn->number, ==, 1);
}

static void
test_long_redo (void)
{
  const int far = 30000;
  g_autoptr (LwPlayback) playback = open_hall ();
  guint64 hash;

  lw_playback_seek (playback, far, 1);
  hash = lw_playback_get_frame (playback)->turn->hash;
  for (int i = 0; i < 2; i++)
    {
      lw_playback_set_model (playback, lw_playback_get_model (playback), TRUE);
      g_assert_cmpint (lw_playback_get_redo_turn (playback), ==, far);
    }
  while (lw_playback_is_redoing (playback))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (lw_playback_get_frame (playback)->turn->hash, ==, hash);
  g_assert_cmpuint (lw_playback_get_frame (playback)->n_played, ==, 1);

  lw_playback_set_model (playback, lw_playback_get_model (playback), TRUE);
  lw_playback_seek (playback, 3, LW_WHOLE_TURN);
  g_assert_false (lw_playback_is_redoing (playback));
}

static void
test_budget (void)
{
  g_autoptr (LwPlayback) playback = open_hall ();
  LwRun *run = lw_playback_get_rehearsal (playback)->run;

  lw_run_set_budget (run, 4096);
  lw_playback_seek (playback, 1000, LW_WHOLE_TURN);
  g_assert_true (lw_run_is_full (run));
  g_assert_cmpint (lw_run_get_turn (run), <, 1000);
  g_assert_cmpint (lw_playback_get_frame (playback)->turn->number, ==, lw_run_get_turn (run));
  g_assert_false (lw_playback_can_go_forward (playback));
  lw_playback_seek (playback, 1, LW_WHOLE_TURN);
  g_assert_cmpint (lw_playback_get_frame (playback)->actors[LW_PLAYER].at.y, ==, 2);
}

static int
foresee_column (LwForecast *forecast, const GArray *dabs)
{
  const GArray *trail;
  int least = G_MAXINT;

  lw_forecast_update (forecast, dabs);
  while (lw_forecast_is_pending (forecast))
    g_main_context_iteration (NULL, TRUE);
  trail = lw_forecast_get_trail (forecast, 1);
  for (guint i = 0; trail != NULL && i < trail->len; i++)
    least = MIN (least, g_array_index (trail, LwFootstep, i).at.x);
  return least;
}

static void
count (gpointer counter)
{
  ++*(int *) counter;
}

static void
test_forecast (void)
{
  int n_jobs = 0;
  g_autoptr (LwPlayback) playback = open_hall ();
  g_autoptr (LwForecast) forecast = lw_forecast_new (playback, count, &n_jobs);
  g_autoptr (GArray) dabs = g_array_new (FALSE, FALSE, sizeof (LwDab));

  g_assert_cmpint (foresee_column (forecast, NULL), ==, 2);
  n_jobs = 0;
  for (int y = 1; y <= 2; y++)
    {
      g_array_append_vals (
          dabs, &(LwDab){ { 5, y }, lw_playback_get_model (playback)->settings.default_wall, -1 },
          1);
      lw_forecast_update (forecast, dabs);
    }
  g_assert_cmpint (foresee_column (forecast, dabs), >, 5);
  g_assert_cmpint (n_jobs, ==, 1);
  lw_playback_seek (playback, 20, LW_WHOLE_TURN);
  lw_playback_seek (playback, 0, LW_WHOLE_TURN);
  g_assert_cmpint (foresee_column (forecast, NULL), ==, 2);
  g_assert_cmpint (n_jobs, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fork/place-among-inputs", test_place_among_inputs);
  g_test_add_func ("/fork/long-redo", test_long_redo);
  g_test_add_func ("/fork/budget", test_budget);
  g_test_add_func ("/fork/forecast", test_forecast);
  return g_test_run ();
}

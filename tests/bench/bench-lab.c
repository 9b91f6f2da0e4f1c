/* How long the window goes without answering while the designer steps a level. The peer is the same
 * window with no sweep under way. */
#include "config.h"

#include "tests/bench/figures.h"
#include "tests/bench/stalls.h"
#include "ui/shell/lw-application.h"
#include "ui/shell/lw-window-private.h"
#include "ui/state/lw-lab.h"

#define N_STEPS 40
#define PAUSE_MSEC 50

/* Below this, people take an answer for immediate. */
#define TARGET_MSEC 100

static void
step_to_and_fro (LwWindow *window, double *stalls)
{
  loop_run_for (10 * PAUSE_MSEC);
  for (int i = 0; i < N_STEPS; i++)
    {
      stalls_take_longest ();
      g_action_group_activate_action (G_ACTION_GROUP (window),
                                      i / 10 % 2 == 0 ? "next-turn" : "previous-turn", NULL);
      loop_run_for (PAUSE_MSEC);
      stalls[i] = stalls_take_longest ().wall;
    }
}

int
main (void)
{
  g_autoptr (GApplication) application = G_APPLICATION (lw_application_new ());
  g_autoptr (GFile)
      level = g_file_new_for_uri ("resource://" RESOURCE_PATH "/examples/wilds/levels/bridge.yaml");
  double sweeping[N_STEPS], idle[N_STEPS];
  LwWorkspace *workspace;
  LwWindow *window;
  LwModel *model;

  g_assert_true (g_application_register (application, NULL, NULL));
  window = g_object_new (LW_TYPE_WINDOW, "application", application, NULL);
  g_assert_true (lw_window_open (window, level, NULL));
  gtk_window_present (GTK_WINDOW (window));
  workspace = lw_window_get_workspace (window);
  model = lw_document_get_model (lw_workspace_get_document (workspace));
  stalls_watch ();
  step_to_and_fro (window, idle);

  lw_lab_sweep (
      lw_workspace_get_lab (workspace), model,
      lw_experiment_new (model, "brawler", (LwSeedRange){ 1, 1000000 }, LW_SWEEP_TURN_LIMIT, NULL));
  step_to_and_fro (window, sweeping);
  g_assert_true (lw_lab_is_busy (lw_workspace_get_lab (workspace)));
  lw_lab_cancel (lw_workspace_get_lab (workspace));

  figures_print_heading ("Longest stall per step, during a sweep on every processor", "no sweep");
  figures_print ("median step", "ms", figures_median (sweeping, N_STEPS),
                 figures_median (idle, N_STEPS), TARGET_MSEC);
  figures_print ("worst step", "ms", sweeping[N_STEPS - 1], idle[N_STEPS - 1], TARGET_MSEC);
  gtk_window_destroy (GTK_WINDOW (window));
  return EXIT_SUCCESS;
}

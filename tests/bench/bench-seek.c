/* Seeking at random in a run of 1,000 turns by 1,000 monsters, with the editor's Level page in a
 * window; then a redo of all of it, and the most memory that the process has held. */
#include "tests/bench/figures.h"
#include "tests/bench/worlds.h"
#include "ui/shell/lw-level-page.h"

#include <adwaita.h>
#include <sys/resource.h>

#define N_TURNS 1000
#define N_MONSTERS 1000
#define N_SEEKS 101
#define SEEK_TARGET_MSEC 16
#define MEMORY_TARGET_MB 300

static LwWorkspace *
open_crowd (void)
{
  g_autoptr (LwModel)
      model = world_build ((WorldPlan){ WORLD_DUNGEON, 256, 256, 8, 4, N_MONSTERS });
  GBytes *text = model->sources.items[model->sources.len - 1].text;
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_tmp ("lurkwright-XXXXXX.yaml", &stream, &error);
  LwWorkspace *workspace;
  LwProject *project;

  g_assert_no_error (error);
  g_file_set_contents (g_file_peek_path (file), g_bytes_get_data (text, NULL),
                       (gssize) g_bytes_get_size (text), &error);
  g_assert_no_error (error);
  project = lw_project_open (file, &error);
  g_assert_no_error (error);
  workspace = lw_workspace_new (project);
  g_file_delete (file, NULL, NULL);
  return workspace;
}

static double
peak_mb (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss * 1024 / 1e6;
}

static void
draw_window (GtkWidget *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gtk_widget_queue_draw (window);
  while (gdk_frame_clock_get_frame_counter (clock) == frame)
    g_main_context_iteration (NULL, TRUE);
}

static void
measure_seeks (GtkWidget *window, LwPlayback *playback, double replay)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  double seeks[N_SEEKS], drawn[N_SEEKS];

  for (int i = 0; i < N_SEEKS; i++)
    {
      double start = figures_cpu_msec ();

      lw_playback_seek (playback, g_rand_int_range (dice, 0, N_TURNS + 1), LW_WHOLE_TURN);
      seeks[i] = figures_cpu_msec () - start;
      draw_window (window);
      drawn[i] = figures_cpu_msec () - start;
    }
  figures_print_heading ("Seeking in 1,000 turns by 1,000 monsters (processor time)", "playing it");
  figures_print ("median", "ms", figures_median (seeks, N_SEEKS), replay, SEEK_TARGET_MSEC);
  figures_print ("slowest", "ms", seeks[N_SEEKS - 1], replay, SEEK_TARGET_MSEC);
  figures_print ("median, with the window redrawn", "ms", figures_median (drawn, N_SEEKS), replay,
                 0);
}

static void
measure_redo (LwPlayback *playback, double replay)
{
  double start, longest;

  lw_playback_seek (playback, N_TURNS, LW_WHOLE_TURN);
  start = figures_cpu_msec ();
  lw_playback_set_model (playback, lw_playback_get_model (playback), TRUE);
  longest = figures_cpu_msec () - start;
  while (lw_playback_is_redoing (playback))
    {
      start = figures_cpu_msec ();
      g_main_context_iteration (NULL, TRUE);
      longest = MAX (longest, figures_cpu_msec () - start);
    }
  g_assert_cmpint (lw_playback_get_frame (playback)->turn->number, ==, N_TURNS);
  figures_print ("longest pause during a redo", "ms", longest, replay, 0);
}

int
main (void)
{
  g_autoptr (LwWorkspace) workspace = NULL;
  LwPlayback *playback;
  GtkWidget *window;
  double replay, before;

  adw_init ();
  workspace = open_crowd ();
  playback = lw_workspace_get_playback (workspace);
  window = g_object_new (GTK_TYPE_WINDOW, "default-width", 1600, "default-height", 900, "child",
                         lw_level_page_new (workspace), NULL);
  gtk_window_present (GTK_WINDOW (window));
  draw_window (window);
  before = peak_mb ();

  replay = figures_cpu_msec ();
  lw_playback_seek (playback, N_TURNS, LW_WHOLE_TURN);
  replay = figures_cpu_msec () - replay;
  g_assert_cmpint (lw_playback_get_frame (playback)->turn->number, ==, N_TURNS);
  measure_seeks (window, playback, replay);
  measure_redo (playback, replay);

  figures_print_heading ("Memory", "before the run");
  figures_print ("the trace", "MB",
                 (double) lw_trace_get_size (lw_playback_get_frame (playback)->trace) / 1e6, before,
                 0);
  figures_print ("the process at its peak", "MB", peak_mb (), before, MEMORY_TARGET_MB);
  gtk_window_destroy (GTK_WINDOW (window));
  return EXIT_SUCCESS;
}

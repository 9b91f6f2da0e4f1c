/* The time that the timeline takes to draw a run of 1,000 turns by 1,000 monsters, beside the same
 * drawing of a run with just enough monsters to fill the panel. */
#include "tests/bench/figures.h"
#include "tests/bench/worlds.h"
#include "ui/panels/lw-timeline.h"
#include "ui/widgets/lw-draw.h"

#include <adwaita.h>

#define N_TURNS 1000
#define N_MONSTERS 1000
#define N_PEER_MONSTERS 12
#define WIDTH 1200
#define HEIGHT 300
#define N_FRAMES 61
#define TARGET_MSEC 16

typedef struct
{
  double detailed, filling, whole;
} Times;

/* The median of frames that each show a later turn. */
static double
measure_frames (GtkWidget *timeline, LwPlayback *playback)
{
  g_autoptr (cairo_surface_t) image = lw_surface_new (timeline, CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (image);
  double times[N_FRAMES];

  for (int i = 0; i < N_FRAMES; i++)
    {
      GtkSnapshot *snapshot = gtk_snapshot_new ();
      g_autoptr (GskRenderNode) node = NULL;

      lw_playback_seek (playback, N_TURNS / 2 + i, LW_WHOLE_TURN);
      times[i] = figures_cpu_msec ();
      gtk_widget_allocate (timeline, WIDTH, HEIGHT, -1, NULL);
      gtk_widget_snapshot_child (gtk_widget_get_parent (timeline), timeline, snapshot);
      node = gtk_snapshot_free_to_node (snapshot);
      gsk_render_node_draw (node, cr);
      times[i] = figures_cpu_msec () - times[i];
    }
  return figures_median (times, N_FRAMES);
}

static Times
measure (int n_monsters)
{
  g_autoptr (LwModel) model = world_build ((WorldPlan){ WORLD_CAVE, 128, 128, 0, 1, n_monsters });
  g_autoptr (LwWorkspace) workspace = lw_workspace_new (lw_project_new ("wilds"));
  LwPlayback *playback = lw_workspace_get_playback (workspace);
  GtkWidget *timeline = lw_timeline_new (workspace);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "default-width", WIDTH, "default-height",
                                    HEIGHT, "decorated", FALSE, "child", timeline, NULL);
  Times times;

  lw_playback_set_model (playback, model, FALSE);
  lw_playback_seek (playback, N_TURNS, LW_WHOLE_TURN);
  g_assert_cmpint (lw_playback_get_frame (playback)->turn->number, ==, N_TURNS);
  gtk_window_present (window);
  while (gtk_widget_get_width (timeline) == 0)
    g_main_context_iteration (NULL, TRUE);
  times.detailed = measure_frames (timeline, playback);
  lw_timeline_zoom (LW_TIMELINE (timeline), 0);
  times.filling = measure_frames (timeline, playback);
  for (int i = 0; i < 4; i++)
    times.whole = measure_frames (timeline, playback);
  gtk_window_destroy (window);
  return times;
}

int
main (void)
{
  Times peer, times;

  adw_init ();
  peer = measure (N_PEER_MONSTERS);
  times = measure (N_MONSTERS);
  figures_print_heading ("Timeline of 1,000 turns by 1,000 monsters (medians)", "12 monsters");
  figures_print ("a frame, turn by turn", "ms", times.detailed, peer.detailed, TARGET_MSEC);
  figures_print ("a frame, while the whole run fills in", "ms", times.filling, peer.filling,
                 TARGET_MSEC);
  figures_print ("a frame of the whole run", "ms", times.whole, peer.whole, TARGET_MSEC);
  return EXIT_SUCCESS;
}

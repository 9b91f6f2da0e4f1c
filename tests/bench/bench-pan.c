/* The time that a frame takes while a large map, with monsters and every overlay, is panned.
 * Drawing is the snapshot and its rendering into memory. A whole frame adds what GTK and the X
 * server need to get any picture of that size onto the screen.
 * Then the time from the end of a stroke on that map until the edited level is drawn. */
#include "tests/bench/figures.h"
#include "ui/canvas/lw-canvas-private.h"
#include "ui/widgets/lw-draw.h"

#define SIDE 512
#define ROOM 16
#define WIDTH 1600
#define HEIGHT 900
#define N_FRAMES 120
#define TARGET_MSEC 8
#define N_STROKES 21
#define STROKE_TARGET_MSEC 30
#define N_STROKE_ACTORS 1000

typedef struct
{
  double drawing[N_FRAMES], wall[N_FRAMES], cpu[N_FRAMES];
  int n_frames;
} Frames;

/* Rooms with doors, and puddles off the diagonal on which the actors stand. */
static char
token_at (int x, int y, GRand *rand)
{
  if (x % ROOM == 0 || y % ROOM == 0)
    return x % ROOM == ROOM / 2 || y % ROOM == ROOM / 2 ? '+' : '#';
  return x % ROOM != y % ROOM && g_rand_int_range (rand, 0, 12) == 0 ? '~' : '.';
}

/* The player in the middle, and a monster in one of each @stride rooms, up to @most. */
static void
append_actors (GString *text, int stride, int most)
{
  g_string_append_printf (text, "player: {at: [%d, %d]}\nactors:\n", SIDE / 2 + 2, SIDE / 2 + 2);
  for (int y = 0; y < SIDE / ROOM; y++)
    for (int x = y % stride; x < SIDE / ROOM && most-- > 0; x += stride)
      g_string_append_printf (text, "  - {monster: Goblin, at: [%d, %d]}\n", x * ROOM + 12,
                              y * ROOM + 12);
}

static LwWorkspace *
open_large_level (int stride, int most)
{
  g_autoptr (GString) text = g_string_new ("preset: reflex\nmap: |\n");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_tmp ("lurkwright-XXXXXX.yaml", &stream, &error);
  LwWorkspace *workspace;
  LwProject *project;

  g_assert_no_error (error);
  for (int y = 0; y < SIDE; y++)
    {
      g_string_append (text, "  ");
      for (int x = 0; x < SIDE; x++)
        g_string_append_c (text, token_at (x, y, rand));
      g_string_append_c (text, '\n');
    }
  append_actors (text, stride, most);
  g_file_set_contents (g_file_peek_path (file), text->str, -1, &error);
  g_assert_no_error (error);
  project = lw_project_open (file, &error);
  g_assert_no_error (error);
  workspace = lw_workspace_new (project);
  g_file_delete (file, NULL, NULL);
  g_assert_nonnull (lw_playback_get_frame (lw_workspace_get_playback (workspace)));
  return workspace;
}

static void
on_before_paint (GdkFrameClock *clock, Frames *frames)
{
  frames->wall[frames->n_frames] = (double) g_get_monotonic_time () / 1e3;
  frames->cpu[frames->n_frames] = figures_cpu_msec ();
}

static void
on_after_paint (GdkFrameClock *clock, Frames *frames)
{
  int i = frames->n_frames++;

  frames->wall[i] = (double) g_get_monotonic_time () / 1e3 - frames->wall[i];
  frames->cpu[i] = figures_cpu_msec () - frames->cpu[i];
}

/* Pans a canvas away and back again. Any other widget only changes colour. */
static void
change (GtkWidget *widget, int frame)
{
  int direction = frame < N_FRAMES / 2 ? 1 : -1;

  if (LW_IS_CANVAS (widget))
    lw_canvas_pan (LW_CANVAS (widget), 9 * direction, 4 * direction);
  else
    gtk_widget_set_css_classes (widget,
                                (const char *[]){ frame % 2 ? "background" : "view", NULL });
}

static void
draw (GtkWidget *widget, cairo_t *cr)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  gtk_widget_snapshot_child (gtk_widget_get_parent (widget), widget, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
}

static void
measure_drawing (GtkWidget *widget, Frames *frames)
{
  g_autoptr (cairo_surface_t) image = lw_surface_new (widget, CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (image);

  for (int i = 0; i < N_FRAMES; i++)
    {
      gint64 start = g_get_monotonic_time ();

      change (widget, i);
      draw (widget, cr);
      frames->drawing[i] = (double) (g_get_monotonic_time () - start) / 1e3;
    }
}

static void
measure (GtkWidget *widget, Frames *frames)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);

  frames->n_frames = 0;
  g_signal_connect (clock, "before-paint", G_CALLBACK (on_before_paint), frames);
  g_signal_connect (clock, "after-paint", G_CALLBACK (on_after_paint), frames);
  for (int i = 0; i < N_FRAMES; i++)
    {
      change (widget, i);
      while (frames->n_frames <= i)
        g_main_context_iteration (NULL, TRUE);
    }
  g_signal_handlers_disconnect_by_data (clock, frames);
  measure_drawing (widget, frames);
}

static void
show (GtkWindow *window, GtkWidget *child)
{
  gtk_window_set_child (window, child);
  gtk_window_present (window);
  while (gtk_widget_get_width (child) == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (gtk_widget_get_width (child), ==, WIDTH);
  g_assert_cmpint (gtk_widget_get_height (child), ==, HEIGHT);
}

static void
print_zoom (double cell, Frames *frames, Frames *peer)
{
  g_autofree char *name = g_strdup_printf ("%g px cells: drawing", cell);

  figures_print (name, "ms", figures_median (frames->drawing, N_FRAMES),
                 figures_median (peer->drawing, N_FRAMES), TARGET_MSEC);
  figures_print ("  whole frame", "ms", figures_median (frames->wall, N_FRAMES),
                 figures_median (peer->wall, N_FRAMES), TARGET_MSEC);
  figures_print ("  whole frame, processor time", "ms", figures_median (frames->cpu, N_FRAMES),
                 figures_median (peer->cpu, N_FRAMES), 0);
}

static void
measure_strokes (GtkWindow *window, double peer)
{
  g_autoptr (LwWorkspace) workspace = open_large_level (1, N_STROKE_ACTORS);
  LwCanvas *canvas = LW_CANVAS (lw_canvas_new (workspace));
  g_autoptr (cairo_surface_t)
      image = lw_surface_new (GTK_WIDGET (window), CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (image);
  double wall[N_STROKES], cpu[N_STROKES];

  show (window, GTK_WIDGET (canvas));
  lw_canvas_zoom_at (canvas, LW_CELL_AT_ZOOM_1 / 2, WIDTH / 2.0, HEIGHT / 2.0);
  lw_toolbox_set_tool (lw_workspace_get_toolbox (workspace), "brush");
  for (int i = 0; i < N_STROKES; i++)
    {
      LwModel *before = lw_document_get_model (lw_workspace_get_document (workspace));
      LwCell from = { SIDE / 2 + 3 + i % 7, SIDE / 2 - 15 + i / 7 * 10 };

      lw_canvas_begin_stroke (canvas, from, 0);
      lw_stroke_move (canvas->stroke, lw_cell_add (from, (LwCell){ 0, 9 }));
      draw (GTK_WIDGET (canvas), cr);
      wall[i] = (double) g_get_monotonic_time () / 1e3;
      cpu[i] = figures_cpu_msec ();
      lw_canvas_end_stroke (canvas);
      draw (GTK_WIDGET (canvas), cr);
      wall[i] = (double) g_get_monotonic_time () / 1e3 - wall[i];
      cpu[i] = figures_cpu_msec () - cpu[i];
      g_assert_true (lw_document_get_model (lw_workspace_get_document (workspace)) != before);
    }
  figures_print_heading ("A stroke on 512x512 with 1,000 actors (medians)", "empty window");
  figures_print ("from release to redrawn", "ms", figures_median (wall, N_STROKES), peer,
                 STROKE_TARGET_MSEC);
  figures_print ("  processor time", "ms", figures_median (cpu, N_STROKES), peer, 0);
}

int
main (void)
{
  static const double cells[] = { 64, 32, 16, 8, 4, 1 };
  g_autoptr (LwWorkspace) workspace = NULL;
  GtkWidget *empty, *canvas;
  GtkWindow *window;
  Frames peer, frames;

  gtk_init ();
  window = g_object_new (GTK_TYPE_WINDOW, "default-width", WIDTH, "default-height", HEIGHT,
                         "decorated", FALSE, NULL);
  empty = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  show (window, empty);
  measure (empty, &peer);

  workspace = open_large_level (2, G_MAXINT);
  lw_playback_seek (lw_workspace_get_playback (workspace), 2, LW_WHOLE_TURN);
  canvas = lw_canvas_new (workspace);
  show (window, canvas);
  figures_print_heading ("Panning 512x512 at 1600x900 (medians)", "empty window");
  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      lw_canvas_zoom_at (LW_CANVAS (canvas), cells[i], WIDTH / 2.0, HEIGHT / 2.0);
      measure (canvas, &frames);
      print_zoom (cells[i], &frames, &peer);
    }
  measure_strokes (window, figures_median (peer.drawing, N_FRAMES));
  gtk_window_destroy (window);
  return EXIT_SUCCESS;
}

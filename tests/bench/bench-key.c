/* The time from a key press to the frame that shows its move, in a playtest of a large and crowded
 * level. The clock starts when the window is handed the key, and stops when the frame has been
 * painted. The peer is an empty window of the same size that changes colour on each key. */
#include "tests/bench/figures.h"
#include "tests/bench/stalls.h"
#include "ui/shell/lw-application.h"
#include "ui/shell/lw-window-private.h"

#include <glib/gstdio.h>

#define COLUMNS 198
#define ROWS 66
#define N_MONSTERS 200
#define WIDTH 1400
#define HEIGHT 860
#define N_KEYS 60
#define STRIDE 30
#define PAUSE_MSEC 40
#define TARGET_MSEC 16

typedef struct
{
  double wall[N_KEYS], cpu[N_KEYS], playing[N_KEYS];
  int n_pressed, n_drawn;
} Presses;

/* One lit hall with pillars, so that under reflex every monster is awake. The monsters cannot be
 * killed, so the load stays the same, and the player runs to and fro along a causeway that they can
 * see but not reach. */
static char *
write_level (const char *folder, const char *preset)
{
  g_autoptr (GString) text = g_string_new (NULL);
  char *path = g_build_filename (folder, "hall.yaml", NULL);

  g_string_printf (
      text,
      "preset: %s\nterrain: [{name: moat, token: \"=\", color: \"#3584e4\", ways: []}]\nmap: |\n",
      preset);
  for (int y = 0; y < ROWS; y++)
    {
      g_string_append (text, "  ");
      for (int x = 0; x < COLUMNS; x++)
        g_string_append_c (text, x == 0 || y == 0 || x == COLUMNS - 1 || y == ROWS - 1
                                         || (x % 9 == 0 && y % 9 == 0)
                                     ? '#'
                                 : ABS (y - ROWS / 2) == 1 ? '='
                                                           : '.');
      g_string_append_c (text, '\n');
    }
  g_string_append_printf (
      text,
      "monsters: [{name: Extra, hp: 9}]\nplayer: {at: [%d, %d], status: [invulnerable]}\nactors:\n",
      (COLUMNS - STRIDE) / 2, ROWS / 2);
  for (int i = 0; i < N_MONSTERS; i++)
    g_string_append_printf (text, "  - {monster: Extra, at: [%d, %d], status: [invulnerable]}\n",
                            10 + i % 20 * 9, 5 + i / 20 * 6);
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
  return path;
}

static gboolean
on_key_handled (gpointer data)
{
  Presses *presses = data;
  int i = presses->n_pressed - 1;

  presses->playing[i] = figures_cpu_msec () - presses->cpu[i];
  return G_SOURCE_REMOVE;
}

static gboolean
on_key (GtkEventControllerKey *keys, guint key, guint code, GdkModifierType state, Presses *presses)
{
  presses->wall[presses->n_pressed] = (double) g_get_monotonic_time () / 1e3;
  presses->cpu[presses->n_pressed++] = figures_cpu_msec ();
  g_idle_add_full (G_PRIORITY_HIGH, on_key_handled, presses, NULL);
  return GDK_EVENT_PROPAGATE;
}

static void
on_after_paint (GdkFrameClock *clock, Presses *presses)
{
  for (; presses->n_drawn < presses->n_pressed; presses->n_drawn++)
    {
      presses->wall[presses->n_drawn] = (double) g_get_monotonic_time () / 1e3
                                        - presses->wall[presses->n_drawn];
      presses->cpu[presses->n_drawn] = figures_cpu_msec () - presses->cpu[presses->n_drawn];
    }
}

/* With the descriptors left open GLib need not fork, which would slow the next frame down. */
static void
xdotool (const char *arguments)
{
  g_autofree char *command = g_strconcat ("xdotool ", arguments, NULL);
  g_auto (GStrv) argv = g_strsplit (command, " ", -1);

  g_assert_true (g_spawn_sync (NULL, argv, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL,
                               NULL, NULL, NULL, NULL));
}

/* With no window manager, keys go to the window under the pointer. The controller that is added
 * last is asked first. */
static void
measure (GtkWidget *window, Presses *presses)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  presses->n_pressed = presses->n_drawn = 0;
  xdotool ("mousemove 4 400");
  loop_run_for (10 * PAUSE_MSEC);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key), presses);
  gtk_widget_add_controller (window, keys);
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", G_CALLBACK (on_after_paint),
                    presses);
  for (int i = 0; i < N_KEYS; i++)
    {
      xdotool (i / STRIDE % 2 == 0 ? "key --delay 0 Right" : "key --delay 0 Left");
      while (presses->n_drawn <= i)
        g_main_context_iteration (NULL, TRUE);
      loop_run_for (PAUSE_MSEC);
    }
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (window), presses);
  gtk_widget_remove_controller (window, keys);
}

static gboolean
change_colour (GtkWidget *box)
{
  gtk_widget_set_css_classes (
      box, (const char *[]){ gtk_widget_has_css_class (box, "view") ? "card" : "view", NULL });
  return GDK_EVENT_STOP;
}

static void
measure_peer (Presses *presses)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "default-width", WIDTH, "default-height",
                                    HEIGHT, "child", box, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (change_colour), box);
  gtk_widget_add_controller (window, keys);
  gtk_window_present (GTK_WINDOW (window));
  measure (window, presses);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
measure_playtest (LwWindow *window, const char *name, Presses *peer)
{
  LwPlayback *playback = lw_workspace_get_playback (lw_window_get_workspace (window));
  Presses presses;

  g_action_group_activate_action (G_ACTION_GROUP (window), "playtest-from-start", NULL);
  measure (GTK_WIDGET (window), &presses);
  g_assert_cmpint (lw_playback_get_frame (playback)->turn->number, ==, N_KEYS);
  figures_print (name, "ms", figures_median (presses.wall, N_KEYS),
                 figures_median (peer->wall, N_KEYS), TARGET_MSEC);
  figures_print ("  95th percentile", "ms", presses.wall[N_KEYS * 95 / 100],
                 peer->wall[N_KEYS * 95 / 100], TARGET_MSEC);
  figures_print ("  processor time", "ms", figures_median (presses.cpu, N_KEYS),
                 figures_median (peer->cpu, N_KEYS), 0);
  figures_print ("    before drawing", "ms", figures_median (presses.playing, N_KEYS),
                 figures_median (peer->playing, N_KEYS), 0);
}

static void
measure_preset (LwWindow *window, const char *folder, const char *preset, Presses *peer)
{
  g_autofree char *path = write_level (folder, preset);
  g_autofree char *lifted = g_strconcat (preset, ", fog lifted", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_assert_true (lw_window_open (window, file, NULL));
  g_assert_nonnull (
      lw_playback_get_frame (lw_workspace_get_playback (lw_window_get_workspace (window))));
  measure_playtest (window, preset, peer);
  g_action_group_activate_action (G_ACTION_GROUP (window), "lift-fog", NULL);
  measure_playtest (window, lifted, peer);
  g_unlink (path);
}

int
main (void)
{
  static const char *const presets[] = { "skirmish", "reflex", "wilds" };
  g_autoptr (GApplication) application = G_APPLICATION (lw_application_new ());
  g_autofree char *folder = g_dir_make_tmp ("lurkwright-XXXXXX", NULL);
  GtkWindow *window;
  Presses peer;

  g_assert_true (g_application_register (application, NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  measure_peer (&peer);

  window = g_object_new (LW_TYPE_WINDOW, "application", application, "default-width", WIDTH,
                         "default-height", HEIGHT, NULL);
  gtk_window_present (window);
  figures_print_heading ("Key to frame, 198x66 with 200 monsters at 1400x860 (medians)",
                         "empty window");
  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    measure_preset (LW_WINDOW (window), folder, presets[i], &peer);
  gtk_window_destroy (window);
  g_rmdir (folder);
  return EXIT_SUCCESS;
}

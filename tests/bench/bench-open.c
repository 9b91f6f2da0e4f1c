/* From exec until a 512×512 map is on the screen, and the memory then in use, for the editor and
 * for Tiled with our export of the same map. Both are watched from outside, by the colour of the
 * floor. Usage: bench-open EDITOR CLI */
#include "tests/bench/figures.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#define SIDE 512
#define ROOM 16
#define N_RUNS 7
#define WATCHED_ROW 300
#define LEAST_FLOOR_PIXELS 60
#define POLL_USEC 3000
#define SETTLE_USEC G_USEC_PER_SEC
#define PATIENCE_USEC (30L * G_USEC_PER_SEC)

typedef struct
{
  double wall[N_RUNS], memory[N_RUNS];
} Runs;

static void
write_file (const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
write_maps (const char *cli)
{
  g_autoptr (GString) text = g_string_new (
      "terrain: [{name: floor, token: ., color: \"#ff0000\", background: \"#ff0000\"}]\n"
      "player: {at: [1, 1]}\nmap: |\n");
  const char *export[] = { cli, "export", "map.yaml", "--format", "tmj", "-o", "map.tmj", NULL };

  for (int y = 0; y < SIDE; y++)
    {
      g_string_append (text, "  ");
      for (int x = 0; x < SIDE; x++)
        g_string_append_c (
            text, (x % ROOM == 0) != (y % ROOM == 0) && (x + y) % ROOM != ROOM / 2 ? '#' : '.');
      g_string_append_c (text, '\n');
    }
  write_file ("map.yaml", text->str);
  g_unlink ("map.tmj");
  g_unlink ("map.tiles.png");
  g_assert_true (g_spawn_sync (NULL, (char **) export, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL,
                               NULL, NULL, NULL));
}

static gboolean
shows_floor (Display *display)
{
  int width = DisplayWidth (display, DefaultScreen (display));
  XImage *row = XGetImage (display, DefaultRootWindow (display), 0, WATCHED_ROW, width, 1,
                           AllPlanes, ZPixmap);
  int count = 0;

  for (int x = 0; x < width; x++)
    {
      gulong pixel = XGetPixel (row, x, 0);

      count += (pixel >> 16 & 0xff) > 2 * (pixel >> 8 & 0xff) + 40;
    }
  XDestroyImage (row);
  return count >= LEAST_FLOOR_PIXELS;
}

static void
wait_for_floor (Display *display, gboolean wanted)
{
  for (gint64 start = g_get_monotonic_time (); shows_floor (display) != wanted;
       g_usleep (POLL_USEC))
    g_assert_cmpint (g_get_monotonic_time () - start, <, PATIENCE_USEC);
}

static double
read_peak_memory (GSubprocess *process)
{
  g_autofree char *path = g_strdup_printf ("/proc/%s/status",
                                           g_subprocess_get_identifier (process));
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents (path, &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) * 1024 / 1e6;
}

static void
open_once (Display *display, const char *program, const char *map, Runs *runs, int run)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GSubprocess)
      process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, program, map, NULL);

  g_assert_nonnull (process);
  wait_for_floor (display, TRUE);
  runs->wall[run] = (double) (g_get_monotonic_time () - start) / 1e3;
  g_usleep (SETTLE_USEC);
  runs->memory[run] = read_peak_memory (process);
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  wait_for_floor (display, FALSE);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_build_filename (g_get_user_config_dir (), "mapeditor.org", NULL);
  g_autofree char *editor = argc == 3 ? g_canonicalize_filename (argv[1], NULL) : NULL;
  g_autofree char *cli = argc == 3 ? g_canonicalize_filename (argv[2], NULL) : NULL;
  Display *display = XOpenDisplay (NULL);
  Runs ours, peer;

  g_return_val_if_fail (argc == 3 && display != NULL, EXIT_FAILURE);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_no_errno (g_chdir (folder));
  write_maps (cli);
  for (int run = 0; run < N_RUNS; run++)
    {
      /* Tiled would otherwise go on the network, and ask for a donation. */
      write_file ("tiled.conf",
                  "[Install]\nCheckForUpdates=false\nDisplayNews=false\nIsPatron=true\n"
                  "[Startup]\nRestorePreviousSession=false\n");
      open_once (display, "tiled", "map.tmj", &peer, run);
      open_once (display, editor, "map.yaml", &ours, run);
    }
  figures_print_heading ("Opening a 512x512 map (medians)", "Tiled");
  figures_print_growth ("exec to the map on the screen", "ms", figures_median (ours.wall, N_RUNS),
                        figures_median (peer.wall, N_RUNS), 1);
  figures_print_growth ("peak resident memory", "MB", figures_median (ours.memory, N_RUNS),
                        figures_median (peer.memory, N_RUNS), 1);
  XCloseDisplay (display);
  return EXIT_SUCCESS;
}

/* Preloaded into a GTK program, so that the program is measured exactly as it ships. It prints the
 * clock and the processor time at the first frame, then the resident memory once the program has
 * settled, and ends the process. */
#include "tests/bench/figures.h"

#include <gtk/gtk.h>
#include <unistd.h>

#define SETTLE_MSEC 700

static void
report_memory (gpointer user_data)
{
  g_autofree char *statm = NULL;
  g_auto (GStrv) pages = NULL;

  if (!g_file_get_contents ("/proc/self/statm", &statm, NULL, NULL))
    _exit (EXIT_FAILURE);
  pages = g_strsplit (statm, " ", -1);
  g_print ("%ld\n", (long) g_ascii_strtoll (pages[1], NULL, 10) * sysconf (_SC_PAGESIZE));
  _exit (EXIT_SUCCESS);
}

static void
on_painted (GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, on_painted, NULL);
  g_print ("%" G_GINT64_FORMAT " %ld ", g_get_monotonic_time (), (long) figures_cpu_msec ());
  g_timeout_add_once (SETTLE_MSEC, report_memory, NULL);
}

static void
on_mapped (GtkWidget *window)
{
  g_signal_connect_after (gtk_widget_get_frame_clock (window), "paint", G_CALLBACK (on_painted),
                          NULL);
}

static void
on_first_window (GListModel *windows)
{
  g_autoptr (GtkWindow) window = g_list_model_get_item (windows, 0);

  g_signal_handlers_disconnect_by_func (windows, on_first_window, NULL);
  g_signal_connect (window, "map", G_CALLBACK (on_mapped), NULL);
}

__attribute__ ((constructor)) static void
install (void)
{
  g_unsetenv ("LD_PRELOAD");
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_first_window),
                    NULL);
}

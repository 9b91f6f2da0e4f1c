/* How long typing in a large monster file keeps the window from answering: for each keystroke, the
 * longest stretch between two polls of the main loop, until its text has been loaded and drawn. */
#include "tests/bench/figures.h"
#include "tests/bench/stalls.h"
#include "ui/shell/lw-application.h"
#include "ui/shell/lw-window-private.h"
#include "ui/widgets/lw-yaml-view.h"

#include <glib/gstdio.h>

#define N_MONSTERS 1350
#define N_KEYS 40
#define PAUSE_MSEC 150
#define TARGET_MSEC 16

typedef struct
{
  double wall[N_KEYS];
  double cpu[N_KEYS];
} Stalls;

static char *
make_text (void)
{
  GString *text = g_string_new (
      "map: |\n  ........\nplayer: {at: [0, 0]}\nactors: [{monster: Beast 0, at: [7, 0]}]\nmonsters:\n");

  for (int i = 0; i < N_MONSTERS; i++)
    g_string_append_printf (
        text,
        "- name: Beast %d\n  token: %c\n  color: green\n  hp: %d\n  strength: 4\n  armor: 2\n"
        "  speed: 1.5\n  experience_value: %d\n  abilities: [swim]\n  description: One of many\n",
        i, 'a' + i % 26, 1 + i % 50, i);
  return g_string_free (text, FALSE);
}

/* Types a digit after a number and takes it back, in turn. Without a @document nothing is loaded.
 */
static void
measure (GtkTextView *view, LwDocument *document, Stalls *stalls)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  gboolean loaded = TRUE;
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line (buffer, &iter, gtk_text_buffer_get_line_count (buffer) / 2);
  g_assert_true (gtk_text_iter_forward_search (&iter, "strength: 4", 0, NULL, &iter, NULL));
  gtk_text_buffer_place_cursor (buffer, &iter);
  gtk_widget_grab_focus (GTK_WIDGET (view));
  /* A view measures and colours its lines bit by bit once it is shown. */
  while (g_main_context_iteration (NULL, FALSE))
    ;
  gtk_text_view_scroll_mark_onscreen (view, gtk_text_buffer_get_insert (buffer));
  loop_run_for (2000);
  if (document != NULL)
    g_signal_connect_swapped (document, "loaded", G_CALLBACK (loop_raise_flag), &loaded);

  for (int i = 0; i < N_KEYS; i++)
    {
      Stall longest;

      stalls_take_longest ();
      loaded = document == NULL;
      if (i % 2 == 0)
        g_signal_emit_by_name (view, "insert-at-cursor", "7");
      else
        g_signal_emit_by_name (view, "backspace");
      loop_run_until (&loaded);
      loop_run_for (PAUSE_MSEC);
      longest = stalls_take_longest ();
      stalls->wall[i] = longest.wall;
      stalls->cpu[i] = longest.cpu;
    }
  if (document != NULL)
    g_signal_handlers_disconnect_by_data (document, &loaded);
}

static void
measure_peer (const char *text, Stalls *stalls)
{
  g_autoptr (GtkSourceBuffer)
      buffer = gtk_source_buffer_new_with_language (gtk_source_language_manager_get_language (
          gtk_source_language_manager_get_default (), "yaml"));
  GtkWidget *view = g_object_new (GTK_SOURCE_TYPE_VIEW, "buffer", buffer, "monospace", TRUE,
                                  "show-line-numbers", TRUE, NULL);
  GtkWindow *window = g_object_new (
      GTK_TYPE_WINDOW, "default-width", 1400, "default-height", 860, "child",
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, NULL), NULL);

  gtk_text_buffer_set_text (GTK_TEXT_BUFFER (buffer), text, -1);
  gtk_window_present (window);
  measure (GTK_TEXT_VIEW (view), NULL, stalls);
  gtk_window_destroy (window);
}

static void
print_row (const char *name, double *ours, double *peers)
{
  figures_print (name, "ms", figures_median (ours, N_KEYS), figures_median (peers, N_KEYS),
                 TARGET_MSEC);
  figures_print ("  worst keystroke", "ms", ours[N_KEYS - 1], peers[N_KEYS - 1], TARGET_MSEC);
}

int
main (void)
{
  g_autoptr (GApplication) application = G_APPLICATION (lw_application_new ());
  g_autofree char *folder = g_dir_make_tmp ("lurkwright-XXXXXX", NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "many.yaml", NULL);
  g_autofree char *text = make_text ();
  LwWorkspace *workspace;
  LwWindow *window;
  Stalls ours, peer;

  g_assert_true (g_application_register (application, NULL, NULL));
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  gtk_source_init ();
  stalls_watch ();
  measure_peer (text, &peer);

  window = g_object_new (LW_TYPE_WINDOW, "application", application, NULL);
  g_assert_true (lw_window_open (window, file, NULL));
  gtk_window_present (GTK_WINDOW (window));
  workspace = lw_window_get_workspace (window);
  lw_workspace_reveal (workspace, &(LwSpan){ "many.yaml" });
  measure (GTK_TEXT_VIEW (gtk_root_get_focus (GTK_ROOT (window))),
           lw_workspace_get_document (workspace), &ours);
  g_assert_false (lw_document_is_stale (lw_workspace_get_document (workspace)));

  figures_print_heading ("Longest stall per keystroke, 1,350 monsters at 1400x860 (medians)",
                         "source view");
  print_row ("elapsed time", ours.wall, peer.wall);
  print_row ("processor time", ours.cpu, peer.cpu);
  gtk_window_destroy (GTK_WINDOW (window));
  g_file_delete (file, NULL, NULL);
  g_rmdir (folder);
  return EXIT_SUCCESS;
}

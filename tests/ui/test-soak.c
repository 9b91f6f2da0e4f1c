/* A monkey works the window. Nothing may crash, warn or leak, and undoing everything must give the
 * files back. SOAK_SEED and SOAK_SECONDS replace the short fixed run. */
#include "config.h"

#include "core/format/lw-presets.h"
#include "tests/ui/monkey.h"
#include "ui/state/lw-lab.h"

#define SHORT_RUN_MOVES 120

/* Every file under @folder but the library's, as its name and its text. */
static void
read_files (const char *folder, GTree *files)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      char *text;

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        read_files (path, files);
      else if (!g_str_has_prefix (name, "library.sqlite")
               && g_file_get_contents (path, &text, NULL, NULL))
        g_tree_insert (files, g_steal_pointer (&path), text);
    }
}

static gboolean
append_file (gpointer path, gpointer text, gpointer all)
{
  g_string_append_printf (all, "%s\n%s\n", (char *) path, (char *) text);
  return FALSE;
}

static char *
save_and_read (Driver *driver, GFile *folder)
{
  g_autoptr (GTree)
      files = g_tree_new_full ((GCompareDataFunc) (GCallback) g_strcmp0, NULL, g_free, g_free);
  g_autoptr (GError) error = NULL;
  GString *all = g_string_new (NULL);

  lw_document_save (driver_get_document (driver), folder, &error);
  g_assert_no_error (error);
  read_files (driver->folder, files);
  g_assert_cmpint (g_tree_nnodes (files), >, 1);
  g_tree_foreach (files, append_file, all);
  return g_string_free (all, FALSE);
}

static guint
undo_everything (Driver *driver)
{
  LwDocument *document = driver_get_document (driver);
  guint n_steps = 0;

  driver_press (driver, "Escape Escape Escape");
  driver_close_dialogs (driver);
  gtk_window_set_focus (GTK_WINDOW (driver->window), NULL);
  lw_playback_stop_playtest (lw_workspace_get_playback (lw_window_get_workspace (driver->window)));
  lw_lab_cancel (lw_workspace_get_lab (lw_window_get_workspace (driver->window)));
  DRIVER_WAIT (driver,
               !lw_lab_is_busy (lw_workspace_get_lab (lw_window_get_workspace (driver->window))));
  for (; lw_project_get_undo_label (lw_document_get_project (document)) != NULL; n_steps++)
    driver_activate (driver, "undo");
  g_test_message ("Undid %u steps", n_steps);
  return n_steps;
}

static gint64
get_number (const char *variable, gint64 otherwise)
{
  return g_getenv (variable) != NULL ? g_ascii_strtoll (g_getenv (variable), NULL, 10) : otherwise;
}

/* Returns how many steps there were to undo. */
static guint
soak (const char *preset, GRand *dice, gint64 microseconds)
{
  g_autofree char *example = g_strconcat ("resource://" RESOURCE_PATH "/examples/", preset, NULL);
  g_autoptr (GFile) folder = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  gint64 end = g_get_monotonic_time () + microseconds;
  guint n_moves = 0;
  guint n_steps;
  Driver driver;

  driver_open (&driver);
  driver_open_location (&driver, example);
  folder = g_file_new_for_path (driver.folder);
  before = save_and_read (&driver, folder);
  monkey_cage (&driver);
  for (; n_moves < SHORT_RUN_MOVES || g_get_monotonic_time () < end; n_moves++)
    monkey_move (&driver, dice);
  g_test_message ("Made %u moves in the example of %s", n_moves, preset);

  n_steps = undo_everything (&driver);
  after = save_and_read (&driver, NULL);
  g_assert_cmpstr (after, ==, before);
  driver_close (&driver);
  return n_steps;
}

static void
test_soak (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (get_number ("SOAK_SEED", 1));
  g_auto (GStrv) presets = lw_presets_list ();
  guint n_steps = 0;

  for (char **preset = presets; *preset != NULL; preset++)
    n_steps += soak (*preset, dice,
                     get_number ("SOAK_SECONDS", 0) * G_USEC_PER_SEC / g_strv_length (presets));
  g_assert_cmpuint (n_steps, >, 0);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/soak/examples", test_soak);
  return g_test_run ();
}

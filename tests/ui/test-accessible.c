/* What a screen reader is told, asked over AT-SPI from another process. */
#include "config.h"

#include "tests/ui/tour.h"

#include <fcntl.h>

enum
{
  ROLE,
  NAME,
  DESCRIPTION,
  N_COLUMNS
};

static char *
list_accessibles (Driver *driver)
{
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "ui", "list-accessibles", NULL);
  g_autofree char *path = g_build_filename (driver->folder, "accessibles", NULL);
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GSubprocess) process = NULL;
  char *listing = NULL;

  g_subprocess_launcher_take_stdout_fd (launcher, creat (path, 0600));
  g_subprocess_launcher_setenv (launcher, "ASAN_OPTIONS", "detect_leaks=0", TRUE);
  g_subprocess_launcher_unsetenv (launcher, "G_DEBUG");
  process = g_subprocess_launcher_spawn (launcher, NULL, program, NULL);
  DRIVER_WAIT (driver, g_subprocess_get_identifier (process) == NULL);
  g_assert_true (g_subprocess_get_successful (process));
  g_assert_true (g_file_get_contents (path, &listing, NULL, NULL));
  return listing;
}

/* For want of a name, GTK 4.8 gives that of the widget's type. */
static gboolean
is_name (const char *name)
{
  return g_regex_match_simple ("\\S", name, 0, 0)
         && !g_regex_match_simple ("^(Gtk|Adw|Lw)[A-Z]", name, 0, 0);
}

static void
check_names (Driver *driver, const char *stop)
{
  g_autofree char *listing = list_accessibles (driver);
  g_auto (GStrv) lines = g_strsplit (listing, "\n", -1);
  guint n_controls = 0;

  for (guint i = 0; lines[i + 1] != NULL; i++)
    {
      g_auto (GStrv) columns = g_strsplit (lines[i], "\t", N_COLUMNS);

      if (g_str_equal (columns[ROLE], "image"))
        continue;
      n_controls++;
      if (is_name (columns[NAME]))
        continue;
      g_test_message ("At %s, a control has no name: %s (before %s)", stop, lines[i], lines[i + 1]);
      g_test_fail ();
    }
  g_assert_cmpuint (n_controls, >, 3);
}

/* A popover is there only while it is open. Each kind is opened once. */
static void
check_stop (Driver *driver, const char *stop, gpointer opened)
{
  g_autoptr (GPtrArray)
      buttons = driver_list_type (GTK_WIDGET (driver_get_front (driver)), GTK_TYPE_MENU_BUTTON);

  check_names (driver, stop);
  for (guint i = 0; i < buttons->len; i++)
    {
      GtkMenuButton *button = buttons->pdata[i];
      const char *hint = gtk_widget_get_tooltip_text (GTK_WIDGET (button));
      const char *kind = hint != NULL
                             ? hint
                             : G_OBJECT_TYPE_NAME (gtk_widget_get_parent (GTK_WIDGET (button)));

      if (!driver_can_click (GTK_WIDGET (button)) || !g_hash_table_add (opened, g_strdup (kind)))
        continue;
      gtk_menu_button_popup (button);
      driver_settle (driver);
      check_names (driver, kind);
      gtk_menu_button_popdown (button);
    }
}

static void
test_names (Driver *driver)
{
  g_autoptr (GHashTable) opened = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  tour_take (driver, check_stop, opened);
}

static void
assert_told (Driver *driver, const char *pattern)
{
  g_autofree char *listing = list_accessibles (driver);

  if (!g_regex_match_simple (pattern, listing, 0, 0))
    g_error ("Nothing matches %s in:\n%s", pattern, listing);
}

static void
test_cell_under_cursor (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: wilds\n");
  driver_write_file (driver, "levels/hall.yaml",
                     "map: |\n  ..#\nmonsters: [{name: Rat, hp: 3}]\nplayer: {at: [0, 0]}\n"
                     "actors: [{id: r, monster: Rat, at: [1, 0]}]\n");
  driver_open_location (driver, driver->folder);
  driver_press (driver, "Right Right");
  assert_told (driver, "\tMap\t2,0 · wall");
  driver_press (driver, "Left");
  assert_told (driver, "\tMap\t1,0 · floor · Rat \\(r\\), 3 of 3 HP");
}

int
main (int argc, char **argv)
{
  g_unsetenv ("GTK_A11Y");
  driver_init (&argc, &argv);
  driver_add_test ("/accessible/names", test_names);
  driver_add_test ("/accessible/cell-under-cursor", test_cell_under_cursor);
  return g_test_run ();
}

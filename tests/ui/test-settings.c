/* What one window leaves for the next. */
#include "tests/ui/driver.h"

static GtkApplication *
close_and_start_again (Driver *driver)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (driver->window));

  driver_move_away (driver);
  gtk_window_close (GTK_WINDOW (driver->window));
  g_assert_null (gtk_application_get_windows (application));
  g_application_activate (G_APPLICATION (application));
  driver->window = gtk_application_get_windows (application)->data;
  driver_settle (driver);
  return application;
}

static void
open_project (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: wilds\n");
  driver_write_file (driver, "levels/hall.yaml", "map: |\n  ...\nplayer: {at: [0, 0]}\n");
  driver_open_location (driver, driver->folder);
}

static void
choose_preference (Driver *driver, const char *label)
{
  driver_click (driver, "Main Menu");
  driver_click (driver, "Preferences");
  driver_click (driver, label);
}

static gboolean
is_on (Driver *driver, const char *name)
{
  return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (driver_see (driver, NULL, name)));
}

static void
test_size_and_overlays (Driver *driver)
{
  open_project (driver);
  driver_resize (driver, 1300, 740);
  driver_press (driver, "1 5");
  close_and_start_again (driver);

  g_assert_null (lw_window_get_workspace (driver->window));
  g_assert_cmpint (gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (driver->window))), ==,
                   1300);
  open_project (driver);
  g_assert_false (is_on (driver, "win.show-percept"));
  g_assert_true (is_on (driver, "win.show-rule"));
  g_assert_true (is_on (driver, "win.show-future"));
}

static void
test_style (Driver *driver)
{
  g_assert_false (adw_style_manager_get_dark (adw_style_manager_get_default ()));
  choose_preference (driver, "Dark Style");
  DRIVER_WAIT (driver, adw_style_manager_get_dark (adw_style_manager_get_default ()));
}

static void
test_last_project (Driver *driver)
{
  open_project (driver);
  choose_preference (driver, "Start With the Last Project");
  close_and_start_again (driver);
  driver_see (driver, NULL, "Hall");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/settings/size-and-overlays", test_size_and_overlays);
  driver_add_test ("/settings/style", test_style);
  driver_add_test ("/settings/last-project", test_last_project);
  return g_test_run ();
}

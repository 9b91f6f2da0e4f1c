/* Takes the pictures of docs/images, into the folder that it is given. */
#include "config.h"

#include "tests/ui/driver.h"

static void
save (Driver *driver, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GdkTexture) picture = NULL;

  driver_move_away (driver);
  picture = driver_photograph (GTK_WIDGET (driver->window));
  g_assert_true (gdk_texture_save_to_png (picture, path));
}

int
main (int argc, char **argv)
{
  Driver driver;

  driver_init (&argc, &argv);
  g_assert_cmpint (argc, ==, 2);
  driver_open (&driver);
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  driver_resize (&driver, 1400, 860);
  driver_open_location (&driver, "resource://" RESOURCE_PATH "/examples/wilds/levels/bridge.yaml");
  driver_press (&driver, "period period period period period period");
  lw_selection_set_actor (lw_workspace_get_selection (lw_window_get_workspace (driver.window)),
                          "archer1");
  save (&driver, argv[1], "level.png");
  driver_close (&driver);
  return 0;
}

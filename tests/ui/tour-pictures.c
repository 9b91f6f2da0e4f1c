/* Takes a picture of every page and dialog at 1280×720, into the folder that it is given. The
 * environment chooses the style and the language, and TOUR_DPI the size of text. */
#include "tests/ui/tour.h"

static void
photograph (Driver *driver, const char *stop, gpointer folder)
{
  static int count;
  g_autofree char *name = g_strcanon (g_strdup (stop), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS,
                                      '-');
  g_autofree char *path = g_strdup_printf ("%s/%02d-%s.png", (char *) folder, ++count, name);
  g_autoptr (GdkTexture) picture = driver_photograph (GTK_WIDGET (driver_get_front (driver)));

  g_assert_true (gdk_texture_save_to_png (picture, path));
}

int
main (int argc, char **argv)
{
  Driver driver;

  driver_init (&argc, &argv);
  g_assert_cmpint (argc, ==, 2);
  driver_open (&driver);
  if (g_getenv ("TOUR_DPI") != NULL)
    g_object_set (gtk_settings_get_default (), "gtk-xft-dpi",
                  (int) g_ascii_strtoll (g_getenv ("TOUR_DPI"), NULL, 10) * 1024, NULL);
  driver_resize (&driver, 1280, 720);
  tour_take (&driver, photograph, argv[1]);
  driver_close (&driver);
  return 0;
}

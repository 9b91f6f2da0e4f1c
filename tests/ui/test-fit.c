/* Every page fits a small screen, with room left for longer translations. */
#include "tests/ui/driver.h"

#define SCREEN_WIDTH 1280
#define SCREEN_HEIGHT 720
#define SPARE 40

static void
assert_fits (Driver *driver, const char *what)
{
  GtkWidget *window = GTK_WIDGET (driver->window);
  int width, height;

  driver_settle (driver);
  gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (window, GTK_ORIENTATION_VERTICAL, MAX (width, SCREEN_WIDTH), &height, NULL,
                      NULL, NULL);
  g_test_message ("%s needs %d by %d", what, width, height);
  g_assert_cmpint (width, <=, SCREEN_WIDTH - SPARE);
  g_assert_cmpint (height, <=, SCREEN_HEIGHT - SPARE);
}

static void
test_pages (Driver *driver)
{
  g_autoptr (GtkSelectionModel) pages = NULL;

  driver_write_file (driver, "lurkwright.yaml", "preset: wilds\n");
  driver_write_file (driver, "levels/hall.yaml",
                     "map: |\n  .....\n"
                     "monsters: [{name: Rat}]\n"
                     "player: {at: [0, 0]}\n"
                     "actors: [{monster: Rat, at: [4, 0]}]\n");
  driver_open_location (driver, driver->folder);
  driver_resize (driver, SCREEN_WIDTH, SCREEN_HEIGHT);
  driver_press (driver, "period 4 ctrl+e");
  assert_fits (driver, "The map with a field and the YAML pane");

  pages = gtk_stack_get_pages (gtk_stack_switcher_get_stack (
      GTK_STACK_SWITCHER (driver_see_type (driver, "GtkStackSwitcher"))));
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (pages)); i++)
    {
      g_autoptr (GObject) page = g_list_model_get_item (G_LIST_MODEL (pages), i);

      gtk_selection_model_select_item (pages, i, TRUE);
      assert_fits (driver, gtk_stack_page_get_title (GTK_STACK_PAGE (page)));
    }
}

static void
test_shortcuts (Driver *driver)
{
  GtkWidget *dialog;

  driver_press (driver, "ctrl+question");
  DRIVER_WAIT (driver, GTK_IS_SHORTCUTS_WINDOW (driver_get_front (driver)));
  dialog = GTK_WIDGET (driver_get_front (driver));
  DRIVER_WAIT (driver, gtk_widget_get_height (dialog) > 0);
  g_assert_cmpint (gtk_widget_get_width (dialog), <=, SCREEN_WIDTH);
  g_assert_cmpint (gtk_widget_get_height (dialog), <=, SCREEN_HEIGHT);
  gtk_window_destroy (GTK_WINDOW (dialog));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/fit/pages", test_pages);
  driver_add_test ("/fit/shortcuts", test_shortcuts);
  return g_test_run ();
}

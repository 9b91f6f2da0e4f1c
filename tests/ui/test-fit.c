/* Every page and dialog fits a small screen, in a wordier language and in large text too. */
#include "tests/ui/tour.h"

#define SCREEN_WIDTH 1280
#define SCREEN_HEIGHT 720
#define LARGE_TEXT 1.25

static int
get_least_width (GtkWidget *widget)
{
  int width;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

static void
report_wide_parts (GtkWidget *widget, int depth)
{
  if (!gtk_widget_get_mapped (widget) || get_least_width (widget) < SCREEN_WIDTH / 8)
    return;
  g_printerr ("%*s%s %d\n", depth, "", G_OBJECT_TYPE_NAME (widget), get_least_width (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    report_wide_parts (child, depth + 1);
}

/* If a label that wraps can be narrower than its ellipsis, GTK 4.8 warns about a very short text.
 */
static void
check_labels (GtkWidget *window)
{
  g_autoptr (GPtrArray) labels = driver_list_type (window, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    {
      GtkLabel *label = labels->pdata[i];

      if (gtk_label_get_wrap (label) && gtk_label_get_ellipsize (label) != PANGO_ELLIPSIZE_NONE
          && gtk_label_get_width_chars (label) < 3
          && gtk_widget_get_ancestor (GTK_WIDGET (label), ADW_TYPE_PREFERENCES_ROW) == NULL)
        g_test_fail_printf ("“%s” needs a width-chars", gtk_label_get_text (label));
    }
}

static void
check_fit (Driver *driver, const char *stop, gpointer user_data)
{
  GtkWidget *window = GTK_WIDGET (driver_get_front (driver));
  int width = get_least_width (window);
  int height;

  check_labels (window);
  gtk_widget_measure (window, GTK_ORIENTATION_VERTICAL, MAX (width, SCREEN_WIDTH), &height, NULL,
                      NULL, NULL);
  if (width <= SCREEN_WIDTH && height <= SCREEN_HEIGHT)
    return;
  g_printerr ("%s needs %d by %d\n", stop, width, height);
  report_wide_parts (window, 0);
  g_test_fail ();
}

static void
test_tour (Driver *driver)
{
  driver_resize (driver, SCREEN_WIDTH, SCREEN_HEIGHT);
  tour_take (driver, check_fit, NULL);
}

static void
test_large_text (Driver *driver)
{
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", (int) (LARGE_TEXT * 96 * 1024), NULL);
  test_tour (driver);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

/* In a process of its own, because libraries keep the texts that they have looked up. */
static void
test_spanish (void)
{
  g_setenv ("LC_ALL", "es_ES.UTF-8", TRUE);
  g_test_trap_subprocess ("/fit/subprocess/spanish", 0,
                          G_TEST_SUBPROCESS_INHERIT_STDOUT | G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  g_test_trap_assert_passed ();
}

static void
tour_in_spanish (Driver *driver)
{
  driver_see (driver, NULL, "Proyecto nuevo…");
  test_tour (driver);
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
  /* First, while this process has not yet taken the application's name on the bus. */
  g_test_add_func ("/fit/spanish", test_spanish);
  driver_add_test ("/fit/subprocess/spanish", tour_in_spanish);
  driver_add_test ("/fit/english", test_tour);
  driver_add_test ("/fit/large-text", test_large_text);
  driver_add_test ("/fit/shortcuts", test_shortcuts);
  return g_test_run ();
}

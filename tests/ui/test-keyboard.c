/* The editor without a pointer. */
#include "tests/ui/tour.h"
#include "ui/widgets/lw-chart.h"

#define MOST_TABS 400

static GtkWidget *
get_focus (Driver *driver)
{
  return gtk_window_get_focus (driver_get_front (driver));
}

static void
tab_to (Driver *driver, const char *name)
{
  GtkWidget *wanted = driver_see (driver, NULL, name);

  for (int i = 0;
       get_focus (driver) == NULL
       || !(get_focus (driver) == wanted || gtk_widget_is_ancestor (wanted, get_focus (driver)));
       i++)
    {
      g_assert_cmpint (i, <, 100);
      driver_press (driver, "Tab");
    }
}

static void
assert_focus_in (Driver *driver, const char *type_name)
{
  g_assert_nonnull (gtk_widget_get_ancestor (get_focus (driver), g_type_from_name (type_name)));
}

static void
await_level (Driver *driver, const char *part)
{
  DRIVER_WAIT (driver, strstr (driver_get_text (driver, "levels/crypt.yaml"), part) != NULL);
}

static void
make_level (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: reflex\nmonsters: [{name: Rat, hp: 3}]\n");
  driver_open_location (driver, driver->folder);
  driver_press (driver, "ctrl+n");
  driver_see (driver, NULL, "Width");
  driver_type (driver, "Crypt");
  driver_press (driver, "Return");
  driver_see (driver, NULL, "Crypt •");

  driver_press (driver, "l ctrl+Up ctrl+Left Down Down Return Right Right Right Return");
  await_level (driver, "  #...####.");

  driver_press (driver, "shift+F6");
  assert_focus_in (driver, "LwPalette");
  driver_type (driver, "rat");
  driver_press (driver, "Return Down Down Return");
  await_level (driver, "monster: Rat, at: [7, 4]}");
}

static void
ask_why (Driver *driver)
{
  driver_press (driver, "period");
  driver_see (driver, driver_see_type (driver, "LwInspector"), "Stepped *");
  driver_press (driver, "Up");
  driver_see (driver, NULL, "Why not 7,3?");

  driver_press (driver, "F6 F6");
  assert_focus_in (driver, "LwInspector");
  tab_to (driver, "Keep as Test");
  driver_press (driver, "space");
  await_level (driver, "expect:");
}

static void
change_monster (Driver *driver)
{
  tab_to (driver, "Edit Monster");
  driver_press (driver, "space");
  for (int i = 0; gtk_widget_get_ancestor (get_focus (driver), GTK_TYPE_SPIN_BUTTON) == NULL
                  || !g_str_equal (gtk_widget_get_name (gtk_widget_get_parent (
                                       gtk_widget_get_parent (get_focus (driver)))),
                                   "hp");
       i++)
    {
      g_assert_cmpint (i, <, 100);
      driver_press (driver, "Tab");
    }
  driver_press (driver, "ctrl+a 9 Return");
  DRIVER_WAIT (driver, strstr (driver_get_text (driver, "lurkwright.yaml"), "hp: 9") != NULL);
}

static void
test_main_job (Driver *driver)
{
  make_level (driver);
  ask_why (driver);
  change_monster (driver);

  driver_press (driver, "F5 Left Left Escape ctrl+s ctrl+shift+s");
  driver_see (driver, NULL, "Name");
  driver_press (driver, "Return");
  driver_see (driver, NULL, "Saved “Crypt” in the library");
  driver_see (driver, NULL, "Turn 3 of *");
  g_assert_false (
      lw_project_is_modified (lw_document_get_project (driver_get_document (driver)), NULL));
}

/* Inside these, other keys than Tab do the work. */
static gboolean
has_keys_of_its_own (GtkWidget *widget)
{
  const GType types[] = { GTK_TYPE_SPIN_BUTTON,    GTK_TYPE_WINDOW_CONTROLS, GTK_TYPE_LIST_BASE,
                          GTK_TYPE_STACK_SWITCHER, GTK_TYPE_FLOW_BOX,        LW_TYPE_CHART };

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (gtk_widget_get_ancestor (widget, types[i]) != NULL)
      return TRUE;
  return gtk_widget_has_css_class (widget, "reset");
}

static void
check_tab_reaches_buttons (Driver *driver, const char *stop, gpointer user_data)
{
  GtkWindow *front = driver_get_front (driver);
  GtkWidget *before = get_focus (driver);
  g_autoptr (GPtrArray) missed = driver_list_type (GTK_WIDGET (front), GTK_TYPE_BUTTON);

  /* Any key makes the window active, without which newer lists do not know that they have the
   * focus. */
  driver_press (driver, "Control_L");
  gtk_window_set_focus (front, NULL);
  for (int i = 0; i < MOST_TABS && gtk_widget_child_focus (GTK_WIDGET (front), GTK_DIR_TAB_FORWARD);
       i++)
    g_ptr_array_remove (missed, get_focus (driver));
  gtk_window_set_focus (front, before);

  for (guint i = 0; i < missed->len; i++)
    if (gtk_widget_get_mapped (missed->pdata[i]) && gtk_widget_is_sensitive (missed->pdata[i])
        && !has_keys_of_its_own (missed->pdata[i]))
      {
        g_test_message ("At %s, Tab does not reach “%s” “%s”", stop,
                        gtk_button_get_label (missed->pdata[i]),
                        gtk_widget_get_tooltip_text (missed->pdata[i]));
        g_test_fail ();
      }
}

static void
test_every_button (Driver *driver)
{
  tour_take (driver, check_tab_reaches_buttons, NULL);
}

static void
assert_key_recalls_menu (Driver *driver, const char *key)
{
  GtkWidget *menu = gtk_widget_get_first_child (driver_see_control (driver, key));
  GtkWidget *scroller = gtk_widget_get_ancestor (menu, GTK_TYPE_SCROLLED_WINDOW);

  gtk_widget_grab_focus (menu);
  driver_settle (driver);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                            G_MAXINT16);
  driver_press (driver, "space");
  DRIVER_WAIT (driver, driver_can_click (menu));
  driver_press (driver, "space");
  driver_see_type (driver, "GtkPopover");
  driver_press (driver, "Escape");
}

static void
test_menu_out_of_sight (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "monsters: [{name: Rat}]\n");
  driver_write_file (driver, "levels/a.yaml", "map: |\n  ..\nplayer: {at: [0, 0]}\n");
  driver_open_location (driver, driver->folder);
  driver_activate (driver, "show-definition(('monsters', 'Rat', -1))");
  assert_key_recalls_menu (driver, "color");
  driver_activate (driver, "level-settings");
  assert_key_recalls_menu (driver, "awareness");
  driver_close_dialogs (driver);
}

static void
test_example (Driver *driver)
{
  tab_to (driver, "Acid and door");
  driver_press (driver, "Right Return");
  driver_see (driver, NULL, "Turn 0 of *");
  g_assert_cmpstr (lw_document_get_level (driver_get_document (driver)), ==, "levels/bridge.yaml");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/keyboard/main-job", test_main_job);
  driver_add_test ("/keyboard/every-button", test_every_button);
  driver_add_test ("/keyboard/menu-out-of-sight", test_menu_out_of_sight);
  driver_add_test ("/keyboard/example", test_example);
  return g_test_run ();
}

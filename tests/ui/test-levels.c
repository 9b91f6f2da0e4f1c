/* Managing levels, and setting up their actors, items and settings, through the real window. */
#include "tests/ui/driver.h"

#define PROJECT "lurkwright.yaml"
#define FIRST "levels/a.yaml"
#define SECOND "levels/b.yaml"
#define MAP \
  "map: |\n  ############\n  #..........#\n  #..........#\n  #.........>#\n  ############\n"
#define HALL                                               \
  MAP "player: {at: [1, 1]}\n"                             \
      "actors:\n  - {id: g, monster: Guard, at: [8, 1]}\n" \
      "items:\n  - {item: potion, at: [3, 3]}\n"           \
      "expect:\n  - {actor: g, survives: true}\nnext: b\n"

static void
open_project (Driver *driver)
{
  driver_write_file (driver, PROJECT,
                     "preset: wilds\nsettings: {shout_range: 4}\nitems: [{name: pebble}]\n");
  driver_write_file (driver, FIRST, HALL);
  driver_write_file (driver, SECOND, MAP "player: {at: [2, 2]}\n");
  driver_open_location (driver, driver->folder);
}

static gboolean
holds (Driver *driver, const char *file, const char *words)
{
  return strstr (driver_get_text (driver, file), words) != NULL;
}

static gboolean
shows_level (Driver *driver, const char *file)
{
  return g_str_equal (lw_document_get_level (driver_get_document (driver)), file);
}

static void
test_manage (Driver *driver)
{
  open_project (driver);
  driver_click (driver, "B");
  driver_click (driver, "Level Menu");
  driver_click (driver, "Delete");
  driver_see (driver, NULL, "“B” is in use, in levels/a.yaml:*");

  driver_press (driver, "F2");
  driver_see (driver, NULL, "Rename Level");
  driver_type (driver, "Deep Cave");
  driver_press (driver, "Return");
  DRIVER_WAIT (driver, shows_level (driver, "levels/deep-cave.yaml"));
  g_assert_true (holds (driver, FIRST, "next: deep-cave\n"));

  gtk_widget_grab_focus (driver_see (driver, NULL, "win.open-level::levels/deep-cave.yaml"));
  driver_press (driver, "Menu");
  driver_click (driver, "Duplicate");
  DRIVER_WAIT (driver, shows_level (driver, "levels/deep-cave-2.yaml"));
  gtk_widget_grab_focus (driver_see (driver, NULL, "win.open-level::levels/deep-cave-2.yaml"));
  driver_press (driver, "Delete");
  driver_see (driver, NULL, "Deleted “Deep cave 2”");
  g_assert_true (shows_level (driver, FIRST));
  driver_press (driver, "ctrl+z");
  DRIVER_WAIT (driver, shows_level (driver, "levels/deep-cave-2.yaml"));
  driver_press (driver, "ctrl+z ctrl+z");
  DRIVER_WAIT (driver, shows_level (driver, SECOND));
  g_assert_cmpstr (driver_get_text (driver, FIRST), ==, HALL);
}

static void
test_marks (Driver *driver)
{
  open_project (driver);
  driver_click (driver, "Setup");
  driver_click (driver, "Set Waypoints");
  driver_click_cell (driver, 2, 2);
  driver_click_cell (driver, 5, 2);
  driver_click_cell (driver, 9, 2);
  driver_drag_cells (driver, 5, 2, 5, 3);
  g_assert_true (holds (driver, FIRST, "waypoints: [[2, 2], [5, 3], [9, 2]]"));
  driver_click_cell (driver, 2, 2);
  driver_press (driver, "Delete");
  g_assert_true (holds (driver, FIRST, "waypoints: [[5, 3]]"));

  driver_click (driver, "Aggravate");
  driver_click_cell (driver, 4, 1);
  driver_click_cell (driver, 6, 1);
  g_assert_true (holds (driver, FIRST, "aggravated: [6, 1]"));
  driver_press (driver, "Escape");
  g_assert_null (driver_look (driver, NULL, "Done"));
  driver_click_cell (driver, 4, 1);
  g_assert_true (holds (driver, FIRST, "aggravated: [6, 1]"));
}

static void
choose (Driver *driver, const char *key, const char *name)
{
  g_assert_true (gtk_widget_child_focus (driver_see_control (driver, key), GTK_DIR_TAB_FORWARD));
  driver_press (driver, "space");
  driver_click (driver, name);
}

static void
test_actor (Driver *driver)
{
  open_project (driver);
  driver_press (driver, "period");
  driver_click (driver, "Setup");
  driver_fill_in (driver, "id", "warden");
  DRIVER_WAIT (driver, holds (driver, FIRST, "{actor: warden, survives"));
  driver_fill_in (driver, "hp", "3");
  choose (driver, "faction", "ally");
  DRIVER_WAIT (driver, holds (driver, FIRST,
                              "{id: warden, monster: Guard, at: [8, 1], hp: 3, faction: ally}"));
  driver_fill_in (driver, "id", "player");
  driver_see (driver, NULL, "The id “player” is taken");

  driver_click_cell (driver, 1, 1);
  driver_fill_in (driver, "hp", "7");
  DRIVER_WAIT (driver, holds (driver, FIRST, "player: {at: [1, 1], hp: 7}"));
  driver_click (driver, "win.next-turn");
  g_assert_null (driver_look (driver, NULL, "At the Start"));

  driver_click_cell (driver, 3, 3);
  choose (driver, "item", "pebble");
  DRIVER_WAIT (driver, holds (driver, FIRST, "{item: pebble, at: [3, 3]}"));
}

static void
test_settings (Driver *driver)
{
  open_project (driver);
  driver_click (driver, "Seed 1");
  driver_see (driver, NULL, "Inherited from lurkwright.yaml");
  driver_fill_in (driver, "seed", "42");
  driver_fill_in (driver, "shout_range", "6");
  DRIVER_WAIT (driver,
               holds (driver, FIRST, "seed: 42\n") && holds (driver, FIRST, "shout_range: 6"));
  driver_see (driver, NULL, "Set in levels/a.yaml");
  choose (driver, "preset", "reflex");
  driver_see (driver, NULL, "The preset is unchanged*Guard*");

  driver_click (driver, "Whole Project");
  driver_fill_in (driver, "shout_range", "9");
  DRIVER_WAIT (driver, holds (driver, PROJECT, "settings: {shout_range: 9}"));
  driver_see (driver, NULL, "This level has its own value instead");
  driver_click (driver, "This Level");
  gtk_widget_child_focus (driver_see_control (driver, "shout_range"), GTK_DIR_TAB_FORWARD);
  driver_press (driver, "alt+BackSpace");
  DRIVER_WAIT (driver, !holds (driver, FIRST, "shout_range"));
  driver_press (driver, "Escape");
  driver_see (driver, NULL, "Seed 42");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/levels/manage", test_manage);
  driver_add_test ("/levels/marks", test_marks);
  driver_add_test ("/levels/actor", test_actor);
  driver_add_test ("/levels/settings", test_settings);
  return g_test_run ();
}

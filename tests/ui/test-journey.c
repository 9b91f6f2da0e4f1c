/* A designer's first day, from an empty start page to a stored trace, and the morning after. */
#include "tests/ui/driver.h"

#include <string.h>

#define GREMLIN 1

static void
make_project_and_level (Driver *driver)
{
  driver_click (driver, "win.new-project");
  driver_click_widget (driver, driver_see_type (driver, "GtkDropDown"));
  driver_see_type (driver, "GtkPopover");
  driver_click (driver, "reflex");
  driver_click (driver, "Create");

  driver_click (driver, "win.new-level");
  driver_see (driver, NULL, "Width");
  driver_type (driver, "Crypt");
  driver_click (driver, "Create");
  DRIVER_WAIT (driver, g_str_equal (lw_document_get_level (driver_get_document (driver)),
                                    "levels/crypt.yaml"));
}

static void
paint_room_and_place_chaser (Driver *driver)
{
  driver_click (driver, "win.tool::room");
  driver_drag_cells (driver, 4, 4, 16, 10);
  g_assert_nonnull (strstr (driver_get_text (driver, "levels/crypt.yaml"),
                            "  #...#############......#\n"
                            "  #...#...........#......#\n"));

  driver_click (driver, "Gremlin");
  driver_click_cell (driver, 6, 7);
  g_assert_cmpint (lw_frame_actor_at (driver_get_frame (driver), (LwCell){ 6, 7 }), ==, GREMLIN);
}

static void
assert_fired (Driver *driver, const char *rule)
{
  GtkWidget *sign = driver_see (driver, driver_see_type (driver, "LwInspector"), "Fired");

  g_assert_nonnull (
      driver_look (driver, gtk_widget_get_ancestor (sign, GTK_TYPE_LIST_BOX_ROW), rule));
}

static void
step_and_change_hp (Driver *driver)
{
  GtkWidget *inspector = driver_see_type (driver, "LwInspector");

  driver_click (driver, "win.next-turn");
  driver_see (driver, NULL, "Turn 1 of *");
  driver_see (driver, inspector, "*at 7,*6 of 6 HP*");
  assert_fired (driver, "close_in");
  driver_see (driver, inspector, "no foe alongside: the nearest is 6 away");

  driver_click (driver, "win.show-yaml");
  driver_retype (driver, "hp: 6", "hp: 25");
  driver_see (driver, inspector, "*at 7,*25 of 25 HP*");
  driver_see (driver, NULL, "Turn 1 of *");
}

static void
assert_player_at (Driver *driver, const char *turn, int x)
{
  driver_see (driver, NULL, turn);
  g_assert_cmpint (lw_frame_actor_at (driver_get_frame (driver), (LwCell){ x, 7 }), ==, LW_PLAYER);
}

static void
playtest_and_step_back (Driver *driver)
{
  driver_press (driver, "F5");
  driver_see (driver, NULL, "End Playtest");
  driver_press (driver, "Left h period");
  assert_player_at (driver, "Depth 1 · Turn 4", 10);

  driver_press (driver, "Escape");
  assert_player_at (driver, "Turn 4 of *", 10);
  assert_fired (driver, "strike");
  g_assert_null (driver_look (driver, NULL, "End Playtest"));
  driver_press (driver, "comma comma");
  assert_player_at (driver, "Turn 2 of *", 11);
  assert_fired (driver, "close_in");
}

static void
save_project_and_scenario (Driver *driver)
{
  driver_choose_path (driver, "ctrl+s", driver->folder);
  driver_see (driver, NULL, "Saved the project in *");

  driver_click (driver, "win.save-scenario");
  driver_see (driver, NULL, "Name");
  driver_type (driver, "First blood");
  driver_click (driver, "Save");
  DRIVER_WAIT (driver, driver_get_front (driver) == GTK_WINDOW (driver->window));
  driver_see (driver, NULL, "*First blood*");
}

static void
first_day (Driver *driver)
{
  make_project_and_level (driver);
  paint_room_and_place_chaser (driver);
  step_and_change_hp (driver);
  playtest_and_step_back (driver);
  save_project_and_scenario (driver);
}

static void
next_day (Driver *driver)
{
  /* The project is the only recent one, and is called after the first day's folder. */
  driver_click (driver, "test-??????");
  driver_click (driver, "Library");
  driver_click (driver, "First blood");
  driver_click (driver, "Open Trace");
  driver_see (driver, NULL, "Recorded trace “First blood”");
  assert_player_at (driver, "Turn 0 of *", 12);
  g_assert_nonnull (strstr (driver_get_text (driver, "monsters.yaml"), "    hp: 25\n"));

  driver_press (driver, "period period");
  assert_player_at (driver, "Turn 2 of *", 11);
  assert_fired (driver, "close_in");
  driver_see (driver, driver_see_type (driver, "LwInspector"), "*at 8,*25 of 25 HP*");
  driver_press (driver, "period period");
  assert_player_at (driver, "Turn 4 of *", 10);
  assert_fired (driver, "strike");

  driver_click (driver, "Back to Level");
  g_assert_null (driver_look (driver, NULL, "Recorded trace*"));
}

/* Each day is a process of its own, so only what is on the disk can reach the second. */
static void
test_journey (void)
{
  g_test_trap_subprocess ("/journey/subprocess/first-day", 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed ();
  g_test_trap_subprocess ("/journey/subprocess/next-day", 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/journey/paint-step-save-reopen", test_journey);
  driver_add_test ("/journey/subprocess/first-day", first_day);
  driver_add_test ("/journey/subprocess/next-day", next_day);
  return g_test_run ();
}

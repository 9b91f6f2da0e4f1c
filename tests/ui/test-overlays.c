/* What the window shows of fields, senses and routes. */
#include "tests/ui/driver.h"

static const char level[] =
    "map: |\n"
    "  ##############\n"
    "  #....#.......#\n"
    "  #....'...~...#\n"
    "  #....#.......#\n"
    "  #............#\n"
    "  ##############\n"
    "monsters:\n"
    "  - {name: Guard, sight: 3, launcher: true, abilities: []}\n"
    "player: {at: [12, 1], hp: 500}\n"
    "actors:\n"
    "  - {id: guard, monster: Guard, at: [4, 2], waypoints: [[1, 1], [1, 4]]}\n";

static void
open_yard (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: wilds\n");
  driver_write_file (driver, "levels/yard.yaml", level);
  driver_open_location (driver, driver->folder);
}

static int
field_at (Driver *driver, int x, int y)
{
  const LwSurvey *field = lw_workspace_get_field (lw_window_get_workspace (driver->window));

  return field->values[y * field->width + x];
}

static void
test_fields (Driver *driver)
{
  g_autoptr (GBytes) approach = NULL;

  open_yard (driver);
  driver_click (driver, "win.show-field");
  driver_see (driver, NULL, "What it costs Guard to reach the player*");
  g_assert_cmpint (field_at (driver, 9, 2), ==, LW_NO_VALUE);
  g_assert_cmpint (field_at (driver, 10, 2), ==, 2);
  approach = driver_photograph_map (driver);

  /* The field follows an edit. */
  driver_click (driver, "win.ink::terrain:floor");
  driver_click_cell (driver, 9, 2);
  g_assert_cmpint (field_at (driver, 9, 2), ==, 3);
  driver_press (driver, "ctrl+z");
  DRIVER_WAIT (driver, driver_map_looks_like (driver, approach));

  driver_click (driver, "win.field::dead-ends");
  driver_see (driver, NULL, "dead end");
  g_assert_false (driver_map_looks_like (driver, approach));
  driver_click (driver, "win.field::escape");
  g_assert_cmpint (field_at (driver, 1, 1), ==, 0);
  driver_click (driver, "win.field::threat");
  g_assert_cmpint (field_at (driver, 1, 1), ==, 11);

  driver_click (driver, "win.tool::select");
  driver_click_cell (driver, 7, 4);
  driver_see (driver, NULL, "Select a monster to see its field.");
  driver_press (driver, "4");
  g_assert_null (driver_look (driver, NULL, "win.field::threat"));
}

static void
test_stored_field (Driver *driver)
{
  open_yard (driver);
  driver_click (driver, "win.save-scenario");
  driver_see (driver, NULL, "Name");
  driver_type (driver, "Kept");
  driver_click (driver, "Save");
  driver_see (driver, NULL, "Saved * in the library");
  driver_write_file (driver, "levels/yard.yaml", "map: |\n  ...\n");
  driver_open_location (driver, driver->folder);

  driver_click (driver, "Library");
  driver_click (driver, "Kept");
  driver_click (driver, "Open Trace");
  driver_see (driver, NULL, "Recorded trace*");
  driver_press (driver, "4");
  driver_see (driver, NULL, "What it costs Guard to reach the player*");
  g_assert_cmpint (field_at (driver, 10, 2), ==, 2);
  driver_hover_cell (driver, 9, 2);
  driver_see (driver, NULL, "*for want of swim or fly");
}

static void
test_pointing (Driver *driver)
{
  open_yard (driver);
  driver_hover_cell (driver, 6, 2);
  driver_see (driver, NULL, "6,2 · floor · guard sees it; can shoot it; enters it by walk *");
  driver_hover_cell (driver, 9, 2);
  driver_see (driver, NULL, "*guard does not see it; *for want of swim or fly");
  driver_hover_cell (driver, 4, 2);
  driver_see (driver, NULL, "4,2 · floor · Guard, *");
}

/* At turn 0 nobody has decided anything, so these can come only from the level. */
static void
test_view_and_route (Driver *driver)
{
  g_autoptr (GBytes) before = NULL;

  open_yard (driver);
  before = driver_photograph_map (driver);
  driver_click (driver, "win.show-path");
  g_assert_false (driver_map_looks_like (driver, before));
  driver_click (driver, "win.show-path");
  g_assert_true (driver_map_looks_like (driver, before));

  for (const char *sight = "34"; *sight != '\0'; sight++)
    {
      g_autoptr (GString) text = g_string_new (level);

      strstr (text->str, "sight: 3")[strlen ("sight: ")] = *sight;
      driver_write_file (driver, "levels/yard.yaml", text->str);
      driver_open_location (driver, driver->folder);
      g_assert_cmpint (driver_map_looks_like (driver, before), ==, *sight == '3');
    }
}

static void
test_percept_fold (Driver *driver)
{
  open_yard (driver);
  driver_press (driver, "period period");
  driver_see (driver, NULL, "waypoints");
  driver_see (driver, NULL, "at");
  g_assert_null (driver_look (driver, NULL, "swims"));
  g_assert_null (driver_look (driver, NULL, "roll"));
  gtk_widget_activate (driver_see_type (driver, "GtkExpander"));
  driver_see (driver, NULL, "swims");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/overlays/fields", test_fields);
  driver_add_test ("/overlays/stored-field", test_stored_field);
  driver_add_test ("/overlays/pointing", test_pointing);
  driver_add_test ("/overlays/view-and-route", test_view_and_route);
  driver_add_test ("/overlays/percept-fold", test_percept_fold);
  return g_test_run ();
}

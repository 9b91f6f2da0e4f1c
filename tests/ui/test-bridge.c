/* A whole scene takes few actions to draw and run: here, each line is one click, drag or key. */
#include "tests/ui/driver.h"

#define BRIDGE_ROW 7

static void
draw_and_run (Driver *driver)
{
  driver_click (driver, "chasm");
  driver_click (driver, "win.tool::rectangle");
  driver_drag_cells (driver, 7, 1, 18, 12);
  driver_click (driver, "wall");
  driver_drag_cells (driver, 6, 1, 6, 6);
  driver_click (driver, "window");
  driver_drag_cells (driver, 6, 2, 6, 4);
  driver_click (driver, "stone?bridge");
  driver_drag_cells (driver, 7, BRIDGE_ROW, 18, BRIDGE_ROW);
  driver_click (driver, "Orc warrior");
  driver_click_cell (driver, 5, 4);
  driver_click_cell (driver, 4, 3);
  driver_click_cell (driver, 3, 1);
  driver_click (driver, "Orc archer");
  driver_click_cell (driver, 4, 2);
  driver_click_cell (driver, 5, 1);
  driver_press (driver, "ctrl+r");
}

static gboolean
is_at_bridge (Driver *driver, int actor)
{
  return driver_get_frame (driver)->actors[actor].at.y == BRIDGE_ROW;
}

static void
test_bridge (Driver *driver)
{
  driver_click (driver, "win.new-project");
  driver_click (driver, "Create");
  driver_see_type (driver, "LwCanvas");

  draw_and_run (driver);
  g_assert_cmpuint (driver_get_frame (driver)->header->cast.len, ==, 6);
  DRIVER_WAIT (driver, is_at_bridge (driver, 1));
  g_assert_false (is_at_bridge (driver, 4));
  g_assert_false (is_at_bridge (driver, 5));
  g_assert_cmpint (driver_get_frame (driver)->actors[LW_PLAYER].hp, <,
                   driver_get_frame (driver)->header->cast.items[LW_PLAYER].max_hp);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/bridge/from-an-empty-project", test_bridge);
  return g_test_run ();
}

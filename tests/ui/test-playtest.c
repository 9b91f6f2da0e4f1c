/* The player's orders, by key, button and pointer. */
#include "tests/ui/driver.h"

#define NEAR 1
#define FAR 2

static const char level[] = "map: |\n"
                            "  ###########\n"
                            "  #.+.......#\n"
                            "  #.....~...#\n"
                            "  #.+..#....#\n"
                            "  ###########\n"
                            "rule_sets: [{name: idle, rules: [wait]}]\n"
                            "monsters: [{name: Dummy, hp: 500, mind: idle}]\n"
                            "player: {at: [3, 2], magic: 50}\n"
                            "actors:\n"
                            "  - {id: near, monster: Dummy, at: [5, 1]}\n"
                            "  - {id: far, monster: Dummy, at: [8, 2]}\n";

static void
start_playtest (Driver *driver, const char *text)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: wilds\n");
  driver_write_file (driver, "levels/range.yaml", text);
  driver_open_location (driver, driver->folder);
  driver_press (driver, "F5");
}

static const LwRecord *
get_input (Driver *driver, int turn)
{
  g_assert_cmpint (driver_get_frame (driver)->turn->number, ==, turn);
  return &driver_get_frame (driver)->turn->records.items[0];
}

static const char *
terrain_at (Driver *driver, int x, int y)
{
  const LwFrame *frame = driver_get_frame (driver);

  return frame->header->terrains.items[frame->cells[y * frame->header->width + x]].name;
}

static void
test_shoot (Driver *driver)
{
  g_autoptr (GBytes) idle = NULL;

  start_playtest (driver, level);
  idle = driver_photograph_map (driver);
  driver_press (driver, "f");
  driver_see (driver, NULL, "Shoot Dummy (near) at 5,1?");
  g_assert_false (driver_map_looks_like (driver, idle));
  driver_press (driver, "Escape");
  g_assert_true (driver_map_looks_like (driver, idle));

  driver_press (driver, "f Tab Return");
  g_assert_cmpint (get_input (driver, 1)->deed.action.target, ==, FAR);

  driver_press (driver, "f Right Return");
  driver_see (driver, NULL, "The player cannot shoot: there is nobody to shoot at 6,1.");
  driver_press (driver, "Down Down");
  driver_see (driver, NULL, "The player cannot shoot: wall at 5,3 breaks the line.");
  driver_press (driver, "Escape");

  driver_click (driver, "win.order::shoot");
  driver_hover_cell (driver, 8, 2);
  driver_see (driver, NULL, "Shoot Dummy (far) at 8,2?");
  driver_click_cell (driver, 5, 1);
  g_assert_cmpint (get_input (driver, 2)->deed.action.target, ==, NEAR);
}

static void
test_cast (Driver *driver)
{
  start_playtest (driver, level);
  driver_click (driver, "win.order::cast");
  driver_click (driver, "win.cast::cold");
  driver_click_cell (driver, 6, 2);
  g_assert_cmpstr (terrain_at (driver, 6, 2), ==, "ice");

  /* A spell with no range needs no target. */
  driver_press (driver, "z 1");
  g_assert_cmpint (get_input (driver, 2)->deed.outcome, ==, LW_OUTCOME_CAST);
  g_assert_true (driver_get_frame (driver)->actors[LW_PLAYER].statuses
                 & LW_STATUS_BIT (LW_STATUS_INVISIBLE));
}

static void
test_doors (Driver *driver)
{
  start_playtest (driver, level);
  driver_press (driver, "c");
  driver_see (driver, NULL, "*there is nothing to close there.");
  driver_press (driver, "o");
  driver_see (driver, NULL, "Which one?*");
  driver_press (driver, "y");
  g_assert_cmpstr (terrain_at (driver, 2, 1), ==, "open_door");
  g_assert_cmpstr (terrain_at (driver, 2, 3), ==, "closed_door");

  /* With only one that would serve, there is nothing to ask. */
  driver_click (driver, "win.order::close");
  g_assert_cmpstr (terrain_at (driver, 2, 1), ==, "closed_door");
  g_assert_cmpint (get_input (driver, 2)->deed.outcome, ==, LW_OUTCOME_CLOSED);
}

static void
test_hide_and_refusals (Driver *driver)
{
  start_playtest (driver, "legend: {C: cupboard}\n"
                          "map: |\n  ...C\n"
                          "player: {at: [1, 0], magic: 0, launcher: false}\n");
  driver_press (driver, "f");
  driver_see (driver, NULL, "The player cannot shoot: *no launcher.");
  driver_press (driver, "z 3");
  driver_see (driver, NULL, "The player cannot cast that: fire takes * magic, and 0 is left.");
  driver_press (driver, "x");
  driver_see (driver, NULL, "*there is nothing to hide in.");
  driver_press (driver, "Right x");
  g_assert_cmpint (get_input (driver, 2)->deed.outcome, ==, LW_OUTCOME_HID);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/playtest/shoot", test_shoot);
  driver_add_test ("/playtest/cast", test_cast);
  driver_add_test ("/playtest/doors", test_doors);
  driver_add_test ("/playtest/hide-and-refusals", test_hide_and_refusals);
  return g_test_run ();
}

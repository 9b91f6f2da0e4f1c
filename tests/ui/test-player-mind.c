/* Giving the player a mind, and looking into what it decides. */
#include "tests/ui/driver.h"

#define LEVEL "levels/hall.yaml"

static void
open_hall (Driver *driver, const char *player_keys)
{
  g_autofree char *level = g_strdup_printf (
      "map: |\n  ##########\n  #........#\n  #.......>#\n  ##########\n"
      "player: {at: [1, 1]%s}\nactors: [{id: post, monster: Post, at: [5, 1]}]\n",
      player_keys);

  driver_write_file (driver, "lurkwright.yaml",
                     "preset: wilds\nmonsters: [{name: Post, mind: still}]\n");
  driver_write_file (driver, LEVEL, level);
  driver_open_location (driver, driver->folder);
  driver_click (driver, "win.tool::select");
  driver_click_cell (driver, 1, 1);
}

static void
test_choose (Driver *driver)
{
  open_hall (driver, "");
  driver_click (driver, "Setup");
  driver_click_widget (driver, driver_see_control (driver, "mind"));
  driver_type (driver, "runner");
  driver_press (driver, "Return");
  DRIVER_WAIT (driver, strstr (driver_get_text (driver, LEVEL), "mind: runner") != NULL);

  driver_click (driver, "win.next-turn");
  driver_see (driver, NULL, "It thinks with its own mind, runner.");
  g_assert_cmpint (driver_get_frame (driver)->actors[LW_PLAYER].at.x, ==, 2);
}

static void
test_inspect (Driver *driver)
{
  GtkWidget *inspector;

  open_hall (driver, ", mind: brawler");
  inspector = driver_see_type (driver, "LwInspector");
  driver_see (driver, inspector, "Step a turn to see what it decides.");
  driver_see (driver, inspector, "explore");
  driver_press (driver, "period period");
  driver_see (driver, inspector, "*toward Post at 5,1*");
  driver_hover_cell (driver, 2, 2);

  driver_click (driver, "Keep as Test");
  driver_see (driver, NULL, "Kept as a test, which passes");
  g_assert_nonnull (strstr (driver_get_text (driver, LEVEL), "{actor: player, fires: approach"));

  driver_click (driver, "Edit Rules");
  driver_see (driver, NULL, "The player thought with “brawler” this turn.");
  driver_see (driver, NULL, "The mind of Player.");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/player-mind/choose", test_choose);
  driver_add_test ("/player-mind/inspect", test_inspect);
  return g_test_run ();
}

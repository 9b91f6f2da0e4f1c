/* A playtest as its player meets it: the fog, walking, the switches, death and keeping the run. */
#include "tests/ui/driver.h"

#define LEVEL "levels/level.yaml"

static void
start_playtest (Driver *driver, const char *preset, const char *text)
{
  g_autofree char *project = g_strdup_printf (
      "preset: %s\nrule_sets: [{name: idle, rules: [wait]}]\n"
      "monsters: [{name: Dummy, hp: 500, mind: idle}]\n",
      preset);

  driver_write_file (driver, "lurkwright.yaml", project);
  driver_write_file (driver, LEVEL, text);
  driver_open_location (driver, driver->folder);
  driver_press (driver, "F5");
}

static LwPlaytest *
get_playtest (Driver *driver)
{
  return lw_workspace_get_playtest (lw_window_get_workspace (driver->window));
}

static void
assert_cell_reads (Driver *driver, int x, int y, const char *text)
{
  driver_hover_cell (driver, x, y);
  driver_see (driver, driver_see_type (driver, "LwStatusLine"), text);
}

static gboolean
player_is (Driver *driver, LwStatus status)
{
  return lw_frame_has_status (driver_get_frame (driver), LW_PLAYER, status);
}

static void
test_fog (Driver *driver)
{
  g_autoptr (GBytes) foggy = NULL;

  start_playtest (driver, "wilds",
                  "map: |\n  .+...#..\n"
                  "player: {at: [0, 0]}\n"
                  "actors:\n"
                  "  - {id: plain, monster: Dummy, at: [3, 0]}\n"
                  "  - {id: lurker, monster: Dummy, at: [2, 0], status: [invisible]}\n");
  assert_cell_reads (driver, 3, 0, "3,0 · not seen yet");
  driver_press (driver, "o");
  assert_cell_reads (driver, 3, 0, "3,0 · * · Dummy (plain), *");
  assert_cell_reads (driver, 2, 0, "2,0 · floor");
  driver_see (driver, NULL, "*Dummy (plain) came into sight.");
  g_assert_null (driver_look (driver, NULL, "*lurker*"));
  driver_press (driver, "c");
  assert_cell_reads (driver, 3, 0, "3,0 · floor, as last seen");

  foggy = driver_photograph_map (driver);
  driver_press (driver, "m");
  driver_see_type (driver, "LwInspector");
  assert_cell_reads (driver, 2, 0, "2,0 · * · Dummy (lurker), *");
  driver_press (driver, "m");
  g_assert_true (driver_map_looks_like (driver, foggy));

  driver_press (driver, "BackSpace BackSpace");
  assert_cell_reads (driver, 3, 0, "3,0 · not seen yet");
}

static void
test_blind_and_detecting (Driver *driver)
{
  const LwFog *fog;

  start_playtest (driver, "reflex",
                  "map: |\n  ......\n"
                  "player: {at: [0, 0], status: [blind, detecting]}\n"
                  "actors: [{monster: Dummy, at: [4, 0], status: [invisible]}]\n");
  fog = lw_playtest_get_fog (get_playtest (driver));
  g_assert_cmpint (lw_fog_at (fog, (LwCell){ 1, 0 }), ==, LW_FOG_SEEN);
  g_assert_cmpint (lw_fog_at (fog, (LwCell){ 2, 0 }), ==, LW_FOG_UNKNOWN);
  g_assert_cmpint (lw_fog_actor_at (fog, driver_get_frame (driver), (LwCell){ 4, 0 }), ==, 1);
}

static int
walk_to (Driver *driver, int x, int y)
{
  driver_click_cell (driver, x, y);
  DRIVER_WAIT (driver, !lw_playtest_is_walking (get_playtest (driver)));
  return driver_get_frame (driver)->actors[LW_PLAYER].at.x;
}

static void
test_walk (Driver *driver)
{
  start_playtest (driver, "wilds",
                  "map: |\n  ........\n  ####.###\n  ####.###\n  ####.###\n  ####.###\n"
                  "player: {at: [0, 0]}\n"
                  "actors: [{monster: Dummy, at: [4, 4]}]\n");
  g_assert_cmpint (walk_to (driver, 4, 3), ==, 0);
  driver_see (driver, NULL, "The player knows no safe way there.");
  g_assert_cmpint (walk_to (driver, 6, 0), ==, 4);
  driver_see (driver, NULL, "Dummy* came into sight.");
  g_assert_cmpint (walk_to (driver, 7, 0), ==, 7);
}

static void
test_switches (Driver *driver)
{
  start_playtest (driver, "skirmish", "map: |\n  .....\n  .....\n  .....\nplayer: {at: [2, 2]}\n");
  driver_press (driver, "t v");
  g_assert_true (player_is (driver, LW_STATUS_STEALTHY) && player_is (driver, LW_STATUS_INVISIBLE));
  driver_click (driver, "win.stealthy");
  g_assert_false (player_is (driver, LW_STATUS_STEALTHY));

  driver_press (driver, "k k j j h l h l b a");
  g_assert_false (player_is (driver, LW_STATUS_INVULNERABLE));
  driver_press (driver, "Up Up Up Down Down Left Right Left Right b a");
  g_assert_true (player_is (driver, LW_STATUS_INVULNERABLE));
  g_assert_true (gtk_check_button_get_active (
      GTK_CHECK_BUTTON (driver_see (driver, NULL, "win.invulnerable"))));
}

/* With animations on, so that a move is also drawn while under way. */
static void
test_death (Driver *driver)
{
  LwWorkspace *workspace;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  start_playtest (
      driver, "skirmish",
      "map: |\n  .....\n"
      "monsters: [{name: Ogre, hp: 99, strength: 50, death_message: \"<Squashed> & sorry.\"}]\n"
      "player: {at: [1, 0]}\n"
      "actors: [{monster: Dummy, at: [0, 0]}, {id: ogre, monster: Ogre, at: [4, 0]}]\n");
  workspace = lw_window_get_workspace (driver->window);
  driver_press (driver, "period period");
  driver_see (driver, NULL, "Killed by Ogre");
  driver_see (driver, NULL, "<Squashed> & sorry.");
  driver_press (driver, "BackSpace");
  driver_see (driver, NULL, "Depth 1 · Turn 1");
  g_assert_null (driver_look (driver, NULL, "Killed by *"));

  driver_press (driver, "period");
  driver_click_widget (driver,
                       driver_see (driver, driver_see_type (driver, "LwPlaytestEnding"), "Retry"));
  driver_see (driver, NULL, "Depth 1 · Turn 0");
  driver_press (driver, "period period Return");
  driver_see (driver, NULL, "Turn 2 of 2");

  driver_press (driver, "F5 period period");
  driver_click (driver, "Show Me What Happened");
  driver_see (driver, driver_see_type (driver, "LwInspector"), "Struck and killed the player*");
  g_assert_cmpstr (lw_selection_get_actor (lw_workspace_get_selection (workspace)), ==, "ogre");
  g_assert_cmpint (lw_playback_get_current_record (lw_workspace_get_playback (workspace)), >, 0);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
test_keep_script (Driver *driver)
{
  static const char level[] = "map: |\n  .....\nplayer: {at: [0, 0]}\nscript:\n  - wait\n";
  guint64 hash;

  start_playtest (driver, "reflex", level);
  driver_press (driver, "Right t Right Right BackSpace Escape");
  hash = driver_get_frame (driver)->turn->hash;
  driver_click (driver, "win.keep-script");
  driver_see (driver, NULL, "*now the level’s script");
  g_assert_cmpuint (lw_document_get_model (driver_get_document (driver))->level.script.len, ==, 3);
  g_assert_cmphex (driver_get_frame (driver)->turn->hash, ==, hash);
  g_assert_null (driver_look (driver, NULL, "win.discard-playtest"));
  driver_press (driver, "ctrl+z");
  g_assert_cmpstr (driver_get_text (driver, LEVEL), ==, level);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/game/fog", test_fog);
  driver_add_test ("/game/blind-and-detecting", test_blind_and_detecting);
  driver_add_test ("/game/walk", test_walk);
  driver_add_test ("/game/switches", test_switches);
  driver_add_test ("/game/death", test_death);
  driver_add_test ("/game/keep-script", test_keep_script);
  return g_test_run ();
}

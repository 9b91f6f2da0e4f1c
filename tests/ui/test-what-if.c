/* Edits while paused, forks and the Future overlay, in the window. */
#include "tests/ui/driver.h"

#define LEVEL "levels/hall.yaml"
#define RAT 1

static const char level[] = "map: |\n"
                            "  ##############\n"
                            "  #............#\n"
                            "  #............#\n"
                            "  #............#\n"
                            "  #............#\n"
                            "  ##############\n"
                            "monsters: [{name: Rat, sight: 20, hp: 9}]\n"
                            "rule_sets: [{name: odd, rules: [wait]}]\n"
                            "player: {at: [1, 1], status: [invulnerable]}\n"
                            "actors: [{id: rat, monster: Rat, at: [12, 1]}]\n"
                            "script: [wait, wait, south]\n";

static LwPlayback *
open_hall (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: wilds\n");
  driver_write_file (driver, LEVEL, level);
  driver_open_location (driver, driver->folder);
  driver_resize (driver, 1280, 720);
  return lw_workspace_get_playback (lw_window_get_workspace (driver->window));
}

static void
test_redo (Driver *driver)
{
  LwPlayback *playback = open_hall (driver);

  driver_press (driver, "period period");
  g_assert_cmpint (driver_get_frame (driver)->actors[RAT].at.x, ==, 10);
  driver_click (driver, "win.ink::terrain:wall");
  driver_drag_cells (driver, 11, 1, 11, 4);
  driver_see (driver, NULL, "Turn 2 of *");
  g_assert_cmpint (driver_get_frame (driver)->actors[RAT].at.x, ==, 12);

  lw_playback_seek (playback, 20000, LW_WHOLE_TURN);
  lw_document_undo (driver_get_document (driver));
  lw_document_flush (driver_get_document (driver));
  driver_see (driver, NULL, "Redoing the run: turn * of 20000");
  driver_see (driver, NULL, "Turn 20000 of *");
  g_assert_cmpint (driver_get_frame (driver)->actors[RAT].at.x, <, 3);

  lw_run_set_budget (lw_playback_get_rehearsal (playback)->run, 1);
  driver_press (driver, "comma");
  driver_see (driver, NULL, "Recording stopped at turn *");
}

/* The inputs are a playtest's, which the level's text does not hold. */
static void
test_redo_keeps_inputs (Driver *driver)
{
  open_hall (driver);
  driver_press (driver, "F5 Down Down Down F5");
  driver_see (driver, NULL, "Turn 3 of *");
  g_assert_cmpint (driver_get_frame (driver)->actors[RAT].at.x, ==, 9);

  driver_press (driver, "ctrl+e");
  driver_retype (driver, "hp: 9", "speed: 2");
  DRIVER_WAIT (driver, driver_get_frame (driver)->actors[RAT].at.x == 6);
  driver_retype (driver, "speed: 2", "mind: odd");
  DRIVER_WAIT (driver, driver_get_frame (driver)->actors[RAT].at.x == 12);
  driver_retype (driver, "[wait]", "[approach]");
  DRIVER_WAIT (driver, driver_get_frame (driver)->actors[RAT].at.x == 9);
  g_assert_cmpint (driver_get_frame (driver)->turn->number, ==, 3);
  g_assert_cmpint (driver_get_frame (driver)->actors[LW_PLAYER].at.y, ==, 4);
}

static void
drag_with_control (Driver *driver, LwCell from, LwCell to)
{
  g_assert_true (g_spawn_command_line_sync ("xdotool keydown ctrl", NULL, NULL, NULL, NULL));
  driver_drag_cells (driver, from.x, from.y, to.x, to.y);
  g_assert_true (g_spawn_command_line_sync ("xdotool keyup ctrl", NULL, NULL, NULL, NULL));
}

static void
test_drag (Driver *driver)
{
  open_hall (driver);
  drag_with_control (driver, (LwCell){ 12, 1 }, (LwCell){ 5, 0 });
  driver_see (driver, NULL, "The run was not forked: it cannot stand on the wall at 5,0");
  drag_with_control (driver, (LwCell){ 12, 1 }, (LwCell){ 8, 3 });
  driver_see (driver, NULL, "Fork from turn 0. * was put at 8,3.");
  driver_press (driver, "period period period");
  g_assert_cmpint (driver_get_frame (driver)->actors[RAT].at.x, ==, 5);
  g_assert_cmpint (driver_get_frame (driver)->actors[LW_PLAYER].at.y, ==, 2);
  g_assert_cmpstr (driver_get_text (driver, LEVEL), ==, level);

  driver_click (driver, "Discard Fork");
  driver_see (driver, NULL, "Turn 0 of *");
  g_assert_null (driver_look (driver, NULL, "Fork from*"));
}

static void
answer (Driver *driver, const char *item, const char *heading, const char *text)
{
  driver_press (driver, "alt+w");
  driver_click (driver, item);
  driver_see (driver, NULL, heading);
  driver_press (driver, "ctrl+a");
  driver_type (driver, text);
  driver_press (driver, "Return");
}

static void
test_menu (Driver *driver)
{
  open_hall (driver);
  driver_press (driver, "period");
  answer (driver, "Set Hit Points…", "Set Hit Points", "4");
  driver_see (driver, NULL, "Fork from turn 1. * was set to 4 HP.");
  answer (driver, "Force a Roll…", "Force a Roll", "77");
  driver_see (driver, NULL, "* will roll 77 for its next decision.");
  answer (driver, "Move Actor…", "Move Actor", "6");
  driver_see (driver, NULL, "* was put at 6,1.");
  driver_press (driver, "alt+w");
  driver_click (driver, "Set Status");
  driver_click (driver, "asleep");
  driver_see (driver, NULL, "* is now asleep.");

  driver_click (driver, "Keep as Script");
  g_assert_nonnull (strstr (driver_get_text (driver, LEVEL), "{roll: 77, actor: 'rat'}"));
  g_assert_null (driver_look (driver, NULL, "Fork from*"));
  g_assert_true (lw_frame_has_status (driver_get_frame (driver), RAT, LW_STATUS_ASLEEP));
}

/* Of the map's left half, which the brush does not touch. */
static GBytes *
photograph_left (Driver *driver)
{
  g_autoptr (GdkTexture) texture = driver_photograph (driver_see_type (driver, "LwCanvas"));
  gsize stride = (gsize) gdk_texture_get_width (texture) * 4;
  gsize size = stride * gdk_texture_get_height (texture);
  guchar *pixels = g_malloc (size);

  gdk_texture_download (texture, pixels, stride);
  for (gsize row = 0; row < size; row += stride)
    memset (pixels + row + stride / 2, 0, stride / 2);
  return g_bytes_new_take (pixels, size);
}

static gboolean
left_looks_like (Driver *driver, GBytes *earlier)
{
  g_autoptr (GBytes) now = photograph_left (driver);

  return g_bytes_equal (now, earlier);
}

static void
test_future (Driver *driver)
{
  g_autoptr (GBytes) plain = NULL;
  g_autoptr (GBytes) foreseen = NULL;

  open_hall (driver);
  driver_click (driver, "win.ink::terrain:wall");
  plain = photograph_left (driver);
  driver_click (driver, "win.show-future");
  DRIVER_WAIT (driver, !left_looks_like (driver, plain));
  foreseen = photograph_left (driver);

  driver_hover_cell (driver, 10, 1);
  g_assert_true (g_spawn_command_line_sync ("xdotool mousedown 1", NULL, NULL, NULL, NULL));
  driver_hover_cell (driver, 10, 4);
  DRIVER_WAIT (driver, !left_looks_like (driver, foreseen));
  g_assert_cmpstr (driver_get_text (driver, LEVEL), ==, level);
  driver_press (driver, "Escape");
  g_assert_true (g_spawn_command_line_sync ("xdotool mouseup 1", NULL, NULL, NULL, NULL));
  DRIVER_WAIT (driver, left_looks_like (driver, foreseen));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/what-if/future", test_future);
  driver_add_test ("/what-if/drag", test_drag);
  driver_add_test ("/what-if/menu", test_menu);
  driver_add_test ("/what-if/redo", test_redo);
  driver_add_test ("/what-if/redo-keeps-inputs", test_redo_keeps_inputs);
  return g_test_run ();
}

/* The timeline and the breakpoints, in the real window. */
#include "tests/ui/driver.h"
#include "ui/panels/lw-timeline-chart.h"

/* `near` arrives beside the player on turn 4 and bites from turn 5; `far` queues up behind it. The
 * Moth is walled in, and the player kills the Slug on turn 2. */
static const char level[] =
    "settings: {combat: flat}\n"
    "map: |\n"
    "  ##############\n"
    "  #..........#.#\n"
    "  ##############\n"
    "rule_sets:\n"
    "  - {name: own, rules: [{name: bite, do: strike}, {name: come, do: close_in}]}\n"
    "  - {name: lazy, rules: [{name: doze, do: wait}]}\n"
    "monsters:\n"
    "  - {name: Rat, token: r, hp: 6, strength: 1, mind: own}\n"
    "  - {name: Slug, token: s, hp: 1, mind: lazy}\n"
    "  - {name: Moth, token: m, hp: 1, mind: lazy}\n"
    "player: {at: [2, 1], hp: 5000}\n"
    "script: [wait, west]\n"
    "actors:\n"
    "  - {id: near, monster: Rat, at: [7, 1]}\n"
    "  - {id: far, monster: Rat, at: [10, 1]}\n"
    "  - {id: slug, monster: Slug, at: [1, 1]}\n"
    "  - {id: moth, monster: Moth, at: [12, 1]}\n";

static void
open_corridor (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: reflex\n");
  driver_write_file (driver, "levels/corridor.yaml", level);
  driver_open_location (driver, driver->folder);
  driver_resize (driver, 1280, 720);
  driver_see (driver, NULL, "Turn 0 of 12");
}

static const char *
selected (Driver *driver)
{
  return lw_selection_get_actor (
      lw_workspace_get_selection (lw_window_get_workspace (driver->window)));
}

static void
see_stop (Driver *driver, int turn, const char *actor, const char *status)
{
  DRIVER_WAIT (driver, driver_get_frame (driver)->turn->number == turn
                           && g_strcmp0 (selected (driver), actor) == 0);
  driver_see (driver, driver_see_type (driver, "LwTimelineBar"), status);
}

/* Clicks the timeline @x pixels right of the names. */
static void
click_lane (Driver *driver, int lane, int x)
{
  int y = LW_RULER_HEIGHT + lane * LW_LANE_HEIGHT + LW_LANE_HEIGHT / 2;

  driver_use_mouse (driver, driver_see_type (driver, "LwTimeline"), LW_NAMES_WIDTH + x, y,
                    "click 1");
}

static void
choose (Driver *driver, const char *menu, const char *search)
{
  driver_click (driver, menu);
  driver_type (driver, search);
  driver_press (driver, "Return");
}

static void
close_list (Driver *driver)
{
  driver_press (driver, "Escape");
  DRIVER_WAIT (driver, driver_get_front (driver) == GTK_WINDOW (driver->window));
}

static void
test_scrub_and_zoom (Driver *driver)
{
  GtkWidget *timeline;

  open_corridor (driver);
  timeline = driver_see_type (driver, "LwTimeline");
  driver_use_mouse (driver, timeline, LW_NAMES_WIDTH + 10, 10, "mousedown 1");
  driver_see (driver, NULL, "Turn 1 of *");
  driver_use_mouse (driver, timeline, LW_NAMES_WIDTH + 3 * LW_TURN_WIDTH + 10, 10, "mouseup 1");
  driver_see (driver, NULL, "Turn 4 of *");

  driver_click (driver, "Zoom the Timeline Out");
  click_lane (driver, 0, 3 * LW_TURN_WIDTH + 10);
  driver_see (driver, NULL, "Turn 5 of *");
  driver_press (driver, "minus");
  click_lane (driver, 0, 3 * LW_TURN_WIDTH + 10);
  driver_see (driver, NULL, "Turn 8 of *");
  driver_use_mouse (driver, timeline, LW_NAMES_WIDTH, 10, "keydown ctrl click 4 keyup ctrl");
  click_lane (driver, 0, 3 * LW_TURN_WIDTH + 10);
  driver_see (driver, NULL, "Turn 5 of *");

  driver_click (driver, "Fit the Whole Run");
  click_lane (driver, 0, gtk_widget_get_width (timeline) - LW_NAMES_WIDTH - 60);
  driver_see (driver, NULL, "Turn 12 of *");
}

/* How many pixels of the timeline, right of the names, have just this colour. */
static int
count_pixels (Driver *driver, LwColor color)
{
  g_autoptr (GdkTexture) picture = driver_photograph (driver_see_type (driver, "LwTimeline"));
  gsize width = gdk_texture_get_width (picture), size = width * gdk_texture_get_height (picture);
  g_autofree guint32 *pixels = g_new (guint32, size);
  int count = 0;

  gdk_texture_download (picture, (guchar *) pixels, width * sizeof *pixels);
  for (gsize i = 0; i < size; i++)
    count += i % width > LW_NAMES_WIDTH && pixels[i] == (0xff000000 | color);
  return count;
}

/* The player opens a door, and is then bitten. Both show at every zoom. */
static void
test_marks (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: wilds\n");
  driver_write_file (driver, "levels/door.yaml",
                     "map: |\n  .+.\n"
                     "monsters: [{name: Biter, strength: 9}]\n"
                     "player: {at: [0, 0], hp: 500}\n"
                     "script: [east]\n"
                     "actors: [{id: biter, monster: Biter, at: [2, 0]}]\n");
  driver_open_location (driver, driver->folder);
  driver_see (driver, NULL, "Turn 0 of 12");
  g_assert_cmpint (count_pixels (driver, LW_COLOR_BREAKPOINT), ==, 0);
  driver_hover_cell (driver, 1, 0);
  driver_press (driver, "F9 period period period period period period");
  for (int i = 0; i < 3; i++)
    {
      DRIVER_WAIT (driver, count_pixels (driver, LW_COLOR_CHANGE) > 0);
      DRIVER_WAIT (driver, count_pixels (driver, LW_COLOR_WOUND) > 0);
      DRIVER_WAIT (driver, count_pixels (driver, LW_COLOR_BREAKPOINT) > 0);
      driver_click (driver, "Zoom the Timeline Out");
    }
}

static void
filter_by (Driver *driver, const char *text)
{
  driver_click (driver, "Filter the Lanes by Name, Id or Rule");
  driver_press (driver, "ctrl+a BackSpace");
  if (*text != '\0')
    driver_type (driver, text);
}

static void
assert_lane (Driver *driver, int lane, const char *actor)
{
  click_lane (driver, lane, -LW_NAMES_WIDTH / 2);
  DRIVER_WAIT (driver, g_strcmp0 (selected (driver), actor) == 0);
}

static void
test_filter (Driver *driver)
{
  open_corridor (driver);
  filter_by (driver, "moth");
  assert_lane (driver, 0, "moth");
  filter_by (driver, "far");
  assert_lane (driver, 0, "far");
  filter_by (driver, "doze");
  assert_lane (driver, 0, "slug");

  driver_press (driver, "End");
  driver_click (driver, "Which Lanes to Show");
  driver_click (driver, "Only the Living");
  filter_by (driver, "");
  assert_lane (driver, 3, "moth");
  driver_click (driver, "Which Lanes to Show");
  driver_click (driver, "Only Those the Player Sees");
  assert_lane (driver, 1, "near");
  assert_lane (driver, 3, "near");
}

static void
test_rule_changes (Driver *driver)
{
  open_corridor (driver);
  assert_lane (driver, 1, "near");
  driver_press (driver, "F4");
  see_stop (driver, 1, "near", "Changes to “come”");
  driver_click (driver, "win.next-rule-change");
  see_stop (driver, 5, "near", "Changes to “bite”");
  driver_press (driver, "period period period shift+F4");
  see_stop (driver, 5, "near", "Changes to “bite”");
  driver_press (driver, "F4");
  driver_see (driver, NULL, "No change of rule from turn 5 to turn 1005");
  driver_click (driver, "Fit the Whole Run");
  driver_click (driver, "win.previous-rule-change");
  see_stop (driver, 1, "near", "Changes to “come”");
}

static void
test_ring (Driver *driver)
{
  open_corridor (driver);
  driver_press (driver, "F8");
  driver_see (driver, NULL, "No breakpoint is on.*");
  assert_lane (driver, 1, "near");
  driver_click (driver, "Stop When “bite” Fires");
  driver_press (driver, "F8");
  see_stop (driver, 5, "near", "“bite” fires in own");
  driver_click (driver, "win.next-breakpoint");
  see_stop (driver, 6, "near", "“bite” fires in own");
  driver_press (driver, "shift+F8");
  see_stop (driver, 5, "near", "“bite” fires in own");

  /* Running stops at it, and goes on from it. */
  driver_press (driver, "alt+Home");
  driver_click (driver, "Speed of Run");
  driver_click (driver, "16×");
  driver_press (driver, "ctrl+r");
  see_stop (driver, 5, "near", "“bite” fires in own");
  driver_press (driver, "ctrl+r");
  see_stop (driver, 6, "near", "“bite” fires in own");
  driver_click (driver, "Remove the Breakpoint on “bite”");
  driver_press (driver, "ctrl+r");
  driver_see (driver, NULL, "Turn 12 of 12");
  driver_click (driver, "Rules");
  driver_see (driver, NULL, "Stop When * Fires");
}

static void
test_list (Driver *driver)
{
  open_corridor (driver);
  driver_press (driver, "ctrl+b");
  driver_see (driver, NULL, "No breakpoints yet.*");
  driver_click (driver, "Death");
  driver_click (driver, "Remove Breakpoint");
  driver_click (driver, "Undo");
  driver_click (driver, "Refused Step");
  close_list (driver);
  driver_press (driver, "F8");
  see_stop (driver, 2, "slug", "A death");
  driver_press (driver, "F8");
  see_stop (driver, 7, "far", "A step is refused");

  driver_click (driver, "win.breakpoints");
  driver_click (driver, "Switch the Breakpoint On or Off");
  choose (driver, "Stop When a Rule Fires", "doze");
  driver_see (driver, NULL, "“doze” fires in lazy");
  driver_click (driver, "Cell");
  driver_see (driver, NULL, "Cell 4,1 is entered");
  close_list (driver);

  /* The slug's death, which is switched off, is passed over. */
  driver_press (driver, "shift+F8");
  see_stop (driver, 6, "far", "Cell 4,1 is entered");
  driver_press (driver, "shift+F8");
  see_stop (driver, 3, "near", "Cell 4,1 is entered");
  driver_press (driver, "shift+F8");
  see_stop (driver, 1, "slug", "“doze” fires in lazy");
}

static void
test_clause_for_one (Driver *driver)
{
  open_corridor (driver);
  driver_press (driver, "ctrl+b");
  driver_click (driver, "Percept");
  choose (driver, "Add Clause", "player_distance");
  choose (driver, "Whom It Stops For", "near");
  close_list (driver);
  driver_press (driver, "F8");
  see_stop (driver, 5, "near", "A decision with player_distance <= 1");
}

static void
test_survival (Driver *driver)
{
  g_autofree char *folder = g_strdup (driver->folder);

  open_corridor (driver);
  driver_hover_cell (driver, 5, 1);
  driver_press (driver, "F9 F8");
  see_stop (driver, 2, "near", "Cell 5,1 is entered");
  driver_click (driver, "Stop When “bite” Fires");

  driver_press (driver, "ctrl+e");
  driver_retype (driver, "bit", "n");
  driver_see (driver, NULL, "Remove the Breakpoint on “ne”");
  driver_press (driver, "ctrl+e F2");
  driver_see (driver, NULL, "Rename Level");
  driver_type (driver, "hall");
  driver_press (driver, "Return");
  DRIVER_WAIT (driver, driver_get_front (driver) == GTK_WINDOW (driver->window));
  driver_press (driver, "ctrl+s");

  driver_close (driver);
  driver_open (driver);
  driver_open_location (driver, folder);
  driver_press (driver, "F8");
  see_stop (driver, 2, "near", "Cell 5,1 is entered");
  driver_press (driver, "F8");
  see_stop (driver, 5, "near", "“ne” fires in own");
  driver_press (driver, "F8");
  see_stop (driver, 5, "far", "Cell 5,1 is entered");
}

static void
test_stored_trace (Driver *driver)
{
  open_corridor (driver);
  driver_click (driver, "Stop When “bite” Fires");
  driver_click (driver, "win.save-scenario");
  driver_see (driver, NULL, "Name");
  driver_type (driver, "Kept");
  driver_click (driver, "Save");
  driver_see (driver, NULL, "Saved * in the library");
  driver_click (driver, "Library");
  driver_click (driver, "Kept");
  driver_click (driver, "Open Trace");
  driver_see (driver, NULL, "Recorded trace*");
  driver_press (driver, "F8");
  see_stop (driver, 5, "near", "“bite” fires in own");
}

static void
test_damaged_file (Driver *driver)
{
  g_autofree char *uri = g_filename_to_uri (driver->folder, NULL, NULL);
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, uri, -1);
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "lurkwright", "breakpoints",
                                              NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *text = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, "scribble", -1, NULL));
  open_corridor (driver);
  driver_hover_cell (driver, 5, 1);
  driver_press (driver, "F9 F8");
  driver_see (driver, NULL, "Breakpoints cannot be kept in *");
  see_stop (driver, 2, "near", "Cell 5,1 is entered");
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "scribble");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/time/scrub-and-zoom", test_scrub_and_zoom);
  driver_add_test ("/time/marks", test_marks);
  driver_add_test ("/time/filter", test_filter);
  driver_add_test ("/time/rule-changes", test_rule_changes);
  driver_add_test ("/time/breakpoints/ring", test_ring);
  driver_add_test ("/time/breakpoints/list", test_list);
  driver_add_test ("/time/breakpoints/clause-for-one", test_clause_for_one);
  driver_add_test ("/time/breakpoints/survival", test_survival);
  driver_add_test ("/time/breakpoints/damaged-file", test_damaged_file);
  driver_add_test ("/time/breakpoints/stored-trace", test_stored_trace);
  return g_test_run ();
}

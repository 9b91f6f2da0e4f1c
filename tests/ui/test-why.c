/* Asking the inspector why, and keeping the answer as a test or a bug report. */
#include "core/study/lw-evidence.h"
#include "tests/ui/driver.h"

#define EXAMPLE \
  "resource:///io/github/lurkwright/Lurkwright/examples/wilds/levels/long-way-round.yaml"
#define LEVEL "levels/pit.yaml"

static const char level[] = "# Mine\n"
                            "map: |\n"
                            "  .....\n"
                            "  .....\n"
                            "  ..:..\n"
                            "  .....\n"
                            "  .....\n"
                            "player: {at: [2, 0], hp: 500}\n"
                            "actors:\n"
                            "  - {id: wolf, monster: Wolf, at: [2, 3]}\n"
                            "  - {id: sleeper, monster: Wolf, at: [4, 4], status: [asleep]}\n";

static void
open_pit (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: wilds\nmonsters: [{name: Wolf}]\n");
  driver_write_file (driver, LEVEL, level);
  driver_open_location (driver, driver->folder);
}

static gboolean
shows_clue (Driver *driver, LwClueType type, int x, int y)
{
  const GArray *clues = lw_selection_get_evidence (
      lw_workspace_get_selection (lw_window_get_workspace (driver->window)));

  for (guint i = 0; clues != NULL && i < clues->len; i++)
    if (g_array_index (clues, LwClue, i).type == type
        && lw_cell_equal (g_array_index (clues, LwClue, i).at, (LwCell){ x, y }))
      return TRUE;
  return FALSE;
}

static void
point_at_rule (Driver *driver, const char *name)
{
  driver_hover (driver, driver_see (driver, driver_see_type (driver, "LwInspectorRules"), name), 4,
                4);
}

static void
test_rules (Driver *driver)
{
  g_autoptr (GBytes) plain = NULL;
  g_autoptr (GdkTexture) picture = NULL;
  g_autoptr (GBytes) marked = NULL;

  driver_open_location (driver, EXAMPLE);
  driver_press (driver, "period");
  plain = driver_photograph_map (driver);

  point_at_rule (driver, "snipe");
  driver_see (driver, NULL, "Why not “snipe”?");
  g_assert_true (shows_clue (driver, LW_CLUE_RANGE, 13, 2));
  g_assert_true (shows_clue (driver, LW_CLUE_PLACE, 6, 2));
  picture = driver_photograph (driver_see_type (driver, "LwCanvas"));
  marked = gdk_texture_save_to_png_bytes (picture);
  g_assert_false (g_bytes_equal (plain, marked));

  /* It follows the run, and goes with the pointer. */
  driver_press (driver, "period");
  DRIVER_WAIT (driver, !shows_clue (driver, LW_CLUE_RANGE, 13, 2));
  driver_see (driver, NULL, "Why not “snipe”?");
  driver_press (driver, "comma");
  DRIVER_WAIT (driver, driver_map_looks_like (driver, plain));
}

static void
test_cells (Driver *driver)
{
  open_pit (driver);
  driver_press (driver, "period");
  driver_hover_cell (driver, 2, 2);
  driver_see (driver, NULL, "Why not 2,2?");
  driver_see (driver, NULL, "It could not: it cannot stand on the chasm at 2,2.");
  g_assert_true (shows_clue (driver, LW_CLUE_CULPRIT, 2, 2));
  driver_hover_cell (driver, 1, 2);
  driver_see (driver, NULL, "A way by 1,2 costs the same, but its right hand chose 3,2*");

  /* The answer follows an edit. */
  driver_click (driver, "win.ink::terrain:wall");
  driver_click_cell (driver, 1, 2);
  driver_hover_cell (driver, 1, 2);
  driver_see (driver, NULL, "It could not: it cannot stand on the wall at 1,2.");

  driver_click (driver, "win.tool::select");
  driver_click_cell (driver, 4, 4);
  driver_see (driver, driver_see_type (driver, "LwInspectorWhy"), "Made no decision: asleep.");
  g_assert_null (driver_look (driver, NULL, "Keep as Test"));
}

static void
test_keep (Driver *driver)
{
  open_pit (driver);
  driver_press (driver, "ctrl+t");
  driver_see (driver, NULL, "Select a monster on a turn in which it decided something");
  driver_press (driver, "period");
  driver_click (driver, "Keep as Test");
  driver_see (driver, NULL, "Kept as a test, which passes");
  g_assert_true (g_str_has_prefix (driver_get_text (driver, LEVEL), level));
  g_assert_nonnull (strstr (driver_get_text (driver, LEVEL),
                            "{actor: wolf, fires: approach, reaches: [3, 2], on_turn: 1}"));
  driver_press (driver, "ctrl+t");
  driver_see (driver, NULL, "The level already has this test");
  driver_press (driver, "ctrl+z");
  g_assert_cmpstr (driver_get_text (driver, LEVEL), ==, level);
}

static void
test_keep_playtest (Driver *driver)
{
  open_pit (driver);
  driver_press (driver, "F5 Left Left Escape ctrl+t");
  driver_see (driver, NULL, "Kept as a test, with this run’s moves as the script");
  g_assert_nonnull (strstr (driver_get_text (driver, LEVEL), "script: [west, west]"));
  g_assert_cmpint (driver_get_frame (driver)->turn->number, ==, 2);
  driver_press (driver, "ctrl+z");
  g_assert_cmpstr (driver_get_text (driver, LEVEL), ==, level);
}

static void
test_keep_fork (Driver *driver)
{
  LwInput wake = { .type = LW_INPUT_REVOKE,
                   .status = LW_STATUS_ASLEEP,
                   .target = g_intern_static_string ("sleeper") };

  open_pit (driver);
  driver_click_cell (driver, 4, 4);
  driver_press (driver, "period");
  g_assert_true (lw_playback_fork (
      lw_workspace_get_playback (lw_window_get_workspace (driver->window)), &wake, NULL));
  driver_press (driver, "period ctrl+t");
  driver_see (driver, NULL, "Kept as a test, with this run’s moves as the script");
  g_assert_true (g_pattern_match_simple ("*revoke: asleep*actor: sleeper, fires:*on_turn: 3}*",
                                         driver_get_text (driver, LEVEL)));
}

static void
test_report (Driver *driver)
{
  g_autofree char *elsewhere = g_build_filename (driver->folder, "report.yaml", NULL);
  g_autofree char *project = g_build_filename (driver->folder, "game", NULL);
  LwCell wolf;

  driver_write_file (driver, "game/lurkwright.yaml", "preset: wilds\nmonsters: [{name: Wolf}]\n");
  driver_write_file (driver, "game/" LEVEL, level);
  driver_open_location (driver, project);
  driver_press (driver, "F5 Left Left Escape");
  wolf = driver_get_frame (driver)->actors[1].at;
  driver_choose_path (driver, "ctrl+shift+e", elsewhere);
  driver_see (driver, NULL, "Report exported");

  driver_open_location (driver, elsewhere);
  driver_press (driver, "period period");
  driver_see (driver, NULL, "Turn 2 of *");
  g_assert_cmpstr (lw_document_get_level (driver_get_document (driver)), ==, "report.yaml");
  g_assert_true (lw_cell_equal (driver_get_frame (driver)->actors[LW_PLAYER].at, (LwCell){ 0, 0 }));
  g_assert_true (lw_cell_equal (driver_get_frame (driver)->actors[1].at, wolf));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/why/rules", test_rules);
  driver_add_test ("/why/cells", test_cells);
  driver_add_test ("/why/keep", test_keep);
  driver_add_test ("/why/keep-playtest", test_keep_playtest);
  driver_add_test ("/why/keep-fork", test_keep_fork);
  driver_add_test ("/why/report", test_report);
  return g_test_run ();
}

/* The Lab page, through the real window. */
#include "config.h"

#include "core/lab/lw-experiment-io.h"
#include "tests/ui/driver.h"
#include "ui/state/lw-lab.h"
#include "ui/widgets/lw-heat-map.h"

#define LEVEL "levels/den.yaml"
#define WARDEN 1

/* An even fight, with a doorway that the leashed monster cannot strike into. */
#define DEN                                                                        \
  "map: |\n  ##########\n  #....#####\n  #....+,,,#\n  #....#####\n  ##########\n" \
  "player: {at: [3, 2], hp: 9}\nscript: [east, east, east, east, east]\n"          \
  "monsters: [{name: <Warden>, token: W, hp: 12, strength: 4, mind: chaser}]\n"    \
  "actors: [{id: warden, monster: <Warden>, at: [1, 1]}]\n"

static LwLab *
lab_of (Driver *driver)
{
  return lw_workspace_get_lab (lw_window_get_workspace (driver->window));
}

static void
open_lab (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: reflex\n");
  driver_write_file (driver, LEVEL, DEN);
  driver_open_location (driver, driver->folder);
  driver_resize (driver, 1280, 720);
  driver_press (driver, "alt+6");
}

static void
set_number (Driver *driver, const char *hint, const char *text)
{
  GtkWidget *spin = driver_see (driver, NULL, hint);

  driver_use_mouse (driver, spin, 10, 10, "mousedown 1 mouseup 1");
  driver_press (driver, "ctrl+a");
  driver_type (driver, text);
}

static void
choose (Driver *driver, const char *hint, const char *search)
{
  driver_click (driver, hint);
  driver_type (driver, search);
  driver_press (driver, "Return");
}

static void
sweep_den (Driver *driver)
{
  open_lab (driver);
  set_number (driver, "How Many Seeds to Play", "40");
  driver_press (driver, "ctrl+shift+r");
  driver_see (driver, NULL, "40 runs · seeds 1..40 · up to 500 turns · brawler");
  driver_see (driver, NULL, "Den · brawler");
}

/* Waits for a run to open with @actor selected. */
static const LwFrame *
see_run (Driver *driver, const char *actor)
{
  driver_see (driver, NULL, "Recorded trace “Den, seed *");
  g_assert_cmpstr (lw_selection_get_actor (
                       lw_workspace_get_selection (lw_window_get_workspace (driver->window))),
                   ==, actor);
  return driver_get_frame (driver);
}

static gboolean
has_event (const LwFrame *frame, LwEventType type, int actor)
{
  for (guint i = 0; i < frame->turn->records.len; i++)
    {
      const LwRecord *record = &frame->turn->records.items[i];

      if (record->kind == LW_RECORD_EVENT && record->event.type == type && record->actor == actor)
        return TRUE;
    }
  return FALSE;
}

static const LwThought *
wardens_thought (const LwFrame *frame)
{
  for (guint i = 0; i < frame->turn->records.len; i++)
    if (frame->turn->records.items[i].kind == LW_RECORD_DECISION
        && frame->turn->records.items[i].actor == WARDEN)
      return &frame->turn->records.items[i].thought;
  g_assert_not_reached ();
}

/* The tooltip of the widget with the focus. */
static const char *
focused_hint (Driver *driver)
{
  const char *hint = gtk_widget_get_tooltip_text (
      gtk_window_get_focus (GTK_WINDOW (driver->window)));

  return hint != NULL ? hint : "";
}

static void
test_charts (Driver *driver)
{
  g_autofree char *wins = NULL;
  g_autofree char *column = NULL;
  LwWinRate rate;

  sweep_den (driver);
  rate = lw_totals_win_rate (lw_lab_get_totals (lab_of (driver)));
  g_assert_true (rate.wins > 0 && rate.wins < 40);
  wins = g_strdup_printf ("%.1f%%", 2.5 * (double) rate.wins);
  driver_see (driver, NULL, wins);
  driver_see (driver, NULL, "*% to *%, with 95% confidence");

  driver_click (driver, "<Warden> · blow: * deaths");
  g_assert_true (has_event (see_run (driver, "warden"), LW_EVENT_DEATH, LW_PLAYER));
  driver_click (driver, "Lab");
  driver_click (driver, "<Warden> · blow: * hit points in all");
  g_assert_true (has_event (see_run (driver, "warden"), LW_EVENT_DAMAGE, LW_PLAYER));
  driver_click (driver, "Lab");
  driver_click (driver, "Open a Run That Was Won");
  g_assert_true (has_event (see_run (driver, "player"), LW_EVENT_DEATH, WARDEN));

  /* The page gives the focus back to that button. */
  driver_press (driver, "alt+6 Tab Tab Right");
  column = g_strdup (focused_hint (driver));
  g_assert_true (g_str_has_prefix (column, "Runs that end on turn "));
  driver_press (driver, "Tab");
  g_assert_false (g_str_has_prefix (focused_hint (driver), "Runs that end"));
  driver_press (driver, "shift+Tab");
  g_free (column);
  column = g_strdup (focused_hint (driver));
  driver_press (driver, "Return");
  g_assert_cmpint (see_run (driver, "player")->turn->number, ==,
                   g_ascii_strtoll (column + strlen ("Runs that end on turn "), NULL, 10));
}

static void
test_heat_maps (Driver *driver)
{
  GtkWidget *map;
  graphene_point_t doorway;

  sweep_den (driver);
  map = driver_see_type (driver, "LwHeatMap");
  driver_click (driver, "Free Kills");
  driver_see (driver, NULL, "5,2: the player can hurt <Warden>, which can never answer");
  doorway = lw_heat_map_locate (LW_HEAT_MAP (map), (LwCell){ 5, 2 });
  driver_use_mouse (driver, map, (int) doorway.x, (int) doorway.y, "mousedown 1 mouseup 1");
  see_run (driver, "warden");

  driver_click (driver, "Lab");
  driver_click (driver, "Traffic");
  driver_see (driver, NULL, "?,?: 40 steps");
  driver_click (driver, "Deaths");
  driver_click (driver, "Whom to Count");
  driver_press (driver, "Down Return");
  driver_see (driver, NULL, "?,?: * deaths");
  gtk_widget_grab_focus (map);
  driver_press (driver, "Right Return");
  g_assert_true (has_event (see_run (driver, "warden"), LW_EVENT_DEATH, LW_PLAYER));
}

static void
test_heat_map_keys (Driver *driver)
{
  open_lab (driver);
  choose (driver, "How the Player Plays", "own");
  set_number (driver, "How Many Seeds to Play", "3");
  set_number (driver, "When a Run Counts as Unfinished", "30");
  driver_click (driver, "Run Sweep");
  driver_see (driver, NULL, "3 unfinished");
  driver_click (driver, "Whom to Count");
  driver_press (driver, "Down Return");
  driver_click (driver, "Traffic");
  driver_see (driver, NULL, "4,2: 3 steps");
  driver_press (driver, "Tab Tab Right Right Right Left Up");
  driver_see (driver, NULL, "6,2: 3 steps");
  driver_press (driver, "Return");
  g_assert_cmpint (see_run (driver, "player")->actors[LW_PLAYER].at.x, ==, 6);
}

static void
test_vary (Driver *driver)
{
  open_lab (driver);
  set_number (driver, "How Many Seeds to Play", "20");
  choose (driver, "A Number to Vary", "Warden>/hp");
  set_number (driver, "The First Value", "90");
  set_number (driver, "The Last Value", "2");
  driver_click (driver, "Run Sweep");
  driver_see (driver, NULL, "The values 90..2 are no range*");
  g_assert_null (lw_lab_get_experiment (lab_of (driver)));

  set_number (driver, "The First Value", "1");
  set_number (driver, "The Last Value", "81");
  set_number (driver, "The Step Between Values", "40");
  driver_click (driver, "Run Sweep");
  driver_see (driver, NULL, "Win Rate by monsters/<Warden>/hp");
  driver_see (driver, NULL, "monsters/<Warden>/hp from 1 to 81");
  driver_see (driver, NULL, "At 1 the win rate is 100%");
  driver_see (driver, NULL, "20 won");
  driver_click (driver, "At 81 the win rate is 0%");
  driver_see (driver, NULL, "* with monsters/<Warden>/hp at 81”");
  g_assert_cmpint (see_run (driver, "player")->actors[WARDEN].hp, >, 12);

  driver_click (driver, "Lab");
  driver_see (driver, NULL, "20 died");
  driver_click (driver, "The Value Whose Runs Are Shown");
  driver_press (driver, "Home Return");
  driver_see (driver, NULL, "20 won");
  g_assert_false (
      lw_project_is_modified (lw_document_get_project (driver_get_document (driver)), NULL));
}

static void
test_coverage (Driver *driver)
{
  GtkWidget *row;

  sweep_den (driver);
  driver_click (driver, "Coverage");
  row = driver_see (driver, NULL, "strike: fired *, guard failed 0, declined 0");
  g_assert_null (driver_look (driver, row, "Never fired"));
  gtk_widget_grab_focus (row);
  driver_press (driver, "Return");
  g_assert_cmpint (wardens_thought (see_run (driver, "warden"))->rule, ==, 2);

  driver_click (driver, "Lab");
  row = driver_see (driver, NULL, "shoot: fired 0, *");
  driver_see (driver, row, "Never fired");
  driver_click_widget (driver, driver_see (driver, row, "* × it has no launcher"));
  g_assert_cmpint (wardens_thought (see_run (driver, "warden"))->verdicts.items[1].reason.code, ==,
                   LW_REASON_NO_LAUNCHER);

  driver_click (driver, "Lab");
  driver_click (driver, "Show “shoot” on the Rules Page");
  row = gtk_widget_get_ancestor (driver_see (driver, NULL, "Never fired in the sweep of “Den”."),
                                 GTK_TYPE_LIST_BOX);
  for (int i = 0; i < 4; i++)
    g_assert_cmpint (
        driver_look (driver, GTK_WIDGET (gtk_list_box_get_row_at_index (GTK_LIST_BOX (row), i)),
                     "Never fired*")
            != NULL,
        ==, i != 2);
}

static void
test_findings (Driver *driver)
{
  sweep_den (driver);
  driver_click (driver, "Findings (1)");
  driver_see (driver, NULL, "Free Kill");
  driver_see (driver, NULL, "40 of 40 runs");
  driver_click (driver, "Seed 1 · turn 0 · warden");
  g_assert_cmpint (see_run (driver, "warden")->turn->number, ==, 0);

  driver_click (driver, "Lab");
  driver_click (driver, "Shrink");
  driver_see_type (driver, "LwCanvas");
  g_assert_cmpstr (lw_document_get_level (driver_get_document (driver)), ==,
                   "levels/free-kill-warden.yaml");
  g_assert_false (lw_document_is_stale (driver_get_document (driver)));
  g_assert_cmpint (driver_get_frame (driver)->header->width, <, 10);
  g_assert_cmpuint (lw_document_get_model (driver_get_document (driver))->level.expect.len, ==, 1);

  driver_press (driver, "ctrl+z");
  DRIVER_WAIT (driver,
               g_strv_length ((GStrv) lw_document_get_levels (driver_get_document (driver))) == 1);
  g_assert_cmpstr (lw_document_get_level (driver_get_document (driver)), ==, LEVEL);
}

static void
test_shrink_lone_level (Driver *driver)
{
  g_autofree char *path = g_build_filename (driver->folder, "den.yaml", NULL);
  GtkWidget *shrink;

  driver_write_file (driver, "den.yaml", "preset: reflex\n" DEN);
  driver_open_location (driver, path);
  driver_press (driver, "ctrl+shift+r");
  driver_click (driver, "Findings (1)");
  shrink = driver_see (driver, NULL, "Add a Small Level*");

  /* With no round of the main loop between, so that it cannot have finished. */
  g_signal_emit_by_name (shrink, "clicked");
  g_assert_false (gtk_widget_is_sensitive (shrink));
  g_assert_true (gtk_widget_activate_action (shrink, "win.cancel-lab", NULL));

  driver_click_widget (driver, shrink);
  driver_see_type (driver, "LwCanvas");
  g_assert_false (lw_document_is_stale (driver_get_document (driver)));
  g_assert_cmpint (driver_get_frame (driver)->header->width, <, 10);
  g_assert_cmpuint (g_strv_length ((GStrv) lw_document_get_levels (driver_get_document (driver))),
                    ==, 2);
}

/* The cards of a Rules page that is out of sight may be those of another level's rules. */
static void
test_marks_follow_the_level (Driver *driver)
{
  driver_write_file (
      driver, "levels/maze.yaml",
      "map: |\n  ....\nplayer: {at: [0, 0]}\n"
      "rule_sets: [{name: long, rules: [strike, shoot, cast, flee, stagger, wait]}]\n"
      "monsters: [{name: Rat, mind: long}]\nactors: [{monster: Rat, at: [3, 0]}]\n");
  open_lab (driver);
  choose (driver, "The Level to Sweep", "maze");
  driver_press (driver, "alt+3");
  driver_see (driver, NULL, "The mind of *Rat*");
  driver_press (driver, "alt+6");
  choose (driver, "The Level to Sweep", "den");
  driver_click (driver, "Run Sweep");
  driver_see (driver, NULL, "Den · brawler");
  driver_press (driver, "alt+3");
  driver_click (driver, "chaser");
  driver_see (driver, NULL, "Never fired in the sweep of “Den”.");

  driver_press (driver, "alt+6");
  driver_click (driver, "Result Menu");
  driver_click (driver, "Delete Result");
  driver_see (driver, NULL, "Put the Level to the Test");
  driver_press (driver, "alt+3");
  driver_see (driver, NULL, "Takes the shortest walk*");
  g_assert_null (driver_look (driver, NULL, "Never fired*"));
}

static void
test_cancel (Driver *driver)
{
  gint64 total;

  sweep_den (driver);
  set_number (driver, "How Many Seeds to Play", "900000000");
  driver_click (driver, "Run Sweep");
  driver_see (driver, NULL, "* of 900000000 runs");
  DRIVER_WAIT (driver, lw_lab_get_progress (lab_of (driver), &total) > 0);

  driver_press (driver, "alt+1 period");
  driver_see (driver, NULL, "Turn 1 of *");
  driver_press (driver, "alt+6");
  driver_click (driver, "Cancel");
  driver_click (driver, "Run Sweep");
  driver_see (driver, NULL, "Cancel");
  driver_press (driver, "Escape");
  driver_see (driver, NULL, "Run Sweep");
  driver_see (driver, NULL, "40 runs · seeds 1..40 *");
  g_assert_cmpuint (lw_lab_get_entries (lab_of (driver))->len, ==, 1);

  /* The project is closed under this one. */
  driver_click (driver, "Run Sweep");
  driver_see (driver, NULL, "Cancel");
}

static void
test_kept (Driver *driver)
{
  g_autoptr (GString) text = g_string_new (DEN);

  sweep_den (driver);
  g_assert_null (driver_look (driver, NULL, "The level has changed*"));
  g_string_replace (text, "hp: 9", "hp: 900", 1);
  driver_open_location (driver, "resource://" RESOURCE_PATH "/examples/reflex");
  driver_write_file (driver, LEVEL, text->str);
  driver_open_location (driver, driver->folder);
  driver_click (driver, "Lab");
  driver_click (driver, "Den · brawler");
  driver_see (driver, NULL, "The level has changed since this sweep");
  driver_click (driver, "Open a Run in Which the Player Died");
  g_assert_true (has_event (see_run (driver, "player"), LW_EVENT_DEATH, LW_PLAYER));

  driver_click (driver, "Lab");
  driver_click (driver, "Findings (1)");
  driver_click (driver, "Shrink");
  driver_see (driver, NULL, "*sweep it again before shrinking");
  driver_click (driver, "Overview");
  driver_click (driver, "Sweep Again");
  driver_see (driver, NULL, "40 won");
  g_assert_null (driver_look (driver, NULL, "The level has changed since*"));
  DRIVER_WAIT (driver, lw_lab_get_entries (lab_of (driver))->len == 2);

  driver_click (driver, "Result Menu");
  driver_click (driver, "Delete Result");
  driver_see (driver, NULL, "Put the Level to the Test");
  g_assert_cmpuint (lw_lab_get_entries (lab_of (driver))->len, ==, 1);
  driver_click (driver, "win.restore-sweep*");
  driver_see (driver, NULL, "40 won");
  g_assert_cmpuint (lw_lab_get_entries (lab_of (driver))->len, ==, 2);
}

static void
test_trouble (Driver *driver)
{
  driver_write_file (driver, "library.sqlite", "This is no database, though it is named like one.");
  open_lab (driver);
  driver_see (driver, NULL, "*library.sqlite*");
  set_number (driver, "How Many Seeds to Play", "5");
  driver_click (driver, "Run Sweep");
  driver_see (driver, NULL, "5 runs · *");
  g_assert_false (
      g_action_group_get_action_enabled (G_ACTION_GROUP (driver->window), "delete-sweep"));

  driver_press (driver, "alt+1 ctrl+e");
  driver_retype (driver, "hp: 9", "hp: x");
  driver_press (driver, "ctrl+shift+r");
  driver_see (driver, NULL, "Mend the errors in the YAML before sweeping.");
  driver_see (driver, NULL, "The level has changed since this sweep");
}

static void
assert_exports (Driver *driver, const char *key, const char *name, LwExportFunc format)
{
  g_autofree char *path = g_build_filename (driver->folder, name, NULL);
  g_autofree char *toast = g_strdup_printf ("Exported “%s”", name);
  g_autofree char *expected = format (lw_lab_get_experiment (lab_of (driver)));
  g_autofree char *written = NULL;

  driver_click (driver, "Result Menu");
  driver_choose_path (driver, key, path);
  driver_see (driver, NULL, toast);
  g_assert_true (g_file_get_contents (path, &written, NULL, NULL));
  g_assert_cmpstr (written, ==, expected);
}

static void
test_export (Driver *driver)
{
  sweep_den (driver);
  assert_exports (driver, "c", "out.csv", lw_experiment_to_csv);
  assert_exports (driver, "j", "out.jsonl", lw_experiment_to_json);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/lab/charts", test_charts);
  driver_add_test ("/lab/heat-maps", test_heat_maps);
  driver_add_test ("/lab/heat-map-keys", test_heat_map_keys);
  driver_add_test ("/lab/vary", test_vary);
  driver_add_test ("/lab/coverage", test_coverage);
  driver_add_test ("/lab/findings", test_findings);
  driver_add_test ("/lab/shrink-lone-level", test_shrink_lone_level);
  driver_add_test ("/lab/marks-follow-the-level", test_marks_follow_the_level);
  driver_add_test ("/lab/cancel", test_cancel);
  driver_add_test ("/lab/kept", test_kept);
  driver_add_test ("/lab/trouble", test_trouble);
  driver_add_test ("/lab/export", test_export);
  return g_test_run ();
}

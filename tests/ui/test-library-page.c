/* The Library page: describing, finding, deleting and restoring scenarios. */
#include "tests/ui/driver.h"
#include "ui/panels/lw-library-page.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

#define LEVEL "levels/hall.yaml"
#define MONSTERS "monsters.yaml"

static const char level[] = "map: |\n"
                            "  ############\n"
                            "  #..........#\n"
                            "  ############\n"
                            "player: {at: [9, 1], hp: 900}\n"
                            "actors:\n"
                            "  - {id: bat, monster: Bat, at: [1, 1]}\n"
                            "  - {id: rat, monster: Rat, at: [5, 1]}\n";

static const char monsters[] = "monsters: [{name: Rat, hp: 6}, {name: Bat}]\n";

static LwWorkspace *
get_workspace (Driver *driver)
{
  return lw_window_get_workspace (driver->window);
}

static void
save_scenario (Driver *driver, const char *name)
{
  lw_playback_seek (lw_workspace_get_playback (get_workspace (driver)), 8, LW_WHOLE_TURN);
  driver_save_scenario (driver, name);
}

/* Trace 1 is "Calm". Traces 2 and 3 are revisions of "Chase", and in the second the rat is quick.
 */
static void
open_library (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: reflex\ninclude: [" MONSTERS "]\n");
  driver_write_file (driver, MONSTERS, monsters);
  driver_write_file (driver, LEVEL, level);
  driver_open_location (driver, driver->folder);
  save_scenario (driver, "Calm");
  save_scenario (driver, "Chase");
  driver_write_file (driver, MONSTERS, "monsters: [{name: Rat, speed: 2}, {name: Bat}]\n");
  driver_open_location (driver, driver->folder);
  save_scenario (driver, "Chase");
  driver_click (driver, "Library");
  driver_see (driver, NULL, "Revision 2");
}

static sqlite3 *
connect_to_library (Driver *driver)
{
  g_autofree char *path = lw_library_default_path (driver->folder);
  sqlite3 *db;

  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  sqlite3_busy_timeout (db, 30000);
  return db;
}

static void
execute (sqlite3 *db, const char *sql)
{
  g_assert_cmpint (sqlite3_exec (db, sql, NULL, NULL, NULL), ==, SQLITE_OK);
}

static gboolean
library_gives (Driver *driver, const char *sql, const char *value)
{
  sqlite3 *db = connect_to_library (driver);
  sqlite3_stmt *row;
  gboolean same;

  g_assert_cmpint (sqlite3_prepare_v2 (db, sql, -1, &row, NULL), ==, SQLITE_OK);
  same = sqlite3_step (row) == SQLITE_ROW
         && g_strcmp0 ((const char *) sqlite3_column_text (row, 0), value) == 0;
  sqlite3_finalize (row);
  sqlite3_close (db);
  return same;
}

static void
wait_for_traces (Driver *driver, const char *ids)
{
  LwShelf *shelf = lw_library_page_get_shelf (
      LW_LIBRARY_PAGE (driver_see_type (driver, "LwLibraryPage")));

  DRIVER_WAIT (
      driver,
      library_gives (
          driver,
          "SELECT coalesce (group_concat (id), '') FROM (SELECT id FROM traces ORDER BY id)", ids));
  DRIVER_WAIT (driver, !lw_shelf_is_busy (shelf));
}

static void
type_in_row (Driver *driver, const char *title, const char *text)
{
  driver_click_widget (
      driver, gtk_widget_get_ancestor (driver_see (driver, NULL, title), ADW_TYPE_ENTRY_ROW));
  driver_press (driver, "ctrl+a");
  driver_type (driver, text);
}

static void
type_notes (Driver *driver, const char *text)
{
  driver_click_widget (driver, driver_see_type (driver, "GtkTextView"));
  driver_type (driver, text);
}

static void
test_describe_and_search (Driver *driver)
{
  open_library (driver);
  type_in_row (driver, "Name", "<b>&%s");
  driver_press (driver, "Return");
  driver_see (driver, driver_see_type (driver, "GtkListView"), "<b>&%s");
  type_in_row (driver, "Tags*", "slow,bug");
  type_notes (driver, "It dawdles 1.");
  driver_click (driver, "Calm");
  driver_see (driver, NULL, "bug, slow");
  DRIVER_WAIT (
      driver,
      library_gives (
          driver,
          "SELECT group_concat (name || ':' || notes) FROM (SELECT * FROM scenarios ORDER BY id)",
          "Calm:,<b>&%s:It dawdles 1."));
  wait_for_traces (driver, "1,2,3");

  driver_press (driver, "ctrl+f");
  driver_type (driver, "DAWDLES bug");
  DRIVER_WAIT (driver, driver_look (driver, NULL, "Calm") == NULL);
  driver_type (driver, "z");
  driver_see (driver, NULL, "No Scenario Matches");
  driver_press (driver, "BackSpace Return");
  driver_see (driver, NULL, "Recorded trace “<b>&%s”");
}

static void
test_typing_outlives_project (Driver *driver)
{
  open_library (driver);
  type_in_row (driver, "Tags*", "late");
  driver_open_location (driver, driver->folder);
  DRIVER_WAIT (driver, library_gives (driver, "SELECT scenario || tag FROM tags", "Chaselate"));
}

static void
test_delete (Driver *driver)
{
  open_library (driver);
  driver_click (driver, "Compare or Delete Trace 3");
  driver_click (driver, "Delete Trace");
  wait_for_traces (driver, "1,2");
  g_assert_null (driver_look (driver, NULL, "Revision 2"));

  driver_click (driver, "Delete Scenario");
  wait_for_traces (driver, "1");
  driver_click (driver, "Calm");
  driver_press (driver, "Delete");
  driver_see (driver, NULL, "No Scenarios Yet");

  driver_press (driver, "ctrl+z");
  wait_for_traces (driver, "1");
  driver_click (driver, "Undo Delete");
  wait_for_traces (driver, "1,2");
  driver_click (driver, "Undo Delete");
  wait_for_traces (driver, "1,2,3");
  g_assert_null (driver_look (driver, NULL, "Undo Delete"));

  driver_click (driver, "Chase");
  driver_press (driver, "Delete");
  wait_for_traces (driver, "1");
  driver_press (driver, "ctrl+z");
  wait_for_traces (driver, "1,2,3");

  driver_click (driver, "Chase");
  driver_click (driver, "Delete Scenario");
  driver_click_widget (
      driver, driver_see (driver,
                          gtk_widget_get_ancestor (driver_see (driver, NULL, "Deleted “Chase”"),
                                                   g_type_from_name ("AdwToastWidget")),
                          "Undo"));
  wait_for_traces (driver, "1,2,3");
}

static void
test_restore (Driver *driver)
{
  g_autofree char *path = g_build_filename (driver->folder, LEVEL, NULL);
  open_library (driver);
  driver_click (driver, "Restore to Project");
  driver_see (driver, NULL, "The project already has the files of “Chase”");

  driver_write_file (driver, "levels/other.yaml", "map: |\n  ...\n");
  g_assert_no_errno (g_remove (path));
  driver_open_location (driver, driver->folder);
  driver_click (driver, "Library");
  driver_click (driver, "Calm");
  driver_click (driver, "Restore to Project");
  driver_see (driver, NULL, "Restored 2 files from “Calm”");
  g_assert_cmpstr (driver_get_text (driver, MONSTERS), ==, monsters);
  g_assert_cmpstr (driver_get_text (driver, LEVEL), ==, level);
  g_assert_cmpint (lw_frame_actor_at (driver_get_frame (driver), (LwCell){ 5, 1 }), ==, 2);

  driver_press (driver, "ctrl+z");
  g_assert_nonnull (strstr (driver_get_text (driver, MONSTERS), "speed: 2"));
  g_assert_cmpstr (lw_document_get_level (driver_get_document (driver)), ==, "levels/other.yaml");
  g_assert_false (
      lw_project_is_modified (lw_document_get_project (driver_get_document (driver)), NULL));
}

static void
choose (Driver *driver, const char *list, const char *choice)
{
  driver_click (driver, list);
  driver_click (driver, choice);
}

static void
test_find_decisions (Driver *driver)
{
  const LwFrame *frame;
  const LwRecord *record;

  open_library (driver);
  driver_click (driver, "Decisions");
  driver_see (driver, NULL, "* decisions");
  choose (driver, "Who Decided", "Rat");
  choose (driver, "What Came of It", "shot");
  driver_see (driver, NULL, "No Decisions Found");
  choose (driver, "What Came of It", "moved");
  driver_see (driver, NULL, "9 decisions");
  choose (driver, "Which Rule Fired", "close_in");
  driver_see (driver, NULL, "9 decisions");

  /* The quick rat's second step of the first turn. */
  driver_click (driver, "6,1");
  driver_see (driver, NULL, "Recorded trace “Chase”");
  driver_see (driver, NULL, "Decision 2 of its 2 this turn");
  frame = driver_get_frame (driver);
  record = &frame->turn->records.items[lw_playback_get_current_record (
      lw_workspace_get_playback (get_workspace (driver)))];
  g_assert_cmpint (frame->turn->number, ==, 1);
  g_assert_cmpint (record->actor, ==, lw_frame_actor_at (frame, (LwCell){ 7, 1 }));
  g_assert_cmpstr (lw_selection_get_actor (lw_workspace_get_selection (get_workspace (driver))), ==,
                   "rat");
}

static void
test_compare (Driver *driver)
{
  open_library (driver);
  driver_click (driver, "Compare With Today");
  driver_see (driver, NULL, "No difference in * turns.");
  driver_click (driver, "Library");
  driver_click (driver, "Compare or Delete Trace 3");
  driver_click (driver, "Trace 2, of Revision 1");
  driver_see (driver, NULL, "A, dashed: Chase, revision 1");
  driver_see (driver, NULL, "B, solid: Chase, revision 2");
  driver_click (driver, "Library");
  driver_click (driver, "Recheck All");
  driver_see (driver, NULL, "Changed: 1 of 2 scenarios.");
}

static void
see_failure (Driver *driver, const char *heading, const char *text)
{
  driver_see (driver, NULL, heading);
  driver_see (driver, NULL, text);
  driver_click (driver, "Close");
  DRIVER_WAIT (driver, driver_get_front (driver) == GTK_WINDOW (driver->window));
}

static void
test_faults (Driver *driver)
{
  sqlite3 *db;

  open_library (driver);
  type_in_row (driver, "Name", "Calm");
  driver_press (driver, "Return");
  see_failure (driver, "Could Not Change the Library", "*already has a scenario called “Calm”");

  db = connect_to_library (driver);
  execute (db, "UPDATE trace SET header = x'00' WHERE id = 3");
  driver_click (driver, "Open Trace");
  see_failure (driver, "Could Not Open the Trace", "*damaged*");
  wait_for_traces (driver, "1,2,3");

  execute (db, "PRAGMA user_version = 99");
  sqlite3_close (db);
  driver_click (driver, "Restore to Project");
  see_failure (driver, "Could Not Restore the Scenario", "*newer version*");
  driver_click (driver, "Decisions");
  driver_see (driver, NULL, "Could Not Search the Library");
}

/* While another program has the library, work waits in order and the window goes on. */
static void
test_locked (Driver *driver)
{
  sqlite3 *db;

  open_library (driver);
  db = connect_to_library (driver);
  execute (db, "BEGIN EXCLUSIVE");
  driver_click (driver, "Delete Scenario");
  driver_click (driver, "Calm");
  g_assert_null (driver_look (driver, NULL, "Revision 2"));
  execute (db, "COMMIT");
  wait_for_traces (driver, "1");

  /* Reading the list again, as after a save, must not call off an opening. */
  execute (db, "BEGIN EXCLUSIVE");
  driver_click (driver, "Open Trace");
  lw_library_page_refresh (LW_LIBRARY_PAGE (driver_see_type (driver, "LwLibraryPage")));
  sqlite3_close (db);
  driver_see (driver, NULL, "Recorded trace “Calm”");
}

/* On a busy machine, any time may pass between a press and its release. */
static void
test_slow_click (Driver *driver)
{
  GtkWidget *row;

  open_library (driver);
  /* A double click would open it. */
  driver_click (driver, "Chase");
  driver_click (driver, "Chase");
  row = driver_see (driver, NULL, "Trace 3");
  driver_drag_widget (driver, row, row);
  driver_see (driver, NULL, "Recorded trace “Chase”");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/library-page/describe-and-search", test_describe_and_search);
  driver_add_test ("/library-page/typing-outlives-project", test_typing_outlives_project);
  driver_add_test ("/library-page/delete", test_delete);
  driver_add_test ("/library-page/restore", test_restore);
  driver_add_test ("/library-page/find-decisions", test_find_decisions);
  driver_add_test ("/library-page/compare", test_compare);
  driver_add_test ("/library-page/faults", test_faults);
  driver_add_test ("/library-page/locked", test_locked);
  driver_add_test ("/library-page/slow-click", test_slow_click);
  return g_test_run ();
}

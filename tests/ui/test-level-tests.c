/* The level list says whose expectations pass, and keeps that up to date. */
#include "core/edit/lw-yaml-edit.h"
#include "tests/ui/driver.h"

#define PROJECT \
  "preset: wilds\nmonsters: [{name: Wolf, mind: own}]\nrule_sets:\n  - {name: own, rules: [approach]}\n"
#define HALL                                                                       \
  "map: |\n  #########\n  #.......#\n  #########\nplayer: {at: [1, 1], hp: 500}\n" \
  "actors:\n  - {id: dozer, monster: Wolf, at: [7, 1], mind: still}\n  - {id: wolf, monster: Wolf, at: [6, 1]}\n"

static void
open_project (Driver *driver, const char *first_level)
{
  driver_write_file (driver, "lurkwright.yaml", PROJECT);
  driver_write_file (driver, "levels/a-first.yaml", first_level);
  driver_write_file (driver, "levels/comes.yaml",
                     HALL "expect: [{actor: wolf, reaches: player, by_turn: 6}]\n");
  driver_write_file (
      driver, "levels/keeps-off.yaml",
      HALL "expect:\n"
           "  - {actor: wolf, survives: true, until_turn: 2}\n"
           "  - {actor: wolf, avoids: [3, 1], until_turn: 9, description: <b>Stays & away}\n"
           "  - {actor: wolf, never_fires: approach, until_turn: 9}\n");
  driver_write_file (driver, "levels/wrong.yaml", HALL "expect: [{actor: nobody, dies: true}]\n");
  driver_open_location (driver, driver->folder);
}

static GtkWidget *
find_row (Driver *driver, const char *title)
{
  return gtk_widget_get_ancestor (
      driver_see (driver, driver_see_type (driver, "LwLevelList"), title), GTK_TYPE_LIST_BOX_ROW);
}

static void
set_value (Driver *driver, const char *file, const char *path, const char *value)
{
  g_autoptr (LwYamlEdit)
      edit = lw_yaml_edit_new (lw_document_get_project (driver_get_document (driver)), file);

  lw_yaml_edit_set (edit, path, value);
  g_assert_true (lw_yaml_edit_commit (edit, "Test", NULL));
}

static const char *
get_selected (Driver *driver)
{
  return lw_selection_get_actor (
      lw_workspace_get_selection (lw_window_get_workspace (driver->window)));
}

static void
test_marks (Driver *driver)
{
  open_project (driver, HALL);
  driver_see (driver, find_row (driver, "Comes"), "1 test passes");
  driver_see (driver, find_row (driver, "Keeps off"), "2 tests fail, out of 3");
  driver_see (driver, find_row (driver, "Wrong"), "The level has errors*");
  g_assert_null (driver_look (driver, find_row (driver, "A first"), "*test*"));

  set_value (driver, "lurkwright.yaml", "rule_sets/0/rules", "[]");
  driver_see (driver, find_row (driver, "Comes"), "1 test fails, out of 1");
  driver_see (driver, find_row (driver, "Keeps off"), "3 tests pass");

  lw_document_undo (driver_get_document (driver));
  driver_see (driver, find_row (driver, "Comes"), "1 test passes");
  driver_see (driver, find_row (driver, "Keeps off"), "2 tests fail, out of 3");
}

static void
test_open_failure (Driver *driver)
{
  open_project (driver, HALL);
  driver_click (driver, "2 tests fail, out of 3");
  driver_see (driver, NULL, "Broken on turn 3. That turn left Wolf at 3,1*");
  g_assert_cmpstr (lw_document_get_level (driver_get_document (driver)), ==, "levels/a-first.yaml");
  driver_click (driver, "<b>Stays & away");
  driver_see (driver, NULL, "Turn 3 of *");
  g_assert_cmpstr (lw_document_get_level (driver_get_document (driver)), ==,
                   "levels/keeps-off.yaml");
  g_assert_cmpstr (get_selected (driver), ==, "wolf");

  /* The failure is of the script's run, not of a playtest's. */
  driver_click (driver, "win.playtest");
  driver_press (driver, "Right Escape");
  driver_click (driver, "2 tests fail, out of 3");
  driver_click (driver, "{actor: wolf, never_fires*");
  driver_see (driver, NULL, "Turn 1 of *");
  g_assert_false (lw_playback_has_own_inputs (
      lw_workspace_get_playback (lw_window_get_workspace (driver->window))));
}

static void
test_rows_come_and_go (Driver *driver)
{
  open_project (driver, HALL "expect: [{actor: wolf, dies: true, by_turn: 2}]\n");
  driver_see (driver, find_row (driver, "A first"), "1 test fails, out of 1");
  driver_click (driver, "Level Menu");
  driver_click (driver, "Duplicate");
  driver_see (driver, find_row (driver, "A first 2"), "1 test fails, out of 1");
  driver_see (driver, find_row (driver, "Comes"), "1 test passes");

  set_value (driver, "levels/a-first.yaml", "expect", "[]");
  DRIVER_WAIT (driver, driver_look (driver, find_row (driver, "A first"), "*test*") == NULL);
}

/* Left alone, its check would take hours. */
static void
test_endless_check (Driver *driver)
{
  open_project (driver, HALL "expect: [{actor: wolf, survives: true, until_turn: 100000000}]\n");
  driver_see (driver, NULL, "1 problem in the project");
  driver_press (driver, "period");
  driver_see (driver, NULL, "Turn 1 of *");

  set_value (driver, "levels/a-first.yaml", "expect/0/until_turn", "5");
  driver_see (driver, find_row (driver, "A first"), "1 test passes");
  driver_see (driver, find_row (driver, "Comes"), "1 test passes");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/level-tests/marks", test_marks);
  driver_add_test ("/level-tests/open-failure", test_open_failure);
  driver_add_test ("/level-tests/rows-come-and-go", test_rows_come_and_go);
  driver_add_test ("/level-tests/endless-check", test_endless_check);
  return g_test_run ();
}

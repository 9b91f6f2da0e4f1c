/* From a result of the Lab back into the files. */
#include "config.h"

#include "tests/ui/driver.h"
#include "ui/state/lw-lab.h"

#define LEVEL "levels/den.yaml"

/* The fox steps up and strikes in one turn. */
#define DEN                                                                                         \
  "map: |\n  .......\nplayer: {at: [0, 0], hp: 9}\nscript: [wait]\n"                                \
  "monsters: [{name: Fox, hp: 9, strength: 4, speed: 2, mind: own}]\n"                              \
  "rule_sets: [{name: own, rules: [{name: peer, when: [turn == 1, foe_distance == 2], do: wait},\n" \
  "  strike, close_in]}]\nactors: [{id: fox, monster: Fox, at: [4, 0]}]\n"

static LwLab *
lab_of (Driver *driver)
{
  return lw_workspace_get_lab (lw_window_get_workspace (driver->window));
}

static void
sweep (Driver *driver)
{
  guint n_kept = lw_lab_get_entries (lab_of (driver))->len;

  gtk_editable_set_text (GTK_EDITABLE (driver_see (driver, NULL, "How Many Seeds to Play")), "5");
  gtk_editable_set_text (GTK_EDITABLE (driver_see (driver, NULL, "The Seed of the First Run")),
                         "7");
  driver_activate (driver, "sweep");
  DRIVER_WAIT (driver, lw_lab_get_entries (lab_of (driver))->len > n_kept);
}

static void
open_den (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: reflex\n");
  driver_write_file (driver, LEVEL, DEN);
  driver_open_location (driver, driver->folder);
  driver_press (driver, "alt+6");
}

static void
test_edit_run (Driver *driver)
{
  open_den (driver);
  sweep (driver);
  driver_click (driver, "Coverage");
  gtk_widget_grab_focus (driver_see (driver, NULL, "peer: fired *"));
  driver_press (driver, "Return");
  driver_see (driver, NULL, "Recorded trace “Den, seed 7”");
  driver_see (driver, NULL, "Decision 2 of its 2 this turn");
  driver_press (driver, "ctrl+t");
  driver_see (driver, NULL, "*recorded*");

  driver_click (driver, "Edit This Run");
  g_assert_null (driver_look (driver, NULL, "Recorded trace*"));
  driver_see (driver, NULL, "Decision 2 of its 2 this turn");
  driver_click (driver, "Keep as Test");
  driver_see (driver, NULL, "Kept as a test, which passes");
  g_assert_nonnull (strstr (driver_get_text (driver, LEVEL), "fires: peer"));
  g_assert_cmpint (driver_get_frame (driver)->header->seed, ==, 7);

  driver_activate (driver, "undo");
  driver_activate (driver, "undo");
  g_assert_cmpstr (driver_get_text (driver, LEVEL), ==, DEN);
}

static void
test_use_value (Driver *driver)
{
  open_den (driver);
  driver_click (driver, "A Number to Vary");
  driver_type (driver, "strength fox");
  driver_press (driver, "Return");
  sweep (driver);
  lw_lab_set_point (lab_of (driver), 0);
  driver_click (driver, "Use Value");
  driver_see (driver, NULL, "Set monsters/Fox/strength to 1");
  g_assert_nonnull (strstr (driver_get_text (driver, LEVEL), "hp: 9, strength: 1, speed: 2"));
  lw_document_flush (driver_get_document (driver));
  driver_settle (driver);
  g_assert_null (driver_look (driver, NULL, "The level has changed*"));

  driver_press (driver, "alt+1 ctrl+e");
  driver_retype (driver, "hp: 9", "hp: 8");
  driver_activate (driver, "page::lab");
  driver_see (driver, NULL, "The level has changed since this sweep");
}

static void
test_results_follow_first_save (Driver *driver)
{
  driver_open_location (driver, "resource://" RESOURCE_PATH "/examples/reflex");
  driver_press (driver, "alt+6");
  sweep (driver);
  sweep (driver);
  driver_choose_path (driver, "ctrl+s", driver->folder);
  driver_see (driver, NULL, "Saved the project in *");
  driver_activate (driver, "page::level");
  driver_activate (driver, "page::lab");
  DRIVER_WAIT (driver, lw_lab_get_entries (lab_of (driver))->len == 2
                           && lw_lab_get_id (lab_of (driver)) != 0);

  driver_open_location (driver, driver->folder);
  driver_activate (driver, "page::lab");
  DRIVER_WAIT (driver, lw_lab_get_entries (lab_of (driver))->len == 2);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/lab-editing/edit-run", test_edit_run);
  driver_add_test ("/lab-editing/use-value", test_use_value);
  driver_add_test ("/lab-editing/results-follow-first-save", test_results_follow_first_save);
  return g_test_run ();
}

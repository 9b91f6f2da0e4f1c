/* Comparing runs, through the real window. */
#include "tests/ui/driver.h"

#define ROW "  ............\n"
#define LEVEL                                                     \
  "map: |\n" ROW ROW ROW ROW ROW ROW ROW "player: {at: [1, 3]}\n" \
  "monsters: [{name: Rat, token: r, mind: own}]\n"                \
  "actors: [{id: r, monster: Rat, at: [9, 3]}]\n"                 \
  "rule_sets: [{name: own, rules: [{do: strike}, {do: close_in, when: [turn < 99]}, {do: flee}]}]\n"

static void
open_project (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: reflex\n");
  driver_write_file (driver, "levels/a.yaml", LEVEL);
  driver_open_location (driver, driver->folder);
  driver_resize (driver, 1280, 720);
  driver_see_type (driver, "LwCanvas");
  DRIVER_WAIT (driver, lw_trace_get_last_turn (driver_get_frame (driver)->trace) >= 5);
}

static void
replace (Driver *driver, const char *old, const char *new)
{
  LwProject *project = lw_document_get_project (driver_get_document (driver));
  const char *text = driver_get_text (driver, "levels/a.yaml");

  lw_project_begin_step (project, "Edit");
  lw_project_splice (project, "levels/a.yaml", strstr (text, old) - text, strlen (old), new);
  lw_project_end_step (project);
  lw_document_flush (driver_get_document (driver));
}

static void
save_scenario (Driver *driver, const char *name)
{
  g_autofree char *toast = g_strdup_printf ("Saved “%s” in the library", name);

  DRIVER_WAIT (driver, lw_trace_get_last_turn (driver_get_frame (driver)->trace) >= 5);
  driver_click (driver, "win.save-scenario");
  driver_see (driver, NULL, "Name");
  driver_type (driver, name);
  driver_click (driver, "Save");
  driver_see (driver, NULL, toast);
}

static void
test_last_edit (Driver *driver)
{
  open_project (driver);
  driver_press (driver, "ctrl+shift+d");
  driver_see (driver, NULL, "Nothing has been edited*");

  replace (driver, "99", "98");
  driver_press (driver, "ctrl+shift+d");
  driver_see (driver, NULL, "No difference in * turns.");
  driver_click (driver, "win.close-comparison");

  replace (driver, "98", "3");
  driver_press (driver, "ctrl+shift+d");
  driver_see (driver, NULL, "Turn 3: Another action is taken by Rat (r).");
  driver_see (driver, NULL, "A, dashed: Before the last edit");
  driver_see (driver, NULL, "when turn < 98");
  driver_see (driver, NULL, "when turn < 3");
  driver_see (driver, NULL, "≠ Other conditions");
  g_assert_cmpint (driver_get_frame (driver)->turn->number, ==, 3);

  driver_press (driver, "F7");
  driver_see (driver, NULL, "Turn 4: *");
  driver_click (driver, "win.previous-difference");
  driver_see (driver, NULL, "Turn 3: *");
  driver_press (driver, "shift+F7");
  driver_see (driver, NULL, "There is no further difference*");

  driver_press (driver, "Escape");
  driver_see_type (driver, "LwInspector");
  g_assert_null (driver_look (driver, NULL, "Compare"));
  g_assert_null (driver_look (driver, NULL, "Recorded trace*"));
}

static void
test_recheck (Driver *driver)
{
  g_autofree char *library = g_build_filename (driver->folder, "library.sqlite", NULL);
  GtkWidget *window = GTK_WIDGET (driver->window);

  open_project (driver);
  gtk_widget_activate_action (window, "win.recheck-all", "s", library);
  driver_see (driver, NULL, "Nothing is stored yet*");
  driver_click (driver, "win.close-comparison");
  save_scenario (driver, "<b>&Hunt");
  gtk_widget_activate_action (window, "win.recheck-all", "s", library);
  gtk_widget_activate_action (driver_see_type (driver, "LwCompareList"), "recheck.cancel", NULL);
  driver_see (driver, NULL, "Cancelled after * scenario*");
  driver_click (driver, "Recheck Again");
  driver_see (driver, NULL, "Nothing has changed in 1 scenario.");

  replace (driver, "99", "2");
  driver_click (driver, "Recheck Again");
  driver_see (driver, NULL, "Changed: 1 of 1 scenario.");
  driver_click (driver, "<b>&Hunt");
  driver_see (driver, NULL, "B, solid: Today’s files");
  driver_see (driver, NULL, "Turn 2: Another action*");
  driver_click (driver, "win.close-comparison");

  replace (driver, "monster: Rat", "monster: Nobody");
  driver_click (driver, "Recheck Again");
  driver_click (driver, "No longer loads: levels/a.yaml:*Nobody*");
  driver_see (driver, NULL, "Could Not Compare the Runs");
}

static void
test_stored (Driver *driver)
{
  g_autofree char *library = g_build_filename (driver->folder, "library.sqlite", NULL);

  open_project (driver);
  save_scenario (driver, "Eager");
  replace (driver, "99", "4");
  save_scenario (driver, "Tiring");

  driver_click (driver, "Main Menu");
  driver_click (driver, "Compare With a Stored Run…");
  driver_click (driver, "Eager");
  driver_see (driver, NULL, "B, solid: The live run");
  driver_see (driver, NULL, "Turn 4: Another action*");

  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.compare-traces", "(sxx)", library,
                              (gint64) 2, (gint64) 1);
  driver_see (driver, NULL, "A, dashed: Tiring, revision 1");
  driver_see (driver, NULL, "B, solid: Eager, revision 1");
  driver_click (driver, "Level");
  driver_see (driver, NULL, "Recorded trace “Eager*");
  driver_click (driver, "Compare");
  driver_see (driver, NULL, "Turn 4: Another action*");
}

static void
show_turn_4_of_pair (Driver *driver, gint64 a, gint64 b, const char *heading)
{
  g_autofree char *library = g_build_filename (driver->folder, "library.sqlite", NULL);

  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.compare-traces", "(sxx)", library,
                              a, b);
  driver_see (driver, NULL, heading);
  driver_press (driver, "alt+Home period period period period");
  driver_see (driver, NULL, "Turn 4, Rat (r) at *");
}

/* Run B is the same in both pictures, so only the marks of run A can tell them apart. */
static void
test_both_on_the_map (Driver *driver)
{
  g_autoptr (GBytes) alone = NULL;

  open_project (driver);
  save_scenario (driver, "Eager");
  replace (driver, "99", "4");
  save_scenario (driver, "Tiring");

  show_turn_4_of_pair (driver, 2, 2, "No difference*");
  alone = driver_photograph_map (driver);
  show_turn_4_of_pair (driver, 1, 2, "Turn 4: Another action*");
  g_assert_false (driver_map_looks_like (driver, alone));
  show_turn_4_of_pair (driver, 2, 2, "No difference*");
  DRIVER_WAIT (driver, driver_map_looks_like (driver, alone));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/compare/last-edit", test_last_edit);
  driver_add_test ("/compare/recheck", test_recheck);
  driver_add_test ("/compare/stored", test_stored);
  driver_add_test ("/compare/both-on-the-map", test_both_on_the_map);
  return g_test_run ();
}

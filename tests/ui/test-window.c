/* The Level and Library pages, one feature at a time. */
#include "tests/ui/driver.h"

#include <string.h>

#define LEVEL "levels/hall.yaml"
#define MONSTERS "monsters.yaml"
#define RAT 1

static const char level[] = "map: |\n"
                            "  ############\n"
                            "  #..........#\n"
                            "  #..........#\n"
                            "  #..........#\n"
                            "  ############\n"
                            "player: {at: [9, 2]}\n"
                            "actors:\n"
                            "  - {id: rat, monster: Rat, at: [2, 2]} # keep me\n";

static const char monsters[] = "monsters:\n"
                               "  - name: Rat\n"
                               "    hp: 6\n";

static void
open_hall (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: reflex\ninclude: [" MONSTERS "]\n");
  driver_write_file (driver, MONSTERS, monsters);
  driver_write_file (driver, LEVEL, level);
  driver_open_location (driver, driver->folder);
}

static int
actor_at (Driver *driver, int x, int y)
{
  return lw_frame_actor_at (driver_get_frame (driver), (LwCell){ x, y });
}

static void
test_darkness (Driver *driver)
{
  g_autoptr (GBytes) lit = NULL;

  open_hall (driver);
  driver_press (driver, "period");
  g_assert_cmpint (actor_at (driver, 3, 2), ==, RAT);
  lit = driver_photograph_map (driver);

  driver_click (driver, "win.ink::darkness");
  driver_press (driver, "p");
  driver_drag_cells (driver, 1, 1, 10, 3);
  g_assert_false (driver_map_looks_like (driver, lit));
  /* Out of the player's view, it no longer gives chase. */
  g_assert_cmpint (actor_at (driver, 2, 2), ==, RAT);

  driver_click (driver, "win.ink::light");
  driver_drag_cells (driver, 1, 1, 10, 3);
  g_assert_cmpint (actor_at (driver, 3, 2), ==, RAT);
}

static void
test_move_and_delete (Driver *driver)
{
  open_hall (driver);
  driver_click (driver, "win.tool::select");
  driver_drag_cells (driver, 9, 2, 10, 1);
  g_assert_cmpint (actor_at (driver, 10, 1), ==, LW_PLAYER);
  driver_drag_cells (driver, 2, 2, 5, 3);
  g_assert_cmpint (actor_at (driver, 5, 3), ==, RAT);
  g_assert_nonnull (strstr (driver_get_text (driver, LEVEL), "at: [5, 3]} # keep me\n"));

  driver_press (driver, "Delete");
  g_assert_cmpint (actor_at (driver, 5, 3), ==, LW_NOBODY);
  g_assert_null (strstr (driver_get_text (driver, LEVEL), "Rat"));

  driver_press (driver, "ctrl+z ctrl+z ctrl+z");
  g_assert_cmpstr (driver_get_text (driver, LEVEL), ==, level);
}

static void
assert_edits (Driver *driver, const char *row, int hp)
{
  g_assert_nonnull (strstr (driver_get_text (driver, LEVEL), row));
  g_assert_cmpint (driver_get_frame (driver)->actors[RAT].hp, ==, hp);
}

static void
test_one_history (Driver *driver)
{
  open_hall (driver);
  driver_click (driver, "win.ink::terrain:water");
  driver_drag_cells (driver, 1, 1, 3, 1);
  driver_press (driver, "ctrl+e");
  driver_retype (driver, "6", "9");
  driver_click_cell (driver, 5, 1);
  assert_edits (driver, "#~~~.~.....#", 9);

  /* The map undoes typing, and the text undoes painting. */
  driver_press (driver, "ctrl+z");
  assert_edits (driver, "#~~~.......#", 9);
  driver_press (driver, "ctrl+z");
  assert_edits (driver, "#~~~.......#", 6);
  driver_click_widget (driver, driver_see_type (driver, "GtkSourceView"));
  driver_press (driver, "ctrl+z");
  g_assert_cmpstr (driver_get_text (driver, LEVEL), ==, level);
  g_assert_cmpstr (driver_get_text (driver, MONSTERS), ==, monsters);

  driver_press (driver, "ctrl+shift+z ctrl+shift+z");
  driver_click (driver, "win.redo");
  assert_edits (driver, "#~~~.~.....#", 9);
}

static void
test_broken_yaml (Driver *driver)
{
  g_autofree char *path = g_build_filename (driver->folder, MONSTERS, NULL);
  g_autofree char *saved = NULL;

  open_hall (driver);
  driver_click (driver, "win.ink::terrain:water");
  driver_press (driver, "ctrl+e");
  driver_retype (driver, "6", "@7");
  driver_see (driver, NULL, "Showing the last good map");
  driver_see (driver, driver_see_type (driver, "LwErrorBanner"), MONSTERS ", line 3: *");
  driver_see (driver, driver_see_type (driver, "LwYamlPane"), MONSTERS ", line 3: *");
  g_assert_cmpint (actor_at (driver, 2, 2), ==, RAT);

  driver_click_cell (driver, 5, 3);
  g_assert_cmpstr (driver_get_text (driver, LEVEL), ==, level);
  driver_press (driver, "ctrl+s");
  g_assert_true (g_file_get_contents (path, &saved, NULL, NULL));
  g_assert_cmpstr (saved, ==, "monsters:\n  - name: Rat\n    hp: @7\n");

  driver_retype (driver, "@7", "7");
  g_assert_null (driver_look (driver, NULL, "Showing the last good map"));
  g_assert_cmpint (driver_get_frame (driver)->actors[RAT].hp, ==, 7);
}

static void
test_overlays (Driver *driver)
{
  static const struct
  {
    const char *button;
    const char *key;
  } toggles[] = { { "win.show-percept", "1" }, { "win.show-rule", "2" }, { "win.show-path", "3" } };
  g_autoptr (GBytes) all = NULL;

  open_hall (driver);
  driver_click (driver, "win.tool::select");
  driver_click_cell (driver, 2, 2);
  driver_press (driver, "period");
  all = driver_photograph_map (driver);
  for (guint i = 0; i < G_N_ELEMENTS (toggles); i++)
    {
      driver_click (driver, toggles[i].button);
      g_assert_false (driver_map_looks_like (driver, all));
      driver_press (driver, toggles[i].key);
      g_assert_true (driver_map_looks_like (driver, all));
    }
}

static void
assert_cursor_on (Driver *driver, const char *words)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (
      GTK_TEXT_VIEW (driver_see_type (driver, "GtkSourceView")));
  g_autofree char *line = NULL;
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_mark (buffer, &start, gtk_text_buffer_get_insert (buffer));
  gtk_text_iter_set_line_offset (&start, 0);
  end = start;
  gtk_text_iter_forward_line (&end);
  line = gtk_text_iter_get_text (&start, &end);
  g_assert_nonnull (strstr (line, words));
}

static void
test_inspector_leads_to_yaml (Driver *driver)
{
  open_hall (driver);
  driver_click (driver, "win.tool::select");
  driver_click_cell (driver, 2, 2);
  driver_press (driver, "period");
  driver_click (driver, "Edit Rules");
  assert_cursor_on (driver, "name: chaser");
  driver_press (driver, "alt+1");
  driver_click (driver, "it has no launcher");
  driver_see_type (driver, "LwRulesPage");
  driver_press (driver, "alt+1");
  driver_click (driver, "Edit Monster");
  assert_cursor_on (driver, "name: Rat");

  /* A quick monster has several decisions in a turn. */
  driver_retype (driver, "hp: 6", "speed: 2");
  driver_press (driver, "alt+1");
  driver_see (driver, NULL, "Decision 2 of its 2 this turn");
  driver_see (driver, NULL, "no foe alongside: the nearest is 6 away");
  driver_click (driver, "Show Next");
  driver_see (driver, NULL, "Decision 1 of its 2 this turn");
  driver_see (driver, NULL, "no foe alongside: the nearest is 7 away");
}

static void
test_damaged_library (Driver *driver)
{
  static const char junk[] = "This is a shopping list, and was never a database.\n";
  g_autofree char *path = g_build_filename (driver->folder, "library.sqlite", NULL);
  g_autofree char *naming_it = g_strconcat ("*", path, "*", NULL);
  g_autofree char *after = NULL;

  driver_write_file (driver, "library.sqlite", junk);
  open_hall (driver);
  driver_click (driver, "win.save-scenario");
  driver_click (driver, "Save");
  driver_see (driver, NULL, "Could Not Save the Scenario");
  driver_see (driver, NULL, naming_it);
  driver_click (driver, "Close");

  driver_click (driver, "Library");
  driver_see (driver,
              gtk_widget_get_ancestor (driver_see (driver, NULL, "Could Not Read the Library"),
                                       ADW_TYPE_STATUS_PAGE),
              naming_it);
  g_assert_true (g_file_get_contents (path, &after, NULL, NULL));
  g_assert_cmpstr (after, ==, junk);
}

static void
test_names_stay_text (Driver *driver)
{
  open_hall (driver);
  driver_write_file (driver, MONSTERS,
                     "monsters: [{name: Rat}, {name: '<b>&%s', description: '<i>%n'}]\n");
  driver_open_location (driver, driver->folder);
  driver_click (driver, "<b>&%s");
  driver_click_cell (driver, 8, 2);
  driver_see (driver, driver_see_type (driver, "LwInspector"), "<b>&%s");
  driver_see (driver, driver_see_type (driver, "LwInspector"), "<i>%n");
  driver_press (driver, "period");

  driver_click (driver, "win.save-scenario");
  driver_see (driver, NULL, "Name");
  driver_type (driver, "<u>&%d");
  driver_click (driver, "Save");
  DRIVER_WAIT (driver, driver_get_front (driver) == GTK_WINDOW (driver->window));
  driver_see (driver, NULL, "*<u>&%d*");
  driver_click (driver, "Library");
  driver_click (driver, "<u>&%d");
  driver_click (driver, "Open Trace");
  driver_see (driver, NULL, "Recorded trace “<u>&%d”");
  driver_click_cell (driver, 8, 2);
  driver_see (driver, driver_see_type (driver, "LwInspector"), "<b>&%s");
}

static void
test_many_terrains (Driver *driver)
{
  g_autoptr (GString) text = g_string_new ("terrain:\n");

  for (int i = 0; i < 1000; i++)
    g_string_append_printf (text, "  - {name: moss_%d}\n", i);
  open_hall (driver);
  g_string_append (text, monsters);
  driver_write_file (driver, MONSTERS, text->str);
  driver_open_location (driver, driver->folder);
  g_assert_null (driver_look (driver, NULL, "win.ink::terrain:moss_987"));

  driver_click_widget (driver, driver_see_type (driver, "GtkSearchEntry"));
  driver_type (driver, "moss 987");
  driver_see (driver, NULL, "No monster matches the search.");
  driver_press (driver, "Return");
  driver_click_cell (driver, 5, 1);
  driver_see (driver, NULL, "5,1 · moss_987*");
  g_assert_nonnull (strstr (driver_get_text (driver, LEVEL), "legend:"));
}

static void
test_palette_of_broken_level (Driver *driver)
{
  open_hall (driver);
  driver_write_file (driver, LEVEL, "map: [\n");
  driver_open_location (driver, driver->folder);
  driver_see (driver, NULL, "The palette fills once *");
  g_assert_null (driver_look (driver, NULL, "No monster *"));
}

static void
test_levels_for_lone_file (Driver *driver)
{
  g_autofree char *path = g_build_filename (driver->folder, "my: rats.yaml", NULL);
  g_autofree char *text = g_strconcat ("preset: reflex\n", monsters, NULL);

  driver_write_file (driver, "my: rats.yaml", text);
  driver_open_location (driver, path);

  /* The second is made while the first is in view. */
  for (char name[] = "a"; name[0] <= 'b'; name[0]++)
    {
      g_autofree char *file = g_strdup_printf ("levels/%s.yaml", name);
      const LwModel *model;

      driver_click (driver, "win.new-level");
      driver_see (driver, NULL, "Width");
      driver_type (driver, name);
      driver_click (driver, "Create");
      DRIVER_WAIT (driver,
                   g_str_equal (lw_document_get_level (driver_get_document (driver)), file));
      model = lw_document_get_model (driver_get_document (driver));
      g_assert_cmpstr (model->preset, ==, "reflex");
      g_assert_cmpint (lw_model_find (model, LW_KIND_MONSTER, "Rat"), >=, 0);
    }
}

static void
test_toast_goes_with_project (Driver *driver)
{
  open_hall (driver);
  driver_click (driver, "win.save-scenario");
  driver_click (driver, "Save");
  driver_see (driver, NULL, "Saved * in the library");
  driver_open_location (driver, driver->folder);
  driver_settle (driver);
  g_assert_null (driver_look (driver, NULL, "Saved * in the library"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/window/darkness", test_darkness);
  driver_add_test ("/window/move-and-delete", test_move_and_delete);
  driver_add_test ("/window/one-history", test_one_history);
  driver_add_test ("/window/broken-yaml", test_broken_yaml);
  driver_add_test ("/window/overlays", test_overlays);
  driver_add_test ("/window/inspector-leads-to-yaml", test_inspector_leads_to_yaml);
  driver_add_test ("/window/damaged-library", test_damaged_library);
  driver_add_test ("/window/names-stay-text", test_names_stay_text);
  driver_add_test ("/window/many-terrains", test_many_terrains);
  driver_add_test ("/window/palette-of-broken-level", test_palette_of_broken_level);
  driver_add_test ("/window/levels-for-lone-file", test_levels_for_lone_file);
  driver_add_test ("/window/toast-goes-with-project", test_toast_goes_with_project);
  return g_test_run ();
}

/* Generating a level, laying items and trying a file of monsters, through the real window. */
#include "config.h"

#include "tests/ui/driver.h"

#define LEVEL "hall.yaml"
#define HALL \
  "preset: skirmish\nmap: |\n  ############\n  #..........#\n  #..........#\n  #.........>#\n  ############\nplayer: {at: [1, 1]}\n"
#define MONSTERS \
  "# Kept as it is.\nmonsters:\n  - name: \"Off By One\"\n    token: \"1\"\n    color: \"cyan\"\n    hp: 2\n    strength: 1\n    speed: 0.5   # slow\n    movement: \"diagonal\"\n    attack_range: 2\n    experience_value: 7\n    abilities: []\n"

static void
open_text (Driver *driver, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (driver->folder, name, NULL);

  driver_write_file (driver, name, text);
  driver_open_location (driver, path);
}

static const LwModel *
wait_for_level (Driver *driver, const char *file)
{
  DRIVER_WAIT (driver, g_str_equal (lw_document_get_level (driver_get_document (driver)), file));
  return lw_document_get_model (driver_get_document (driver));
}

static gboolean
status_has (Driver *driver, const char *words)
{
  GtkWidget *line = gtk_widget_get_first_child (driver_see_type (driver, "LwStatusLine"));

  return strstr (gtk_inscription_get_text (GTK_INSCRIPTION (line)), words) != NULL;
}

static void
test_generate (Driver *driver)
{
  const LwModel *model;

  open_text (driver, LEVEL, HALL);
  driver_click (driver, "win.new-level");
  driver_see (driver, NULL, "24 × 14 cells");
  driver_type (driver, "Deep");
  driver_click (driver, "Cave");
  driver_see (driver, NULL, "64 × 28 cells · 6 monsters · *");

  driver_press (driver, "alt+w ctrl+a 4");
  driver_see (driver, NULL, "*too small for a room*");
  g_assert_false (gtk_widget_is_sensitive (driver_see (driver, NULL, "Create")));
  driver_press (driver, "ctrl+a 5 1 2 Tab 5 1 2");
  driver_see (driver, NULL, "512 × 512 cells · *");
  driver_press (driver, "alt+w ctrl+a 4 0 Tab 2 0 alt+d ctrl+a 3");
  driver_see (driver, NULL, "40 × 20 cells · 10 monsters · *");
  driver_click (driver, "Roll Another Seed");
  driver_click (driver, "merge_marker");
  driver_click (driver, "Create");

  model = wait_for_level (driver, "levels/deep.yaml");
  g_assert_cmpint (model->level.layout, ==, LW_LAYOUT_CAVE);
  g_assert_cmpint (model->level.seed, !=, 1);
  g_assert_cmpint (model->level.depth, ==, 3);
  g_assert_nonnull (strstr (driver_get_text (driver, model->file), "item: merge_marker"));
  driver_press (driver, "ctrl+z");
  wait_for_level (driver, LEVEL);
}

static void
test_edit_items (Driver *driver)
{
  open_text (driver, LEVEL, HALL);
  driver_click (driver, "win.ink::item:fire_trap");
  driver_click_cell (driver, 5, 2);
  DRIVER_WAIT (driver, status_has (driver, "fire_trap, hidden"));
  driver_drag_cells (driver, 5, 2, 7, 2);
  g_assert_cmpstr (driver_get_text (driver, LEVEL), ==,
                   HALL "items:\n  - {item: fire_trap, at: [7, 2]}\n");
  driver_press (driver, "Delete");
  g_assert_cmpuint (driver_get_frame (driver)->header->items.len, ==, 0);
  driver_press (driver, "ctrl+z e");
  g_assert_cmpuint (driver_get_frame (driver)->header->items.len, ==, 1);
  driver_click_cell (driver, 7, 2);
  g_assert_cmpuint (driver_get_frame (driver)->header->items.len, ==, 0);
  driver_press (driver, "ctrl+z ctrl+z ctrl+z");
  g_assert_cmpstr (driver_get_text (driver, LEVEL), ==, HALL);

  driver_hover_cell (driver, 10, 3);
  DRIVER_WAIT (driver, status_has (driver, "leads to a generated depth 2"));
}

static void
test_items_in_a_run (Driver *driver)
{
  open_text (
      driver, LEVEL,
      HALL
      "items: [{item: potion, at: [2, 1]}, {item: fire_trap, at: [3, 1]}]\nscript: [east, east, east]\n");
  driver_hover_cell (driver, 2, 1);
  DRIVER_WAIT (driver, status_has (driver, "potion"));
  driver_press (driver, "period period period");
  DRIVER_WAIT (driver, !status_has (driver, "potion"));
  driver_hover_cell (driver, 3, 1);
  DRIVER_WAIT (driver, status_has (driver, "fire_trap, set off"));
}

/* In the editor a trap shows; to a player the map is the same without it. */
static void
test_hidden_trap (Driver *driver)
{
  g_autoptr (GBytes) edited = NULL;
  g_autoptr (GBytes) played = NULL;

  open_text (driver, LEVEL, HALL);
  edited = driver_photograph_map (driver);
  driver_press (driver, "F5");
  played = driver_photograph_map (driver);
  driver_press (driver, "Escape");

  open_text (driver, LEVEL, HALL "items: [{item: fire_trap, at: [5, 2]}]\n");
  g_assert_false (driver_map_looks_like (driver, edited));
  driver_press (driver, "F5");
  DRIVER_WAIT (driver, driver_map_looks_like (driver, played));
  driver_hover_cell (driver, 5, 2);
  g_assert_false (status_has (driver, "fire_trap"));
}

static void
test_monster_file (Driver *driver)
{
  const LwModel *model;

  open_text (driver, "monsters.yaml", MONSTERS);
  driver_see (driver, NULL, "* · no preset chosen");
  driver_click (driver, "New Level with “skirmish”…");
  driver_click (driver, "Blank");
  driver_click (driver, "Create");
  model = wait_for_level (driver, "levels/first-level.yaml");
  g_assert_cmpstr (model->preset, ==, "skirmish");
  driver_see (driver, NULL, "* · skirmish");
  g_assert_true (driver_see (driver, NULL, "win.ink::monster:*")
                 == driver_see (driver, NULL, "win.ink::monster:Off By One"));

  driver_click (driver, "win.ink::monster:Off By One");
  driver_click_cell (driver, 3, 3);
  g_assert_nonnull (strstr (driver_get_text (driver, "levels/first-level.yaml"),
                            "monster: Off By One, at: [3, 3]"));
  g_assert_cmpstr (driver_get_text (driver, "monsters.yaml"), ==, MONSTERS);
}

static void
test_example (Driver *driver)
{
  driver_click (driver, "skirmish");
  driver_click (driver, "Five shapes");
  DRIVER_WAIT (driver, lw_window_get_workspace (driver->window) != NULL);
  wait_for_level (driver, "levels/five-shapes.yaml");
  driver_open_location (driver,
                        "resource://" RESOURCE_PATH "/examples/skirmish/levels/upstairs.yaml");
  driver_hover_cell (driver, 12, 3);
  DRIVER_WAIT (driver, status_has (driver, "leads to “Vault”"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/dungeon/generate", test_generate);
  driver_add_test ("/dungeon/edit-items", test_edit_items);
  driver_add_test ("/dungeon/items-in-a-run", test_items_in_a_run);
  driver_add_test ("/dungeon/hidden-trap", test_hidden_trap);
  driver_add_test ("/dungeon/monster-file", test_monster_file);
  driver_add_test ("/dungeon/example", test_example);
  return g_test_run ();
}

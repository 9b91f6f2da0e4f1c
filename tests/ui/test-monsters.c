/* The Monsters page, and the forms that it is made of. */
#include "tests/ui/driver.h"

#include "ui/forms/lw-control.h"
#include "ui/state/lw-definition-item.h"

#define MONSTERS                 \
  "monsters:\n"                  \
  "  - &rat\n"                   \
  "    name: Rat  # the first\n" \
  "    token: 'r'\n"             \
  "    hp: 6  # sturdy\n"        \
  "  - {name: Bat, hp: 2}\n"     \
  "  - {<<: *rat, name: Mouse}\n"

static void
open_page (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: wilds\ninclude: [monsters.yaml]\n");
  driver_write_file (driver, "monsters.yaml", MONSTERS);
  driver_write_file (driver, "levels/den.yaml",
                     "map: |\n  ######\n  #....#\n  ######\nplayer: {at: [1, 1]}\n"
                     "actors:\n  - {monster: Rat, at: [4, 1]}\n");
  driver_open_location (driver, driver->folder);
  driver_press (driver, "alt+2");
  driver_see (driver, NULL, "The player");
}

static void
await_text (Driver *driver, const char *file, const char *part)
{
  DRIVER_WAIT (driver, strstr (driver_get_text (driver, file), part) != NULL);
  lw_document_flush (driver_get_document (driver));
  driver_settle (driver);
}

static void
assert_changed (Driver *driver, const char *old, const char *new)
{
  g_autoptr (GString) wanted = g_string_new (MONSTERS);

  g_string_replace (wanted, old, new, 1);
  await_text (driver, "monsters.yaml", wanted->str);
  g_assert_cmpstr (driver_get_text (driver, "monsters.yaml"), ==, wanted->str);
}

static GtkWidget *
find_control (GtkWidget *widget, const char *key)
{
  GtkWidget *found = NULL;

  if (LW_IS_CONTROL (widget) && g_str_equal (gtk_widget_get_name (widget), key))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_control (child, key);
  return found;
}

/* The focus scrolls it into view. */
static GtkWidget *
focus_on (Driver *driver, const char *key)
{
  GtkWidget *control = find_control (driver_see_type (driver, "LwForm"), key);

  g_assert_true (gtk_widget_grab_focus (gtk_widget_get_first_child (control)));
  driver_settle (driver);
  return control;
}

static void
choose (Driver *driver, const char *key, const char *name)
{
  focus_on (driver, key);
  driver_press (driver, "space");
  driver_type (driver, name);
  driver_press (driver, "Return");
}

static void
search (Driver *driver, const char *name)
{
  driver_press (driver, "ctrl+f ctrl+a");
  driver_type (driver, name);
  driver_press (driver, "Return");
}

static void
test_tab_goes_to_next_field (Driver *driver)
{
  open_page (driver);
  driver_click (driver, "Rat");
  focus_on (driver, "hp");
  driver_press (driver, "ctrl+a 1 4 Tab 6 Return");
  await_text (driver, "monsters.yaml", "    hp: 14  # sturdy\n    strength: 6\n");
}

static void
test_new_monster (Driver *driver)
{
  open_page (driver);
  driver_click (driver, "Add Monster");
  driver_type (driver, "bat");
  driver_press (driver, "Return");
  driver_see (driver, NULL, "The name “bat” is taken");
  driver_press (driver, "ctrl+a");
  driver_type (driver, "Imp");
  driver_press (driver, "Return");
  await_text (driver, "monsters.yaml", "name: Imp");

  focus_on (driver, "color");
  driver_press (driver, "space");
  driver_click (driver, "pink");
  choose (driver, "mind", "archer");
  choose (driver, "abilities", "phase");
  await_text (driver, "monsters.yaml",
              "    color: pink\n    mind: archer\n    abilities: [phase]\n");

  driver_click (driver, "Place");
  driver_click_cell (driver, 3, 1);
  await_text (driver, "levels/den.yaml", "monster: Imp");
}

static void
test_small_changes (Driver *driver)
{
  GtkWidget *hp;

  open_page (driver);
  search (driver, "bat");
  hp = focus_on (driver, "hp");
  driver_press (driver, "Up");
  assert_changed (driver, "hp: 2", "hp: 3");
  g_assert_nonnull (gtk_widget_get_focus_child (hp));
  driver_press (driver, "ctrl+z");
  assert_changed (driver, "hp: 2", "hp: 2");
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (driver->window), "undo"));

  /* What is inherited cannot be removed, and the anchor's owner stays as it is. */
  search (driver, "mouse");
  focus_on (driver, "hp");
  driver_press (driver, "alt+BackSpace");
  assert_changed (driver, "name: Mouse}", "name: Mouse, hp: 1}");
  driver_click (driver, "win.undo");

  search (driver, "rat");
  choose (driver, "token", "#");
  await_text (driver, "monsters.yaml", "name: Rat  # the first\n    token: '#'\n");
}

static void
test_problem_on_its_row (Driver *driver)
{
  open_page (driver);
  search (driver, "bat");
  driver_retype (driver, "2}", "0}");
  driver_see (driver, driver_see_type (driver, "LwForm"), "“hp” must be from 1 to *");
  focus_on (driver, "hp");
  driver_press (driver, "Up");
  await_text (driver, "monsters.yaml", "Bat, hp: 3}");
  g_assert_false (lw_document_is_stale (driver_get_document (driver)));
}

static void
test_commands (Driver *driver)
{
  open_page (driver);
  driver_click (driver, "definitions.delete");
  driver_see (driver, NULL, "“Rat” is in use, in levels/den.yaml:7");
  driver_press (driver, "F2");
  driver_type (driver, "Vole");
  driver_press (driver, "Return");
  await_text (driver, "levels/den.yaml", "monster: Vole");

  search (driver, "bat");
  driver_click (driver, "definitions.delete");
  driver_see (driver, NULL, "Deleted “Bat”");
  driver_click (driver, "win.undo");
  await_text (driver, "monsters.yaml", "{name: Bat, hp: 2}");

  search (driver, "harpy");
  driver_click (driver, "Customise");
  await_text (driver, "monsters.yaml", "name: Harpy");
  driver_press (driver, "ctrl+d");
  await_text (driver, "monsters.yaml", "name: Harpy 2");

  search (driver, "vole");
  driver_click (driver, "Uses");
  driver_click (driver, "levels/den.yaml, line 7");
  driver_see_type (driver, "LwCanvas");
}

static void
test_saving_takes_what_is_typed (Driver *driver)
{
  open_page (driver);
  search (driver, "bat");
  focus_on (driver, "description");
  driver_type (driver, "Flits: fast");
  driver_press (driver, "ctrl+s");
  assert_changed (driver, "hp: 2", "hp: 2, description: \"Flits: fast\"");
  g_assert_false (
      lw_project_is_modified (lw_document_get_project (driver_get_document (driver)), NULL));
}

static void
test_player (Driver *driver)
{
  open_page (driver);
  driver_click (driver, "The player");
  focus_on (driver, "hp");
  driver_type (driver, "77");
  driver_press (driver, "Return");
  await_text (driver, "lurkwright.yaml", "hp: 77");
  g_assert_cmpint (lw_document_get_model (driver_get_document (driver))->player.hp, ==, 77);
}

static gboolean
offers_reset (Driver *driver, const char *key)
{
  GtkWidget *control = find_control (driver_see_type (driver, "LwForm"), key);

  return gtk_widget_get_sensitive (gtk_widget_get_next_sibling (control));
}

/* A token may come from the name, and the player's numbers from the preset. */
static void
test_reset_is_for_own_keys (Driver *driver)
{
  open_page (driver);
  driver_click (driver, "Bat");
  g_assert_true (offers_reset (driver, "hp"));
  g_assert_false (offers_reset (driver, "token"));
  driver_click (driver, "The player");
  g_assert_false (offers_reset (driver, "hp"));
  focus_on (driver, "hp");
  driver_type (driver, "77");
  driver_press (driver, "Return");
  DRIVER_WAIT (driver, offers_reset (driver, "hp"));
}

/* The focus starts in the search field, and is still there on coming back. */
static void
test_keys_in_search (Driver *driver)
{
  open_page (driver);
  driver_press (driver, "alt+4");
  g_assert_true (GTK_IS_TEXT (gtk_window_get_focus (driver_get_front (driver))));
  driver_press (driver, "alt+2");
  g_assert_true (GTK_IS_TEXT (gtk_window_get_focus (driver_get_front (driver))));
  driver_press (driver, "ctrl+shift+a");
  driver_type (driver, "Imp");
  driver_press (driver, "Return");
  await_text (driver, "monsters.yaml", "name: Imp");
}

static void
test_undo_in_search (Driver *driver)
{
  open_page (driver);
  driver_press (driver, "ctrl+shift+a");
  driver_type (driver, "Imp");
  driver_press (driver, "Return");
  await_text (driver, "monsters.yaml", "name: Imp");

  driver_press (driver, "ctrl+f ctrl+z");
  DRIVER_WAIT (driver, strstr (driver_get_text (driver, "monsters.yaml"), "Imp") == NULL);
  driver_press (driver, "ctrl+f ctrl+y");
  await_text (driver, "monsters.yaml", "name: Imp");
}

static void
test_table (Driver *driver)
{
  GtkWidget *table;

  open_page (driver);
  driver_click (driver, "Table");
  search (driver, "bat");
  table = driver_see_type (driver, "GtkColumnView");
  driver_click_widget (driver, driver_see_type (driver, "LwTableCell"));
  driver_type (driver, "40");
  driver_press (driver, "Tab");
  assert_changed (driver, "hp: 2", "hp: 40");
  driver_type (driver, "9");
  driver_press (driver, "Return");
  assert_changed (driver, "hp: 2", "hp: 40, strength: 9");

  driver_press (driver, "ctrl+f Escape");
  driver_click_widget (driver, driver_see (driver, table, "HP"));
  for (guint i = 1; i < 10; i++)
    {
      GListModel *rows = G_LIST_MODEL (gtk_column_view_get_model (GTK_COLUMN_VIEW (table)));
      g_autoptr (LwDefinitionItem) above = g_list_model_get_item (rows, i - 1);
      g_autoptr (LwDefinitionItem) below = g_list_model_get_item (rows, i);

      g_assert_cmpint (((const LwMonster *) above->definition)->hp, <=,
                       ((const LwMonster *) below->definition)->hp);
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/monsters/new-monster", test_new_monster);
  driver_add_test ("/monsters/small-changes", test_small_changes);
  driver_add_test ("/monsters/problem-on-its-row", test_problem_on_its_row);
  driver_add_test ("/monsters/commands", test_commands);
  driver_add_test ("/monsters/saving-takes-what-is-typed", test_saving_takes_what_is_typed);
  driver_add_test ("/monsters/player", test_player);
  driver_add_test ("/monsters/reset-is-for-own-keys", test_reset_is_for_own_keys);
  driver_add_test ("/monsters/keys-in-search", test_keys_in_search);
  driver_add_test ("/monsters/undo-in-search", test_undo_in_search);
  driver_add_test ("/monsters/table", test_table);
  driver_add_test ("/monsters/tab-goes-to-next-field", test_tab_goes_to_next_field);
  return g_test_run ();
}

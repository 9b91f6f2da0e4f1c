/* The manual lists the window's actions, on which scripts rely. */
#include "config.h"

#include "tests/docs/manual.h"
#include "tests/ui/driver.h"

static void
test_listed (Driver *driver)
{
  g_autoptr (GPtrArray) rows = manual_first_table ("docs/editor.md", "Actions");
  g_autoptr (GString) mistakes = g_string_new (NULL);
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) actions = NULL;

  driver_open_location (driver, "resource://" RESOURCE_PATH "/examples/wilds");
  for (guint i = 0; i < rows->len; i++)
    {
      /* What stands in brackets is a parameter. */
      g_auto (GStrv) names = manual_match_all ("(?:\\([^)]*\\)[^`]*)?`([a-z-]+)`(?![^(]*\\))",
                                               ((char **) rows->pdata[i])[1]);

      for (char **name = names; *name != NULL; name++)
        {
          g_hash_table_add (listed, g_strdup (*name));
          if (!g_action_group_has_action (G_ACTION_GROUP (driver->window), *name))
            g_string_append_printf (mistakes, "there is no %s; ", *name);
        }
    }
  actions = g_action_group_list_actions (G_ACTION_GROUP (driver->window));
  for (char **action = actions; *action != NULL; action++)
    if (!g_hash_table_contains (listed, *action))
      g_string_append_printf (mistakes, "%s is not listed; ", *action);
  g_assert_cmpstr (mistakes->str, ==, "");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/actions/listed", test_listed);
  return g_test_run ();
}

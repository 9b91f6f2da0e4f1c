/* Follows docs/tutorial.md. */
#include "tests/ui/tutorial.h"

#include <sys/wait.h>

static void
assert_level_tests (Driver *driver, int expected_status, const char *words)
{
  const char *cli = g_test_get_filename (G_TEST_BUILT, "..", "app", "lurkwright-cli", NULL);
  const char *argv[] = { cli, "test", TUTORIAL_LEVEL, NULL };
  g_autofree char *out = NULL;
  int status;

  g_assert_true (g_spawn_sync (driver->folder, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL,
                               &out, NULL, &status, NULL));
  g_assert_true (WIFEXITED (status));
  g_assert_cmpint (WEXITSTATUS (status), ==, expected_status);
  g_assert_nonnull (strstr (out, words));
}

static void
test_steps (Driver *driver)
{
  g_autoptr (GString) text = NULL;

  tutorial_follow (driver, NULL, NULL);
  driver_choose_path (driver, "ctrl+s", driver->folder);
  driver_see (driver, NULL, "Saved the project in *");
  text = g_string_new (driver_get_text (driver, TUTORIAL_LEVEL));
  g_assert_nonnull (
      strstr (text->str, "- {actor: sentry, fires: snipe, reaches: [13, 2], on_turn: 1}"));
  assert_level_tests (driver, 0, "3 passed, 0 failed");

  /* The kept test catches the bug if it comes back. */
  g_assert_cmpuint (g_string_replace (text, "{name: snipe, do: shoot}",
                                      "{name: snipe, when: [foe_distance <= 4], do: shoot}", 0),
                    ==, 1);
  driver_write_file (driver, TUTORIAL_LEVEL, text->str);
  assert_level_tests (driver, 1, "2 passed, 1 failed");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/tutorial/steps", test_steps);
  return g_test_run ();
}

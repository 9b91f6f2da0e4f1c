/* The lurkwright program itself, from outside: its window's title and its actions on the bus. */
#include "config.h"

#include "tests/ui/driver.h"

#include <string.h>

#define ACTIONS "gdbus call --session --dest " APP_ID " --method org.gtk.Actions."
#define OF_APPLICATION " --object-path " RESOURCE_PATH " "
#define OF_WINDOW " --object-path " RESOURCE_PATH "/window/1 "
#define NO_PARAMETER " [] {}"

/* Whether @command succeeds, and prints @expected among other things. */
static gboolean
prints (const char *command, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *output = NULL;
  int status;

  g_spawn_command_line_sync (command, &output, NULL, &status, &error);
  g_assert_no_error (error);
  return g_spawn_check_wait_status (status, NULL) && strstr (output, expected) != NULL;
}

static void
test_actions_on_the_bus (void)
{
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "..", "app", "lurkwright", NULL);
  g_autofree char *folder = g_build_filename (g_get_home_dir (), "my cave", NULL);
  g_autofree char *path = g_build_filename (folder, "cave.yaml", NULL);
  g_autoptr (GSubprocess) editor = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  Driver driver = { .folder = folder };

  driver_write_file (&driver, "cave.yaml",
                     "preset: reflex\nmap: |\n  ######\n  #....#\n  ######\nplayer: {at: [1, 1]}\n"
                     "actors:\n  - {monster: Goblin, at: [4, 1]}\n");
  editor = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, &error, program, path, NULL);
  g_assert_no_error (error);
  DRIVER_WAIT (&driver,
               prints ("xdotool search --onlyvisible --name Cave getwindowname", "Lurkwright"));

  g_assert_true (prints (ACTIONS "Describe" OF_WINDOW "previous-turn", "((false,"));
  g_assert_true (prints (ACTIONS "Activate" OF_WINDOW "next-turn" NO_PARAMETER, "()"));
  g_assert_true (prints (ACTIONS "Describe" OF_WINDOW "previous-turn", "((true,"));

  g_assert_true (prints (ACTIONS "Activate" OF_WINDOW "delete-selected" NO_PARAMETER, "()"));
  g_assert_true (prints (ACTIONS "Activate" OF_WINDOW "save" NO_PARAMETER, "()"));
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_nonnull (strstr (text, "player: {at: [1, 1]}"));
  g_assert_null (strstr (text, "Goblin"));

  g_assert_true (prints (ACTIONS "Activate" OF_APPLICATION "quit" NO_PARAMETER, "()"));
  DRIVER_WAIT (&driver, g_subprocess_get_identifier (editor) == NULL);
  g_assert_true (g_subprocess_get_successful (editor));
}

/* The user's program for the manual is one that copies it. */
static void
test_manual (void)
{
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "..", "app", "lurkwright", NULL);
  g_autofree char *home = g_strdup (g_get_home_dir ());
  g_autofree char *copy = g_build_filename (home, "README.md", NULL);
  g_autofree char *viewer = g_strdup_printf (
      "[Desktop Entry]\nType=Application\nName=Viewer\nExec=cp %%f \"%s\"\n", copy);
  g_autoptr (GSubprocess) editor = NULL;
  Driver driver = { .folder = home };

  driver_write_file (&driver, ".local/share/applications/viewer.desktop", viewer);
  driver_write_file (
      &driver, ".config/mimeapps.list",
      "[Default Applications]\ntext/markdown=viewer.desktop\ntext/plain=viewer.desktop\n");
  editor = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, program, NULL);
  DRIVER_WAIT (&driver, prints ("xdotool search --onlyvisible --name Lurkwright", ""));
  g_assert_true (prints (ACTIONS "Activate" OF_WINDOW "manual" NO_PARAMETER, "()"));
  DRIVER_WAIT (&driver, g_file_test (copy, G_FILE_TEST_EXISTS));

  g_assert_true (prints (ACTIONS "Activate" OF_APPLICATION "quit" NO_PARAMETER, "()"));
  DRIVER_WAIT (&driver, g_subprocess_get_identifier (editor) == NULL);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/program/actions-on-the-bus", test_actions_on_the_bus);
  g_test_add_func ("/program/manual", test_manual);
  return g_test_run ();
}

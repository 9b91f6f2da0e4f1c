/* Nothing is lost: to other programs, to a kill, to closing, or to a save that fails. */
#include "config.h"

#include "core/edit/lw-locker.h"
#include "tests/ui/driver.h"
#include "ui/shell/lw-window-private.h"

#include <glib/gstdio.h>

#define CAVE "levels/cave.yaml"
#define MAP "map: |\n  ######\n  #....#\n  #....#\n  ######\nplayer: {at: [1, 1]}\n"
#define WITH_GOBLIN MAP "actors:\n  - {monster: Goblin, at: [4, 1]}\n"
#define THEIRS "# theirs\n" WITH_GOBLIN

static char *
path_of (Driver *driver, const char *name)
{
  return g_build_filename (driver->folder, name, NULL);
}

static gboolean
disk_holds (Driver *driver, const char *name, const char *text)
{
  g_autofree char *path = path_of (driver, name);
  g_autofree char *found = NULL;

  g_file_get_contents (path, &found, NULL, NULL);
  return g_strcmp0 (found, text) == 0;
}

static LwProject *
project_of (Driver *driver)
{
  return lw_document_get_project (driver_get_document (driver));
}

static gboolean
has_goblin (Driver *driver)
{
  return strstr (driver_get_text (driver, CAVE), "Goblin") != NULL;
}

static void
write_project (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: reflex\n");
  driver_write_file (driver, CAVE, WITH_GOBLIN);
}

static void
open_and_edit (Driver *driver)
{
  write_project (driver);
  driver_open_location (driver, driver->folder);
  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.delete-selected", NULL);
  DRIVER_WAIT (driver, !has_goblin (driver));
}

/* The path of a draft, or NULL if there is none. */
static char *
find_draft (void)
{
  g_autofree char *root = g_build_filename (g_get_user_state_dir (), "lurkwright", "drafts", NULL);
  g_autoptr (GDir) dir = g_dir_open (root, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (root, name, "draft", NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
  return NULL;
}

static gboolean
has_draft (void)
{
  g_autofree char *path = find_draft ();

  return path != NULL;
}

static void
test_reload (Driver *driver)
{
  g_autofree char *cave = path_of (driver, CAVE);

  write_project (driver);
  driver_open_location (driver, driver->folder);
  driver_write_file (driver, CAVE, THEIRS);
  driver_see (driver, NULL, "*cave.yaml” has changed on disk*");
  g_assert_cmpstr (driver_get_text (driver, CAVE), ==, THEIRS);
  g_assert_false (lw_project_is_modified (project_of (driver), NULL));

  /* As a checkout does */
  g_assert_no_errno (g_unlink (cave));
  driver_write_file (driver, "levels/deep/den.yaml", MAP);
  driver_write_file (driver, "lurkwright.yaml", "preset: reflex # theirs\n");
  DRIVER_WAIT (driver, g_str_equal (lw_document_get_level (driver_get_document (driver)),
                                    "levels/deep/den.yaml"));
  driver_write_file (driver, "levels/deep/den.yaml", THEIRS);
  driver_see (driver, NULL, "*den.yaml” has changed on disk*");

  driver_press (driver, "ctrl+z ctrl+z");
  g_assert_cmpstr (driver_get_text (driver, CAVE), ==, THEIRS);
}

static void
test_conflict (Driver *driver)
{
  open_and_edit (driver);
  driver_write_file (driver, CAVE, THEIRS);
  driver_click (driver, "Take Theirs");
  driver_see (driver, NULL, "Took the version on disk");
  g_assert_cmpstr (driver_get_text (driver, CAVE), ==, THEIRS);
  driver_click (driver, "Undo");
  g_assert_false (has_goblin (driver));

  driver_write_file (driver, CAVE, WITH_GOBLIN);
  driver_click (driver, "Keep Mine");
  driver_see (driver, NULL, "Kept your version");
  driver_press (driver, "ctrl+s");
  g_assert_true (disk_holds (driver, CAVE, driver_get_text (driver, CAVE)));
  g_assert_false (has_goblin (driver));

  /* The next reload proves that the save has been looked at, and has left no step. */
  driver_write_file (driver, "lurkwright.yaml", "preset: reflex # theirs\n");
  driver_see (driver, NULL, "“lurkwright.yaml” has changed on disk*");
  driver_press (driver, "ctrl+z ctrl+z");
  g_assert_cmpstr (driver_get_text (driver, CAVE), ==, WITH_GOBLIN);
}

static void
test_undo_reveals (Driver *driver)
{
  LwSelection *selection;

  driver_write_file (driver, "levels/den.yaml", MAP);
  open_and_edit (driver);
  selection = lw_workspace_get_selection (lw_window_get_workspace (driver->window));
  lw_document_set_level (driver_get_document (driver), "levels/den.yaml");
  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.page", "s", "library");
  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.undo", NULL);
  g_assert_cmpstr (lw_document_get_level (driver_get_document (driver)), ==, CAVE);
  g_assert_cmpuint (lw_selection_get_flashed (selection).len, ==, 1);
  g_assert_true (lw_cell_equal (lw_selection_get_flashed (selection).items[0], (LwCell){ 4, 1 }));
  driver_see (driver, NULL, "Undid “*”");
  driver_see_type (driver, "LwCanvas");

  /* A comment can only be seen in the text. */
  driver_write_file (driver, CAVE, THEIRS);
  driver_see (driver, NULL, "*has changed on disk*");
  driver_press (driver, "ctrl+z");
  driver_see (driver, NULL, "Undid “Reload from Disk”");
  driver_see_type (driver, "LwYamlPane");

  driver_write_file (driver, "lurkwright.yaml", "preset: reflex\nmonsters: [{name: Gnat}]\n");
  driver_see (driver, NULL, "*has changed on disk*");
  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.undo", NULL);
  g_assert_cmpstr (gtk_stack_get_visible_child_name (driver->window->pages), ==, "monsters");
}

static void
test_closing_asks (Driver *driver)
{
  open_and_edit (driver);
  DRIVER_WAIT (driver, has_draft ());
  driver_press (driver, "ctrl+w");
  driver_click (driver, "Cancel");
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  driver_click (driver, "Cancel");
  g_assert_true (has_draft ());

  driver_open_location (driver, driver->folder);
  driver_click (driver, "Discard");
  DRIVER_WAIT (driver, has_goblin (driver));
  g_assert_false (has_draft ());
}

static void
test_failed_save (Driver *driver)
{
  g_autofree char *levels = path_of (driver, "levels");

  open_and_edit (driver);
  g_assert_no_errno (g_chmod (levels, 0555));
  driver_press (driver, "ctrl+w");
  driver_click (driver, "Save");
  driver_see (driver, NULL, "*cave.yaml*levels” is read-only");
  driver_click (driver, "Close");
  g_assert_true (disk_holds (driver, CAVE, WITH_GOBLIN));
  g_assert_false (has_goblin (driver));
  DRIVER_WAIT (driver, has_draft ());

  g_assert_no_errno (g_chmod (levels, 0755));
  driver_press (driver, "ctrl+s");
  g_assert_true (disk_holds (driver, CAVE, driver_get_text (driver, CAVE)));
  DRIVER_WAIT (driver, !has_draft ());
}

static void
test_damaged_draft (Driver *driver)
{
  g_autoptr (LwProject) project = lw_project_new ("reflex");
  g_autoptr (LwRescue) rescue = lw_rescue_new (project, "");
  g_autoptr (GPtrArray) left = NULL;
  g_autofree char *path = NULL;
  LwLocker *locker = lw_locker_new ();

  g_assert_true (lw_locker_store (locker, rescue, NULL));
  lw_locker_free (locker);
  path = find_draft ();
  g_assert_no_errno (truncate (path, 200));
  lw_window_offer_drafts (driver->window);
  driver_see (driver, NULL, "The unsaved work in * is damaged*");
  driver_click (driver, "Close");
  left = lw_locker_claim_abandoned ();
  g_assert_cmpuint (left->len, ==, 0);
  g_assert_no_errno (g_unlink (path));
}

static gboolean
succeeds (const char *command)
{
  g_autofree char *output = NULL;
  g_autofree char *complaint = NULL;
  int status;

  return g_spawn_command_line_sync (command, &output, &complaint, &status, NULL)
         && g_spawn_check_wait_status (status, NULL);
}

/* Runs the real program, has it delete the goblin, and kills it. */
static void
edit_and_kill (Driver *driver)
{
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "..", "app", "lurkwright", NULL);
  g_autoptr (GSubprocess)
      editor = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, program, driver->folder, NULL);
  g_autoptr (GPtrArray) stolen = NULL;

  DRIVER_WAIT (driver, succeeds ("xdotool search --onlyvisible --name Cave"));
  g_assert_true (succeeds ("gdbus call --session --dest " APP_ID " --object-path " RESOURCE_PATH
                           "/window/1 --method org.gtk.Actions.Activate delete-selected [] {}"));
  DRIVER_WAIT (driver, has_draft ());
  stolen = lw_locker_claim_abandoned ();
  g_assert_cmpuint (stolen->len, ==, 0);
  g_subprocess_force_exit (editor);
  g_assert_true (g_subprocess_wait (editor, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (editor), ==, SIGKILL);
  DRIVER_WAIT (driver, !succeeds ("gdbus call --session --dest " APP_ID
                                  " --object-path / --method org.freedesktop.DBus.Peer.Ping"));
}

/* This comes first, while the application's name on the bus is still free. */
static void
test_kill (void)
{
  g_autofree char *folder = g_build_filename (g_get_home_dir (), "killed", NULL);
  Driver outside = { .folder = folder }, driver;

  write_project (&outside);
  edit_and_kill (&outside);
  g_assert_true (disk_holds (&outside, CAVE, WITH_GOBLIN));

  driver_open (&driver);
  driver_see (&driver, NULL, "*changes to “*killed” were saved*");
  driver_click (&driver, "Not Now");
  DRIVER_WAIT (&driver, driver_get_front (&driver) == GTK_WINDOW (driver.window));
  lw_window_offer_drafts (driver.window);
  /* Not clicked, since a dialog this new may still be moving into place. */
  gtk_widget_activate (
      gtk_widget_get_ancestor (driver_see (&driver, NULL, "Recover"), GTK_TYPE_BUTTON));
  driver_see (&driver, NULL, "Cave •");
  g_assert_false (has_goblin (&driver));

  /* Let go of the draft as a kill would, and change the file in the meantime. */
  g_clear_object (&driver.window->keeper);
  lw_window_set_project (driver.window, NULL);
  driver_write_file (&outside, CAVE, THEIRS);
  driver_open_location (&driver, folder);
  g_assert_false (has_goblin (&driver));
  driver_click (&driver, "Take Theirs");
  DRIVER_WAIT (&driver, !has_draft ());
  g_assert_cmpstr (driver_get_text (&driver, CAVE), ==, THEIRS);
  driver_close (&driver);
}

/* Through an include, a link to a file, and a link to a folder. */
static void
test_outside_asks (Driver *driver)
{
  static const char *const links[][2] = { { "../linked.yaml", "in/linked.yaml" },
                                          { "../far", "in/levels" } };
  g_autofree char *inside = path_of (driver, "in");

  driver_write_file (driver, "in/lurkwright.yaml",
                     "preset: reflex\ninclude: [../shared.yaml, linked.yaml]\n");
  driver_write_file (driver, "shared.yaml", "monsters: []\n");
  driver_write_file (driver, "linked.yaml", "monsters: []\n");
  driver_write_file (driver, "far/cave.yaml", MAP);
  for (guint i = 0; i < G_N_ELEMENTS (links); i++)
    {
      g_autofree char *link = path_of (driver, links[i][1]);

      g_assert_no_errno (symlink (links[i][0], link));
    }
  driver_open_location (driver, inside);
  lw_project_begin_step (project_of (driver), "Edit");
  lw_project_splice (project_of (driver), "../shared.yaml", 0, 0, "# a\n");
  lw_project_splice (project_of (driver), "linked.yaml", 0, 0, "# b\n");
  g_assert_true (lw_project_add_file (project_of (driver), "levels/deep/new.yaml", MAP, NULL));
  lw_project_end_step (project_of (driver));

  driver_press (driver, "ctrl+s");
  driver_see (driver, NULL, "*write to:\n*/shared.yaml\n*/linked.yaml\n*/far/deep/new.yaml");
  driver_click (driver, "Cancel");
  g_assert_true (disk_holds (driver, "shared.yaml", "monsters: []\n"));
  driver_press (driver, "ctrl+s");
  driver_click (driver, "Save");
  DRIVER_WAIT (driver, disk_holds (driver, "linked.yaml", "# b\nmonsters: []\n"));

  driver_press (driver, "ctrl+z ctrl+s");
  DRIVER_WAIT (driver, disk_holds (driver, "shared.yaml", "monsters: []\n"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/safety/kill", test_kill);
  driver_add_test ("/safety/reload", test_reload);
  driver_add_test ("/safety/conflict", test_conflict);
  driver_add_test ("/safety/undo-reveals", test_undo_reveals);
  driver_add_test ("/safety/closing-asks", test_closing_asks);
  driver_add_test ("/safety/outside-asks", test_outside_asks);
  driver_add_test ("/safety/failed-save", test_failed_save);
  driver_add_test ("/safety/damaged-draft", test_damaged_draft);
  return g_test_run ();
}

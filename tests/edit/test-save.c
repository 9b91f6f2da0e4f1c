#include "tests/edit/sandbox.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

static LwProject *
edited_project (void)
{
  LwProject *project = sandbox_level ("seed: 1\r\n");

  type_at (project, 6, 1, "2");
  return project;
}

static void
test_links_and_modes (void)
{
  g_autoptr (LwProject) project = edited_project ();
  g_autofree char *link_path = sandbox_path (LEVEL);
  g_autofree char *target = sandbox_path ("real.yaml");
  GStatBuf status;

  g_assert_no_errno (g_rename (link_path, target));
  g_assert_no_errno (symlink ("../real.yaml", link_path));
  g_assert_no_errno (g_chmod (target, 0666));
  g_assert_true (lw_project_save (project, NULL));

  sandbox_assert_holds ("real.yaml", "seed: 2\r\n");
  g_assert_true (g_file_test (link_path, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (target, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0666);
  g_assert_false (lw_project_is_modified (project, NULL));

  /* Undo stops at what was saved, though the typing went on at the same place. */
  type_at (project, 7, 0, "3");
  lw_project_undo (project);
  g_assert_false (lw_project_is_modified (project, NULL));
}

static void
test_read_only (void)
{
  g_autoptr (LwProject) project = edited_project ();
  g_autofree char *path = sandbox_path (LEVEL);
  GError *error = NULL;

  g_assert_no_errno (g_chmod (path, 0444));
  g_assert_false (lw_project_save_anyway (project, &error));
  assert_refused (&error, G_IO_ERROR_READ_ONLY, LEVEL);
  sandbox_assert_holds (LEVEL, "seed: 1\r\n");

  lw_project_undo (project);
  g_assert_true (lw_project_save (project, NULL));
}

static void
test_changed_outside (void)
{
  g_autoptr (LwProject) project = edited_project ();
  GError *error = NULL;

  sandbox_write (LEVEL, "format: 99\n");
  g_assert_false (lw_project_save_anyway (project, &error));
  assert_refused (&error, G_IO_ERROR_NOT_SUPPORTED, "newer format");

  sandbox_write (LEVEL, "seed: 7\r\n");
  g_assert_false (lw_project_save (project, &error));
  assert_refused (&error, G_IO_ERROR_WRONG_ETAG, LEVEL);
  sandbox_assert_holds (LEVEL, "seed: 7\r\n");
  g_assert_true (lw_project_save_anyway (project, NULL));
  sandbox_assert_holds (LEVEL, "seed: 2\r\n");
  lw_project_undo (project);
  g_assert_cmpstr (text_of (project, LEVEL), ==, "seed: 7\r\n");
}

static void
test_write_cut_short (void)
{
  g_autoptr (LwProject) project = edited_project ();
  g_autoptr (GError) error = NULL;
  struct rlimit usual;
  gboolean saved;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, usual.rlim_max });
  saved = lw_project_save (project, &error);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_false (saved);
  g_assert_nonnull (strstr (error->message, LEVEL));
  sandbox_assert_holds (LEVEL, "seed: 1\r\n");
  g_assert_true (lw_project_is_modified (project, LEVEL));
}

static guint
count_files (const char *folder)
{
  g_autofree char *path = sandbox_path (folder);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  guint n_files = 0;

  while (g_dir_read_name (dir) != NULL)
    n_files++;
  return n_files;
}

static void
test_all_or_nothing (void)
{
  g_autoptr (LwProject) project = edited_project ();
  g_autofree char *locked = sandbox_path ("locked");
  GError *error = NULL;

  g_assert_no_errno (g_mkdir (locked, 0555));
  lw_project_begin_step (project, "Edit");
  g_assert_true (lw_project_remove_file (project, "things.yaml", NULL));
  g_assert_true (lw_project_add_file (project, "locked/b.yaml", "seed: 1\n", NULL));
  lw_project_end_step (project);
  g_assert_false (lw_project_save (project, &error));
  assert_refused (&error, G_IO_ERROR_READ_ONLY, "b.yaml");
  sandbox_assert_holds (LEVEL, "seed: 1\r\n");
  g_assert_cmpuint (count_files ("levels"), ==, 1);
  g_assert_cmpuint (count_files (""), ==, 4);
  g_assert_true (lw_project_is_modified (project, LEVEL));
}

static void
test_dangling_link (void)
{
  g_autoptr (LwProject) project = edited_project ();
  g_autofree char *link_path = sandbox_path (LEVEL);

  g_assert_no_errno (g_unlink (link_path));
  g_assert_no_errno (symlink ("../real.yaml", link_path));
  g_assert_true (lw_project_save (project, NULL));
  sandbox_assert_holds ("real.yaml", "seed: 2\r\n");
}

static void
test_undone_file (void)
{
  g_autoptr (LwProject) project = sandbox_level ("");

  lw_project_begin_step (project, "Add");
  g_assert_false (lw_project_add_file (project, "things.yaml", "", NULL));
  g_assert_true (lw_project_add_file (project, "levels/more/b.yaml", "seed: 1\n", NULL));
  lw_project_end_step (project);
  g_assert_true (lw_project_save (project, NULL));
  lw_project_undo (project);
  g_assert_true (lw_project_save (project, NULL));
  sandbox_assert_holds ("levels/more/b.yaml", NULL);
  lw_project_redo (project);
  g_assert_true (lw_project_save (project, NULL));
  sandbox_assert_holds ("levels/more/b.yaml", "seed: 1\n");
}

static void
test_save_as (void)
{
  g_autoptr (LwProject) project = edited_project ();
  g_autoptr (GFile) taken = sandbox_file ("taken");
  g_autoptr (GFile) copy = sandbox_file ("new/copy");
  GError *error = NULL;

  sandbox_write ("levels/unread.yaml", "seed: 3\n");
  sandbox_write ("taken/things.yaml", "mine");
  g_assert_false (lw_project_save_as (project, taken, &error));
  assert_refused (&error, G_IO_ERROR_EXISTS, "things.yaml");
  sandbox_assert_holds ("taken/things.yaml", "mine");
  sandbox_assert_holds ("taken/" LEVEL, NULL);

  g_assert_true (lw_project_save_as (project, copy, NULL));
  sandbox_assert_holds (LEVEL, "seed: 1\r\n");
  sandbox_assert_holds ("new/copy/" LEVEL, "seed: 2\r\n");
  sandbox_assert_holds ("new/copy/levels/unread.yaml", "seed: 3\n");
  sandbox_assert_holds ("new/copy/things.yaml", text_of (project, "things.yaml"));
  g_assert_true (g_file_equal (lw_project_get_folder (project), copy));
  g_assert_false (lw_project_is_modified (project, NULL));
}

static void
test_example (void)
{
  g_autoptr (GFile) example = g_file_new_for_uri ("resource:///example");
  g_autoptr (GFile) copy = sandbox_file ("copy");
  g_autoptr (LwProject) project = lw_project_open (example, NULL);
  g_autoptr (LwProject) reopened = NULL;
  g_autoptr (LwModel) model = NULL;

  g_assert_true (lw_project_needs_folder (project));
  g_assert_true (lw_project_save_as (project, copy, NULL));
  g_assert_false (lw_project_needs_folder (project));
  reopened = sandbox_open ("copy");
  model = model_of (reopened, LEVEL);
  g_assert_cmpint (model->level.width, ==, 3);
}

static void
test_save_as_stays_inside (void)
{
  g_autoptr (LwProject) project = NULL;
  g_autoptr (GFile) copy = sandbox_file ("other/copy");
  GError *error = NULL;

  sandbox_write ("src/beasts.yaml", "");
  sandbox_write ("game/lurkwright.yaml", "include: [../src/beasts.yaml]\n");
  project = sandbox_open ("game");
  g_assert_false (lw_project_save_as (project, copy, &error));
  assert_refused (&error, G_IO_ERROR_INVALID_FILENAME, "beasts.yaml");
  sandbox_assert_holds ("other/src/beasts.yaml", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/save/links-and-modes", test_links_and_modes);
  g_test_add_func ("/save/read-only", test_read_only);
  g_test_add_func ("/save/changed-outside", test_changed_outside);
  g_test_add_func ("/save/write-cut-short", test_write_cut_short);
  g_test_add_func ("/save/all-or-nothing", test_all_or_nothing);
  g_test_add_func ("/save/dangling-link", test_dangling_link);
  g_test_add_func ("/save/undone-file", test_undone_file);
  g_test_add_func ("/save/as", test_save_as);
  g_test_add_func ("/save/as-stays-inside", test_save_as_stays_inside);
  g_test_add_func ("/save/example", test_example);
  return g_test_run ();
}

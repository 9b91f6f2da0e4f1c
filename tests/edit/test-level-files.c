/* Renaming, copying and deleting levels. */
#include "core/edit/lw-level-files.h"
#include "tests/edit/sandbox.h"

#include <glib/gstdio.h>

#define MAP "map: |\n  ..>\n"

static void
test_rename (void)
{
  static const struct
  {
    const char *file, *before, *after;
  } links[] = {
    { "levels/b.yaml", MAP "next: a # down\n", MAP "next: deep-cave # down\n" },
    { "levels/c.yaml", "next: './a.yaml'\r\n", "next: './deep-cave.yaml'\r\n" },
    { "levels/sub/d.yaml", "include: [&x ../a.yaml, *x]\nnext: ../a\n",
      "include: [&x \"../deep-cave.yaml\", *x]\nnext: \"../deep-cave\"\n" },
    { "levels/sub/e.yaml", "next: a\n", "next: a\n" },
  };
  g_autoptr (LwProject) project = sandbox_level (MAP "next: a\n");
  g_autoptr (GFile) old = sandbox_file (LEVEL);
  g_autofree char *name = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (links); i++)
    sandbox_write (links[i].file, links[i].before);
  name = lw_level_rename (project, LEVEL, "../Deep Cave", NULL);
  g_assert_cmpstr (name, ==, "levels/deep-cave.yaml");
  g_assert_null (lw_project_get_opened_file (project));
  g_assert_true (lw_project_save (project, NULL));
  g_assert_false (g_file_query_exists (old, NULL));
  sandbox_assert_holds (name, MAP "next: deep-cave\n");
  for (guint i = 0; i < G_N_ELEMENTS (links); i++)
    sandbox_assert_holds (links[i].file, links[i].after);

  g_assert_cmpstr (lw_project_undo (project), ==, LEVEL);
  g_assert_null (lw_project_get_undo_label (project));
  g_assert_true (lw_project_save (project, NULL));
  sandbox_assert_holds (LEVEL, MAP "next: a\n");
  for (guint i = 0; i < G_N_ELEMENTS (links); i++)
    sandbox_assert_holds (links[i].file, links[i].before);
  g_assert_cmpstr (lw_project_redo (project), ==, name);
}

static void
assert_saved_with_mode (LwProject *project, const char *file, guint mode)
{
  g_autofree char *path = sandbox_path (file);
  GStatBuf status;

  g_assert_true (lw_project_save (project, NULL));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, mode);
}

static void
test_permissions (void)
{
  g_autoptr (LwProject) project = sandbox_level (MAP);
  g_autofree char *path = sandbox_path (LEVEL);
  g_autofree char *second = lw_level_rename (project, LEVEL, "b", NULL);
  g_autofree char *third = lw_level_rename (project, second, "c", NULL);

  g_assert_no_errno (g_chmod (path, 0750));
  assert_saved_with_mode (project, third, 0750);
  lw_project_undo (project);
  lw_project_undo (project);
  assert_saved_with_mode (project, LEVEL, 0750);
  lw_project_redo (project);
  assert_saved_with_mode (project, second, 0750);
}

static void
test_refusals (void)
{
  g_autoptr (LwProject) project = sandbox_level (MAP);
  GError *error = NULL;

  sandbox_write ("levels/b.yaml", MAP "next: a\n");
  g_assert_null (lw_level_rename (project, LEVEL, "B", &error));
  assert_refused (&error, G_IO_ERROR_EXISTS, "levels/b.yaml");
  g_assert_false (lw_level_delete (project, LEVEL, &error));
  assert_refused (&error, G_IO_ERROR_BUSY, "levels/b.yaml:3");
  g_assert_false (lw_level_delete (project, "things.yaml", &error));
  assert_refused (&error, G_IO_ERROR_NOT_SUPPORTED, "things.yaml");
  sandbox_write ("levels/c.yaml", "next: [a\n");
  g_assert_null (lw_level_rename (project, LEVEL, "z", &error));
  assert_refused (&error, G_IO_ERROR_INVALID_DATA, "levels/c.yaml");
  g_assert_null (lw_project_get_undo_label (project));
}

static void
test_duplicate_and_delete (void)
{
  g_autoptr (LwProject) project = sandbox_level (MAP);
  g_autoptr (GFile) file = sandbox_file (LEVEL);
  g_autofree char *second = lw_level_duplicate (project, LEVEL, NULL);
  g_autofree char *third = lw_level_duplicate (project, LEVEL, NULL);

  g_assert_cmpstr (second, ==, "levels/a-2.yaml");
  g_assert_cmpstr (third, ==, "levels/a-3.yaml");
  g_assert_true (lw_level_delete (project, LEVEL, NULL));
  g_assert_null (text_of (project, LEVEL));
  sandbox_assert_holds (LEVEL, MAP);
  g_assert_true (lw_project_save (project, NULL));
  g_assert_false (g_file_query_exists (file, NULL));
  sandbox_assert_holds (third, MAP);
  lw_project_undo (project);
  g_assert_true (lw_project_save (project, NULL));
  sandbox_assert_holds (LEVEL, MAP);
}

static void
test_paths (void)
{
  static const char *const cases[][3] = {
    { "levels/a.yaml", "levels/ab.yaml", "ab.yaml" },
    { "levels/x/a.yaml", "levels/xy/b.yaml", "../xy/b.yaml" },
    { "a.yaml", "levels/b.yaml", "levels/b.yaml" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = lw_level_path_between (cases[i][0], cases[i][1]);

      g_assert_cmpstr (path, ==, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/level-files/rename", test_rename);
  g_test_add_func ("/level-files/permissions", test_permissions);
  g_test_add_func ("/level-files/refusals", test_refusals);
  g_test_add_func ("/level-files/duplicate-and-delete", test_duplicate_and_delete);
  g_test_add_func ("/level-files/paths", test_paths);
  return g_test_run ();
}

/* Outside changes and drafts, without a window. */
#include "tests/edit/sandbox.h"

#include "core/edit/lw-rescue.h"

#include <glib/gstdio.h>

static void
assert_reloads (LwProject *project, const char *reloaded, const char *disputed)
{
  g_auto (GStrv) conflicts = NULL;
  g_auto (GStrv) files = lw_project_reload (project, &conflicts);

  g_assert_cmpstrv (files, ((const char *[]){ reloaded, NULL }));
  g_assert_cmpstrv (conflicts, ((const char *[]){ disputed, NULL }));
}

static void
delete_file (const char *name)
{
  g_autofree char *path = sandbox_path (name);

  g_assert_no_errno (g_unlink (path));
}

static void
test_deleted_outside (void)
{
  g_autoptr (LwProject) project = sandbox_level ("seed: 1\n");

  delete_file (LEVEL);
  assert_reloads (project, LEVEL, NULL);
  g_assert_null (text_of (project, LEVEL));
  sandbox_write (LEVEL, "seed: 2\n");
  assert_reloads (project, LEVEL, NULL);

  type_at (project, 6, 1, "3");
  delete_file (LEVEL);
  assert_reloads (project, NULL, LEVEL);
  lw_project_resolve (project, LW_WINNER_MINE);
  assert_reloads (project, NULL, NULL);
  g_assert_true (lw_project_save (project, NULL));
  sandbox_assert_holds (LEVEL, "seed: 3\n");

  g_assert_nonnull (text_of (project, "lurkwright.yaml"));
  delete_file ("lurkwright.yaml");
  assert_reloads (project, NULL, NULL);
  g_assert_true (lw_project_is_modified (project, "lurkwright.yaml"));
}

static LwRescue *
pass_through_bytes (LwProject *project)
{
  g_autoptr (LwRescue) rescue = lw_rescue_new (project, LEVEL);
  g_autoptr (GBytes) packed = lw_rescue_pack (rescue);

  return lw_rescue_unpack (packed, NULL, NULL);
}

static LwProject *
recover (LwRescue *rescue)
{
  LwProject *project = lw_rescue_open_project (rescue);

  lw_rescue_restore (rescue, project);
  return project;
}

/* Takes @project. */
static void
assert_comes_back (LwProject *taken, const char *file, const char *deleted)
{
  g_autoptr (LwProject) project = taken;
  g_autofree char *original = g_strdup (text_of (project, file));
  g_autoptr (LwRescue) rescue = NULL;
  g_autoptr (LwProject) recovered = NULL;

  lw_project_begin_step (project, "Edit");
  lw_project_splice (project, file, 0, 0, "# \xff\r\n");
  g_assert_true (lw_project_add_file (project, "levels/empty.yaml", "", NULL));
  lw_project_end_step (project);
  rescue = pass_through_bytes (project);
  if (deleted != NULL)
    delete_file (deleted);

  recovered = recover (rescue);
  g_assert_cmpstr (text_of (recovered, file), ==, text_of (project, file));
  g_assert_cmpstr (text_of (recovered, "levels/empty.yaml"), ==, "");
  g_assert_cmpint (lw_project_needs_folder (recovered), ==,
                   lw_project_needs_folder (project) || deleted != NULL);
  g_assert_cmpstr (lw_project_get_project_file (recovered), ==,
                   lw_project_get_project_file (project));
  lw_project_undo (recovered);
  g_assert_cmpstr (text_of (recovered, file), ==, original);
  g_assert_false (lw_project_is_modified (recovered, NULL));
}

static void
test_every_kind_of_project (void)
{
  g_autoptr (GFile) example = g_file_new_for_uri ("resource:///example");

  assert_comes_back (lw_project_new ("reflex"), "lurkwright.yaml", NULL);
  assert_comes_back (lw_project_open (example, NULL), LEVEL, NULL);
  sandbox_write ("lone.yaml", "seed: 1\n");
  assert_comes_back (sandbox_open ("lone.yaml"), "lone.yaml", NULL);
  assert_comes_back (sandbox_open ("lone.yaml"), "lone.yaml", "lone.yaml");
  assert_comes_back (sandbox_level ("seed: 1\n"), LEVEL, NULL);
}

static void
test_removed_file (void)
{
  g_autoptr (LwProject) project = sandbox_level ("seed: 1\n");
  g_autoptr (LwRescue) rescue = NULL;
  g_autoptr (LwProject) recovered = NULL;

  lw_project_begin_step (project, "Remove");
  g_assert_true (lw_project_remove_file (project, LEVEL, NULL));
  lw_project_end_step (project);
  rescue = pass_through_bytes (project);
  recovered = recover (rescue);
  g_assert_true (lw_project_save (recovered, NULL));
  sandbox_assert_holds (LEVEL, NULL);
}

/* As version 1 was written. Every later release must read it. */
static const char first_version[] =
    "THVya3dyaWdodCBkcmFmdCAxCjVmNGY3YTY2ZjA0MjNhYzZkNmRmMzllMzU1ZGNl"
    "MDVjMmQ3ZmM4NTA3OTJmZGNkMjgyNzg3MGRhOGQwMDljYzYKAGEueWFtbABhLnlh"
    "bWwAYS55YW1sAHNlZWQ6IDEKAHNlZWQ6IDIKABAHGw8IAQ==";

static void
test_versions (void)
{
  g_autoptr (GFile) origin = sandbox_file ("draft");
  gsize size;
  guchar *data = g_base64_decode (first_version, &size);
  g_autoptr (GBytes) packed = g_bytes_new_take (data, size);
  g_autoptr (GBytes) newer = g_bytes_new_static ("Lurkwright draft 2\n", 19);
  g_autoptr (LwRescue) rescue = lw_rescue_unpack (packed, origin, NULL);
  g_autoptr (LwProject) project = recover (rescue);
  GError *error = NULL;

  g_assert_cmpstr (text_of (project, "a.yaml"), ==, "seed: 2\n");
  g_assert_null (lw_rescue_unpack (newer, origin, &error));
  assert_refused (&error, G_IO_ERROR_NOT_SUPPORTED, "newer version");
  for (gsize length = 0; length < size; length++)
    {
      g_autoptr (GBytes) cut = g_bytes_new (data, length);

      g_assert_null (lw_rescue_unpack (cut, origin, &error));
      assert_refused (&error, G_IO_ERROR_INVALID_DATA, "damaged");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rescue/deleted-outside", test_deleted_outside);
  g_test_add_func ("/rescue/every-kind-of-project", test_every_kind_of_project);
  g_test_add_func ("/rescue/removed-file", test_removed_file);
  g_test_add_func ("/rescue/versions", test_versions);
  return g_test_run ();
}

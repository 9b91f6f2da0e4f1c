/* Stored texts go back into a project as one edit, or not at all. */
#include "core/edit/lw-restore.h"
#include "tests/edit/sandbox.h"

#define TODAY "map: |\n  ...\n"
#define STORED "map: |\n  .#.\n"

static GHashTable *
texts_new (const char *const *names)
{
  GHashTable *texts = g_hash_table_new_full (g_str_hash, g_str_equal, NULL,
                                             (GDestroyNotify) g_bytes_unref);

  for (; *names != NULL; names++)
    g_hash_table_insert (texts, (char *) *names, g_bytes_new_static (STORED, strlen (STORED)));
  return texts;
}

static void
test_one_step (void)
{
  static const char *const changed[] = { LEVEL, "levels/gone.yaml", "levels/unread.yaml", NULL };
  g_autoptr (LwProject) project = sandbox_level (TODAY);
  g_autoptr (GHashTable)
      texts = texts_new ((const char *[]){ LEVEL, "levels/gone.yaml", "levels/unread.yaml",
                                           "same.yaml", (LW_PRESET_PREFIX "reflex"), NULL });
  g_auto (GStrv) changes = NULL;

  sandbox_write ("levels/unread.yaml", TODAY);
  sandbox_write ("same.yaml", STORED);
  changes = lw_restore (project, texts, "Restore", NULL);
  g_assert_cmpstrv (changes, changed);
  for (char **name = changes; *name != NULL; name++)
    g_assert_cmpstr (text_of (project, *name), ==, STORED);
  sandbox_assert_holds (LEVEL, TODAY);

  lw_project_undo (project);
  g_assert_cmpstr (text_of (project, LEVEL), ==, TODAY);
  g_assert_cmpstr (text_of (project, "levels/unread.yaml"), ==, TODAY);
  g_assert_null (text_of (project, "levels/gone.yaml"));
  g_assert_false (lw_project_is_modified (project, NULL));

  lw_project_redo (project);
  g_assert_true (lw_project_save (project, NULL));
  sandbox_assert_holds ("levels/gone.yaml", STORED);
}

static void
test_stays_inside (void)
{
  static const char *const names[] = { "../out.yaml", "/out.yaml", "levels/../../out.yaml",
                                       "link/out.yaml", "notes.txt" };
  g_autoptr (LwProject) project = sandbox_level (TODAY);
  g_autoptr (GFile) link = sandbox_file ("link");

  g_assert_true (g_file_make_symbolic_link (link, "levels", NULL, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GHashTable) texts = texts_new ((const char *[]){ LEVEL, names[i], NULL });
      GError *error = NULL;

      g_assert_null (lw_restore (project, texts, "Restore", &error));
      assert_refused (&error, G_IO_ERROR_INVALID_FILENAME, names[i]);
      g_assert_cmpstr (text_of (project, LEVEL), ==, TODAY);
      g_assert_null (lw_project_get_undo_label (project));
    }
}

static void
test_into_new_folder (void)
{
  g_autoptr (GFile) folder = sandbox_file ("new");
  g_autoptr (LwProject) project = lw_restore_target_new (folder);
  g_autoptr (GHashTable) texts = texts_new ((const char *[]){ LEVEL, NULL });

  g_strfreev (lw_restore (project, texts, "Restore", NULL));
  g_assert_true (lw_project_save (project, NULL));
  sandbox_assert_holds ("new/" LEVEL, STORED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/restore/one-step", test_one_step);
  g_test_add_func ("/restore/stays-inside", test_stays_inside);
  g_test_add_func ("/restore/into-new-folder", test_into_new_folder);
  return g_test_run ();
}

#include "tests/scratch.h"

#include <glib/gstdio.h>

/* G_TEST_OPTION_ISOLATE_DIRS would do, but leaks its paths. */
static char *folder;

static void
remove_tree (const char *path)
{
  g_autoptr (GDir)
      listing = g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_assert_no_errno (g_remove (path));
}

static void
remove_folder (gpointer unused)
{
  remove_tree (folder);
  g_clear_pointer (&folder, g_free);
}

const char *
scratch_folder (void)
{
  if (folder == NULL)
    {
      folder = g_dir_make_tmp ("lurkwright-test-XXXXXX", NULL);
      g_test_queue_destroy (remove_folder, NULL);
    }
  return folder;
}

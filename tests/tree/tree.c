#include "tests/tree/tree.h"

static char *
locate (const char *path)
{
  return g_test_build_filename (G_TEST_DIST, "..", path, NULL);
}

static void
list_folder (const char *folder, const char *pattern, GPtrArray *paths)
{
  g_autofree char *location = locate (folder);
  g_autoptr (GDir) dir = g_dir_open (location, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      list_folder (path, pattern, paths);
      if (name[0] != '.' && g_regex_match_simple (pattern, path, 0, 0))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
tree_list (const char *pattern)
{
  static const char *const folders[] = { "app", "core", "data", "ui" };
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    list_folder (folders[i], pattern, paths);
  g_ptr_array_sort (paths, compare_paths);
  g_assert_cmpuint (paths->len, >, 0);
  return paths;
}

char *
tree_read (const char *path)
{
  g_autofree char *location = locate (path);
  char *text = NULL;

  g_file_get_contents (location, &text, NULL, NULL);
  return text;
}

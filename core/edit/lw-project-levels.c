#include "core/edit/lw-project-private.h"

#include "core/base/lw-text.h"
#include "core/format/lw-yaml.h"

/* The length of the ".yaml" or ".yml" that @name ends with, or 0. */
static gsize
extension_length (const char *name)
{
  const char *dot = strrchr (name, '.');

  return dot != NULL
                 && (g_ascii_strcasecmp (dot, ".yaml") == 0
                     || g_ascii_strcasecmp (dot, ".yml") == 0)
             ? strlen (dot)
             : 0;
}

gboolean
lw_project_is_yaml_name (const char *name)
{
  return extension_length (name) > 0;
}

static gboolean
is_level_name (const char *name)
{
  return g_str_has_prefix (name, LW_LEVELS_FOLDER "/") && lw_project_is_yaml_name (name);
}

/* Hidden files are other programs' drafts and locks. Links to folders could lead in a circle. */
static void
collect_levels (GFile *root, const char *folder_name, GHashTable *names)
{
  g_autoptr (GFile) folder = g_file_resolve_relative_path (root, folder_name);
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
      G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  GFileInfo *info;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, NULL, NULL)
         && info != NULL)
    {
      g_autofree char *name = g_strconcat (folder_name, "/", g_file_info_get_name (info), NULL);

      if (*g_file_info_get_name (info) == '.')
        continue;
      if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
        collect_levels (root, name, names);
      else if (is_level_name (name))
        g_hash_table_add (names, g_steal_pointer (&name));
    }
}

static gboolean
has_map (const LwProjectFile *file)
{
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autoptr (LwYaml) yaml = NULL;

  /* This saves parsing after each edit, and a level is still a level while its YAML is broken. */
  if (g_regex_match_simple ("^(" LW_BOM ")?map *:", g_bytes_get_data (file->text, NULL),
                            G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_CASELESS, 0))
    return TRUE;
  yaml = lw_yaml_parse (file->name, file->text, diagnostics);
  return yaml != NULL && lw_node_find (yaml->root, "map") != NULL;
}

static char *
sort_key (const char *name)
{
  g_autofree char *shown = g_filename_display_name (name);
  g_autofree char *folded = g_utf8_casefold (shown, -1);

  return g_utf8_collate_key_for_filename (folded, -1);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  const char *first = *(const char *const *) a, *second = *(const char *const *) b;
  g_autofree char *first_key = sort_key (first);
  g_autofree char *second_key = sort_key (second);
  int order = strcmp (first_key, second_key);

  return order != 0 ? order : strcmp (first, second);
}

GStrv
lw_project_list_levels (LwProject *project)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GStrv levels;
  guint n_levels;

  if (project->folder != NULL)
    collect_levels (project->folder, LW_LEVELS_FOLDER, names);

  for (guint i = 0; i < project->files->len; i++)
    {
      const LwProjectFile *file = g_ptr_array_index (project->files, i);

      if (file->text == NULL)
        g_hash_table_remove (names, file->name);
      else if (is_level_name (file->name)
               || (g_strcmp0 (file->name, project->opened_file) == 0 && has_map (file)))
        g_hash_table_add (names, g_strdup (file->name));
    }

  levels = (GStrv) g_hash_table_get_keys_as_array (names, &n_levels);
  g_hash_table_steal_all (names);
  qsort (levels, n_levels, sizeof *levels, compare_names);
  return levels;
}

char *
lw_project_level_title (const char *file)
{
  g_autofree char *name = g_filename_display_basename (file);
  GString *title = g_string_new (NULL);
  gsize stem = strlen (name) - extension_length (name);

  if (stem > 0)
    name[stem] = '\0';
  g_strdelimit (name, "-_", ' ');
  g_string_append_unichar (title, g_unichar_totitle (g_utf8_get_char (name)));
  g_string_append (title, g_utf8_next_char (name));
  return g_string_free (title, FALSE);
}

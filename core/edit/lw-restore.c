#include "config.h"

#include "core/edit/lw-restore.h"

#include "core/edit/lw-project-private.h"

#include <glib/gi18n.h>

LwProject *
lw_restore_target_new (GFile *folder)
{
  LwProject *project = lw_project_new_empty ();

  project->folder = g_object_ref (folder);
  return project;
}

/* A link on the way could lead anywhere, so none is followed. */
static gboolean
stays_inside (GFile *folder, const char *name)
{
  g_auto (GStrv) parts = g_strsplit (name, "/", -1);
  g_autoptr (GFile) place = folder != NULL ? g_object_ref (folder) : NULL;

  for (char **part = parts; *part != NULL; part++)
    {
      g_autoptr (GFile) parent = g_steal_pointer (&place);

      if (**part == '\0' || g_str_equal (*part, ".") || g_str_equal (*part, ".."))
        return FALSE;
      place = parent != NULL ? g_file_get_child (parent, *part) : NULL;
      if (place != NULL
          && g_file_query_file_type (place, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL)
                 == G_FILE_TYPE_SYMBOLIC_LINK)
        return FALSE;
    }
  return TRUE;
}

static gboolean
check_change (LwProject *project, const char *name, const GError *unread, GError **error)
{
  if (!stays_inside (project->folder, name))
    g_set_error (
        error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
        _ ("Nothing was restored, because “%s” leads out of the project’s folder or through a link"),
        name);
  else if (!lw_project_is_yaml_name (name))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                 _ ("Nothing was restored, because “%s” is not the name of a YAML file"), name);
  else if (unread != NULL && !g_error_matches (unread, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_propagate_error (error, g_error_copy (unread));
  else
    return TRUE;
  return FALSE;
}

static GStrv
list_changes (LwProject *project, GHashTable *texts, GError **error)
{
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (texts), (GCompareFunc) g_strcmp0);
  g_autoptr (GStrvBuilder) changes = g_strv_builder_new ();
  /* What is only compared must not become one of the project's own files. */
  g_autoptr (LwProject) copy = lw_project_copy_texts (project);

  for (GList *link = names; link != NULL; link = link->next)
    {
      const char *name = link->data;
      g_autoptr (GError) unread = NULL;
      GBytes *text;

      if (g_str_has_prefix (name, LW_PRESET_PREFIX))
        continue;
      text = lw_project_get_text (copy, name, &unread);
      if (text != NULL && g_bytes_equal (text, g_hash_table_lookup (texts, name)))
        continue;
      if (!check_change (project, name, unread, error))
        return NULL;
      g_strv_builder_add (changes, name);
    }
  return g_strv_builder_end (changes);
}

GStrv
lw_restore (LwProject *project, GHashTable *texts, const char *label, GError **error)
{
  GStrv changes = list_changes (project, texts, error);

  lw_project_begin_step (project, label);
  for (char **name = changes; name != NULL && *name != NULL; name++)
    {
      /* Read first, so that undo has a text to go back to. */
      lw_project_get_text (project, *name, NULL);
      lw_project_set_text (project, lw_project_ensure_file (project, *name),
                           g_hash_table_lookup (texts, *name));
    }
  lw_project_end_step (project);
  return changes;
}

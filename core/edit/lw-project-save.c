#include "core/edit/lw-project-private.h"

#include "core/edit/lw-disk.h"
#include "core/format/lw-load.h"

#include <glib/gi18n.h>

static gboolean
is_modified (const LwProjectFile *file)
{
  return !lw_text_equal (file->text, file->saved);
}

void
lw_project_set_saved (LwProjectFile *file, GBytes *text)
{
  g_autoptr (GBytes) old = file->saved;

  file->saved = text != NULL ? g_bytes_ref (text) : NULL;
}

gboolean
lw_project_is_modified (const LwProject *project, const char *file)
{
  for (guint i = 0; i < project->files->len; i++)
    {
      const LwProjectFile *known = g_ptr_array_index (project->files, i);

      if ((file == NULL || g_str_equal (file, known->name)) && is_modified (known))
        return TRUE;
    }
  return FALSE;
}

GStrv
lw_project_list_writes_outside (const LwProject *project)
{
  g_autoptr (GStrvBuilder) outside = g_strv_builder_new ();
  g_autofree char *folder = lw_disk_get_real_path (project->folder);
  g_autofree char *inside = g_build_filename (folder, G_DIR_SEPARATOR_S, NULL);

  for (guint i = 0; i < project->files->len; i++)
    {
      const LwProjectFile *file = g_ptr_array_index (project->files, i);
      g_autoptr (GFile) location = g_file_resolve_relative_path (project->folder, file->name);
      g_autofree char *path = is_modified (file) ? lw_disk_get_real_path (location) : NULL;

      if (path != NULL && !g_str_has_prefix (path, inside))
        g_strv_builder_add (outside, path);
    }
  return g_strv_builder_end (outside);
}

static void
mark_all_saved (LwProject *project)
{
  for (guint i = 0; i < project->files->len; i++)
    {
      LwProjectFile *file = g_ptr_array_index (project->files, i);

      lw_project_set_saved (file, file->text);
    }
  lw_history_seal (project->history);
}

/* Compares contents, since a time stamp can miss a change, or report one where there is none. */
static gboolean
check_replaceable (const LwProjectFile *file, GFile *location, gboolean anyway, GError **error)
{
  g_autoptr (GFile) target = lw_disk_follow_links (location);
  g_autoptr (GBytes) on_disk = NULL;

  if (!g_file_query_exists (target, NULL))
    return TRUE;
  if (!lw_disk_check_writable (location, error))
    return FALSE;
  on_disk = lw_disk_read (location, error);
  if (on_disk == NULL)
    return FALSE;

  if (lw_load_newer_format (on_disk) != 0)
    return lw_disk_fail (
        error, G_IO_ERROR_NOT_SUPPORTED,
        _ ("“%s” is in a newer format than this version of Lurkwright knows, so it was not overwritten"),
        location);
  if (!anyway && !lw_text_equal (on_disk, file->saved) && !lw_text_equal (on_disk, file->text))
    return lw_disk_fail (error, G_IO_ERROR_WRONG_ETAG,
                         _ ("“%s” has been changed by another program"), location);
  return TRUE;
}

static gboolean
check_all_replaceable (const LwProject *project, gboolean anyway, GError **error)
{
  for (guint i = 0; i < project->files->len; i++)
    {
      const LwProjectFile *file = g_ptr_array_index (project->files, i);
      g_autoptr (GFile) location = g_file_resolve_relative_path (project->folder, file->name);

      if (is_modified (file) && !check_replaceable (file, location, anyway, error))
        return FALSE;
    }
  return TRUE;
}

/* The file on the disk that @file takes over from. Undoing a rename makes that the newer name. */
static GFile *
find_forerunner (const LwProject *project, const LwProjectFile *file)
{
  for (guint i = 0; i < project->files->len && file->saved == NULL; i++)
    {
      const LwProjectFile *other = g_ptr_array_index (project->files, i);

      if (other->saved != NULL && other->text == NULL
          && (other->name == file->renamed_from || file->name == other->renamed_from))
        return g_file_resolve_relative_path (project->folder, other->name);
    }
  return NULL;
}

/* Files refer to one another, so they change together or not at all. */
static gboolean
save (LwProject *project, gboolean anyway, GError **error)
{
  g_autoptr (LwDiskBatch) batch = lw_disk_batch_new ();

  g_return_val_if_fail (!lw_project_needs_folder (project), FALSE);

  if (!check_all_replaceable (project, anyway, error))
    return FALSE;
  if (anyway)
    lw_project_resolve (project, LW_WINNER_MINE);
  for (guint i = 0; i < project->files->len; i++)
    {
      const LwProjectFile *file = g_ptr_array_index (project->files, i);
      g_autoptr (GFile) location = g_file_resolve_relative_path (project->folder, file->name);
      g_autoptr (GFile) forerunner = find_forerunner (project, file);

      if (is_modified (file) && !lw_disk_batch_add (batch, location, file->text, forerunner, error))
        return FALSE;
    }
  if (!lw_disk_batch_commit (batch, error))
    return FALSE;
  mark_all_saved (project);
  return TRUE;
}

gboolean
lw_project_save (LwProject *project, GError **error)
{
  return save (project, FALSE, error);
}

gboolean
lw_project_save_anyway (LwProject *project, GError **error)
{
  return save (project, TRUE, error);
}

static gboolean
read_every_file (LwProject *project, GError **error)
{
  g_auto (GStrv) levels = lw_project_list_levels (project);

  /* Loading reads whatever is included. Problems in the texts are no reason not to save them. */
  if (project->has_project_file)
    {
      g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
      G_GNUC_UNUSED g_autoptr (LwModel)
          model = lw_project_load (project, LW_PROJECT_FILE, diagnostics);
    }

  for (guint i = 0; levels[i] != NULL; i++)
    if (lw_project_get_text (project, levels[i], error) == NULL)
      return FALSE;
  return TRUE;
}

static gboolean
copy_file (const LwProjectFile *file, GFile *folder, GPtrArray *written, GError **error)
{
  g_autoptr (GFile) location = g_file_resolve_relative_path (folder, file->name);

  if (!g_file_has_prefix (location, folder))
    return lw_disk_fail (
        error, G_IO_ERROR_INVALID_FILENAME,
        _ ("The project cannot be copied there: it includes a file that would land outside the folder, at “%s”"),
        location);
  if (g_file_query_file_type (location, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL)
      != G_FILE_TYPE_UNKNOWN)
    return lw_disk_fail (error, G_IO_ERROR_EXISTS, _ ("“%s” already exists; choose another folder"),
                         location);
  if (!lw_disk_write (location, file->text, error))
    return FALSE;

  g_ptr_array_add (written, g_steal_pointer (&location));
  return TRUE;
}

gboolean
lw_project_save_as (LwProject *project, GFile *folder, GError **error)
{
  g_autoptr (GPtrArray) written = g_ptr_array_new_with_free_func (g_object_unref);

  if (!read_every_file (project, error))
    return FALSE;

  for (guint i = 0; i < project->files->len; i++)
    {
      const LwProjectFile *file = g_ptr_array_index (project->files, i);

      if (file->text != NULL && !copy_file (file, folder, written, error))
        {
          /* Half a copy would be in the way of the next attempt. */
          for (guint j = 0; j < written->len; j++)
            g_file_delete (g_ptr_array_index (written, j), NULL, NULL);
          return FALSE;
        }
    }

  mark_all_saved (project);
  g_set_object (&project->folder, folder);
  return TRUE;
}

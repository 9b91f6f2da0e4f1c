/* Taking in what other programs did to a project's files. Every text that is given up stays in the
 * undo history. */
#include "core/edit/lw-project-private.h"

#include "core/edit/lw-disk.h"
#include "core/format/lw-load.h"

#include <glib/gi18n.h>

/* Whether @file is no longer as it was last read or written. @on_disk is NULL if it is gone. One
 * that is there but cannot be read is left for saving to report. */
static gboolean
has_changed (const LwProject *project, const LwProjectFile *file, GBytes **on_disk)
{
  g_autoptr (GFile) location = g_file_resolve_relative_path (project->folder, file->name);
  g_autoptr (GError) error = NULL;

  *on_disk = lw_disk_read (location, &error);
  return (error == NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
         && !lw_text_equal (*on_disk, file->saved);
}

/* Without this file there would be no project left to show. */
static gboolean
is_essential (const LwProject *project, const LwProjectFile *file)
{
  return g_str_equal (file->name,
                      project->has_project_file ? LW_PROJECT_FILE : project->opened_file);
}

GStrv
lw_project_list_known_files (const LwProject *project)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < project->files->len; i++)
    g_strv_builder_add (names, ((const LwProjectFile *) project->files->pdata[i])->name);
  return g_strv_builder_end (names);
}

GStrv
lw_project_reload (LwProject *project, GStrv *conflicts)
{
  g_autoptr (GStrvBuilder) reloaded = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) disputed = g_strv_builder_new ();

  lw_project_begin_step (project, _ ("Reload from Disk"));
  for (guint i = 0; i < project->files->len && !lw_project_needs_folder (project); i++)
    {
      LwProjectFile *file = project->files->pdata[i];
      g_autoptr (GBytes) on_disk = NULL;

      if (!has_changed (project, file, &on_disk))
        continue;
      if (lw_text_equal (on_disk, file->text) || (on_disk == NULL && is_essential (project, file)))
        {
          lw_project_set_saved (file, on_disk);
        }
      else if (lw_text_equal (file->text, file->saved))
        {
          lw_project_set_saved (file, on_disk);
          lw_project_set_text (project, file, on_disk);
          g_strv_builder_add (reloaded, file->name);
        }
      else
        {
          g_strv_builder_add (disputed, file->name);
        }
    }
  lw_project_end_step (project);
  *conflicts = g_strv_builder_end (disputed);
  return g_strv_builder_end (reloaded);
}

void
lw_project_resolve (LwProject *project, LwWinner winner)
{
  g_autoptr (GHashTable)
      mine = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_bytes_unref);
  GHashTableIter iter;
  gpointer key, text;

  g_return_if_fail (!lw_project_needs_folder (project));

  lw_project_begin_step (project, _ ("Reload from Disk"));
  for (guint i = 0; i < project->files->len; i++)
    {
      LwProjectFile *file = project->files->pdata[i];
      g_autoptr (GBytes) on_disk = NULL;

      if (lw_text_equal (file->text, file->saved) || !has_changed (project, file, &on_disk))
        continue;
      if (winner == LW_WINNER_MINE)
        g_hash_table_insert (mine, file, file->text != NULL ? g_bytes_ref (file->text) : NULL);
      lw_project_set_saved (file, on_disk);
      lw_project_set_text (project, file, on_disk);
    }
  lw_project_end_step (project);

  lw_project_begin_step (project, _ ("Keep My Version"));
  g_hash_table_iter_init (&iter, mine);
  while (g_hash_table_iter_next (&iter, &key, &text))
    lw_project_set_text (project, key, text);
  lw_project_end_step (project);
}

#include "core/edit/lw-project-private.h"

#include "core/edit/lw-disk.h"
#include "core/edit/lw-template.h"
#include "core/format/lw-load.h"

#include <glib/gi18n.h>

static void
free_file (gpointer data)
{
  LwProjectFile *file = data;

  g_bytes_unref (file->text);
  g_bytes_unref (file->saved);
  g_free (file->name);
  g_free (file);
}

LwProject *
lw_project_new_empty (void)
{
  LwProject *project = g_new0 (LwProject, 1);

  project->files = g_ptr_array_new_with_free_func (free_file);
  project->history = lw_history_new ();
  return project;
}

/* Takes @text, which counts as unmodified. */
static LwProjectFile *
keep_file (LwProject *project, const char *name, GBytes *text)
{
  LwProjectFile *file = g_new (LwProjectFile, 1);

  *file = (LwProjectFile){ g_strdup (name), text, text != NULL ? g_bytes_ref (text) : NULL };
  g_ptr_array_add (project->files, file);
  return file;
}

LwProjectFile *
lw_project_find_file (const LwProject *project, const char *name)
{
  for (guint i = 0; i < project->files->len; i++)
    {
      LwProjectFile *file = g_ptr_array_index (project->files, i);

      if (g_str_equal (file->name, name))
        return file;
    }
  return NULL;
}

LwProjectFile *
lw_project_ensure_file (LwProject *project, const char *name)
{
  LwProjectFile *file = lw_project_find_file (project, name);

  return file != NULL ? file : keep_file (project, name, NULL);
}

static gboolean
folder_holds (GFile *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, name);

  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL)
         != G_FILE_TYPE_UNKNOWN;
}

static GFile *
find_project_above (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  if (folder == NULL || folder_holds (folder, LW_PROJECT_FILE))
    return g_steal_pointer (&folder);
  return find_project_above (folder);
}

LwProject *
lw_project_open (GFile *location, GError **error)
{
  g_autoptr (LwProject) project = lw_project_new_empty ();
  g_autoptr (GFileInfo) info = g_file_query_info (location, G_FILE_ATTRIBUTE_STANDARD_TYPE,
                                                  G_FILE_QUERY_INFO_NONE, NULL, error);

  if (info == NULL)
    return NULL;

  if (g_file_info_get_file_type (info) != G_FILE_TYPE_DIRECTORY)
    {
      project->folder = find_project_above (location);
      project->has_project_file = project->folder != NULL;
      if (project->folder == NULL)
        project->folder = g_file_get_parent (location);
      project->opened_file = g_file_get_relative_path (project->folder, location);
    }
  else if (folder_holds (location, LW_PROJECT_FILE))
    {
      project->folder = g_object_ref (location);
      project->has_project_file = TRUE;
    }
  else
    {
      lw_disk_fail (
          error, G_IO_ERROR_NOT_FOUND,
          _ ("The folder “%s” is not a project: it has no lurkwright.yaml. A level or a file of monsters in it can be opened by itself"),
          location);
      return NULL;
    }

  if (lw_project_get_text (
          project, project->opened_file != NULL ? project->opened_file : LW_PROJECT_FILE, error)
      == NULL)
    return NULL;
  return g_steal_pointer (&project);
}

LwProject *
lw_project_new (const char *preset)
{
  g_autoptr (LwProject) project = lw_project_new_empty ();
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autoptr (LwModel) model = NULL;

  project->has_project_file = TRUE;
  keep_file (project, LW_PROJECT_FILE, lw_text_take (lw_template_project (preset)));
  keep_file (project, LW_TEMPLATE_MONSTERS_FILE, lw_text_take (lw_template_monsters ()));
  model = lw_project_load (project, LW_PROJECT_FILE, diagnostics);
  g_return_val_if_fail (model != NULL, NULL);

  keep_file (
      project, LW_LEVELS_FOLDER "/first-level.yaml",
      lw_text_take (lw_template_level (model, LW_DEFAULT_LEVEL_WIDTH, LW_DEFAULT_LEVEL_HEIGHT)));
  return g_steal_pointer (&project);
}

LwProject *
lw_project_copy_texts (const LwProject *project)
{
  LwProject *copy = lw_project_new_empty ();

  g_set_object (&copy->folder, project->folder);
  copy->has_project_file = project->has_project_file;
  copy->opened_file = g_strdup (project->opened_file);
  for (guint i = 0; i < project->files->len; i++)
    {
      const LwProjectFile *file = g_ptr_array_index (project->files, i);

      keep_file (copy, file->name, file->text != NULL ? g_bytes_ref (file->text) : NULL);
    }
  return copy;
}

void
lw_project_free (LwProject *project)
{
  g_clear_pointer (&project->last_edited, lw_yaml_free);
  lw_history_free (project->history);
  g_ptr_array_unref (project->files);
  g_clear_object (&project->folder);
  g_free (project->opened_file);
  g_free (project);
}

GFile *
lw_project_get_folder (const LwProject *project)
{
  return project->folder;
}

gboolean
lw_project_needs_folder (const LwProject *project)
{
  return project->folder == NULL || g_file_has_uri_scheme (project->folder, "resource");
}

const char *
lw_project_get_project_file (const LwProject *project)
{
  return project->has_project_file ? LW_PROJECT_FILE : NULL;
}

const char *
lw_project_get_opened_file (const LwProject *project)
{
  const LwProjectFile *file = project->opened_file != NULL
                                  ? lw_project_find_file (project, project->opened_file)
                                  : NULL;

  return file != NULL && file->text != NULL ? project->opened_file : NULL;
}

GBytes *
lw_project_get_text (LwProject *project, const char *file, GError **error)
{
  const LwProjectFile *known = lw_project_find_file (project, file);
  g_autoptr (GFile) location = NULL;
  GBytes *text;

  if (known != NULL && known->text != NULL)
    return known->text;
  if (known != NULL || project->folder == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The project has no file “%s”"),
                   file);
      return NULL;
    }

  location = g_file_resolve_relative_path (project->folder, file);
  text = lw_disk_read (location, error);
  if (text != NULL)
    keep_file (project, file, text);
  return text;
}

static GBytes *
read_for_loader (const char *name, gpointer project, GError **error)
{
  GBytes *text = lw_project_get_text (project, name, error);

  return text != NULL ? g_bytes_ref (text) : NULL;
}

LwModel *
lw_project_load (LwProject *project, const char *file, LwDiagnostics *diagnostics)
{
  return lw_load (lw_project_get_project_file (project), file, read_for_loader, project,
                  diagnostics);
}

void
lw_project_set_observer (LwProject *project, LwSpliceFunc observer, gpointer user_data)
{
  project->observer = observer;
  project->observer_data = user_data;
}

void
lw_project_begin_step (LwProject *project, const char *label)
{
  lw_history_begin (project->history, label, FALSE);
}

void
lw_project_begin_typing (LwProject *project)
{
  lw_history_begin (project->history, _ ("Typing"), TRUE);
}

void
lw_project_end_step (LwProject *project)
{
  lw_history_end (project->history);
}

static GBytes *
copy_text (const char *text, gsize size)
{
  return lw_text_take (g_string_new_len (text, (gssize) size));
}

/* Models hold on to the old bytes, so every change makes new ones. */
static GBytes *
splice_text (GBytes *text, const LwSplice *splice, gsize n_inserted)
{
  gsize size = 0;
  const char *old = text != NULL ? g_bytes_get_data (text, &size) : "";
  gsize end = splice->offset + splice->n_removed;
  GString *result = g_string_sized_new (size - splice->n_removed + n_inserted);

  g_string_append_len (result, old, (gssize) splice->offset);
  g_string_append_len (result, splice->inserted, (gssize) n_inserted);
  g_string_append_len (result, old + end, (gssize) (size - end));
  return lw_text_take (result);
}

static void
apply (LwProject *project, const LwChange *change, gboolean backwards)
{
  LwProjectFile *file = lw_project_find_file (project, change->file);
  g_autoptr (GBytes) old = g_steal_pointer (&file->text);
  GBytes *going = backwards ? change->inserted : change->removed;
  GBytes *coming = backwards ? change->removed : change->inserted;
  LwSplice splice = { change->offset, g_bytes_get_size (going),
                      (char *) g_bytes_get_data (coming, NULL) };

  if (!(backwards ? change->creates : change->deletes))
    file->text = splice_text (old, &splice, g_bytes_get_size (coming));
  if (project->observer != NULL)
    project->observer (file->name, &splice, project->observer_data);
}

static void
perform (LwProject *project, LwChange change)
{
  lw_history_record (project->history, change);
  apply (project, &change, FALSE);
}

void
lw_project_splice (LwProject *project, const char *file, gsize offset, gsize n_removed,
                   const char *inserted)
{
  const LwProjectFile *known = lw_project_find_file (project, file);
  gsize n_inserted = strlen (inserted);
  const char *text;
  gsize size;

  g_return_if_fail (lw_history_in_step (project->history));
  g_return_if_fail (known != NULL && known->text != NULL);
  text = g_bytes_get_data (known->text, &size);
  g_return_if_fail (offset <= size && n_removed <= size - offset);

  if (n_removed != n_inserted || memcmp (text + offset, inserted, n_inserted) != 0)
    perform (project, (LwChange){ known->name, FALSE, offset, copy_text (text + offset, n_removed),
                                  copy_text (inserted, n_inserted) });
}

void
lw_project_set_text (LwProject *project, LwProjectFile *file, GBytes *text)
{
  gsize old_size = 0, new_size = 0;
  const char *old = file->text != NULL ? g_bytes_get_data (file->text, &old_size) : "";
  const char *new = text != NULL ? g_bytes_get_data (text, &new_size) : "";
  LwSplice splice = lw_splice_between (old, old_size, new, new_size);

  /* The splice's own copy ends at a NUL, which a file may hold. */
  g_free (splice.inserted);
  if (!lw_text_equal (file->text, text))
    perform (project, (LwChange){ .file = file->name,
                                  .creates = file->text == NULL,
                                  .deletes = text == NULL,
                                  .offset = splice.offset,
                                  .removed = copy_text (old + splice.offset, splice.n_removed),
                                  .inserted = copy_text (new + splice.offset,
                                                         new_size + splice.n_removed - old_size) });
}

gboolean
lw_project_add_file (LwProject *project, const char *file, const char *text, GError **error)
{
  const LwProjectFile *known = lw_project_find_file (project, file);

  g_return_val_if_fail (lw_history_in_step (project->history), FALSE);

  if (known != NULL ? known->text != NULL
                    : project->folder != NULL && folder_holds (project->folder, file))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("The project already has a file “%s”"),
                   file);
      return FALSE;
    }
  if (known == NULL)
    known = keep_file (project, file, NULL);
  perform (project,
           (LwChange){ known->name, TRUE, 0, copy_text ("", 0), copy_text (text, strlen (text)) });
  return TRUE;
}

gboolean
lw_project_remove_file (LwProject *project, const char *file, GError **error)
{
  GBytes *text;

  g_return_val_if_fail (lw_history_in_step (project->history), FALSE);

  text = lw_project_get_text (project, file, error);
  if (text != NULL)
    perform (project, (LwChange){ .file = lw_project_find_file (project, file)->name,
                                  .removed = g_bytes_ref (text),
                                  .inserted = copy_text ("", 0),
                                  .deletes = TRUE });
  return text != NULL;
}

const char *
lw_project_get_undo_label (const LwProject *project)
{
  return lw_history_get_undo_label (project->history);
}

const char *
lw_project_get_redo_label (const LwProject *project)
{
  return lw_history_get_redo_label (project->history);
}

const GArray *
lw_project_peek_step (const LwProject *project, gboolean backwards, gboolean *typing)
{
  return lw_history_peek (project->history, backwards, typing);
}

static const char *
travel (LwProject *project, gboolean backwards)
{
  const GArray *changes;

  g_return_val_if_fail (!lw_history_in_step (project->history), NULL);

  changes = backwards ? lw_history_back (project->history) : lw_history_forward (project->history);
  if (changes == NULL)
    return NULL;

  for (guint i = 0; i < changes->len; i++)
    apply (project, &g_array_index (changes, LwChange, backwards ? changes->len - 1 - i : i),
           backwards);
  for (guint i = 0; i < changes->len; i++)
    if (lw_project_find_file (project, g_array_index (changes, LwChange, i).file)->text != NULL)
      return g_array_index (changes, LwChange, i).file;
  return g_array_index (changes, LwChange, 0).file;
}

const char *
lw_project_undo (LwProject *project)
{
  return travel (project, TRUE);
}

const char *
lw_project_redo (LwProject *project)
{
  return travel (project, FALSE);
}

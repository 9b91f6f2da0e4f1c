/* The Lab's reading and writing of files. Chores are done in order, and each ends by listing the
 * library, so that the list is never older than a change. */
#include "ui/state/lw-lab-private.h"

#include "ui/state/lw-scenarios.h"

#include <glib/gi18n.h>

typedef enum
{
  CHORE_LIST,
  CHORE_LOAD,
  CHORE_EXPORT,
  CHORE_KEEP, /* this and those below write to the library */
  CHORE_DELETE,
  CHORE_RESTORE,
  CHORE_MOVE_IN, /* from the personal library */
} ChoreType;

typedef struct
{
  ChoreType type;
  gint64 id;
  gint64 old_id; /* of what moves in */
  LwLabResult *result;
  GFile *file;
  LwExportFunc format;

  char *library;
  gboolean is_shared; /* with other projects */
  GPtrArray *entries;
  GError *error, *list_error;
} Chore;

static void
chore_free (gpointer data)
{
  Chore *chore = data;

  g_clear_pointer (&chore->result, lw_lab_result_release);
  g_clear_pointer (&chore->entries, g_ptr_array_unref);
  g_clear_object (&chore->file);
  g_clear_error (&chore->error);
  g_clear_error (&chore->list_error);
  g_free (chore->library);
  g_free (chore);
}

static void
load (Chore *chore, LwLibrary *library, gint64 id)
{
  g_autoptr (LwModel) model = lw_library_load_sweep_model (library, id, &chore->error);
  LwExperiment *experiment = model != NULL ? lw_library_load_sweep (library, id, &chore->error)
                                           : NULL;

  if (experiment != NULL)
    chore->result = lw_lab_result_new (model, experiment);
}

static void
keep (Chore *chore, LwLibrary *library)
{
  g_autofree char *name = lw_project_level_title (chore->result->model->file);

  chore->id = lw_library_save_sweep (library, name, chore->result->model, chore->result->experiment,
                                     &chore->error);
}

static void
move_in (Chore *chore, LwLibrary *library)
{
  g_autofree char *path = lw_library_default_path (NULL);
  g_autoptr (LwLibrary) personal = lw_library_open (path, LW_LIBRARY_WRITE, &chore->error);

  if (personal != NULL)
    chore->id = lw_library_copy_sweep (library, personal, chore->old_id, &chore->error);
  if (chore->id != 0)
    lw_library_delete_sweep (personal, chore->old_id, &chore->error);
  /* It has been deleted meanwhile. */
  else if (g_error_matches (chore->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_clear_error (&chore->error);
}

static void
write_export (Chore *chore)
{
  g_autofree char *text = chore->format (chore->result->experiment);

  g_file_replace_contents (chore->file, text, strlen (text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                           NULL, &chore->error);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *closed)
{
  Chore *chore = data;
  g_autoptr (LwLibrary) library = lw_library_open (
      chore->library, chore->type >= CHORE_KEEP ? LW_LIBRARY_WRITE : LW_LIBRARY_READ,
      &chore->list_error);

  if (chore->type == CHORE_EXPORT)
    write_export (chore);
  else if (library == NULL && chore->type != CHORE_LIST)
    chore->error = g_error_copy (chore->list_error);
  else if (chore->type == CHORE_KEEP)
    keep (chore, library);
  else if (chore->type == CHORE_MOVE_IN)
    move_in (chore, library);
  else if (chore->type == CHORE_DELETE)
    lw_library_delete_sweep (library, chore->id, &chore->error);
  else if (chore->type == CHORE_LOAD
           || (chore->type == CHORE_RESTORE
               && lw_library_undelete_sweep (library, chore->id, &chore->error)))
    load (chore, library, chore->id);

  if (library != NULL)
    chore->entries = lw_library_list_sweeps (library, &chore->list_error);
  g_clear_pointer (&library, lw_library_close);
  g_task_return_boolean (task, TRUE);
}

static void
take_entries (LwLab *self, Chore *chore)
{
  const char *const *levels = lw_document_get_levels (lw_workspace_get_document (self->workspace));
  gboolean failed = chore->list_error != NULL
                    && !g_error_matches (chore->list_error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);

  g_free (self->library);
  g_free (self->trouble);
  g_ptr_array_unref (self->entries);
  self->library = g_strdup (chore->library);
  self->trouble = failed ? g_utf8_make_valid (chore->list_error->message, -1) : NULL;
  self->entries = chore->entries != NULL ? g_steal_pointer (&chore->entries) : g_ptr_array_new ();
  for (guint i = self->entries->len; chore->is_shared && i-- > 0;)
    if (!g_strv_contains (levels, ((const LwSweepEntry *) self->entries->pdata[i])->level))
      g_ptr_array_remove_index (self->entries, i);
}

static void
set_place (LwLabResult *result, const Chore *chore)
{
  g_free (result->library);
  result->library = g_strdup (chore->library);
  result->id = chore->id;
}

static void
succeed (LwLab *self, Chore *chore)
{
  if (chore->type == CHORE_EXPORT)
    {
      g_autofree char *name = g_file_get_basename (chore->file);
      g_autofree char *text = g_strdup_printf (_ ("Exported “%s”"), name);

      lw_workspace_tell (self->workspace, text);
    }
  else if (chore->type == CHORE_DELETE)
    {
      if (lw_lab_get_id (self) == chore->id)
        lw_lab_show (self, NULL);
      g_signal_emit_by_name (self, "deleted", chore->id);
    }
  else if (chore->type == CHORE_MOVE_IN)
    {
      if (self->result != NULL && self->result->id == chore->old_id
          && g_strcmp0 (self->result->library, chore->library) != 0)
        set_place (self->result, chore);
    }
  else if (chore->result != NULL)
    {
      set_place (chore->result, chore);
      if (chore->type != CHORE_KEEP)
        lw_lab_show (self, chore->result);
      else if (chore->is_shared)
        g_array_append_val (self->lodged, chore->id);
    }
}

static void start_first (LwLab *self);

static void
on_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  LwLab *self = user_data;
  Chore *chore = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  take_entries (self, chore);
  if (chore->error != NULL)
    lw_workspace_tell (self->workspace, chore->error->message);
  else
    succeed (self, chore);
  g_signal_emit_by_name (self, "listed");
  g_queue_pop_head (&self->chores);
  if (self->chores.length > 0)
    start_first (self);
}

static void
start_first (LwLab *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->closed, on_done, self);

  g_task_set_task_data (task, g_queue_peek_head (&self->chores), chore_free);
  g_task_run_in_thread (task, run);
}

static void
add_chore (LwLab *self, Chore chore)
{
  chore.library = lw_scenarios_get_project_library (self->workspace);
  chore.is_shared = chore.library == NULL;
  if (chore.is_shared)
    chore.library = lw_library_default_path (NULL);

  /* An id means nothing in another library, such as a project has once it is first saved. */
  if (chore.id != 0 && g_strcmp0 (chore.library, self->library) != 0)
    chore.type = CHORE_LIST;
  g_queue_push_tail (&self->chores, g_memdup2 (&chore, sizeof chore));
  if (self->chores.length == 1)
    start_first (self);
}

void
lw_lab_drop_chores (LwLab *self)
{
  g_cancellable_cancel (self->closed);
  g_queue_pop_head (&self->chores);
  g_queue_clear_full (&self->chores, chore_free);
}

void
lw_lab_list (LwLab *self)
{
  g_autofree char *own = lw_scenarios_get_project_library (self->workspace);

  for (; own != NULL && self->lodged->len > 0; g_array_remove_index (self->lodged, 0))
    add_chore (self, (Chore){ CHORE_MOVE_IN, .old_id = g_array_index (self->lodged, gint64, 0) });
  add_chore (self, (Chore){ CHORE_LIST });
}

void
lw_lab_keep (LwLab *self, LwLabResult *result)
{
  add_chore (self, (Chore){ CHORE_KEEP, .result = g_atomic_rc_box_acquire (result) });
}

void
lw_lab_load (LwLab *self, gint64 id)
{
  add_chore (self, (Chore){ CHORE_LOAD, id });
}

void
lw_lab_delete (LwLab *self, gint64 id)
{
  add_chore (self, (Chore){ CHORE_DELETE, id });
}

void
lw_lab_restore (LwLab *self, gint64 id)
{
  add_chore (self, (Chore){ CHORE_RESTORE, id });
}

void
lw_lab_export (LwLab *self, GFile *file, LwExportFunc format)
{
  add_chore (self, (Chore){ CHORE_EXPORT, .result = g_atomic_rc_box_acquire (self->result),
                            .file = g_object_ref (file), .format = format });
}

const GPtrArray *
lw_lab_get_entries (LwLab *self)
{
  return self->entries;
}

const char *
lw_lab_get_trouble (LwLab *self)
{
  return self->trouble;
}

gint64
lw_lab_get_id (LwLab *self)
{
  return self->result != NULL && g_strcmp0 (self->result->library, self->library) == 0
             ? self->result->id
             : 0;
}

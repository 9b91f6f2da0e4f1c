#include "ui/state/lw-document.h"

#include "core/format/lw-load.h"
#include "core/format/lw-presets.h"
#include "ui/state/lw-load-job.h"
#include "ui/state/lw-worker.h"

#include <glib/gi18n.h>

enum
{
  PROP_LEVEL = 1,
  PROP_STALE,
  PROP_MODIFIED,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS
};

struct _LwDocument
{
  GObject parent_instance;
  LwProject *project;
  GStrv levels;
  char *level;
  LwModel *model;
  char *suggested_preset;
  LwDiagnostics *diagnostics;
  GPtrArray *files_read; /* by the last load, whether or not it gave a model */
  guint load_source;
  LwWorker *loader;
  gboolean flags[N_PROPS]; /* by property */
};

G_DEFINE_FINAL_TYPE (LwDocument, lw_document, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];
static guint spliced_signal;
static guint loaded_signal;

static void
set_flag (LwDocument *self, guint id, gboolean value)
{
  if (self->flags[id] == value)
    return;
  self->flags[id] = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static gboolean
is_level (LwDocument *self, const char *file)
{
  return file != NULL && g_strv_contains ((const char *const *) self->levels, file);
}

static void
list_levels (LwDocument *self)
{
  g_strfreev (self->levels);
  self->levels = lw_project_list_levels (self->project);
}

static const char *
first_file (LwDocument *self)
{
  const char *opened = lw_project_get_opened_file (self->project);

  if (self->levels[0] != NULL)
    return self->levels[0];
  return opened != NULL ? opened : lw_project_get_project_file (self->project);
}

/* Takes @model, which may be NULL. */
static void
set_model (LwDocument *self, LwModel *model)
{
  g_clear_pointer (&self->model, lw_model_unref);
  g_clear_pointer (&self->suggested_preset, g_free);
  self->model = model;
  if (model != NULL && !lw_model_has_map (model))
    self->suggested_preset = lw_presets_suggest (model);
}

static void
turn_to (LwDocument *self, const char *file)
{
  g_autofree char *old_level = self->level;

  self->level = g_strdup (file);
  set_model (self, NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LEVEL]);
}

static GBytes *
read_file (const char *name, gpointer user_data, GError **error)
{
  LwDocument *self = user_data;
  GBytes *text = lw_project_get_text (self->project, name, error);

  if (text == NULL)
    return NULL;
  g_ptr_array_add (self->files_read, g_strdup (name));
  return g_bytes_ref (text);
}

static void
update_history_flags (LwDocument *self)
{
  set_flag (self, PROP_MODIFIED, lw_project_is_modified (self->project, NULL));
  set_flag (self, PROP_CAN_UNDO, lw_project_get_undo_label (self->project) != NULL);
  set_flag (self, PROP_CAN_REDO, lw_project_get_redo_label (self->project) != NULL);
}

/* Takes @model, which is NULL if the texts have errors. */
static void
adopt (LwDocument *self, LwModel *model)
{
  if (model != NULL)
    set_model (self, model);
  set_flag (self, PROP_STALE, model == NULL);
  update_history_flags (self);
}

static gpointer
prepare_job (gpointer owner)
{
  LwDocument *self = owner;

  update_history_flags (self);
  return lw_load_job_new (self->project, self->level);
}

static void
finish_job (gpointer owner, gpointer data)
{
  LwDocument *self = owner;
  LwLoadJob *job = data;
  g_autoptr (LwDiagnostics) old_diagnostics = self->diagnostics;

  self->diagnostics = g_steal_pointer (&job->diagnostics);
  g_ptr_array_set_size (self->files_read, 0);
  /* The project must hold the texts that the model was made from. */
  for (guint i = 0; i < job->files_read->len; i++)
    g_bytes_unref (read_file (job->files_read->pdata[i], self, NULL));
  g_strfreev (self->levels);
  self->levels = g_steal_pointer (&job->levels);
  g_object_freeze_notify (G_OBJECT (self));
  adopt (self, g_steal_pointer (&job->model));
  g_object_thaw_notify (G_OBJECT (self));
  g_signal_emit (self, loaded_signal, 0);
}

static const LwJobType load_job_type = { 0, prepare_job, lw_load_job_run, finish_job,
                                         lw_load_job_free };

/* Reads the texts again, turning to @file first unless that is NULL. */
static void
load (LwDocument *self, const char *file)
{
  g_autoptr (LwDiagnostics) old_diagnostics = self->diagnostics;
  LwModel *model;

  g_clear_handle_id (&self->load_source, g_source_remove);
  lw_worker_cancel (self->loader);
  g_object_freeze_notify (G_OBJECT (self));
  if (file != NULL)
    turn_to (self, file);
  list_levels (self);
  /* Undo can take a new level out of the project. */
  if (file == NULL && !is_level (self, self->level)
      && lw_project_get_text (self->project, self->level, NULL) == NULL)
    turn_to (self, first_file (self));

  self->diagnostics = lw_diagnostics_new ();
  g_ptr_array_set_size (self->files_read, 0);
  model = lw_load (lw_project_get_project_file (self->project), self->level, read_file, self,
                   self->diagnostics);
  adopt (self, model);
  g_object_thaw_notify (G_OBJECT (self));
  g_signal_emit (self, loaded_signal, 0);
}

static void
on_idle (gpointer user_data)
{
  LwDocument *self = user_data;

  self->load_source = 0;
  load (self, NULL);
}

static void
on_splice (const char *file, const LwSplice *splice, gpointer user_data)
{
  LwDocument *self = user_data;

  lw_worker_cancel (self->loader);
  if (self->load_source == 0)
    self->load_source = g_idle_add_once (on_idle, self);
  g_signal_emit (self, spliced_signal, 0, file, splice);
}

static void
lw_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LwDocument *self = LW_DOCUMENT (object);

  if (id == PROP_LEVEL)
    g_value_set_string (value, self->level);
  else
    g_value_set_boolean (value, self->flags[id]);
}

static void
lw_document_finalize (GObject *object)
{
  LwDocument *self = LW_DOCUMENT (object);

  g_clear_handle_id (&self->load_source, g_source_remove);
  set_model (self, NULL);
  lw_worker_free (self->loader);
  lw_diagnostics_free (self->diagnostics);
  lw_project_free (self->project);
  g_ptr_array_unref (self->files_read);
  g_strfreev (self->levels);
  g_free (self->level);
  G_OBJECT_CLASS (lw_document_parent_class)->finalize (object);
}

static void
lw_document_class_init (LwDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = lw_document_get_property;
  object_class->finalize = lw_document_finalize;

  properties[PROP_LEVEL] = g_param_spec_string ("level", NULL, NULL, NULL, G_PARAM_READABLE);
  properties[PROP_STALE] = g_param_spec_boolean ("stale", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE,
                                                    G_PARAM_READABLE);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE,
                                                    G_PARAM_READABLE);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE,
                                                    G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  spliced_signal = g_signal_new ("spliced", LW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_STRING | G_SIGNAL_TYPE_STATIC_SCOPE,
                                 G_TYPE_POINTER);
  loaded_signal = g_signal_new ("loaded", LW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
lw_document_init (LwDocument *self)
{
  self->files_read = g_ptr_array_new_with_free_func (g_free);
  self->loader = lw_worker_new (&load_job_type, self);
}

static gboolean
was_read (LwDocument *self, const char *file)
{
  return g_ptr_array_find_with_equal_func (self->files_read, file, g_str_equal, NULL);
}

LwDocument *
lw_document_new (LwProject *project)
{
  LwDocument *self = g_object_new (LW_TYPE_DOCUMENT, NULL);
  const char *opened = lw_project_get_opened_file (project);

  self->project = project;
  lw_project_set_observer (project, on_splice, self);
  list_levels (self);
  load (self, is_level (self, opened) ? opened : first_file (self));
  /* Definitions are best seen at work on a level, provided that the level reads them. */
  if (opened != NULL && !was_read (self, opened))
    lw_document_set_level (self, opened);
  return self;
}

LwProject *
lw_document_get_project (LwDocument *self)
{
  return self->project;
}

const char *const *
lw_document_get_levels (LwDocument *self)
{
  return (const char *const *) self->levels;
}

const char *
lw_document_get_level (LwDocument *self)
{
  return self->level;
}

void
lw_document_set_level (LwDocument *self, const char *file)
{
  if (!g_str_equal (self->level, file))
    load (self, file);
}

static void
add_name (GPtrArray *names, const char *name)
{
  if (name != NULL && !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    g_ptr_array_add (names, g_strdup (name));
}

GStrv
lw_document_list_files (LwDocument *self)
{
  GPtrArray *names = g_ptr_array_new ();

  add_name (names, self->level);
  for (guint i = 0; i < self->files_read->len; i++)
    add_name (names, self->files_read->pdata[i]);
  for (guint i = self->model != NULL ? self->model->sources.len : 0; i-- > 0;)
    add_name (names, self->model->sources.items[i].name);
  for (guint i = 0; i < lw_diagnostics_get_length (self->diagnostics); i++)
    add_name (names, lw_diagnostics_get (self->diagnostics, i)->span.file);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

const char *
lw_document_get_monsters_file (LwDocument *self)
{
  const char *opened = lw_project_get_opened_file (self->project);

  if (opened != NULL && !is_level (self, opened) && was_read (self, opened))
    return opened;
  for (guint i = self->model != NULL ? self->model->monsters.len : 0; i-- > 0;)
    {
      const char *file = self->model->monsters.items[i].def.origin.file;

      if (!g_str_has_prefix (file, LW_PRESET_PREFIX))
        return file;
    }
  return self->level;
}

LwModel *
lw_document_get_model (LwDocument *self)
{
  return self->model;
}

const char *
lw_document_get_suggested_preset (LwDocument *self)
{
  return self->suggested_preset;
}

gboolean
lw_document_is_stale (LwDocument *self)
{
  return self->flags[PROP_STALE];
}

const LwDiagnostics *
lw_document_get_diagnostics (LwDocument *self)
{
  return self->diagnostics;
}

const LwDiagnostic *
lw_document_get_first_error (LwDocument *self)
{
  for (guint i = 0; i < lw_diagnostics_get_length (self->diagnostics); i++)
    {
      const LwDiagnostic *diagnostic = lw_diagnostics_get (self->diagnostics, i);

      if (diagnostic->severity == LW_SEVERITY_ERROR)
        return diagnostic;
    }
  return NULL;
}

void
lw_document_flush (LwDocument *self)
{
  if (self->load_source != 0 || lw_worker_is_pending (self->loader))
    load (self, NULL);
}

void
lw_document_load_in_background (LwDocument *self)
{
  if (self->load_source == 0)
    return;
  g_clear_handle_id (&self->load_source, g_source_remove);
  lw_worker_request (self->loader);
}

void
lw_document_refresh (LwDocument *self)
{
  load (self, NULL);
}

LwModel *
lw_document_get_editable_model (LwDocument *self, GError **error)
{
  lw_document_flush (self);
  if (lw_document_is_stale (self))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("Mend the errors in the YAML before editing the map"));
  else if (!lw_model_has_map (self->model))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("%s has no map"), self->level);
  else
    return self->model;
  return NULL;
}

/* A change to another level would go unseen, so that level comes into view. */
static void
show_change (LwDocument *self, const char *file)
{
  list_levels (self);
  load (self, is_level (self, file) && !g_str_equal (file, self->level) ? file : NULL);
}

void
lw_document_undo (LwDocument *self)
{
  show_change (self, lw_project_undo (self->project));
}

void
lw_document_redo (LwDocument *self)
{
  show_change (self, lw_project_redo (self->project));
}

gboolean
lw_document_save (LwDocument *self, GFile *folder, GError **error)
{
  gboolean saved = folder != NULL ? lw_project_save_as (self->project, folder, error)
                                  : lw_project_save (self->project, error);

  set_flag (self, PROP_MODIFIED, lw_project_is_modified (self->project, NULL));
  return saved;
}

gboolean
lw_document_save_anyway (LwDocument *self, GError **error)
{
  gboolean saved = lw_project_save_anyway (self->project, error);

  set_flag (self, PROP_MODIFIED, lw_project_is_modified (self->project, NULL));
  return saved;
}

#include "ui/state/lw-importer.h"

#include "core/edit/lw-level-edit.h"
#include "core/format/lw-load.h"
#include "core/format/lw-presets.h"
#include "ui/state/lw-worker.h"

#include <glib/gi18n.h>

struct _LwImporter
{
  GObject parent_instance;
  GFile *file;
  LwDocument *document; /* or else the next two */
  LwProject *new_project;
  char *preset;
  LwWorker *worker;

  GError *error;
  LwImport *import;
  LwImportTable *table;
  const LwImportMap *map;
  LwImportedLevel *level;
  guint highlight;
};

typedef struct
{
  GFile *file;
  LwImport *import;
  GError *error;
} Job;

G_DEFINE_FINAL_TYPE (LwImporter, lw_importer, G_TYPE_OBJECT)

enum
{
  READ,
  MAP_CHANGED,
  LEVEL_CHANGED,
  HIGHLIGHT_CHANGED,
  IMPORTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static LwProject *
project_of (LwImporter *self)
{
  return self->document != NULL ? lw_document_get_project (self->document) : self->new_project;
}

static LwModel *
load_definitions (LwImporter *self, GError **error)
{
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();
  g_autoptr (LwModel) bare = NULL;
  const LwModel *open;

  if (self->document != NULL)
    {
      lw_document_flush (self->document);
      open = lw_document_get_model (self->document);
    }
  else
    open = bare = lw_project_load (self->new_project, LW_PROJECT_FILE, ignored);
  if (open != NULL)
    return lw_level_load_definitions (project_of (self), open, NULL, error);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("Mend the errors in the project’s files first"));
  return NULL;
}

static gboolean
make_table (LwImporter *self, GError **error)
{
  g_autoptr (LwModel) definitions = load_definitions (self, error);
  g_autoptr (LwImportTable)
      table = definitions != NULL ? lw_import_table_new (self->import, definitions) : NULL;

  if (table == NULL || !lw_import_table_recall (table, project_of (self), error))
    return FALSE;
  g_clear_pointer (&self->table, lw_import_table_free);
  self->table = g_steal_pointer (&table);
  return TRUE;
}

static void
convert (LwImporter *self)
{
  g_clear_pointer (&self->level, lw_imported_level_free);
  self->level = lw_import_level (self->table, self->map);
}

static void
start_project (LwImporter *self, const char *preset)
{
  g_autofree char *old = self->preset;

  self->preset = g_strdup (preset);
  g_clear_pointer (&self->new_project, lw_project_free);
  self->new_project = lw_project_new (preset);
}

static gpointer
prepare (gpointer owner)
{
  return g_memdup2 (&(Job){ g_object_ref (LW_IMPORTER (owner)->file) }, sizeof (Job));
}

static void
run (gpointer data, GCancellable *outdated)
{
  Job *job = data;

  job->import = lw_import_open (job->file, NULL, &job->error);
}

static void
finish (gpointer owner, gpointer data)
{
  LwImporter *self = owner;
  Job *job = data;
  g_auto (GStrv) presets = lw_presets_list ();
  g_autofree char *usual = lw_presets_get_default ();
  const char *own = job->import != NULL ? job->import->preset : NULL;

  self->import = g_steal_pointer (&job->import);
  self->error = g_steal_pointer (&job->error);
  if (self->document == NULL)
    start_project (
        self, own != NULL && g_strv_contains ((const char *const *) presets, own) ? own : usual);
  if (self->import != NULL && make_table (self, &self->error))
    lw_importer_set_map (self, self->import->maps->pdata[0]);
  g_signal_emit (self, signals[READ], 0);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_object_unref (job->file);
  g_clear_pointer (&job->import, lw_import_free);
  g_clear_error (&job->error);
  g_free (job);
}

static void
lw_importer_finalize (GObject *object)
{
  LwImporter *self = LW_IMPORTER (object);

  lw_worker_free (self->worker);
  g_clear_pointer (&self->level, lw_imported_level_free);
  g_clear_pointer (&self->table, lw_import_table_free);
  g_clear_pointer (&self->import, lw_import_free);
  g_clear_pointer (&self->new_project, lw_project_free);
  g_clear_error (&self->error);
  g_clear_object (&self->document);
  g_object_unref (self->file);
  g_free (self->preset);
  G_OBJECT_CLASS (lw_importer_parent_class)->finalize (object);
}

static void
lw_importer_class_init (LwImporterClass *klass)
{
  static const char *const plain[] = { "read", "map-changed", "level-changed",
                                       "highlight-changed" };

  G_OBJECT_CLASS (klass)->finalize = lw_importer_finalize;
  for (guint i = 0; i < G_N_ELEMENTS (plain); i++)
    signals[i] = g_signal_new (plain[i], LW_TYPE_IMPORTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  signals[IMPORTED] = g_signal_new ("imported", LW_TYPE_IMPORTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_UINT);
}

static void
lw_importer_init (LwImporter *self)
{
  static const LwJobType job_type = { 0, prepare, run, finish, free_job };

  self->worker = lw_worker_new (&job_type, self);
}

LwImporter *
lw_importer_new (GFile *file, LwDocument *document)
{
  LwImporter *self = g_object_new (LW_TYPE_IMPORTER, NULL);

  self->file = g_object_ref (file);
  g_set_object (&self->document, document);
  lw_worker_request (self->worker);
  return self;
}

GFile *
lw_importer_get_file (LwImporter *self)
{
  return self->file;
}

const GError *
lw_importer_get_error (LwImporter *self)
{
  return self->error;
}

const LwImportTable *
lw_importer_get_table (LwImporter *self)
{
  return self->table;
}

const char *
lw_importer_get_preset (LwImporter *self)
{
  return self->preset;
}

void
lw_importer_set_preset (LwImporter *self, const char *preset)
{
  if (g_strcmp0 (preset, self->preset) == 0)
    return;
  start_project (self, preset);
  make_table (self, NULL);
  lw_importer_set_map (self, self->map);
}

const LwImportMap *
lw_importer_get_map (LwImporter *self)
{
  return self->map;
}

void
lw_importer_set_map (LwImporter *self, const LwImportMap *map)
{
  self->map = map;
  self->highlight = LW_NO_SIGN;
  convert (self);
  g_signal_emit (self, signals[MAP_CHANGED], 0);
  g_signal_emit (self, signals[LEVEL_CHANGED], 0);
}

const LwImportedLevel *
lw_importer_get_level (LwImporter *self)
{
  return self->level;
}

void
lw_importer_choose (LwImporter *self, guint sign, LwMeaning meaning)
{
  self->table->meanings[sign] = (LwMeaning){ meaning.becomes, meaning.index, LW_FIT_CHOSEN };
  convert (self);
  g_signal_emit (self, signals[LEVEL_CHANGED], 0);
}

guint
lw_importer_get_highlight (LwImporter *self)
{
  return self->highlight;
}

void
lw_importer_set_highlight (LwImporter *self, guint sign)
{
  self->highlight = sign;
  g_signal_emit (self, signals[HIGHLIGHT_CHANGED], 0);
}

gboolean
lw_importer_import (LwImporter *self, const GPtrArray *maps, GError **error)
{
  LwProject *project = project_of (self);
  g_auto (GStrv) blank = self->new_project != NULL ? lw_project_list_levels (project) : NULL;
  g_autofree char *first = NULL;

  /* A new project starts with a blank level, which the imported ones replace. */
  lw_project_begin_step (project, _ ("Import"));
  first = lw_import_into_project (project, self->table, maps, error);
  if (first != NULL && blank != NULL)
    lw_project_remove_file (project, blank[0], NULL);
  lw_project_end_step (project);

  if (first != NULL)
    g_signal_emit (self, signals[IMPORTED], 0, first, maps->len);
  return first != NULL;
}

LwProject *
lw_importer_steal_new_project (LwImporter *self)
{
  return g_steal_pointer (&self->new_project);
}

#include "ui/state/lw-run-source.h"

#include "core/format/lw-load.h"
#include "core/listen/lw-trace-file.h"
#include "core/store/lw-library.h"
#include "core/study/lw-replay.h"
#include "core/study/lw-survey.h"

#include <glib/gi18n.h>

static char *
name_trace (LwLibrary *library, gint64 id)
{
  g_autoptr (GPtrArray) entries = lw_library_list (library, NULL);

  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      const LwLibraryEntry *entry = entries->pdata[i];

      if (entry->trace == id)
        return g_strdup_printf (_ ("%s, revision %d"), entry->scenario, entry->revision);
    }
  return g_strdup (_ ("Stored run"));
}

static void
fetch_from_library (LwRunSource *self, const LwRunSource *first, GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (LwLibrary) library = lw_library_open (self->library, LW_LIBRARY_READ, error);
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autoptr (LwLibrarySources) sources = NULL;

  if (library == NULL)
    return;
  if (self->today != NULL)
    {
      self->title = g_strdup (_ ("Today’s files"));
      sources = lw_library_load_sources (library, self->id, error);
      if (sources == NULL)
        return;
      self->model = lw_snapshot_load (self->today, sources->level, NULL, diagnostics);
      if (lw_replay_check_model (self->model, diagnostics, error))
        self->trace = lw_replay (self->model, first->trace, sources->inputs, cancellable, error);
      return;
    }

  self->trace = lw_library_load_trace (library, self->id, error);
  if (self->trace == NULL || self->title != NULL)
    return;
  self->title = name_trace (library, self->id);

  /* Only the second run is put in view, where overlays ask for its model. */
  sources = self != first ? lw_library_load_sources (library, self->id, NULL) : NULL;
  if (sources != NULL)
    self->model = lw_load_kept (sources->project_file, sources->level, sources->texts, diagnostics);
  if (self->model != NULL && !lw_survey_model_fits (self->model, lw_trace_get_header (self->trace)))
    g_clear_pointer (&self->model, lw_model_unref);
}

static void
fetch_from_file (LwRunSource *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (LwTraceFile) file = lw_trace_file_new (self->file);

  if (!lw_trace_file_read (file, NULL, cancellable, error))
    return;
  self->trace = lw_trace_file_get_trace (file, error);
  if (self->trace != NULL)
    self->title = g_strdup (lw_trace_get_header (self->trace)->level);
}

gboolean
lw_run_source_fetch (LwRunSource *self, const LwRunSource *first, GCancellable *cancellable,
                     GError **error)
{
  if (self->trace != NULL)
    return TRUE;
  if (self->file != NULL)
    fetch_from_file (self, cancellable, error);
  else if (self->library != NULL)
    fetch_from_library (self, first, cancellable, error);
  else
    {
      self->trace = lw_replay_inputs (
          self->model, self->model->level.seed,
          (LwInputs){ (LwInput *) (gpointer) self->inputs->data, self->inputs->len },
          MAX (self->last_turn, first->trace != NULL && first->model == NULL
                                    ? lw_trace_get_last_turn (first->trace)
                                    : 0),
          cancellable);
      if (self->trace == NULL)
        g_cancellable_set_error_if_cancelled (cancellable, error);
    }
  return self->trace != NULL;
}

void
lw_run_source_clear (LwRunSource *self)
{
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->trace, lw_trace_unref);
  g_clear_pointer (&self->model, lw_model_unref);
  g_clear_pointer (&self->inputs, g_array_unref);
  g_clear_object (&self->file);
  g_clear_pointer (&self->library, g_free);
  g_clear_pointer (&self->today, lw_snapshot_free);
}

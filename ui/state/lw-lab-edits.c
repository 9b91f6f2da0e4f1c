/* Brings what a sweep tried into the files. */
#include "ui/state/lw-lab-private.h"

#include "core/lab/lw-vary-edit.h"

#include <glib/gi18n.h>

gboolean
lw_lab_shows_run (LwLab *self)
{
  const LwFrame *frame = lw_playback_get_frame (lw_workspace_get_playback (self->workspace));

  return frame != NULL && frame->trace == self->opened_trace;
}

static gboolean
write_value (LwLab *self, const LwExperiment *experiment, guint point, GError **error)
{
  return experiment->parameter == NULL
         || lw_parameter_write (
             lw_document_get_project (lw_workspace_get_document (self->workspace)),
             experiment->level, experiment->parameter,
             lw_experiment_point (experiment, point)->value, error);
}

static gboolean
open_level (LwLab *self, const LwExperiment *experiment)
{
  LwDocument *document = lw_workspace_get_document (self->workspace);

  if (!g_str_equal (lw_document_get_level (document), experiment->level)
      && !g_strv_contains (lw_document_get_levels (document), experiment->level))
    {
      lw_workspace_tell (self->workspace, _ ("The project no longer has this level."));
      return FALSE;
    }
  lw_playback_stop_playtest (lw_workspace_get_playback (self->workspace));
  lw_document_set_level (document, experiment->level);
  return TRUE;
}

static void
remember_files (LwLab *self)
{
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();

  g_clear_pointer (&self->with_value, lw_model_unref);
  self->with_value = lw_project_load (
      lw_document_get_project (lw_workspace_get_document (self->workspace)),
      self->result->experiment->level, ignored);
}

void
lw_lab_use_value (LwLab *self)
{
  const LwExperiment *experiment = self->result->experiment;
  g_autofree char *news = g_strdup_printf (_ ("Set %s to %g"), experiment->parameter,
                                           lw_experiment_point (experiment, self->point)->value);
  gboolean was_swept = lw_lab_has_swept_files (self);
  g_autoptr (GError) error = NULL;

  if (!open_level (self, experiment))
    return;
  if (!write_value (self, experiment, self->point, &error))
    {
      lw_workspace_tell (self->workspace, error->message);
      return;
    }
  if (was_swept)
    remember_files (self);
  lw_workspace_tell_edit (self->workspace, news);
}

void
lw_lab_edit_run (LwLab *self)
{
  LwDocument *document = lw_workspace_get_document (self->workspace);
  LwPlayback *playback = lw_workspace_get_playback (self->workspace);
  LwSelection *selection = lw_workspace_get_selection (self->workspace);
  LwProject *project = lw_document_get_project (document);
  const LwExperiment *experiment = self->opened.result->experiment;
  g_autofree char *actor = g_strdup (lw_selection_get_actor (selection));
  int turn = lw_playback_get_frame (playback)->turn->number;
  int n_played = (int) lw_playback_get_frame (playback)->n_played;
  g_autoptr (GError) error = NULL;

  if (!open_level (self, experiment))
    return;
  lw_project_begin_step (project, _ ("Edit This Run"));
  if (write_value (self, experiment, self->opened.point, &error))
    lw_run_choice_write (project, experiment->level, self->opened.row.witness.seed,
                         experiment->mind, &error);
  lw_project_end_step (project);
  if (error != NULL)
    {
      lw_workspace_tell (self->workspace, error->message);
      return;
    }
  lw_document_flush (document);
  lw_playback_show_stored (playback, NULL, NULL, NULL);
  lw_playback_discard_inputs (playback);
  lw_playback_seek (playback, turn, n_played);
  lw_selection_set_actor (selection, actor);
  lw_workspace_tell_edit (
      self->workspace,
      experiment->mind != NULL
          ? _ ("The level now has this run’s seed, and its player’s mind in place of a script")
          : _ ("The level now has this run’s seed"));
}

/* Takes a row of a result to the Level page: as the run that shows it, or shrunk to a level. */
#include "ui/state/lw-lab-private.h"

#include "core/edit/lw-level-edit.h"
#include "core/lab/lw-shrink.h"

#include <glib/gi18n.h>

/* A run is recorded this far past the moment, so that one that never ends still opens at once. */
#define TURNS_AFTER 500

typedef struct
{
  LwLabMoment moment;
  LwModel *played;
  LwTrace *trace;
  LwShrunk *shrunk;
  GError *error;
} Job;

static void
set_moment (LwLab *self, LwLabMoment *moment, guint point, const LwTotal *row)
{
  g_clear_pointer (&moment->result, lw_lab_result_release);
  *moment = (LwLabMoment){ g_atomic_rc_box_acquire (self->result), point, *row };
}

static Job *
job_new (const LwLabMoment *moment)
{
  Job *job = g_new0 (Job, 1);

  job->moment = *moment;
  g_atomic_rc_box_acquire (moment->result);
  return job;
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->trace, lw_trace_unref);
  g_clear_pointer (&job->shrunk, lw_shrunk_free);
  g_clear_pointer (&job->played, lw_model_unref);
  g_clear_error (&job->error);
  lw_lab_result_release (job->moment.result);
  g_free (job);
}

static gboolean
make_played (Job *job)
{
  const LwLabResult *result = job->moment.result;

  job->played = lw_experiment_model_at (result->experiment, result->model, job->moment.point,
                                        &job->error);
  return job->played != NULL;
}

/* Opening a run */

static gpointer
prepare_opening (gpointer owner)
{
  return job_new (&LW_LAB (owner)->opening);
}

static void
record (gpointer data, GCancellable *outdated)
{
  Job *job = data;
  const LwWitness *witness = &job->moment.row.witness;

  if (make_played (job))
    job->trace = lw_sweep_record_run (
        job->played, witness->seed,
        MIN (job->moment.result->experiment->turn_limit - TURNS_AFTER, witness->turn)
            + TURNS_AFTER);
}

static char *
name_run (const LwLabMoment *moment)
{
  const LwExperiment *experiment = moment->result->experiment;
  g_autofree char *level = lw_project_level_title (experiment->level);
  long long seed = moment->row.witness.seed;

  if (experiment->parameter == NULL)
    return g_strdup_printf (_ ("%s, seed %lld"), level, seed);
  return g_strdup_printf (_ ("%s, seed %lld, with %s at %g"), level, seed, experiment->parameter,
                          lw_experiment_point (experiment, moment->point)->value);
}

static gboolean
is_counted_by (const LwTotal *row, const LwTraceHeader *header, const LwRecord *record)
{
  const LwRuleSetInfo *set;
  int index = row->number;

  if (record->kind != LW_RECORD_DECISION || record->thought.rule_set < 0
      || !g_str_equal (header->cast.items[record->actor].id, row->witness.actor))
    return FALSE;
  set = &header->rule_sets.items[record->thought.rule_set];
  for (LwPhase phase = 0; phase < record->thought.phase; phase++)
    index -= (int) set->phases[phase].len;
  return g_str_equal (set->name, row->labels[0]) && index >= 0
         && index < (int) record->thought.verdicts.len
         && g_str_equal (lw_verdict_names[record->thought.verdicts.items[index].type],
                         row->labels[2]);
}

/* A quick monster decides more than once in a turn. */
static void
seek_counted_decision (LwPlayback *playback, const LwTotal *row)
{
  const LwFrame *frame = lw_playback_get_frame (playback);

  for (guint seq = 0; row->table == LW_TABLE_COVERAGE && seq < frame->turn->records.len; seq++)
    if (is_counted_by (row, frame->header, &frame->turn->records.items[seq]))
      {
        if (lw_frame_telling_record (frame, frame->turn->records.items[seq].actor) != (int) seq)
          lw_playback_seek_past_deed (playback, (int) seq);
        return;
      }
}

static void
show_run (gpointer owner, gpointer data)
{
  LwLab *self = owner;
  const Job *job = data;
  const LwWitness *witness = &job->moment.row.witness;
  LwPlayback *playback = lw_workspace_get_playback (self->workspace);
  LwSelection *selection = lw_workspace_get_selection (self->workspace);
  g_autofree char *title = name_run (&job->moment);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (LwCell));

  if (job->error != NULL)
    {
      lw_workspace_tell (self->workspace, job->error->message);
      return;
    }
  lw_lab_set_point (self, job->moment.point);
  set_moment (self, &self->opened, job->moment.point, &job->moment.row);
  g_clear_pointer (&self->opened_trace, lw_trace_unref);
  self->opened_trace = lw_trace_ref (job->trace);
  lw_playback_show_stored (playback, job->trace, job->played, title);
  lw_playback_seek (playback, witness->turn, LW_WHOLE_TURN);
  seek_counted_decision (playback, &job->moment.row);
  lw_selection_set_actor (selection, witness->actor);
  g_array_append_vals (cells, &witness->at, lw_cell_is_set (witness->at));
  lw_selection_flash (selection, cells);
  g_signal_emit_by_name (self, "opened");
}

const LwJobType lw_lab_open_job = { 0, prepare_opening, record, show_run, job_free };

void
lw_lab_open_run (LwLab *self, const LwTotal *row)
{
  set_moment (self, &self->opening, self->point, row);
  lw_worker_request (self->opener);
}

void
lw_lab_open_point (LwLab *self, guint point)
{
  g_autoptr (GPtrArray) rows = lw_totals_list (
      lw_experiment_point (self->result->experiment, point)->totals, LW_TABLE_OUTCOMES);
  const LwTotal *commonest = NULL;

  for (guint i = 0; i < rows->len; i++)
    if (commonest == NULL || ((const LwTotal *) rows->pdata[i])->count > commonest->count)
      commonest = rows->pdata[i];
  if (commonest == NULL)
    return;
  set_moment (self, &self->opening, point, commonest);
  lw_worker_request (self->opener);
}

/* Shrinking */

static gpointer
prepare_shrinking (gpointer owner)
{
  return job_new (&LW_LAB (owner)->shrinking);
}

static void
shrink (gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  LwShrinkPlan plan = { .turn_limit = job->moment.result->experiment->turn_limit };

  if (make_played (job))
    job->shrunk = lw_shrink (job->played, &job->moment.row, &plan, cancellable, &job->error);
}

static void
add_level (gpointer owner, gpointer data)
{
  LwLab *self = owner;
  const Job *job = data;
  LwDocument *document = lw_workspace_get_document (self->workspace);
  LwPlayback *playback = lw_workspace_get_playback (self->workspace);
  g_autofree char *file = NULL;
  g_autofree char *text = NULL;

  lw_lab_cancel (self);
  if (job->error != NULL)
    {
      lw_workspace_tell (self->workspace, job->error->message);
      return;
    }
  file = lw_level_create_from_text (lw_document_get_project (document), job->shrunk->title,
                                    job->shrunk->text);
  text = lw_shrunk_describe (job->shrunk);
  lw_playback_show_stored (playback, NULL, NULL, NULL);
  lw_document_set_level (document, file);
  lw_playback_seek (playback, job->shrunk->turn, LW_WHOLE_TURN);
  g_signal_emit_by_name (self, "opened");
  lw_workspace_tell_edit (self->workspace, text);
}

const LwJobType lw_lab_shrink_job = { 0, prepare_shrinking, shrink, add_level, job_free };

void
lw_lab_shrink (LwLab *self, const LwTotal *finding)
{
  g_return_if_fail (!lw_lab_is_busy (self));

  /* The new level will use the project's definitions as they are now. */
  if (lw_lab_is_outdated (self))
    {
      lw_workspace_tell (self->workspace,
                         _ ("The level has changed; sweep it again before shrinking"));
      return;
    }
  set_moment (self, &self->shrinking, self->point, finding);
  lw_worker_request (self->shrinker);
  g_object_notify (G_OBJECT (self), "busy");
}

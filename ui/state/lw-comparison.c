#include "ui/state/lw-comparison.h"

#include "ui/state/lw-run-source.h"
#include "ui/state/lw-worker.h"

#include <glib/gi18n.h>

/* A live run is played ahead only when idle, and so may be short just after an edit. */
#define LEAST_TURNS 50

typedef struct
{
  LwRunSource runs[LW_N_DIFF_SIDES];
  int turn, step; /* where to search from; a step of 0 asks for the first difference */
  GPtrArray *found;
  GError *error;
} Job;

struct _LwComparison
{
  GObject parent_instance;
  LwDocument *document;
  LwPlayback *playback;
  LwSelection *selection;
  LwWorker *worker;
  Job *waiting; /* for the worker to take */

  LwComparisonStage stage;
  char *failure;
  LwRunSource runs[LW_N_DIFF_SIDES];
  LwFrame *frame;         /* of run A */
  GPtrArray *differences; /* of one turn */
  guint current;

  LwModel *model, *model_before_edit;
  gconstpointer last_edit; /* only to tell one undo step from another */
};

G_DEFINE_FINAL_TYPE (LwComparison, lw_comparison, G_TYPE_OBJECT)

static guint changed_signal;
static guint exhausted_signal;

static void
free_job (gpointer data)
{
  Job *job = data;

  for (int i = 0; i < LW_N_DIFF_SIDES; i++)
    lw_run_source_clear (&job->runs[i]);
  g_clear_pointer (&job->found, g_ptr_array_unref);
  g_clear_error (&job->error);
  g_free (job);
}

static gpointer
take_job (gpointer owner)
{
  return g_steal_pointer (&LW_COMPARISON (owner)->waiting);
}

static void
run_job (gpointer data, GCancellable *outdated)
{
  Job *job = data;
  LwRunSource *a = &job->runs[LW_DIFF_A], *b = &job->runs[LW_DIFF_B];

  if (lw_run_source_fetch (a, a, outdated, &job->error)
      && lw_run_source_fetch (b, a, outdated, &job->error))
    job->found = job->step == 0 ? lw_diff_first (a->trace, b->trace, outdated)
                                : lw_diff_find (a->trace, b->trace, job->turn, job->step, outdated);
}

static gboolean
is_in_view (LwComparison *self)
{
  const LwFrame *frame = lw_playback_get_frame (self->playback);

  return frame != NULL && frame->trace == self->runs[LW_DIFF_B].trace;
}

static void
go_to_difference (LwComparison *self)
{
  const LwDifference *difference = lw_comparison_get_difference (self);

  if (!is_in_view (self))
    lw_playback_show_stored (self->playback, self->runs[LW_DIFF_B].trace,
                             self->runs[LW_DIFF_B].model, self->runs[LW_DIFF_B].title);
  lw_playback_set_running (self->playback, FALSE);
  if (difference != NULL)
    lw_playback_seek (self->playback, difference->turn, LW_WHOLE_TURN);
  if (difference != NULL && difference->actor != NULL)
    lw_selection_set_actor (self->selection, difference->actor);
  g_signal_emit (self, changed_signal, 0);
}

static void
finish_job (gpointer owner, gpointer data)
{
  LwComparison *self = owner;
  Job *job = data;

  if (job->found == NULL)
    {
      self->stage = LW_COMPARISON_FAILED;
      self->failure = g_utf8_make_valid (job->error->message, -1);
      g_signal_emit (self, changed_signal, 0);
      return;
    }
  if (job->step == 0)
    {
      memcpy (self->runs, job->runs, sizeof self->runs);
      memset (job->runs, 0, sizeof job->runs);
      self->frame = lw_frame_new (self->runs[LW_DIFF_A].trace);
      self->stage = LW_COMPARISON_READY;
    }
  else if (job->found->len == 0)
    {
      g_signal_emit (self, exhausted_signal, 0);
      return;
    }

  g_clear_pointer (&self->differences, g_ptr_array_unref);
  self->differences = g_steal_pointer (&job->found);
  self->current = job->step < 0 ? self->differences->len - 1 : 0;
  go_to_difference (self);
}

static const LwJobType job_type = { 0, take_job, run_job, finish_job, free_job };

static void
request (LwComparison *self, const Job *job)
{
  g_clear_pointer (&self->waiting, free_job);
  self->waiting = g_memdup2 (job, sizeof *job);
  lw_worker_request (self->worker);
}

static void
forget (LwComparison *self)
{
  lw_worker_cancel (self->worker);
  g_clear_pointer (&self->waiting, free_job);
  g_clear_pointer (&self->failure, g_free);
  g_clear_pointer (&self->frame, lw_frame_free);
  g_clear_pointer (&self->differences, g_ptr_array_unref);
  for (int i = 0; i < LW_N_DIFF_SIDES; i++)
    lw_run_source_clear (&self->runs[i]);
}

static void
enter_empty_stage (LwComparison *self, LwComparisonStage stage)
{
  gboolean was_in_view = is_in_view (self);

  forget (self);
  self->stage = stage;
  if (was_in_view)
    lw_playback_show_stored (self->playback, NULL, NULL, NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
start (LwComparison *self, LwRunSource a, LwRunSource b)
{
  enter_empty_stage (self, LW_COMPARISON_WORKING);
  request (self, &(Job){ .runs = { a, b } });
}

static LwRunSource
stored_run (const char *library, gint64 trace)
{
  return (LwRunSource){ .library = g_strdup (library), .id = trace };
}

/* The live run grows, so the other thread plays one of its own. */
static LwRunSource
live_run (LwComparison *self, LwModel *model, const char *title)
{
  const LwRehearsal *live = lw_playback_get_rehearsal (self->playback);

  return (LwRunSource){ g_strdup (title), .model = lw_model_ref (model),
                        .inputs = g_array_copy (live->inputs),
                        .last_turn = MAX (lw_run_get_turn (live->run), LEAST_TURNS) };
}

void
lw_comparison_start_stored (LwComparison *self, const char *library, gint64 a, gint64 b)
{
  start (self, stored_run (library, a), stored_run (library, b));
}

void
lw_comparison_start_today (LwComparison *self, const char *library, gint64 trace)
{
  LwRunSource today = stored_run (library, trace);

  today.today = lw_snapshot_new (lw_document_get_project (self->document));
  start (self, stored_run (library, trace), today);
}

/* Takes @other. */
static gboolean
start_against_view (LwComparison *self, LwRunSource other)
{
  const char *title = lw_playback_get_stored_title (self->playback);
  LwModel *model = lw_playback_get_model (self->playback);

  if (title != NULL)
    start (self, other,
           (LwRunSource){ g_strdup (title),
                          lw_trace_ref (lw_playback_get_frame (self->playback)->trace) });
  else if (model != NULL)
    start (self, other, live_run (self, model, _ ("The live run")));
  else
    lw_run_source_clear (&other);
  return title != NULL || model != NULL;
}

gboolean
lw_comparison_start_in_view (LwComparison *self, const char *library, gint64 trace)
{
  return start_against_view (self, stored_run (library, trace));
}

gboolean
lw_comparison_start_with_file (LwComparison *self, GFile *file)
{
  return start_against_view (self, (LwRunSource){ .file = g_object_ref (file) });
}

gboolean
lw_comparison_start_before_edit (LwComparison *self)
{
  lw_document_flush (self->document);
  if (self->model_before_edit == NULL)
    return FALSE;
  start (self, live_run (self, self->model_before_edit, _ ("Before the last edit")),
         live_run (self, self->model, _ ("After the last edit")));
  return TRUE;
}

void
lw_comparison_close (LwComparison *self)
{
  enter_empty_stage (self, LW_COMPARISON_CLOSED);
}

LwComparisonStage
lw_comparison_get_stage (LwComparison *self)
{
  return self->stage;
}

const char *
lw_comparison_get_failure (LwComparison *self)
{
  return self->failure;
}

const char *
lw_comparison_get_title (LwComparison *self, int side)
{
  return self->runs[side].title;
}

int
lw_comparison_get_last_turn (LwComparison *self)
{
  return lw_diff_last_turn (self->runs[LW_DIFF_A].trace, self->runs[LW_DIFF_B].trace);
}

const LwDifference *
lw_comparison_get_difference (LwComparison *self)
{
  return self->differences != NULL && self->differences->len > 0
             ? self->differences->pdata[self->current]
             : NULL;
}

void
lw_comparison_show (LwComparison *self)
{
  if (self->stage == LW_COMPARISON_READY && !is_in_view (self))
    go_to_difference (self);
}

void
lw_comparison_step (LwComparison *self, int step)
{
  const LwDifference *difference = lw_comparison_get_difference (self);
  int turn, next = (int) self->current + step;

  if (difference == NULL)
    return;
  lw_comparison_show (self);
  turn = MIN (lw_playback_get_frame (self->playback)->turn->number,
              lw_comparison_get_last_turn (self) + 1);
  if (turn == difference->turn && next >= 0 && next < (int) self->differences->len)
    {
      self->current = next;
      go_to_difference (self);
    }
  else
    request (self, &(Job){ { { .trace = lw_trace_ref (self->runs[LW_DIFF_A].trace) },
                             { .trace = lw_trace_ref (self->runs[LW_DIFF_B].trace) } },
                           turn + step,
                           step });
}

const LwFrame *
lw_comparison_get_frame (LwComparison *self, int side)
{
  const LwFrame *shown = is_in_view (self) ? lw_playback_get_frame (self->playback) : NULL;
  int turn = shown != NULL ? shown->turn->number : 0;

  if (shown == NULL || side == LW_DIFF_B)
    return shown;
  if (self->frame == NULL || turn > lw_comparison_get_last_turn (self)
      || lw_trace_floor_at (self->frame->trace, turn) != lw_trace_floor_at (shown->trace, turn))
    return NULL;
  return lw_frame_seek (self->frame, turn, LW_WHOLE_TURN) ? self->frame : NULL;
}

const LwRecord *
lw_comparison_get_record (LwComparison *self, int side)
{
  const LwDifference *difference = lw_comparison_get_difference (self);
  const LwFrame *frame = lw_comparison_get_frame (self, side);
  int actor = lw_selection_find_actor (self->selection, frame);
  int seq;

  if (frame == NULL || actor == LW_NOBODY)
    return NULL;

  /* An actor may decide more than once in a turn. */
  if (difference != NULL && difference->kind == LW_DIFFERENCE_DECISION
      && difference->turn == frame->turn->number
      && g_str_equal (difference->actor, frame->header->cast.items[actor].id))
    seq = difference->seqs[side];
  else
    seq = lw_frame_telling_record (frame, actor);
  return seq >= 0 ? &frame->turn->records.items[seq] : NULL;
}

/* Typing loads many times in one undo step, and saving loads without any. */
static void
on_loaded (LwComparison *self)
{
  LwModel *model = lw_playback_get_model (self->playback);
  gconstpointer edit = lw_project_peek_step (lw_document_get_project (self->document), TRUE,
                                             &(gboolean){ FALSE });
  g_autoptr (LwModel) old = NULL;

  if (model == self->model)
    return;
  old = g_steal_pointer (&self->model);
  self->model = model != NULL ? lw_model_ref (model) : NULL;
  if (model == NULL || old == NULL || !g_str_equal (model->file, old->file))
    g_clear_pointer (&self->model_before_edit, lw_model_unref);
  /* Keeping a test is no edit that anyone wants to compare. */
  else if (edit != self->last_edit && model->level.expect.len == old->level.expect.len)
    {
      g_clear_pointer (&self->model_before_edit, lw_model_unref);
      self->model_before_edit = g_steal_pointer (&old);
    }
  self->last_edit = edit;
}

static void
lw_comparison_finalize (GObject *object)
{
  LwComparison *self = LW_COMPARISON (object);

  forget (self);
  lw_worker_free (self->worker);
  g_clear_pointer (&self->model, lw_model_unref);
  g_clear_pointer (&self->model_before_edit, lw_model_unref);
  g_object_unref (self->document);
  g_object_unref (self->playback);
  g_object_unref (self->selection);
  G_OBJECT_CLASS (lw_comparison_parent_class)->finalize (object);
}

static void
lw_comparison_class_init (LwComparisonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_comparison_finalize;

  changed_signal = g_signal_new ("changed", LW_TYPE_COMPARISON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  exhausted_signal = g_signal_new ("exhausted", LW_TYPE_COMPARISON, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
lw_comparison_init (LwComparison *self)
{
  self->worker = lw_worker_new (&job_type, self);
}

LwComparison *
lw_comparison_new (LwDocument *document, LwPlayback *playback, LwSelection *selection)
{
  LwComparison *self = g_object_new (LW_TYPE_COMPARISON, NULL);

  self->document = g_object_ref (document);
  self->playback = g_object_ref (playback);
  self->selection = g_object_ref (selection);
  g_signal_connect_object (document, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  on_loaded (self);
  return self;
}

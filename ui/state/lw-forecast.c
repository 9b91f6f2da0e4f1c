#include "ui/state/lw-forecast.h"

#include "ui/state/lw-worker.h"

struct _LwForecast
{
  LwPlayback *playback;
  void (*ready) (gpointer);
  gpointer user_data;
  LwWorker *worker;
  GArray *dabs;
  int turn;
  GHashTable *trails; /* actor → GArray */
};

typedef struct
{
  LwModel *model;
  GArray *inputs;
  GArray *dabs;
  int turn;
  guint n_played;
  GHashTable *trails;
} Job;

static GHashTable *
trails_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
}

static void
add_step (GHashTable *trails, int actor, LwCell from, LwFootstep step)
{
  GArray *trail = g_hash_table_lookup (trails, GINT_TO_POINTER (actor));

  if (trail == NULL)
    {
      trail = g_array_new (FALSE, FALSE, sizeof (LwFootstep));
      g_array_append_vals (trail, &(LwFootstep){ from }, 1);
      g_hash_table_insert (trails, GINT_TO_POINTER (actor), trail);
    }
  g_array_append_val (trail, step);
}

static void
read_trails (GHashTable *trails, const LwTrace *trace, int now, guint n_played)
{
  int first = MAX (now - 1, lw_trace_header_at (trace, now)->first_turn);
  int last = MIN (now + LW_FORECAST_TURNS, lw_trace_floor_end (trace, now));
  g_autofree LwCell *cells = g_new0 (LwCell, lw_trace_header_at (trace, now)->cast.len);

  for (int number = first; number <= last; number++)
    {
      g_autoptr (LwTurn) turn = lw_trace_unpack (trace, number);

      if (turn == NULL)
        return;
      for (guint i = 0; number > first && i < turn->records.len; i++)
        {
          const LwRecord *record = &turn->records.items[i];
          gboolean stepped = record->deed.outcome == LW_OUTCOME_MOVED;
          LwCell to = stepped ? record->deed.action.at : record->at;

          if (!stepped && record->event.type != LW_EVENT_DISPLACED)
            continue;
          if (number > now || i >= n_played)
            add_step (trails, record->actor, cells[record->actor],
                      (LwFootstep){ to, number - now });
          cells[record->actor] = to;
        }
      for (guint i = 0; i < turn->actors.len; i++)
        cells[i] = turn->actors.items[i].at;
    }
}

static LwModel *
paint_copy (LwModel *model, const GArray *dabs)
{
  LwModel *copy = lw_model_new_borrowing (model);
  LwLevel *level = &copy->level;
  gsize n_cells = (gsize) model->level.width * model->level.height;

  *level = model->level;
  copy->next_file = model->next_file;
  level->cells = lw_arena_copy (copy->arena, level->cells, n_cells, sizeof *level->cells);
  level->dark = lw_arena_copy (copy->arena, level->dark, n_cells, sizeof *level->dark);
  for (guint i = 0; i < dabs->len; i++)
    {
      const LwDab *dab = &g_array_index (dabs, LwDab, i);
      int index = dab->at.y * level->width + dab->at.x;

      if (!lw_cell_within (dab->at, level->width, level->height))
        continue;
      if (dab->terrain >= 0)
        level->cells[index] = dab->terrain;
      if (dab->dark >= 0)
        level->dark[index] = dab->dark;
    }
  return copy;
}

static gpointer
prepare (gpointer owner)
{
  LwForecast *self = owner;
  const LwRehearsal *live = lw_playback_get_rehearsal (self->playback);
  const LwFrame *frame = lw_playback_get_frame (self->playback);
  Job *job = g_new0 (Job, 1);

  job->trails = trails_new ();
  if (live != NULL)
    *job = (Job){ lw_model_ref (live->model),
                  g_array_copy (live->inputs),
                  g_array_copy (self->dabs),
                  frame->turn->number,
                  frame->n_played < frame->turn->records.len ? frame->n_played : G_MAXUINT,
                  job->trails };
  return job;
}

static void
run (gpointer data, GCancellable *outdated)
{
  Job *job = data;
  g_autoptr (LwModel) model = NULL;
  g_autoptr (LwRehearsal) rehearsal = NULL;
  LwTrace *trace;

  if (job->model == NULL)
    return;
  model = paint_copy (job->model, job->dabs);
  rehearsal = lw_rehearsal_new (model,
                                (LwInputs){ (gpointer) job->inputs->data, job->inputs->len });
  trace = lw_run_get_trace (rehearsal->run);
  for (int turn = 1; turn <= job->turn + LW_FORECAST_TURNS; turn++)
    {
      if (g_cancellable_is_cancelled (outdated))
        return;
      lw_rehearsal_play_to (rehearsal, turn);
      lw_trace_forget_before (trace, MIN (job->turn - 1, lw_trace_get_last_turn (trace)));
    }
  if (lw_trace_get_last_turn (trace) >= job->turn)
    read_trails (job->trails, trace, job->turn, job->n_played);
}

static void
finish (gpointer owner, gpointer data)
{
  LwForecast *self = owner;

  g_hash_table_unref (self->trails);
  self->trails = g_hash_table_ref (((Job *) data)->trails);
  self->ready (self->user_data);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->model, lw_model_unref);
  g_clear_pointer (&job->inputs, g_array_unref);
  g_clear_pointer (&job->dabs, g_array_unref);
  g_hash_table_unref (job->trails);
  g_free (job);
}

LwForecast *
lw_forecast_new (LwPlayback *playback, void (*ready) (gpointer), gpointer user_data)
{
  static const LwJobType type = { 0, prepare, run, finish, free_job };
  LwForecast *self = g_new0 (LwForecast, 1);

  *self = (LwForecast){ playback,
                        ready,
                        user_data,
                        lw_worker_new (&type, self),
                        g_array_new (FALSE, FALSE, sizeof (LwDab)),
                        .trails = trails_new () };
  return self;
}

void
lw_forecast_free (LwForecast *self)
{
  lw_worker_free (self->worker);
  g_array_unref (self->dabs);
  g_hash_table_unref (self->trails);
  g_free (self);
}

static gboolean
is_recorded (LwForecast *self, const LwFrame *frame)
{
  return lw_playback_get_stored_title (self->playback) != NULL
         || (self->dabs->len == 0
             && (lw_trace_get_last_turn (frame->trace) >= frame->turn->number + LW_FORECAST_TURNS
                 || lw_rehearsal_has_ended (lw_playback_get_rehearsal (self->playback))));
}

void
lw_forecast_update (LwForecast *self, const GArray *dabs)
{
  const LwFrame *frame = lw_playback_get_frame (self->playback);
  gboolean recorded;

  g_array_set_size (self->dabs, 0);
  if (dabs != NULL)
    g_array_append_vals (self->dabs, dabs->data, dabs->len);
  recorded = is_recorded (self, frame);
  if (recorded || self->turn != frame->turn->number)
    g_hash_table_remove_all (self->trails);
  self->turn = frame->turn->number;

  lw_worker_cancel (self->worker);
  if (recorded)
    read_trails (self->trails, frame->trace, self->turn, frame->n_played);
  else if (!lw_playback_is_redoing (self->playback))
    lw_worker_request (self->worker);
}

gboolean
lw_forecast_is_pending (const LwForecast *self)
{
  return lw_worker_is_pending (self->worker);
}

const GArray *
lw_forecast_get_trail (const LwForecast *self, int actor)
{
  return g_hash_table_lookup (self->trails, GINT_TO_POINTER (actor));
}

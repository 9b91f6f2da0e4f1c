#include "ui/state/lw-playback-private.h"

#include "core/sim/lw-stairs.h"
#include "core/study/lw-survey.h"

#define TURNS_AHEAD 12
#define AHEAD_SLICE_USEC 4000

/* A redo is played at once for this long, or for this many actors' turns if that is longer, so that
 * a small level does not flicker on a busy machine. */
#define REDO_AT_ONCE_USEC 16000
#define REDO_AT_ONCE_GOES 500

G_DEFINE_FINAL_TYPE (LwPlayback, lw_playback, G_TYPE_OBJECT)

enum
{
  PROP_RUNNING = 1,
  PROP_PLAYTESTING,
  PROP_STORED_TITLE,
  N_PROPS
};

enum
{
  TRACE_REPLACED,
  TRACE_GREW,
  FLOOR_CHANGED,
  MOVED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
lw_playback_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LwPlayback *self = LW_PLAYBACK (object);

  if (id == PROP_STORED_TITLE)
    g_value_set_string (value, self->stored_title);
  else
    g_value_set_boolean (value, id == PROP_RUNNING ? self->running_source != 0 : self->playtesting);
}

static void
lw_playback_finalize (GObject *object)
{
  LwPlayback *self = LW_PLAYBACK (object);

  g_clear_handle_id (&self->ahead_source, g_source_remove);
  g_clear_handle_id (&self->running_source, g_source_remove);
  g_clear_pointer (&self->live_frame, lw_frame_free);
  g_clear_pointer (&self->stored_frame, lw_frame_free);
  g_clear_pointer (&self->live, lw_rehearsal_free);
  g_clear_pointer (&self->unforked, g_array_unref);
  g_ptr_array_unref (self->stored_models);
  g_free (self->stored_title);
  G_OBJECT_CLASS (lw_playback_parent_class)->finalize (object);
}

static void
lw_playback_class_init (LwPlaybackClass *klass)
{
  static const char *const signal_names[] = { "trace-replaced", "trace-grew", "floor-changed",
                                              "moved" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = lw_playback_get_property;
  object_class->finalize = lw_playback_finalize;

  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_PLAYTESTING] = g_param_spec_boolean ("playtesting", NULL, NULL, FALSE,
                                                       G_PARAM_READABLE);
  properties[PROP_STORED_TITLE] = g_param_spec_string ("stored-title", NULL, NULL, NULL,
                                                       G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (signal_names[i], LW_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
lw_playback_init (LwPlayback *self)
{
  self->speed = 1;
  self->stored_models = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_model_unref);
}

LwPlayback *
lw_playback_new (void)
{
  return g_object_new (LW_TYPE_PLAYBACK, NULL);
}

guint
lw_playback_get_floor (LwPlayback *self)
{
  const LwFrame *frame = frame_in_view (self);

  return frame != NULL ? lw_trace_floor_at (frame->trace, frame->turn->number) : 0;
}

void
lw_playback_announce_move (LwPlayback *self)
{
  if (self->floor != lw_playback_get_floor (self))
    {
      self->floor = lw_playback_get_floor (self);
      g_signal_emit (self, signals[FLOOR_CHANGED], 0);
    }
  g_signal_emit (self, signals[MOVED], 0);
}

static void
announce_trace (LwPlayback *self)
{
  g_signal_emit (self, signals[TRACE_REPLACED], 0);
  lw_playback_announce_move (self);
}

/* The live run */

static gboolean
is_short_of (LwPlayback *self, int turn)
{
  return self->live != NULL && lw_run_get_turn (self->live->run) < turn
         && !lw_rehearsal_has_ended (self->live);
}

/* An arrival takes a turn but no input, so the inputs may outlast the horizon. */
static gboolean
has_more_ahead (LwPlayback *self)
{
  return is_short_of (self, self->horizon)
         || (is_short_of (self, G_MAXINT) && lw_rehearsal_has_inputs_left (self->live));
}

gboolean
lw_playback_is_redoing (LwPlayback *self)
{
  return self->redo_turn > 0;
}

int
lw_playback_get_redo_turn (LwPlayback *self)
{
  return self->redo_turn;
}

static void
finish_redo (LwPlayback *self)
{
  if (!lw_playback_is_redoing (self) || is_short_of (self, self->redo_turn))
    return;
  lw_frame_seek (self->live_frame, self->redo_turn, self->redo_played);
  self->redo_turn = 0;
  if (self->stored_frame == NULL)
    lw_playback_announce_move (self);
}

static gboolean
play_ahead (gpointer user_data)
{
  LwPlayback *self = user_data;
  gint64 deadline = g_get_monotonic_time () + AHEAD_SLICE_USEC;

  finish_redo (self);
  if (!has_more_ahead (self))
    {
      self->ahead_source = 0;
      return G_SOURCE_REMOVE;
    }
  do
    lw_rehearsal_play_to (self->live, lw_run_get_turn (self->live->run) + 1);
  while (has_more_ahead (self) && g_get_monotonic_time () < deadline);
  self->horizon = MAX (self->horizon, lw_run_get_turn (self->live->run));
  if (self->stored_frame == NULL)
    g_signal_emit (self, signals[TRACE_GREW], 0);
  return G_SOURCE_CONTINUE;
}

static void
set_horizon (LwPlayback *self, int turn)
{
  self->horizon = turn;
  if (self->ahead_source == 0 && has_more_ahead (self))
    self->ahead_source = g_idle_add (play_ahead, self);
}

void
lw_playback_reach (LwPlayback *self, int turn)
{
  if (self->stored_frame != NULL || !is_short_of (self, turn))
    return;
  lw_rehearsal_play_to (self->live, turn);
  self->improvising = FALSE;
  if (turn > self->horizon)
    set_horizon (self, lw_playback_has_own_inputs (self) ? turn : turn + TURNS_AHEAD - 1);
  g_signal_emit (self, signals[TRACE_GREW], 0);
}

static void
begin_redo (LwPlayback *self, int turn, int n_played)
{
  gint64 deadline = g_get_monotonic_time () + REDO_AT_ONCE_USEC;
  LwRehearsal *live = self->live;

  lw_rehearsal_play_to (live,
                        self->playtesting
                            ? turn
                            : MIN (turn, REDO_AT_ONCE_GOES / (int) live->model->level.actors.len));
  while (is_short_of (self, turn) && g_get_monotonic_time () < deadline)
    lw_rehearsal_play_to (live, lw_run_get_turn (live->run) + 1);
  self->redo_turn = is_short_of (self, turn) ? turn : 0;
  self->redo_played = n_played;
}

/* A playtest's run ends with its moves; any other shows some of what is to come. */
static int
choose_horizon (LwPlayback *self, int turn)
{
  if (self->unforked != NULL)
    return turn + TURNS_AHEAD;
  return MAX (turn, self->own_inputs ? 0 : MAX ((int) self->live->inputs->len, TURNS_AHEAD));
}

void
lw_playback_replace_live (LwPlayback *self, LwRehearsal *live, int turn, int n_played)
{
  /* The old ones last until everyone has heard of the new. */
  g_autoptr (LwRehearsal) old = g_steal_pointer (&self->live);
  g_autoptr (LwFrame) old_frame = g_steal_pointer (&self->live_frame);

  self->live = live;
  self->improvising = FALSE;
  self->redo_turn = 0;
  if (live != NULL)
    {
      begin_redo (self, turn, n_played);
      self->live_frame = lw_frame_new (lw_run_get_trace (live->run));
      lw_frame_seek (self->live_frame, turn, n_played);
      set_horizon (self, choose_horizon (self, turn));
    }
  if (self->stored_frame == NULL)
    announce_trace (self);
}

void
lw_playback_set_model (LwPlayback *self, LwModel *model, gboolean keep_place)
{
  gboolean playable = model != NULL && lw_model_has_map (model);
  const LwFrame *frame = self->live_frame;
  LwInputs inputs;

  if (!keep_place || !playable || frame == NULL)
    {
      lw_playback_set_running (self, FALSE);
      lw_playback_stop_playtest (self);
      g_clear_pointer (&self->unforked, g_array_unref);
      self->own_inputs = FALSE;
      self->by_decision = FALSE;
      lw_playback_replace_live (
          self, playable ? lw_rehearsal_new (model, model->level.script) : NULL, 0, LW_WHOLE_TURN);
      return;
    }
  inputs = self->own_inputs ? lw_rehearsal_get_inputs (self->live) : model->level.script;
  if (lw_playback_is_redoing (self))
    lw_playback_replace_live (self, lw_rehearsal_new (model, inputs), self->redo_turn,
                              self->redo_played);
  else
    lw_playback_replace_live (self, lw_rehearsal_new (model, inputs), frame->turn->number,
                              self->by_decision ? (int) frame->n_played : LW_WHOLE_TURN);
}

LwModel *
lw_playback_get_model (LwPlayback *self)
{
  return self->live != NULL ? self->live->model : NULL;
}

LwInputs
lw_playback_get_inputs (LwPlayback *self)
{
  return self->live != NULL ? lw_rehearsal_get_inputs (self->live) : (LwInputs){ 0 };
}

const LwRehearsal *
lw_playback_get_rehearsal (LwPlayback *self)
{
  return self->live;
}

/* A library keeps only the files, so the floors below are loaded or generated again. */
static LwModel *
find_stored_model (LwPlayback *self, guint floor)
{
  const LwTrace *trace = self->stored_frame->trace;
  GPtrArray *models = self->stored_models;

  while (models->len > 0 && models->len <= floor)
    {
      const LwTraceHeader *above = lw_trace_get_floor (trace, models->len - 1);
      g_autoptr (LwModel)
          below = lw_stairs_follow (models->pdata[models->len - 1], above->depth, above->seed);

      if (below == NULL || !lw_survey_model_fits (below, lw_trace_get_floor (trace, models->len)))
        break;
      g_ptr_array_add (models, g_steal_pointer (&below));
    }
  return floor < models->len ? models->pdata[floor] : NULL;
}

LwModel *
lw_playback_get_stored_model (LwPlayback *self)
{
  return self->stored_frame != NULL ? find_stored_model (self, 0) : NULL;
}

LwModel *
lw_playback_get_shown_model (LwPlayback *self)
{
  if (self->stored_frame != NULL)
    return find_stored_model (self, lw_playback_get_floor (self));
  return self->live != NULL ? lw_run_get_model (self->live->run, lw_playback_get_floor (self))
                            : NULL;
}

void
lw_playback_show_stored (LwPlayback *self, LwTrace *trace, LwModel *model, const char *title)
{
  g_autoptr (LwFrame) old_frame = self->stored_frame;
  g_autofree char *old_title = self->stored_title;

  if (trace == NULL && old_frame == NULL)
    return;
  g_ptr_array_set_size (self->stored_models, 0);
  if (model != NULL)
    g_ptr_array_add (self->stored_models, lw_model_ref (model));
  self->stored_frame = trace != NULL ? lw_frame_new (trace) : NULL;
  self->stored_title = self->stored_frame != NULL ? g_strdup (title) : NULL;
  self->by_decision = FALSE;
  announce_trace (self);
  lw_playback_set_running (self, FALSE);
  lw_playback_stop_playtest (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STORED_TITLE]);
}

void
lw_playback_renew_stored (LwPlayback *self, LwTrace *trace)
{
  g_autoptr (LwFrame) frame = lw_frame_new (trace);
  g_autoptr (LwFrame) old = NULL;
  int turn = self->stored_frame->turn->number;

  if (turn == lw_trace_get_last_turn (self->stored_frame->trace) && !self->by_decision)
    turn = lw_trace_get_last_turn (trace);
  if (frame == NULL
      || !lw_frame_seek (frame, turn,
                         self->by_decision ? (int) self->stored_frame->n_played : LW_WHOLE_TURN))
    return;
  old = self->stored_frame;
  self->stored_frame = g_steal_pointer (&frame);
  announce_trace (self);
}

gboolean
lw_playback_shows_foreign (LwPlayback *self)
{
  return self->stored_frame != NULL && self->stored_frame->header->is_foreign;
}

const char *
lw_playback_get_stored_title (LwPlayback *self)
{
  return self->stored_title;
}

#include "ui/state/lw-playback.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define TURNS_AHEAD 12
#define AHEAD_SLICE_USEC 4000
#define RUNNING_TURN_MSEC 280

struct _LwPlayback
{
  GObject parent_instance;
  LwRehearsal *live;
  LwFrame *live_frame;
  int horizon; /* the turn up to which the live run is played when idle */
  gboolean own_inputs;
  gboolean improvising; /* the live run is a fork, and only a playtest has played it since */
  LwFrame *stored_frame;
  LwModel *stored_model;
  char *stored_title;
  gboolean by_decision; /* the frame was sought to a record, not to a turn's end */
  gboolean playtesting;
  guint ahead_source;
  guint running_source;
};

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
  g_clear_pointer (&self->stored_model, lw_model_unref);
  g_free (self->stored_title);
  G_OBJECT_CLASS (lw_playback_parent_class)->finalize (object);
}

static void
lw_playback_class_init (LwPlaybackClass *klass)
{
  static const char *const signal_names[] = { "trace-replaced", "trace-grew", "moved" };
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
}

LwPlayback *
lw_playback_new (void)
{
  return g_object_new (LW_TYPE_PLAYBACK, NULL);
}

static LwFrame *
frame_in_view (LwPlayback *self)
{
  return self->stored_frame != NULL ? self->stored_frame : self->live_frame;
}

static void
announce_trace (LwPlayback *self)
{
  g_signal_emit (self, signals[TRACE_REPLACED], 0);
  g_signal_emit (self, signals[MOVED], 0);
}

/* The live run */

static gboolean
is_short_of (LwPlayback *self, int turn)
{
  return self->live != NULL && lw_run_get_turn (self->live->run) < turn
         && !lw_rehearsal_has_ended (self->live);
}

static gboolean
play_ahead (gpointer user_data)
{
  LwPlayback *self = user_data;
  gint64 deadline = g_get_monotonic_time () + AHEAD_SLICE_USEC;

  if (!is_short_of (self, self->horizon))
    {
      self->ahead_source = 0;
      return G_SOURCE_REMOVE;
    }
  do
    lw_rehearsal_play_to (self->live, lw_run_get_turn (self->live->run) + 1);
  while (is_short_of (self, self->horizon) && g_get_monotonic_time () < deadline);
  if (self->stored_frame == NULL)
    g_signal_emit (self, signals[TRACE_GREW], 0);
  return G_SOURCE_CONTINUE;
}

static void
set_horizon (LwPlayback *self, int turn)
{
  self->horizon = turn;
  if (self->ahead_source == 0 && is_short_of (self, turn))
    self->ahead_source = g_idle_add (play_ahead, self);
}

/* Takes @live, which may be NULL, and stands at the given moment of it. */
static void
replace_live (LwPlayback *self, LwRehearsal *live, int turn, int n_played)
{
  /* The old ones last until everyone has heard of the new. */
  g_autoptr (LwRehearsal) old = g_steal_pointer (&self->live);
  g_autoptr (LwFrame) old_frame = g_steal_pointer (&self->live_frame);

  self->live = live;
  self->improvising = FALSE;
  if (live != NULL)
    {
      int length = (int) live->inputs->len;

      lw_rehearsal_play_to (live, turn);
      self->live_frame = lw_frame_new (lw_run_get_trace (live->run));
      lw_frame_seek (self->live_frame, turn, n_played);
      set_horizon (self, MAX (turn, self->own_inputs ? length : MAX (length, TURNS_AHEAD)));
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
      self->own_inputs = FALSE;
      self->by_decision = FALSE;
      replace_live (self, playable ? lw_rehearsal_new (model, model->level.script) : NULL, 0,
                    LW_WHOLE_TURN);
      return;
    }
  inputs = self->own_inputs ? lw_rehearsal_get_inputs (self->live) : model->level.script;
  replace_live (self, lw_rehearsal_new (model, inputs), frame->turn->number,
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

LwModel *
lw_playback_get_shown_model (LwPlayback *self)
{
  return self->stored_frame != NULL ? self->stored_model : lw_playback_get_model (self);
}

void
lw_playback_show_stored (LwPlayback *self, LwTrace *trace, LwModel *model, const char *title)
{
  g_autoptr (LwFrame) old_frame = self->stored_frame;
  g_autofree char *old_title = self->stored_title;

  if (trace == NULL && old_frame == NULL)
    return;
  g_clear_pointer (&self->stored_model, lw_model_unref);
  self->stored_model = model != NULL ? lw_model_ref (model) : NULL;
  self->stored_frame = trace != NULL ? lw_frame_new (trace) : NULL;
  self->stored_title = self->stored_frame != NULL ? g_strdup (title) : NULL;
  self->by_decision = FALSE;
  announce_trace (self);
  lw_playback_set_running (self, FALSE);
  lw_playback_stop_playtest (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STORED_TITLE]);
}

const char *
lw_playback_get_stored_title (LwPlayback *self)
{
  return self->stored_title;
}

/* Moving */

const LwFrame *
lw_playback_get_frame (LwPlayback *self)
{
  return frame_in_view (self);
}

/* Moves the frame without telling anyone. FALSE if it did not come to @turn. */
static gboolean
go_to (LwPlayback *self, int turn, int n_played)
{
  LwFrame *frame = frame_in_view (self);

  if (frame == self->live_frame && is_short_of (self, turn))
    {
      lw_rehearsal_play_to (self->live, turn);
      self->improvising = FALSE;
      if (turn > self->horizon)
        set_horizon (self, self->own_inputs ? turn : turn + TURNS_AHEAD - 1);
      g_signal_emit (self, signals[TRACE_GREW], 0);
    }
  return lw_frame_seek (frame, turn, n_played) && frame->turn->number == turn;
}

void
lw_playback_seek (LwPlayback *self, int turn, int n_played)
{
  if (frame_in_view (self) == NULL)
    return;
  go_to (self, turn, n_played);
  self->by_decision = n_played != LW_WHOLE_TURN;
  g_signal_emit (self, signals[MOVED], 0);
}

static gboolean
is_mid_turn (const LwFrame *frame)
{
  return frame->n_played < frame->turn->records.len;
}

void
lw_playback_next_turn (LwPlayback *self)
{
  const LwFrame *frame = frame_in_view (self);

  if (frame != NULL)
    lw_playback_seek (self, frame->turn->number + !is_mid_turn (frame), LW_WHOLE_TURN);
}

void
lw_playback_previous_turn (LwPlayback *self)
{
  if (lw_playback_can_go_back (self))
    lw_playback_seek (self, frame_in_view (self)->turn->number - 1, LW_WHOLE_TURN);
}

/* The nearest deed from record @from on, going by @step, or -1. */
static int
find_deed (const LwTurn *turn, int from, int step)
{
  for (int i = from; i >= 0 && i < (int) turn->records.len; i += step)
    if (turn->records.items[i].kind == LW_RECORD_INPUT
        || turn->records.items[i].kind == LW_RECORD_DECISION)
      return i;
  return -1;
}

/* The last deed of a turn also brings what ends the turn, such as the blows that land. */
static void
seek_past_deed (LwPlayback *self, int deed)
{
  const LwTurn *turn = frame_in_view (self)->turn;
  int end = deed + 1;

  if (deed < 0 || find_deed (turn, end, 1) < 0)
    end = (int) turn->records.len;
  while (end < (int) turn->records.len && turn->records.items[end].kind == LW_RECORD_EVENT)
    end++;
  lw_playback_seek (self, turn->number, end);
}

void
lw_playback_next_decision (LwPlayback *self)
{
  const LwFrame *frame = frame_in_view (self);

  if (frame != NULL
      && (is_mid_turn (frame)
          || (lw_playback_can_go_forward (self) && go_to (self, frame->turn->number + 1, 0))))
    seek_past_deed (self, find_deed (frame->turn, (int) frame->n_played, 1));
}

void
lw_playback_previous_decision (LwPlayback *self)
{
  const LwFrame *frame = frame_in_view (self);
  int deed;

  if (!lw_playback_can_go_back (self))
    return;
  deed = find_deed (frame->turn, find_deed (frame->turn, (int) frame->n_played - 1, -1) - 1, -1);
  if (deed >= 0 || go_to (self, frame->turn->number - 1, LW_WHOLE_TURN))
    seek_past_deed (self, deed);
}

int
lw_playback_get_current_record (LwPlayback *self)
{
  const LwFrame *frame = frame_in_view (self);

  if (frame == NULL || !(self->by_decision || is_mid_turn (frame)))
    return -1;
  return find_deed (frame->turn, (int) frame->n_played - 1, -1);
}

gboolean
lw_playback_can_go_forward (LwPlayback *self)
{
  const LwFrame *frame = frame_in_view (self);

  if (frame == NULL)
    return FALSE;
  return is_mid_turn (frame) || frame->turn->number < lw_trace_get_last_turn (frame->trace)
         || (frame == self->live_frame && !lw_rehearsal_has_ended (self->live));
}

gboolean
lw_playback_can_go_back (LwPlayback *self)
{
  return frame_in_view (self) != NULL && frame_in_view (self)->turn->number > 0;
}

static gboolean
on_running_tick (gpointer user_data)
{
  LwPlayback *self = user_data;
  const LwFrame *frame = frame_in_view (self);
  int before = frame->turn->number - is_mid_turn (frame);

  lw_playback_next_turn (self);
  if (frame->turn->number == before || !lw_playback_can_go_forward (self)
      || (frame == self->live_frame && frame->turn->number >= self->horizon))
    lw_playback_set_running (self, FALSE);
  return G_SOURCE_CONTINUE;
}

gboolean
lw_playback_get_running (LwPlayback *self)
{
  return self->running_source != 0;
}

void
lw_playback_set_running (LwPlayback *self, gboolean running)
{
  running = running && !self->playtesting && lw_playback_can_go_forward (self);
  if (running == lw_playback_get_running (self))
    return;
  if (running)
    self->running_source = g_timeout_add (RUNNING_TURN_MSEC, on_running_tick, self);
  else
    g_clear_handle_id (&self->running_source, g_source_remove);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
}

/* Playtesting */

static void
set_playtesting (LwPlayback *self, gboolean playtesting)
{
  if (self->playtesting == playtesting)
    return;
  self->playtesting = playtesting;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYTESTING]);
}

static gboolean
stands_at_ending (LwPlayback *self)
{
  return lw_rehearsal_has_ended (self->live)
         && self->live_frame->turn->number == lw_run_get_turn (self->live->run);
}

gboolean
lw_playback_start_playtest (LwPlayback *self, GError **error)
{
  if (self->live == NULL || !lw_cell_is_set (self->live_frame->actors[LW_PLAYER].at))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _ ("Place the player on a level before playtesting"));
      return FALSE;
    }
  lw_playback_show_stored (self, NULL, NULL, NULL);
  lw_playback_set_running (self, FALSE);
  lw_playback_seek (self, stands_at_ending (self) ? 0 : self->live_frame->turn->number,
                    LW_WHOLE_TURN);
  set_playtesting (self, TRUE);
  return TRUE;
}

void
lw_playback_stop_playtest (LwPlayback *self)
{
  set_playtesting (self, FALSE);
}

gboolean
lw_playback_get_playtesting (LwPlayback *self)
{
  return self->playtesting;
}

/* Later inputs give way only to a move that is possible, so a look around loses nothing. */
static gboolean
play_on_fork (LwPlayback *self, int turn, const LwInput *input, LwReason *refusal)
{
  g_autoptr (LwRehearsal) fork = lw_rehearsal_fork (self->live, turn);

  if (!lw_rehearsal_improvise (fork, input, refusal))
    return FALSE;
  self->own_inputs = TRUE;
  self->by_decision = FALSE;
  replace_live (self, g_steal_pointer (&fork), turn + 1, LW_WHOLE_TURN);
  self->horizon = turn + 1;
  self->improvising = TRUE;
  return TRUE;
}

gboolean
lw_playback_play (LwPlayback *self, const LwInput *input, LwReason *refusal)
{
  int turn;

  g_return_val_if_fail (self->playtesting, FALSE);

  *refusal = (LwReason){ .code = LW_REASON_NONE };
  turn = self->live_frame->turn->number;
  if (stands_at_ending (self))
    return FALSE;
  if (!self->improvising || turn != lw_run_get_turn (self->live->run))
    return play_on_fork (self, turn, input, refusal);
  if (!lw_rehearsal_improvise (self->live, input, refusal))
    return FALSE;
  self->horizon = turn + 1;
  g_signal_emit (self, signals[TRACE_GREW], 0);
  lw_playback_seek (self, turn + 1, LW_WHOLE_TURN);
  return TRUE;
}

gboolean
lw_playback_has_own_inputs (LwPlayback *self)
{
  return self->own_inputs;
}

void
lw_playback_discard_inputs (LwPlayback *self)
{
  if (self->own_inputs)
    lw_playback_set_model (self, self->live->model, FALSE);
}

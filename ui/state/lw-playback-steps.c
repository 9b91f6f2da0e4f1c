/* Moving through the run in view. */
#include "ui/state/lw-playback-private.h"

#define RUNNING_TURN_MSEC 280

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

  if (frame == self->live_frame)
    self->redo_turn = 0;
  lw_playback_reach (self, turn);
  return lw_frame_seek (frame, turn, n_played) && frame->turn->number == turn;
}

void
lw_playback_seek (LwPlayback *self, int turn, int n_played)
{
  if (frame_in_view (self) == NULL)
    return;
  go_to (self, turn, n_played);
  self->by_decision = n_played != LW_WHOLE_TURN;
  lw_playback_announce_move (self);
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
void
lw_playback_seek_past_deed (LwPlayback *self, int deed)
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
    lw_playback_seek_past_deed (self, find_deed (frame->turn, (int) frame->n_played, 1));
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
    lw_playback_seek_past_deed (self, deed);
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

  if (self->brake != NULL && self->brake (self->brake_data))
    return G_SOURCE_CONTINUE;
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
    self->running_source = g_timeout_add ((guint) (RUNNING_TURN_MSEC / self->speed),
                                          on_running_tick, self);
  else
    g_clear_handle_id (&self->running_source, g_source_remove);
  g_object_notify (G_OBJECT (self), "running");
}

void
lw_playback_set_speed (LwPlayback *self, double speed)
{
  gboolean running = lw_playback_get_running (self);

  self->speed = speed;
  lw_playback_set_running (self, FALSE);
  lw_playback_set_running (self, running);
}

/* The live run in the hands of a player. */
#include "ui/state/lw-playback-private.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static void
set_playtesting (LwPlayback *self, gboolean playtesting)
{
  if (self->playtesting == playtesting)
    return;
  self->playtesting = playtesting;
  g_object_notify (G_OBJECT (self), "playtesting");
}

gboolean
lw_playback_stands_at_ending (LwPlayback *self)
{
  return lw_rehearsal_has_ended (self->live)
         && self->live_frame->turn->number == lw_run_get_turn (self->live->run);
}

LwEnding
lw_playback_get_ending (LwPlayback *self)
{
  return lw_playback_is_player_in_view (self) && lw_playback_stands_at_ending (self)
             ? lw_run_get_ending (self->live->run)
             : LW_ENDING_NONE;
}

gboolean
lw_playback_stands_on_stairs (LwPlayback *self)
{
  const LwFrame *frame = self->live_frame;
  for (guint i = 0; i < frame->turn->records.len; i++)
    if (frame->turn->records.items[i].kind == LW_RECORD_EVENT
        && frame->turn->records.items[i].event.type == LW_EVENT_STAIRS)
      return TRUE;
  return FALSE;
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
  self->playtest_start = lw_playback_stands_at_ending (self)
                             ? 0
                             : self->live_frame->turn->number + lw_playback_stands_on_stairs (self);
  lw_playback_seek (self, self->playtest_start, LW_WHOLE_TURN);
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

gboolean
lw_playback_is_player_in_view (LwPlayback *self)
{
  return self->playtesting && self->stored_frame == NULL;
}

/* Takes @fork. */
static void
adopt (LwPlayback *self, LwRehearsal *fork)
{
  g_clear_pointer (&self->unforked, g_array_unref);
  self->own_inputs = TRUE;
  self->by_decision = FALSE;
  lw_playback_replace_live (self, fork, lw_run_get_turn (fork->run), LW_WHOLE_TURN);
  self->improvising = TRUE;
}

/* Later inputs give way only to a move that is possible, so a look around loses nothing. */
static gboolean
play_on_fork (LwPlayback *self, int turn, const LwInput *input, LwReason *refusal)
{
  g_autoptr (LwRehearsal) fork = lw_rehearsal_fork (self->live, turn);

  if (!lw_rehearsal_improvise (fork, input, refusal))
    return FALSE;
  adopt (self, g_steal_pointer (&fork));
  return TRUE;
}

gboolean
lw_playback_play (LwPlayback *self, const LwInput *input, LwReason *refusal)
{
  int turn;

  g_return_val_if_fail (self->playtesting, FALSE);

  *refusal = (LwReason){ .code = LW_REASON_NONE };
  turn = self->live_frame->turn->number;
  if (lw_playback_stands_at_ending (self))
    return FALSE;
  if (!self->improvising || turn != lw_run_get_turn (self->live->run))
    return play_on_fork (self, turn, input, refusal);
  if (!lw_rehearsal_improvise (self->live, input, refusal))
    return FALSE;
  self->horizon = lw_run_get_turn (self->live->run);
  g_signal_emit_by_name (self, "trace-grew");
  lw_playback_seek (self, self->horizon, LW_WHOLE_TURN);
  return TRUE;
}

void
lw_playback_take_back (LwPlayback *self)
{
  const LwFrame *frame = self->live_frame;
  int turn;

  if (!self->playtesting || frame->turn->number == 0)
    return;
  /* An arrival goes with the step onto the stairs. */
  turn = frame->turn->number - (frame->turn->number == frame->header->first_turn ? 2 : 1);
  self->playtest_start = MIN (self->playtest_start, turn);
  adopt (self, lw_rehearsal_fork (self->live, turn));
}

void
lw_playback_retry (LwPlayback *self)
{
  if (self->playtesting)
    adopt (self, lw_rehearsal_fork (self->live, self->playtest_start));
}

gboolean
lw_playback_has_own_inputs (LwPlayback *self)
{
  return self->own_inputs && self->unforked == NULL;
}

void
lw_playback_discard_inputs (LwPlayback *self)
{
  if (self->own_inputs)
    lw_playback_set_model (self, self->live->model, FALSE);
}

void
lw_playback_follow_script (LwPlayback *self)
{
  g_clear_pointer (&self->unforked, g_array_unref);
  self->own_inputs = FALSE;
  lw_playback_set_model (self, self->live->model, TRUE);
}

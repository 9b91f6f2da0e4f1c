/* The live run with cheats put in among its inputs. */
#include "ui/state/lw-playback-private.h"

#include "core/sim/lw-cheat.h"
#include "core/study/lw-words.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static LwReason
judge_move (LwPlayback *self, int actor, LwCell to)
{
  const LwFrame *frame = self->live_frame;
  const LwModel *model = lw_playback_get_shown_model (self);
  g_autoptr (LwLand) land = lw_land_new (model, frame->cells, FALSE);
  int occupant = lw_frame_actor_at (frame, to);

  if (occupant != LW_NOBODY && occupant != actor)
    return (LwReason){ LW_REASON_OCCUPIED, to, occupant };
  return lw_cheat_judge_ground (land,
                                lw_land_get_mobility (land, &model->level.actors.items[actor]), to);
}

/* A run passes over an impossible input in silence, so it is judged here, by the frame. */
static gboolean
check (LwPlayback *self, const LwInput *cheat, GError **error)
{
  const LwFrame *frame = self->live_frame;
  int actor = cheat->target != NULL ? lw_trace_header_find_actor (frame->header, cheat->target)
                                    : LW_PLAYER;
  LwReason refusal = { LW_REASON_NONE };
  g_autofree char *reason = NULL;

  if (lw_playback_stands_at_ending (self) || lw_playback_stands_on_stairs (self))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                           _ ("Nothing follows this turn here. Go back a turn to fork the run."));
      return FALSE;
    }
  if (actor == LW_NOBODY || frame->actors[actor].hp == 0
      || !lw_cell_is_set (frame->actors[actor].at))
    refusal.code = LW_REASON_ABSENT;
  else if (cheat->type == LW_INPUT_MOVE)
    refusal = judge_move (self, actor, cheat->at);
  if (refusal.code == LW_REASON_NONE)
    return TRUE;

  reason = lw_words_reason (frame->header, &refusal);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The run was not forked: %s"), reason);
  return FALSE;
}

gboolean
lw_playback_can_fork (LwPlayback *self)
{
  return self->live != NULL && self->stored_frame == NULL && !self->playtesting
         && !lw_playback_is_redoing (self);
}

gboolean
lw_playback_fork (LwPlayback *self, const LwInput *cheat, GError **error)
{
  int turn;

  if (!lw_playback_can_fork (self))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                           _ ("Only a paused run of the open level can be forked"));
      return FALSE;
    }
  turn = self->live_frame->turn->number;
  lw_playback_set_running (self, FALSE);
  lw_playback_seek (self, turn, LW_WHOLE_TURN);
  if (!check (self, cheat, error))
    return FALSE;

  if (self->unforked == NULL)
    {
      self->unforked = g_array_copy (self->live->inputs);
      self->unforked_was_own = self->own_inputs;
      self->fork_turn = turn;
    }
  self->fork_turn = MIN (self->fork_turn, turn);
  self->own_inputs = TRUE;
  lw_playback_replace_live (self, lw_rehearsal_new_inserting (self->live, turn, cheat), turn + 1,
                            LW_WHOLE_TURN);
  return TRUE;
}

int
lw_playback_get_fork_turn (LwPlayback *self)
{
  return self->unforked != NULL ? self->fork_turn : -1;
}

void
lw_playback_discard_fork (LwPlayback *self)
{
  g_autoptr (GArray) own = g_steal_pointer (&self->unforked);
  LwInputs inputs;

  if (own == NULL)
    return;
  self->own_inputs = self->unforked_was_own;
  self->by_decision = FALSE;
  inputs = self->own_inputs ? (LwInputs){ (gpointer) own->data, own->len }
                            : self->live->model->level.script;
  lw_playback_replace_live (self, lw_rehearsal_new (self->live->model, inputs), self->fork_turn,
                            LW_WHOLE_TURN);
}

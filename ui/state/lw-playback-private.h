/* What the playback shares with its side files. */
#pragma once

#include "ui/state/lw-playback.h"

struct _LwPlayback
{
  GObject parent_instance;
  LwRehearsal *live;
  LwFrame *live_frame;
  int horizon; /* the turn up to which the live run is played when idle */
  gboolean own_inputs;
  GArray *unforked; /* the inputs before the first cheat was put in, or NULL if none was */
  gboolean unforked_was_own;
  int fork_turn;
  int redo_turn, redo_played; /* the moment that a long redo is on its way to; else turn 0 */
  gboolean improvising;       /* the live run is a fork, and only a playtest has played it since */
  LwFrame *stored_frame;
  GPtrArray *stored_models; /* of its floors, as far as they have been asked for and are known */
  char *stored_title;
  gboolean by_decision; /* the frame was sought to a record, not to a turn's end */
  guint floor;          /* as last announced */
  gboolean playtesting;
  int playtest_start; /* the turn that it took over from */
  guint ahead_source;
  guint running_source;
  double speed;
  GSourceFunc brake; /* asked before each turn of running; TRUE if it has stopped the run */
  gpointer brake_data;
};

static inline LwFrame *
frame_in_view (LwPlayback *self)
{
  return self->stored_frame != NULL ? self->stored_frame : self->live_frame;
}

/* Takes @live, which may be NULL, and stands at the given moment of it: at once if that is soon
 * played, and otherwise when the main loop has had the time. */
void lw_playback_replace_live (LwPlayback *self, LwRehearsal *live, int turn, int n_played);

/* Plays the live run up to @turn, if it is in view and has not come so far. */
void lw_playback_reach (LwPlayback *self, int turn);

void lw_playback_announce_move (LwPlayback *self);

/* Of the live run's frame. */
gboolean lw_playback_stands_at_ending (LwPlayback *self);
gboolean lw_playback_stands_on_stairs (LwPlayback *self);

/* The run in view and the moment of it that is shown: a live run of the document's level, a
 * playtest of it, or a trace from the library. */
#pragma once

#include "core/trace/lw-frame.h"
#include "ui/state/lw-rehearsal.h"

#include <glib-object.h>

#define LW_TYPE_PLAYBACK (lw_playback_get_type ())
G_DECLARE_FINAL_TYPE (LwPlayback, lw_playback, LW, PLAYBACK, GObject)

/* Signals:
 *   "trace-replaced" (): another trace, or none, is in view. "moved" follows.
 *   "trace-grew" (): it has more turns.
 *   "floor-changed" (): the frame is on another floor, with its own map and cast. "moved" follows.
 *   "moved" (): the frame changed.
 * Properties, all read-only: "running", "playtesting", "stored-title". */

LwPlayback *lw_playback_new (void);

/* Runs @model, which may be NULL or have no map. With @keep_place, as after an edit, it keeps the
 * inputs of a playtest and returns to the moment in view; otherwise it starts at turn 0. Some
 * turns past the one in view are played when idle, so that the timeline shows what is to come. */
void lw_playback_set_model (LwPlayback *self, LwModel *model, gboolean keep_place);

/* Shows a stored trace in place of the live run, until called with NULL. @model is that of its
 * run, or NULL if unknown. */
void lw_playback_show_stored (LwPlayback *self, LwTrace *trace, LwModel *model, const char *title);

/* Puts a later reading of the stored trace in its place, at the same moment, or at its end if the
 * end was in view. */
void lw_playback_renew_stored (LwPlayback *self, LwTrace *trace);

/* Whether the trace in view was read from a file of JSON Lines, now or before it was stored. */
gboolean lw_playback_shows_foreign (LwPlayback *self);

/* The model of the frame in view, stored or live; NULL if there is none or it is unknown. */
LwModel *lw_playback_get_shown_model (LwPlayback *self);

/* The model of a stored trace's first floor; NULL if it is unknown or the live run is in view. */
LwModel *lw_playback_get_stored_model (LwPlayback *self);

/* How many flights of stairs lie between the run's start and the frame in view. */
guint lw_playback_get_floor (LwPlayback *self);

/* NULL while the live run is in view. */
const char *lw_playback_get_stored_title (LwPlayback *self);

/* NULL when there is nothing to show. What it points to changes with each "moved". */
const LwFrame *lw_playback_get_frame (LwPlayback *self);

/* The model and inputs behind the live run: the level's script, or the last playtest's. */
LwModel *lw_playback_get_model (LwPlayback *self);
LwInputs lw_playback_get_inputs (LwPlayback *self);
const LwRehearsal *lw_playback_get_rehearsal (LwPlayback *self);

/* As lw_frame_seek(). A live run is played further if need be, the player waiting. */
void lw_playback_seek (LwPlayback *self, int turn, int n_played);
void lw_playback_next_turn (LwPlayback *self);
void lw_playback_previous_turn (LwPlayback *self);

/* To just after the next or previous deed and its effects, across turns. Gates are passed over. */
void lw_playback_next_decision (LwPlayback *self);
void lw_playback_previous_decision (LwPlayback *self);

/* The same, for the deed with this index in the turn in view. */
void lw_playback_seek_past_deed (LwPlayback *self, int deed);

/* The index of the last deed played when the frame stands inside a turn, else -1. */
int lw_playback_get_current_record (LwPlayback *self);

gboolean lw_playback_can_go_forward (LwPlayback *self);
gboolean lw_playback_can_go_back (LwPlayback *self);

/* While running, it steps a turn at a time on a timer, and stops at the end. */
gboolean lw_playback_get_running (LwPlayback *self);
void lw_playback_set_running (LwPlayback *self, gboolean running);

/* As a multiple of the usual pace. */
void lw_playback_set_speed (LwPlayback *self, double speed);

/* A playtest takes over from the turn in view: later inputs give way to the player's. Ending it
 * keeps the run on the timeline. FALSE, with a message for people, if there is nobody to play. */
gboolean lw_playback_start_playtest (LwPlayback *self, GError **error);
void lw_playback_stop_playtest (LwPlayback *self);
gboolean lw_playback_get_playtesting (LwPlayback *self);

/* The same, but FALSE already while a stored trace that ends the playtest is being announced. */
gboolean lw_playback_is_player_in_view (LwPlayback *self);

/* Plays one input of a playtest. FALSE, with @refusal filled, if it is impossible. */
gboolean lw_playback_play (LwPlayback *self, const LwInput *input, LwReason *refusal);

/* In a playtest, these drop its last move, or all of its moves. */
void lw_playback_take_back (LwPlayback *self);
void lw_playback_retry (LwPlayback *self);

/* LW_ENDING_NONE unless a playtest stands at the end of its run. */
LwEnding lw_playback_get_ending (LwPlayback *self);

/* After an edit or a fork, a run that is long to play comes back to its moment over several rounds
 * of the main loop, with "trace-grew" for each. A seek gives that moment up. */
gboolean lw_playback_is_redoing (LwPlayback *self);
int lw_playback_get_redo_turn (LwPlayback *self);

/* Puts @cheat in among the inputs after the turn in view, and shows the turn that it takes. FALSE,
 * with a message for people, if it is impossible. */
gboolean lw_playback_can_fork (LwPlayback *self);
gboolean lw_playback_fork (LwPlayback *self, const LwInput *cheat, GError **error);

/* The last turn that a fork shares with the run that it left, or -1 if the run is no fork.
 * Discarding goes back to that turn of that run. */
int lw_playback_get_fork_turn (LwPlayback *self);
void lw_playback_discard_fork (LwPlayback *self);

/* Whether the inputs are a playtest's, and the way back to the level's own script. */
gboolean lw_playback_has_own_inputs (LwPlayback *self);
void lw_playback_discard_inputs (LwPlayback *self);

/* Goes back to the level's script too, but stays at the moment in view. */
void lw_playback_follow_script (LwPlayback *self);

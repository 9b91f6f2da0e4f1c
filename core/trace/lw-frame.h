/* The state of a trace at one moment: a turn, with some or all of its records played. */
#pragma once

#include "core/trace/lw-trace.h"

/* For lw_frame_seek(): all of the turn's records. */
#define LW_WHOLE_TURN G_MAXINT

/* Read the members; change them only by seeking. */
typedef struct
{
  LwTrace *trace;
  const LwTraceHeader *header; /* of the turn's floor: a seek may change it, and the cast with it */
  LwTurn *turn;
  LwTurn *previous;     /* the turn before; NULL on a floor's first */
  guint n_played;       /* the first so many of the turn's records have happened */
  LwActorState *actors; /* the whole cast, now */
  guint16 *cells;       /* terrain now, row by row */
  guint8 *sprung;       /* for each of the header's items, whether it has been set off by now */

  /* Private */
  GArray *changes;        /* of terrain, in the floor's turns read so far */
  GArray *changes_before; /* for each of those turns, how many came before it */
  guint n_applied;
} LwFrame;

/* A frame at turn 0, or NULL if that turn is damaged. It keeps a reference to @trace. */
LwFrame *lw_frame_new (LwTrace *trace);
void lw_frame_free (LwFrame *frame);

/* Both numbers are clamped. FALSE, with the frame unmoved, if a turn that it needs is damaged. */
gboolean lw_frame_seek (LwFrame *frame, int turn, int n_played);

static inline gboolean
lw_frame_has_status (const LwFrame *frame, int actor, LwStatus status)
{
  return (frame->actors[actor].statuses & LW_STATUS_BIT (status)) != 0;
}

/* The living actor on @cell, or LW_NOBODY. */
int lw_frame_actor_at (const LwFrame *frame, LwCell cell);

/* Whether one of the header's items is still there. */
static inline gboolean
lw_frame_has_item (const LwFrame *frame, int item)
{
  return !frame->sprung[item]
         || !frame->header->item_kinds.items[frame->header->items.items[item].kind].used_up;
}

/* The last such item on @cell, or -1. */
int lw_frame_item_at (const LwFrame *frame, LwCell cell);

/* The index of the record that best says what @actor has done so far this turn, or -1: its last
 * deed that was not a plain wait, else its last deed, else its last gate. */
int lw_frame_telling_record (const LwFrame *frame, int actor);

/* The same for each of the cast, over the first @n_played records of any turn, in one pass.
 * @records needs room for the whole cast. */
void lw_turn_telling_records (const LwTurn *turn, guint n_played, int *records);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwFrame, lw_frame_free)

/* Where two runs part ways. They are compared by names and ids, so their rules, monsters, casts and
 * floors may differ. Only behaviour counts: a wall that changes nobody's deed is no difference. */
#pragma once

#include "core/trace/lw-trace.h"

#include <gio/gio.h>

enum
{
  LW_DIFF_A,
  LW_DIFF_B,
  LW_N_DIFF_SIDES,
};

typedef enum
{
  LW_DIFFERENCE_INPUT,
  LW_DIFFERENCE_DECISION,
  LW_DIFFERENCE_GATE,
  LW_DIFFERENCE_EVENT,
  LW_DIFFERENCE_STATE, /* an actor's presence, cell, health or statuses, when no record says why */
  LW_DIFFERENCE_FLOOR,
  LW_DIFFERENCE_ENDING,
  LW_DIFFERENCE_DAMAGED,
  LW_N_DIFFERENCE_KINDS,
} LwDifferenceKind;

/* As JSON spells them. */
extern const char *const lw_difference_names[LW_N_DIFFERENCE_KINDS];

typedef struct
{
  LwDifferenceKind kind;
  int turn;
  char *actor;                  /* an id, or NULL */
  char *summary;                /* a translated sentence that says what differs */
  char *sides[LW_N_DIFF_SIDES]; /* sentences that say what happened in each run */
  int seqs[LW_N_DIFF_SIDES];    /* the record in each run, or -1 */
} LwDifference;

/* The last turn that both have. A run that was merely stopped sooner does not differ. */
int lw_diff_last_turn (const LwTrace *a, const LwTrace *b);

/* Each of these returns the LwDifferences of one turn, in order, in an array that frees them. */
GPtrArray *lw_diff_turn (const LwTrace *a, const LwTrace *b, int turn);

/* Of the nearest turn that has any, from @turn on in steps of 1 or -1. Empty if none has. */
GPtrArray *lw_diff_find (const LwTrace *a, const LwTrace *b, int turn, int step,
                         GCancellable *cancellable);

/* Of the first turn that was played differently, or else of the start. */
GPtrArray *lw_diff_first (const LwTrace *a, const LwTrace *b, GCancellable *cancellable);

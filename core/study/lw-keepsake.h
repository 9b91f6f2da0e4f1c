/* What it takes to have a moment of a run happen again, as a test or in a bug report. */
#pragma once

#include "core/trace/lw-trace.h"

typedef struct
{
  LwInputs inputs; /* those of the script that were possible, then waits */
  int turn;        /* that they lead to */
  guint n_floors;  /* the levels that the run has loaded by then */
} LwKeepsake;

/* Plays @script on @model up to @turn, or to the run's end. */
LwKeepsake lw_keepsake_play (LwModel *model, gint64 seed, LwInputs script, int turn);
void lw_keepsake_clear (LwKeepsake *self);

/* An entry for `expect` that holds for the decision at @seq of @turn, as YAML on one line.
 * @quote writes a text as a YAML scalar. */
char *lw_keepsake_write_claim (const LwTraceHeader *header, const LwTurn *turn, guint seq,
                               char *(*quote) (const char *text));

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LwKeepsake, lw_keepsake_clear)

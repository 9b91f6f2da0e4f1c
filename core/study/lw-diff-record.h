/* One record in terms that mean the same in any trace. Private to lw-diff.c. */
#pragma once

#include "core/study/lw-diff.h"

typedef struct
{
  const LwTraceHeader *header;
  const LwTurn *turn;
} LwDiffSide;

/* Records of two runs are counterparts if they are the nth of their turn with the same role. */
char *lw_diff_record_role (const LwDiffSide *side, int seq);

/* Compares the records at the `seqs` of @difference, of which one may be -1. If they differ, it
 * fills in all else but the turn. */
gboolean lw_diff_records (const LwDiffSide *sides, LwDifference *difference);

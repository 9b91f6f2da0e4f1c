/* What to draw on the map to bear out a sentence. No drawing happens here. */
#pragma once

#include "core/study/lw-hindsight.h"

typedef enum
{
  LW_CLUE_AREA,    /* `at` is one cell of a footprint */
  LW_CLUE_RANGE,   /* every cell within `radius` of `at` */
  LW_CLUE_LINE,    /* from `from` to `at` */
  LW_CLUE_STEP,    /* the step that it chose, from `from` to `at` */
  LW_CLUE_RIVAL,   /* a step that it did not, or could not, take */
  LW_CLUE_EDGE,    /* the side between the neighbours `from` and `at`, which it may not cross */
  LW_CLUE_PLACE,   /* `at` is what the rule was about */
  LW_CLUE_CULPRIT, /* `at` is what stood in the way */
} LwClueType;

typedef struct
{
  LwClueType type;
  LwCell from, at;
  int radius;
  char *label; /* or NULL */
} LwClue;

/* Each returns a new array that frees its LwClue values. Everyone is where they stood before the
 * deed. */

/* For rule @rule of a decision: its failed clauses or its reason and, if it fired, the steps that
 * tied and any refusal. A rule that was not reached has the evidence of the one that fired. Never
 * empty. */
GArray *lw_evidence_for_rule (const LwHindsight *past, int rule);

/* For what lw_why_not_here() says. */
GArray *lw_evidence_for_cell (const LwHindsight *past, LwCell cell);

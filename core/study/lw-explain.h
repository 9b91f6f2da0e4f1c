/* Whole explanations as plain text, for the command line and for failed expectations. */
#pragma once

#include "core/study/lw-hindsight.h"

/* One line for the record at @seq: who, by which rule, did what. */
char *lw_explain_briefly (const LwTraceHeader *header, const LwTurn *turn, guint seq);

/* All that @actor decided and underwent in @turn: each rule's verdict, and with @with_percept
 * what it knew. Every line ends with a line break. */
char *lw_explain_actor (const LwTraceHeader *header, const LwTurn *turn, int actor,
                        gboolean with_percept);

/* As lw_explain_actor() for the turn of @frame, which it moves within that turn, with the ties that
 * @model lets it work out. If @cell is set, "why not here?" is answered in place of the percept. */
char *lw_explain_in_hindsight (LwFrame *frame, LwModel *model, int actor, LwCell cell);

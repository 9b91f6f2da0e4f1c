/* Whole explanations as plain text, for the command line and for failed expectations. */
#pragma once

#include "core/trace/lw-trace.h"

/* One line for the record at @seq: who, by which rule, did what. */
char *lw_explain_briefly (const LwTraceHeader *header, const LwTurn *turn, guint seq);

/* All that @actor decided and underwent in @turn: each rule's verdict, and with @with_percept
 * what it knew. Every line ends with a line break. */
char *lw_explain_actor (const LwTraceHeader *header, const LwTurn *turn, int actor,
                        gboolean with_percept);

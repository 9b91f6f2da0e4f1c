/* Writes the rows behind the `decisions` view, for one trace, within the caller's transaction. */
#pragma once

#include "core/store/lw-sql.h"

typedef struct _LwDecisionRows LwDecisionRows;

LwDecisionRows *lw_decision_rows_begin (LwLibrary *library, gint64 trace);

/* On a floor's first turn, it also stores the names that the rows will refer to by number. */
void lw_decision_rows_add (LwDecisionRows *rows, const LwTraceHeader *header, const LwTurn *turn);

/* Writes what is pending and frees @rows. Returns how many decisions there were. */
gint64 lw_decision_rows_end (LwDecisionRows *rows);

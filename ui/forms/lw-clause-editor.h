/* A list of clauses, each as a field, an operator that suits it, and a value. */
#pragma once

#include "core/model/lw-model.h"

#include <gtk/gtk.h>

#define LW_TYPE_CLAUSE_EDITOR (lw_clause_editor_get_type ())
G_DECLARE_FINAL_TYPE (LwClauseEditor, lw_clause_editor, LW, CLAUSE_EDITOR, GtkBox)

/* Signals:
 *   "edited" (guint clause, const char *text): as for lw_clauses_edit(). The text is always a
 *     valid clause, and the editor shows it once it is given the new model. */

/* @opening stands before the first clause, and must outlast the editor. */
LwClauseEditor *lw_clause_editor_new (const char *opening);

/* @clauses belong to @model, which it keeps. The rows stay, so the focus does too. */
void lw_clause_editor_show (LwClauseEditor *self, LwModel *model, const LwClauses *clauses);

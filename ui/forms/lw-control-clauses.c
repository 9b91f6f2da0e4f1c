#include "ui/forms/lw-control-private.h"

#include "ui/forms/lw-clause-editor.h"

static void
on_edited (LwControl *self, guint clause, const char *text)
{
  const LwClauses *clauses = self->member;
  g_autofree char *step = g_strdup_printf ("%u", clause);

  lw_control_emit_text (self, clause < clauses->len ? step : LW_PATH_APPEND, text);
}

static void
build (LwControl *self)
{
  /* The row's title is the opening word. */
  self->first = lw_control_add (self, GTK_WIDGET (lw_clause_editor_new ("")));
  g_signal_connect_swapped (self->first, "edited", G_CALLBACK (on_edited), self);
}

static void
show (LwControl *self, gconstpointer member)
{
  lw_clause_editor_show (LW_CLAUSE_EDITOR (self->first), self->model, member);
}

const LwControlKind lw_clauses_control = { build, show, TRUE };

#include "core/base/lw-diagnostics.h"

#include "core/base/lw-limits.h"

#include <string.h>

struct _LwDiagnostics
{
  GArray *list;
  GStringChunk *strings; /* interned, so equal strings are equal pointers */
  guint listed[LW_SEVERITY_ERROR + 1];
  guint n_errors;
  guint n_omitted;
};

LwDiagnostics *
lw_diagnostics_new (void)
{
  LwDiagnostics *self = g_new0 (LwDiagnostics, 1);

  self->list = g_array_new (FALSE, FALSE, sizeof (LwDiagnostic));
  self->strings = g_string_chunk_new (1024);
  return self;
}

void
lw_diagnostics_free (LwDiagnostics *self)
{
  g_array_unref (self->list);
  g_string_chunk_free (self->strings);
  g_free (self);
}

static gboolean
is_listed (const LwDiagnostics *self, const LwDiagnostic *problem)
{
  for (guint i = 0; i < self->list->len; i++)
    {
      const LwDiagnostic *other = lw_diagnostics_get (self, i);

      if (other->message == problem->message && other->span.file == problem->span.file
          && other->span.start == problem->span.start)
        return TRUE;
    }
  return FALSE;
}

void
lw_diagnostics_add (LwDiagnostics *self, LwSeverity severity, const LwSpan *span,
                    const char *format, ...)
{
  LwDiagnostic problem = { severity, *span, NULL };
  g_autofree char *message = NULL;
  va_list arguments;

  self->n_errors += severity == LW_SEVERITY_ERROR;

  /* Each severity has its own allowance, so that warnings cannot crowd out an error. */
  if (self->listed[severity] == LW_MAX_DIAGNOSTICS)
    {
      self->n_omitted++;
      return;
    }

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Quoted values may hold line breaks, and tools read one problem from each line. */
  problem.message = g_string_chunk_insert_const (self->strings,
                                                 g_strdelimit (message, "\r\n", ' '));
  problem.span.file = g_string_chunk_insert_const (self->strings, span->file);
  if (!is_listed (self, &problem))
    {
      g_array_append_val (self->list, problem);
      self->listed[severity]++;
    }
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const LwSpan *first = &((const LwDiagnostic *) a)->span;
  const LwSpan *second = &((const LwDiagnostic *) b)->span;
  int order = strcmp (first->file, second->file);

  return order != 0 ? order : (first->start > second->start) - (first->start < second->start);
}

void
lw_diagnostics_sort (LwDiagnostics *self)
{
  g_array_sort (self->list, compare_places);
}

guint
lw_diagnostics_get_length (const LwDiagnostics *self)
{
  return self->list->len;
}

const LwDiagnostic *
lw_diagnostics_get (const LwDiagnostics *self, guint index)
{
  return &g_array_index (self->list, LwDiagnostic, index);
}

guint
lw_diagnostics_get_n_errors (const LwDiagnostics *self)
{
  return self->n_errors;
}

guint
lw_diagnostics_get_n_omitted (const LwDiagnostics *self)
{
  return self->n_omitted;
}

/* Problems in a designer's files: collected with their places, never stopped at. */
#pragma once

#include <glib.h>

/* A stretch of a file. Offsets count bytes; line and column count from 1, in characters. */
typedef struct
{
  const char *file;
  guint start, end;
  guint line, column;
} LwSpan;

typedef enum
{
  LW_SEVERITY_WARNING,
  LW_SEVERITY_ERROR,
} LwSeverity;

typedef struct
{
  LwSeverity severity;
  LwSpan span;
  const char *message; /* translated */
} LwDiagnostic;

typedef struct _LwDiagnostics LwDiagnostics;

LwDiagnostics *lw_diagnostics_new (void);
void lw_diagnostics_free (LwDiagnostics *self);

/* Copies @span. A problem that is already listed at the same place is not listed again. */
void lw_diagnostics_add (LwDiagnostics *self, LwSeverity severity, const LwSpan *span,
                         const char *format, ...) G_GNUC_PRINTF (4, 5);

#define lw_diagnostics_error(self, ...) lw_diagnostics_add (self, LW_SEVERITY_ERROR, __VA_ARGS__)
#define lw_diagnostics_warn(self, ...) lw_diagnostics_add (self, LW_SEVERITY_WARNING, __VA_ARGS__)

/* Orders the list by file, then by place. */
void lw_diagnostics_sort (LwDiagnostics *self);

guint lw_diagnostics_get_length (const LwDiagnostics *self);
const LwDiagnostic *lw_diagnostics_get (const LwDiagnostics *self, guint index);

/* Errors reported so far, counting repeats and those left off a full list. */
guint lw_diagnostics_get_n_errors (const LwDiagnostics *self);
guint lw_diagnostics_get_n_omitted (const LwDiagnostics *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwDiagnostics, lw_diagnostics_free)

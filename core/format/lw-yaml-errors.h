/* Says why a text is no YAML, in terms of what its author probably did. */
#pragma once

#include "core/base/lw-diagnostics.h"

typedef struct
{
  const char *file;
  const char *text;
  gsize size;
  const char *problem;   /* in libyaml's words */
  gsize offset;          /* where it gave up */
  gssize context_offset; /* where the thing that it was reading began, or -1 */
} LwSyntaxError;

/* Reports a text that is too large or is not UTF-8, and returns FALSE for it. */
gboolean lw_yaml_check_text (const char *file, const char *text, gsize size,
                             LwDiagnostics *diagnostics);

void lw_yaml_report_syntax (const LwSyntaxError *error, LwDiagnostics *diagnostics);

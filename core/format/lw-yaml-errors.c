#include "core/format/lw-yaml-errors.h"

#include "core/base/lw-limits.h"

#include <glib/gi18n.h>

/* The character at @offset of @text, which is valid UTF-8 up to there. */
static LwSpan
span_at (const char *file, const char *text, gsize size, gsize offset)
{
  LwSpan span = { file, offset, offset, 1, 1 };

  for (const char *place = text; place < text + offset; place = g_utf8_next_char (place))
    {
      span.line += *place == '\n';
      span.column = *place == '\n' ? 1 : span.column + 1;
    }
  if (offset < size)
    span.end = MIN (size, (gsize) (g_utf8_next_char (text + offset) - text));
  return span;
}

gboolean
lw_yaml_check_text (const char *file, const char *text, gsize size, LwDiagnostics *diagnostics)
{
  LwSpan span = { file, 0, 0, 1, 1 };
  const char *invalid;

  if (size > LW_MAX_FILE_BYTES)
    {
      lw_diagnostics_error (diagnostics, &span, _ ("the file is larger than the limit of %d MiB"),
                            LW_MAX_FILE_MIB);
      return FALSE;
    }
  if (!g_utf8_validate_len (text, size, &invalid))
    {
      span = span_at (file, text, size, (gsize) (invalid - text));
      lw_diagnostics_error (diagnostics, &span,
                            _ ("this is not UTF-8 text; save the file with the UTF-8 encoding"));
      return FALSE;
    }
  return TRUE;
}

/* Things that get pasted into a file, and that YAML trips over only some lines later. */
static gboolean
report_foreign_line (const LwSyntaxError *error, LwDiagnostics *diagnostics)
{
  static const struct
  {
    const char *pattern;
    const char *message;
  } causes[] = {
    { "^<{7} ", N_ ("this is a merge conflict marker; resolve the conflict") },
    { "^\\x{feff}?```", N_ ("this is a Markdown code fence; remove the “```” lines") },
    { "\\n\\K\\x{feff}", N_ ("this line starts with an invisible byte order mark; remove it") },
    { "^[ -]*\\K\\x{a0}|:\\K\\x{a0}", N_ ("this is a no-break space; use an ordinary space") },
    { "^ *\\K\\t[ \\t]*[^\\s#]", N_ ("YAML cannot be indented with a tab; use spaces") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (causes); i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (causes[i].pattern, G_REGEX_MULTILINE, 0, NULL);
      g_autoptr (GMatchInfo) match = NULL;
      int start;

      if (g_regex_match_full (regex, error->text, (gssize) error->size, 0, 0, &match, NULL)
          && g_match_info_fetch_pos (match, 0, &start, NULL))
        {
          LwSpan span = span_at (error->file, error->text, error->size, start);

          lw_diagnostics_error (diagnostics, &span, "%s", _ (causes[i].message));
          return TRUE;
        }
    }
  return FALSE;
}

/* libyaml's own words are untranslated, and speak of its parser, not of the file. */
static const char *
advice_for (const char *problem)
{
  static const struct
  {
    const char *problem;
    const char *advice;
  } rows[] = {
    { "cannot start any token",
      N_ ("YAML does not allow this character here; put the value in quotes") },
    { "alphabetic or numeric", N_ ("a value that starts with “*” or “&” needs quotes") },
    { "expected whitespace or line break",
      N_ ("“!” starts a YAML tag; write “not” before a flag, or put the value in quotes") },
    { "sequence entries are not allowed",
      N_ ("a list cannot start here; put a “-” that is a value in quotes") },
    { "mapping values are not allowed",
      N_ ("a key cannot start here; check the indentation, or put text that holds “: ” in quotes") },
    { "expected ':'", N_ ("a “:” and a space are missing after a key") },
    { "expected ',' or ']'", N_ ("a “,” or the closing “]” is missing") },
    { "expected ',' or '}'", N_ ("a “,” or the closing “}” is missing") },
    { "expected key", N_ ("a key is expected here; check the indentation") },
    { "expected '-'", N_ ("a list item is expected here; check the indentation") },
    { "expected node content", N_ ("a value is missing here") },
    { "end of stream", N_ ("the file ends inside quotes") },
    { "control characters", N_ ("the file holds a control character; remove it") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (strstr (problem, rows[i].problem) != NULL)
      return _ (rows[i].advice);
  return problem;
}

void
lw_yaml_report_syntax (const LwSyntaxError *error, LwDiagnostics *diagnostics)
{
  LwSpan span = span_at (error->file, error->text, error->size, error->offset);
  const char *advice = advice_for (error->problem != NULL ? error->problem : "");
  LwSpan context = span;

  if (report_foreign_line (error, diagnostics))
    return;

  if (error->context_offset >= 0)
    context = span_at (error->file, error->text, error->size, error->context_offset);
  if (context.line != span.line)
    lw_diagnostics_error (diagnostics, &span,
                          _ ("broken YAML: %s (in the part that starts on line %u)"), advice,
                          context.line);
  else
    lw_diagnostics_error (diagnostics, &span, _ ("broken YAML: %s"), advice);
}

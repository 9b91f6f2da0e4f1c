#include "tests/format/texts.h"

#include "core/format/lw-model-json.h"

#include <gio/gio.h>

#define LEVEL "level.yaml"

static GBytes *
read_text (const char *name, gpointer texts, GError **error)
{
  g_autofree char *heading = g_strdup_printf ("\n== %s\n", name);
  const char *start = g_str_equal (name, LEVEL) ? texts : strstr (texts, heading);
  const char *end;

  if (start == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "no file “%s”", name);
      return NULL;
    }
  start += g_str_equal (name, LEVEL) ? 0 : strlen (heading);
  end = strstr (start, "\n== ");
  return g_bytes_new (start, end != NULL ? (gsize) (end - start) + 1 : strlen (start));
}

LwModel *
texts_load (const char *texts, LwDiagnostics *problems)
{
  return lw_load (strstr (texts, "\n== " LW_PROJECT_FILE) != NULL ? LW_PROJECT_FILE : NULL, LEVEL,
                  read_text, (gpointer) texts, problems);
}

static char *
first_problem (const LwDiagnostics *problems)
{
  const LwDiagnostic *problem;

  if (lw_diagnostics_get_length (problems) == 0)
    return g_strdup (LEVEL ":no problem");
  problem = lw_diagnostics_get (problems, 0);
  return g_strdup_printf (
      "%s:%u:%u: %s: %s", problem->span.file, problem->span.line, problem->span.column,
      problem->severity == LW_SEVERITY_ERROR ? "error" : "warning", problem->message);
}

LwModel *
texts_load_well (const char *texts)
{
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  LwModel *model = texts_load (texts, problems);

  if (model == NULL)
    g_error ("%s\n%.2000s", first_problem (problems), texts);
  return model;
}

static void
append_line (const char *line, gpointer text)
{
  g_string_append_printf (text, "%s\n", line);
}

char *
model_to_json (const LwModel *model)
{
  GString *text = g_string_new (NULL);

  lw_model_json (model, append_line, text);
  return g_string_free (text, FALSE);
}

void
assert_problem (const char *texts, const char *place, const char *words)
{
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_autoptr (LwModel) model = texts_load (texts, problems);
  g_autofree char *found = first_problem (problems);
  g_autofree char *start = g_strconcat (g_ascii_isdigit (*place) ? LEVEL ":" : "", place, NULL);

  if (!g_str_has_prefix (found, start) || strstr (found, words) == NULL
      || (model == NULL) != g_str_has_suffix (place, "error"))
    g_test_fail_printf ("wanted %s with “%s”, found %s", place, words, found);
}

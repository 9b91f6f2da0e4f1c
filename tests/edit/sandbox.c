#include "tests/edit/sandbox.h"

#include "tests/scratch.h"

char *
sandbox_path (const char *name)
{
  return g_build_filename (scratch_folder (), name, NULL);
}

GFile *
sandbox_file (const char *name)
{
  return g_file_new_build_filename (scratch_folder (), name, NULL);
}

void
sandbox_write (const char *name, const char *text)
{
  g_autofree char *path = sandbox_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

void
sandbox_assert_holds (const char *name, const char *text)
{
  g_autofree char *path = sandbox_path (name);
  g_autofree char *contents = NULL;

  g_file_get_contents (path, &contents, NULL, NULL);
  g_assert_cmpstr (contents, ==, text);
}

LwProject *
sandbox_open (const char *name)
{
  g_autoptr (GFile) file = sandbox_file (name);
  g_autoptr (GError) error = NULL;
  LwProject *project = lw_project_open (file, &error);

  g_assert_no_error (error);
  return project;
}

LwProject *
sandbox_level (const char *text)
{
  sandbox_write ("lurkwright.yaml", "preset: reflex\ninclude: [things.yaml]\n");
  sandbox_write ("things.yaml", "terrain:\n"
                                "  - {name: moss, token: \"~\"}\n"
                                "  - {name: mud, token: \"~\"}\n"
                                "  - {name: reeds, token: \"e\xcc\x81\"}\n"
                                "  - {name: quote, token: '\"'}\n"
                                "monsters:\n"
                                "  - {name: Gnat, token: g}\n"
                                "  - {name: \"<b>&%s\", token: \"&\"}\n"
                                "  - {name: \"yes\", token: \"Y\"}\n"
                                "  - {name: \"a: b, #c\", token: \"é\"}\n");
  sandbox_write (LEVEL, text);
  return sandbox_open (LEVEL);
}

const char *
text_of (LwProject *project, const char *file)
{
  GBytes *text = lw_project_get_text (project, file, NULL);

  return text != NULL ? g_bytes_get_data (text, NULL) : NULL;
}

LwModel *
model_of (LwProject *project, const char *file)
{
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  LwModel *model = lw_project_load (project, file, diagnostics);

  for (guint i = 0; model == NULL && i < lw_diagnostics_get_length (diagnostics); i++)
    {
      const LwDiagnostic *problem = lw_diagnostics_get (diagnostics, i);

      if (problem->severity == LW_SEVERITY_ERROR)
        g_error ("%s:%u: %s\n%s", problem->span.file, problem->span.line, problem->message,
                 text_of (project, file));
    }
  return model;
}

void
type_at (LwProject *project, gsize offset, gsize n_removed, const char *text)
{
  lw_project_begin_typing (project);
  lw_project_splice (project, LEVEL, offset, n_removed, text);
  lw_project_end_step (project);
}

void
assert_refused (GError **error, GIOErrorEnum code, const char *words)
{
  g_assert_error (*error, G_IO_ERROR, (int) code);
  g_assert_nonnull (strstr ((*error)->message, words));
  g_clear_error (error);
}

char *
vary_encoding (const char *text, guint seed)
{
  GString *varied = g_string_new (text);

  if (seed & 1)
    g_string_truncate (varied, varied->len - 1);
  if (seed & 2)
    g_string_replace (varied, "\n", "\r\n", 0);
  if (seed & 4)
    g_string_prepend (varied, "\xef\xbb\xbf");
  return g_string_free (varied, FALSE);
}

void
assert_kept_and_undone (LwProject *project, const char *file, const char *original)
{
  g_autofree char *last = g_strdup (text_of (project, file));
  g_auto (GStrv) lines = g_strsplit_set (original, "\r\n", -1);
  const char *rest = last;

  for (guint i = 0; lines[i] != NULL; i++)
    if (strstr (lines[i], "keep") != NULL)
      {
        rest = strstr (rest, lines[i]);
        g_assert_nonnull (rest);
      }
  if (strchr (original, '\r') == NULL)
    g_assert_null (strchr (last, '\r'));
  else
    g_assert_false (g_regex_match_simple ("[^\r]\n|\r[^\n]", last, 0, 0));

  while (lw_project_undo (project) != NULL)
    continue;
  g_assert_cmpstr (text_of (project, file), ==, original);
  while (lw_project_redo (project) != NULL)
    continue;
  g_assert_cmpstr (text_of (project, file), ==, last);
}

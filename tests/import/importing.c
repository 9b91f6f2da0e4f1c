#include "tests/import/importing.h"

#include "core/export/lw-export.h"
#include "core/format/lw-load.h"
#include "tests/scratch.h"

char *
importing_write (const char *name, const char *contents, gssize size)
{
  char *path = g_build_filename (scratch_folder (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (
      g_file_set_contents_full (path, contents, size, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
  return path;
}

LwImport *
importing_try (const char *name, const char *contents, gssize size, GError **error)
{
  g_autofree char *path = importing_write (name, contents, size);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return lw_import_open (file, NULL, error);
}

LwImport *
importing_read (const char *name, const char *contents)
{
  g_autoptr (GError) error = NULL;
  LwImport *import = importing_try (name, contents, -1, &error);

  g_assert_no_error (error);
  return import;
}

void
importing_assert_refused (const char *name, const char *contents, gssize size, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (importing_try (name, contents, size, &error));
  g_assert_nonnull (strstr (error->message, name));
  if (!g_pattern_match_simple (pattern, error->message))
    g_assert_cmpstr (error->message, ==, pattern);
}

static LwModel *
load (const char *text)
{
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  LwModel *model = lw_load_text ("level.yaml", text, problems);

  if (model == NULL)
    g_error ("%s in\n%s", lw_diagnostics_get (problems, 0)->message, text);
  return model;
}

LwImportTable *
importing_guess (const LwImport *import, const char *definitions)
{
  g_autoptr (LwModel) model = load (definitions);

  return lw_import_table_new (import, model);
}

LwModel *
importing_load (const LwImportTable *table, guint map)
{
  const LwImportMap *chosen = table->import->maps->pdata[map];
  const LwModel *definitions = table->definitions;
  g_autoptr (LwImportedLevel) level = lw_import_level (table, chosen);
  g_autofree char *sources = g_strconcat (
      g_bytes_get_data (definitions->sources.items[definitions->sources.len - 1].text, NULL), "\n",
      NULL);
  g_autofree char *text = lw_imported_level_write (level, chosen->name, sources);

  return load (text);
}

void
importing_assert_rows (const LwImport *import, guint map, const char *rows)
{
  g_autoptr (LwImportTable) table = importing_guess (import, "preset: wilds");
  g_autoptr (LwModel) model = importing_load (table, map);
  g_autofree char *text = lw_export_text (model, TRUE);

  g_assert_cmpstr (g_strdelimit (text, "\n", '|'), ==, rows);
}

char *
importing_list_notes (const LwImport *import, guint map)
{
  g_autoptr (LwImportTable) table = importing_guess (import, "preset: wilds");
  g_autoptr (LwImportedLevel) level = lw_import_level (table, import->maps->pdata[map]);
  const GPtrArray *lists[] = { import->notes, level->notes };
  GString *text = g_string_new (NULL);

  for (guint l = 0; l < G_N_ELEMENTS (lists); l++)
    for (guint i = 0; i < lists[l]->len; i++)
      g_string_append_printf (text, "%s\n", (const char *) lists[l]->pdata[i]);
  return g_string_free (text, FALSE);
}

void
importing_assert_note (const LwImport *import, guint map, const char *words)
{
  g_autofree char *notes = importing_list_notes (import, map);

  if (strstr (notes, words) == NULL)
    g_assert_cmpstr (notes, ==, words);
}

char *
requote (const char *text)
{
  return g_strdelimit (g_strdup (text), "'", '"');
}

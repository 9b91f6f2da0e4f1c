/* Any bytes as a map file. What is imported is a level of the same size that loads. Built with
 * FUZZ_GZIPPED, the input is first compressed, so that REXPaint's reader sees past the checksum. */
#include "tests/fuzz/fuzz.h"

#include "core/format/lw-load.h"
#include "core/import/lw-import-level.h"
#include "tests/packing.h"

#define MAPS_CONVERTED 2
#define LARGEST_CONVERTED 20000

static LwModel *
get_definitions (void)
{
  static LwModel *definitions;
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();

  if (definitions == NULL)
    definitions = lw_load_text ("definitions.yaml", "preset: skirmish", problems);
  return definitions;
}

static void
check_level (const LwImportTable *table, const LwImportMap *map)
{
  g_autoptr (LwImportedLevel) level = lw_import_level (table, map);
  g_autofree char *text = lw_imported_level_write (level, map->name, "preset: skirmish\n");
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_autoptr (LwModel) model = lw_load_text ("level.yaml", text, problems);

  if (model == NULL)
    g_error ("%s\n%s", lw_diagnostics_get (problems, 0)->message, text);
  g_assert_cmpint (model->level.width, ==, map->width);
  g_assert_cmpint (model->level.height, ==, map->height);
  for (guint i = 0; i < level->notes->len; i++)
    fuzz_ignore_line (level->notes->pdata[i], NULL);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) plain = fuzz_take (data, size);
  g_autoptr (GBytes) contents = FUZZ_GZIPPED ? packing_compress ("gzip", data, size)
                                             : g_bytes_ref (plain);
  g_autoptr (GFile) file = g_file_new_for_path ("/nowhere/map");
  g_autoptr (GError) error = NULL;
  g_autoptr (LwImport) import = lw_import_read (file, contents, NULL, &error);
  g_autoptr (LwImportTable)
      table = import != NULL ? lw_import_table_new (import, get_definitions ()) : NULL;
  g_autofree char *rows = table != NULL ? lw_import_table_write (table) : NULL;
  g_autoptr (GBytes) saved = rows != NULL ? g_bytes_new_static (rows, strlen (rows)) : NULL;

  g_assert_true ((import == NULL) == (error != NULL));
  if (import == NULL)
    return 0;
  for (guint i = 0; i < MIN (import->maps->len, MAPS_CONVERTED); i++)
    {
      const LwImportMap *map = import->maps->pdata[i];

      if (map->width * map->height <= LARGEST_CONVERTED)
        check_level (table, map);
    }
  lw_import_table_read (table, "table.yaml", saved, &error);
  g_assert_no_error (error);
  return 0;
}

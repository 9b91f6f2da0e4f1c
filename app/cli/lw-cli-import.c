#include "app/cli/lw-cli.h"
#include "core/base/lw-text.h"
#include "core/edit/lw-disk.h"
#include "core/edit/lw-level-files.h"
#include "core/format/lw-json.h"
#include "core/format/lw-load.h"
#include "core/format/lw-presets.h"
#include "core/import/lw-import-level.h"

typedef struct
{
  char *output, *from, *preset, *table;
  GStrv picks;
  gboolean list, print_table, json;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->output);
  g_free (options->from);
  g_free (options->preset);
  g_free (options->table);
  g_strfreev (options->picks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

/* Tiled's two files and REXPaint's are also known by their suffixes. */
static const LwImportFormat *
parse_format (const char *name)
{
  const LwImportFormat *by_suffix = lw_import_format_for_suffix (name);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  int choice;

  if (by_suffix != NULL)
    return by_suffix;
  for (const LwImportFormat *format = lw_import_formats; format->name != NULL; format++)
    g_ptr_array_add (names, (gpointer) format->name);
  choice = lw_cli_parse_choice ("--from", name, (const char *const *) names->pdata);
  return choice >= 0 ? &lw_import_formats[choice] : NULL;
}

static gboolean
parse_options (const LwCommand *command, GStrv *arguments, Options *options)
{
  g_auto (GStrv) presets = lw_presets_list ();
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, (gpointer) &options->output,
      N_ ("The folder for the levels, which is made if need be"), N_ ("DIR") },
    { "from", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &options->from,
      N_ ("Read the file as this format, whatever it looks like"), N_ ("FORMAT") },
    { "pick", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (gpointer) &options->picks,
      N_ ("Take only the maps of this name; may be repeated"), N_ ("NAME") },
    { "preset", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &options->preset,
      N_ ("Use this preset, not the project’s or the default"), N_ ("NAME") },
    { "table", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &options->table,
      N_ ("Take what glyphs and tiles become from this file"), N_ ("FILE") },
    { "list", 0, 0, G_OPTION_ARG_NONE, &options->list,
      N_ ("Print the names and sizes of the maps, and write nothing") },
    { "print-table", 0, 0, G_OPTION_ARG_NONE, &options->print_table,
      N_ ("Print the table that would be used, and write nothing") },
    LW_CLI_JSON_OPTION (&options->json),
    { NULL },
  };

  if (!lw_cli_parse (command, entries, arguments, 1, 1)
      || (options->preset != NULL
          && lw_cli_parse_choice ("--preset", options->preset, (const char *const *) presets) < 0))
    return FALSE;
  for (guint i = 0; options->picks != NULL && options->picks[i] != NULL; i++)
    if (!lw_cli_require_text (options->picks[i]))
      return FALSE;
  if (options->output != NULL || options->list || options->print_table)
    return TRUE;
  lw_cli_misuse (_ ("import needs -o and a folder for the levels"));
  return FALSE;
}

static gboolean
is_called (const LwImportMap *map, const char *name)
{
  g_autofree char *own = lw_name_fold (map->name);
  g_autofree char *wanted = lw_name_fold (name);

  return g_str_equal (own, wanted);
}

/* NULL after a complaint. */
static GPtrArray *
pick_maps (const LwImport *import, GStrv picks)
{
  g_autoptr (GPtrArray) maps = g_ptr_array_new ();

  if (picks == NULL)
    g_ptr_array_extend (maps, import->maps, NULL, NULL);
  for (; picks != NULL && *picks != NULL; picks++)
    {
      LwGuess guess = { *picks };
      guint before = maps->len;

      for (guint i = 0; i < import->maps->len; i++)
        if (is_called (import->maps->pdata[i], *picks))
          g_ptr_array_add (maps, import->maps->pdata[i]);
        else
          lw_guess_offer (&guess, ((const LwImportMap *) import->maps->pdata[i])->name);
      if (maps->len > before)
        continue;
      if (guess.best != NULL)
        lw_cli_fail (_ ("there is no map “%s”; did you mean “%s”?"), *picks, guess.best);
      else
        lw_cli_fail (_ ("there is no map “%s”; --list prints the names"), *picks);
      return NULL;
    }
  return g_steal_pointer (&maps);
}

/* @path is NULL if no level was written. */
static void
print_map (const LwImportMap *map, const char *path, gboolean as_json)
{
  g_autofree char *name = lw_text_make_printable (map->name);
  g_autofree char *file = path != NULL ? g_utf8_make_valid (path, -1) : NULL;
  JsonBuilder *json;

  if (!as_json && path != NULL)
    g_print ("%s\n", path);
  else if (!as_json)
    g_print ("%dx%d\t%s\n", map->width, map->height, name);
  if (!as_json)
    return;
  json = lw_json_begin_record ("map");
  lw_json_text (json, "name", map->name);
  lw_json_int (json, "width", map->width);
  lw_json_int (json, "height", map->height);
  lw_json_text (json, "file", file);
  lw_json_end_record (json, lw_cli_print_line, NULL);
}

static void
print_notes (const char *path, const GPtrArray *notes)
{
  for (guint i = 0; i < notes->len; i++)
    lw_cli_warn (path, notes->pdata[i]);
}

/* Those of the project that the levels go into, or else of a preset alone. */
static gboolean
load_definitions (LwCliFile *file, const LwImport *import, const Options *options)
{
  g_autoptr (LwProject)
      project = lw_cli_open_enclosing_project (options->output != NULL ? options->output : ".");
  g_auto (GStrv) presets = lw_presets_list ();
  const char *preset = options->preset;

  if (project != NULL && lw_project_get_opened_file (project) == NULL)
    return lw_cli_load_definitions (file, g_file_peek_path (lw_project_get_folder (project)),
                                    preset);
  if (preset == NULL && import->preset != NULL
      && g_strv_contains ((const char *const *) presets, import->preset))
    preset = import->preset;
  return lw_cli_load_definitions (file, NULL, preset);
}

static gboolean
apply_saved_tables (LwImportTable *table, LwProject *project, const char *path, GError **error)
{
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  g_autoptr (GBytes) text = NULL;

  if (project != NULL && !lw_import_table_recall (table, project, error))
    return FALSE;
  if (file == NULL)
    return TRUE;
  text = lw_disk_read (file, error);
  if (text == NULL || !lw_import_table_read (table, path, text, error))
    return FALSE;
  for (guint sign = 0; sign < table->import->signs->len; sign++)
    if (table->meanings[sign].fit == LW_FIT_CHOSEN)
      return TRUE;
  lw_cli_warn (path, _ ("No row fits this file. “--print-table” shows the rows that would."));
  return TRUE;
}

/* Creates a file that did not exist, and follows no link. @numbers has the last that each stem
 * took. A file called like the project's or its tables' would be mistaken for that. */
static char *
create_level (const char *folder, const char *name, GHashTable *numbers, const char *text,
              GError **error)
{
  g_autofree char *stem = lw_level_make_stem (name);

  for (guint number = GPOINTER_TO_UINT (g_hash_table_lookup (numbers, stem)) + 1;; number++)
    {
      g_autofree char *basename = number > 1 ? g_strdup_printf ("%s-%u.yaml", stem, number)
                                             : g_strconcat (stem, ".yaml", NULL);
      g_autofree char *path = g_build_filename (folder, basename, NULL);
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (GFileOutputStream) stream = NULL;

      if (g_str_equal (basename, LW_PROJECT_FILE) || g_str_equal (basename, LW_IMPORT_TABLES_FILE)
          || g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
        continue;
      g_hash_table_insert (numbers, g_steal_pointer (&stem), GUINT_TO_POINTER (number));
      stream = g_file_create (file, G_FILE_CREATE_NONE, NULL, error);
      if (stream == NULL)
        return NULL;
      if (g_output_stream_write_all (G_OUTPUT_STREAM (stream), text, strlen (text), NULL, NULL,
                                     error)
          && g_output_stream_close (G_OUTPUT_STREAM (stream), NULL, error))
        return g_steal_pointer (&path);
      g_file_delete (file, NULL, NULL);
      return NULL;
    }
}

static gboolean
write_levels (const LwImportTable *table, const GPtrArray *maps, const LwCliFile *definitions,
              const Options *options, GError **error)
{
  g_autoptr (GFile) folder = g_file_new_for_path (options->output);
  g_autofree char *sources = lw_cli_write_sources (definitions, options->preset != NULL, folder);
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (!g_file_test (options->output, G_FILE_TEST_IS_DIR)
      && !g_file_make_directory_with_parents (folder, NULL, error))
    return FALSE;
  for (guint i = 0; i < maps->len; i++)
    {
      const LwImportMap *map = maps->pdata[i];
      g_autoptr (LwImportedLevel) level = lw_import_level (table, map);
      g_autofree char *text = lw_imported_level_write (level, map->name, sources);
      g_autofree char *path = create_level (options->output, map->name, numbers, text, error);

      if (path == NULL)
        return FALSE;
      print_notes (path, level->notes);
      print_map (map, path, options->json);
    }
  return TRUE;
}

static LwExit
convert (const LwImport *import, const GPtrArray *maps, const char *path, const Options *options)
{
  g_auto (LwCliFile) definitions = { 0 };
  g_autoptr (LwImportTable) table = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (!load_definitions (&definitions, import, options))
    return LW_EXIT_PROBLEM;
  table = lw_import_table_new (import, definitions.model);
  if (!apply_saved_tables (table, definitions.project, options->table, &error))
    return lw_cli_fail ("%s", error->message);

  print_notes (path, table->notes);
  if (options->print_table)
    return lw_cli_write_new (NULL, text = lw_import_table_write (table));
  print_notes (path, import->notes);
  return write_levels (table, maps, &definitions, options, &error)
             ? LW_EXIT_FINE
             : lw_cli_fail ("%s", error->message);
}

LwExit
lw_cli_import (const LwCommand *command, GStrv *arguments)
{
  g_auto (Options) options = { 0 };
  const LwImportFormat *format = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (LwImport) import = NULL;
  g_autoptr (GPtrArray) maps = NULL;
  g_autoptr (GError) error = NULL;

  if (!parse_options (command, arguments, &options))
    return LW_EXIT_USAGE;
  format = options.from != NULL ? parse_format (options.from) : NULL;
  if (options.from != NULL && format == NULL)
    return LW_EXIT_USAGE;

  file = g_file_new_for_path ((*arguments)[1]);
  import = lw_import_open (file, format, &error);
  if (import == NULL)
    return lw_cli_fail ("%s", error->message);
  maps = pick_maps (import, options.picks);
  if (maps == NULL)
    return LW_EXIT_PROBLEM;
  if (!options.list)
    return convert (import, maps, (*arguments)[1], &options);

  for (guint i = 0; i < maps->len; i++)
    print_map (maps->pdata[i], NULL, options.json);
  return LW_EXIT_FINE;
}

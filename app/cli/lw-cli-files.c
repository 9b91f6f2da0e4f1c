#include "app/cli/lw-cli.h"
#include "core/base/lw-text.h"
#include "core/format/lw-load.h"
#include "core/store/lw-library.h"

void
lw_cli_file_clear (LwCliFile *file)
{
  g_clear_pointer (&file->model, lw_model_unref);
  g_clear_pointer (&file->project, lw_project_free);
  g_clear_pointer (&file->path, g_free);
}

/* The opened file as it was typed, and the others as seen from here, so that editors find them. */
static char *
display_path (const LwCliFile *file, const char *name)
{
  g_autoptr (GFile) here = g_file_new_for_path (".");
  g_autoptr (GFile)
      location = g_file_resolve_relative_path (lw_project_get_folder (file->project), name);

  if (g_str_has_prefix (name, LW_PRESET_PREFIX))
    return g_strdup (name);
  if (g_strcmp0 (name, lw_project_get_opened_file (file->project)) == 0)
    return g_strdup (file->path);
  if (!g_path_is_absolute (file->path) && g_file_has_prefix (location, here))
    return g_file_get_relative_path (here, location);
  return g_file_get_path (location);
}

void
lw_cli_print_problems (const LwCliFile *file, const LwDiagnostics *diagnostics, GHashTable *said)
{
  guint n_omitted = lw_diagnostics_get_n_omitted (diagnostics);

  for (guint i = 0; i < lw_diagnostics_get_length (diagnostics); i++)
    {
      const LwDiagnostic *problem = lw_diagnostics_get (diagnostics, i);
      g_autofree char *path = display_path (file, problem->span.file);
      g_autofree char *key = g_canonicalize_filename (path, NULL);

      /* Tools look for these two words, so they are not translated. */
      g_autofree char *rest = g_strdup_printf (
          "%u:%u: %s: %s", problem->span.line, problem->span.column,
          problem->severity == LW_SEVERITY_ERROR ? "error" : "warning", problem->message);

      if (said == NULL || g_hash_table_add (said, g_strconcat (key, ":", rest, NULL)))
        g_printerr ("%s:%s\n", path, rest);
    }
  if (n_omitted > 0)
    g_printerr (ngettext ("%s: %u more problem is not listed\n",
                          "%s: %u more problems are not listed\n", n_omitted),
                file->path, n_omitted);
}

gboolean
lw_cli_open (LwCliFile *file, const char *path)
{
  g_autoptr (GFile) location = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  file->path = g_strdup (path);
  file->project = lw_project_open (location, &error);
  if (file->project == NULL)
    lw_cli_fail ("%s", error->message);
  return file->project != NULL;
}

gboolean
lw_cli_load (LwCliFile *file, const char *path, GHashTable *said)
{
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  const char *name;

  if (!lw_cli_open (file, path))
    return FALSE;

  name = lw_project_get_opened_file (file->project);
  file->model = lw_project_load (file->project, name != NULL ? name : LW_PROJECT_FILE, diagnostics);
  lw_cli_print_problems (file, diagnostics, said);
  return file->model != NULL;
}

gboolean
lw_cli_load_level (LwCliFile *file, const char *path)
{
  if (!lw_cli_load (file, path, NULL))
    return FALSE;
  if (!lw_model_has_map (file->model))
    lw_cli_fail (_ ("“%s” is no level: it has no “map”"), path);
  return lw_model_has_map (file->model);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static gboolean
add_project (GPtrArray *paths, const char *folder)
{
  g_autofree char *project_file = g_build_filename (folder, LW_PROJECT_FILE, NULL);
  g_autoptr (GFile) location = g_file_new_for_path (folder);
  g_autoptr (LwProject) project = NULL;
  g_auto (GStrv) levels = NULL;

  if (!g_file_test (project_file, G_FILE_TEST_EXISTS))
    return FALSE;

  /* If it cannot be opened, loading its project file will say why. */
  g_ptr_array_add (paths, g_steal_pointer (&project_file));
  project = lw_project_open (location, NULL);
  levels = project != NULL ? lw_project_list_levels (project) : NULL;
  for (guint i = 0; levels != NULL && levels[i] != NULL; i++)
    g_ptr_array_add (paths, g_build_filename (folder, levels[i], NULL));
  return TRUE;
}

static void
add_folder (GPtrArray *paths, const char *folder)
{
  g_autoptr (GDir) listing = NULL;
  const char *name;

  if (add_project (paths, folder))
    return;

  listing = g_dir_open (folder, 0, NULL);
  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (*name == '.')
        continue;
      if (!g_file_test (path, G_FILE_TEST_IS_DIR) && lw_project_is_yaml_name (name))
        g_ptr_array_add (paths, g_steal_pointer (&path));
      else if (!g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        add_folder (paths, path);
    }
}

GPtrArray *
lw_cli_find_files (const char *path)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    g_ptr_array_add (paths, g_strdup (path));
  else if (!add_project (paths, path))
    {
      add_folder (paths, path);
      g_ptr_array_sort (paths, compare_paths);
    }

  if (paths->len > 0)
    return g_steal_pointer (&paths);
  lw_cli_fail (_ ("there is no YAML file in “%s”"), path);
  return NULL;
}

int
lw_cli_find_actor (const LwCliFile *file, const char *id)
{
  g_autofree char *composed = g_utf8_validate (id, -1, NULL)
                                  ? g_utf8_normalize (id, -1, G_NORMALIZE_NFC)
                                  : g_strdup (id);
  int actor = lw_model_find_actor (file->model, composed);
  LwGuess guess = { id };

  if (actor != LW_NOBODY)
    return actor;

  for (guint i = 0; i < file->model->level.actors.len; i++)
    lw_guess_offer (&guess, file->model->level.actors.items[i].id);
  if (guess.best != NULL)
    lw_cli_fail (_ ("“%s” has no actor “%s”; did you mean “%s”?"), file->path, id, guess.best);
  else
    lw_cli_fail (_ ("“%s” has no actor “%s”; “check --json” lists the ids"), file->path, id);
  return LW_NOBODY;
}

LwProject *
lw_cli_open_enclosing_project (const char *folder)
{
  g_autoptr (GFile) location = g_file_new_for_path (folder);
  LwProject *project = NULL;

  while (location != NULL && (project = lw_project_open (location, NULL)) == NULL)
    {
      g_autoptr (GFile) child = g_steal_pointer (&location);

      location = g_file_get_parent (child);
    }
  return project;
}

char *
lw_cli_library_path (const LwProject *project)
{
  gboolean is_lone = project == NULL || lw_project_get_project_file (project) == NULL;

  return lw_library_default_path (is_lone ? NULL
                                          : g_file_peek_path (lw_project_get_folder (project)));
}

gint64
lw_cli_trace_number (const char *run)
{
  gint64 number = 0;

  return g_ascii_string_to_signed (run, 10, 1, G_MAXINT64, &number, NULL) ? number : 0;
}

gint64
lw_cli_find_trace (LwLibrary *library, const char *run, GError **error)
{
  gint64 number = lw_cli_trace_number (run);

  return number != 0 ? number : lw_library_find_latest (library, run, error);
}

LwExit
lw_cli_fail_early_end (const LwCliFile *file, int last, int wanted)
{
  return lw_cli_fail (_ ("the run of “%s” ends on turn %d, before turn %d"), file->path, last,
                      wanted);
}

gboolean
lw_cli_require_new (const char *path)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;
  lw_cli_fail (_ ("“%s” exists already; remove it, or choose another name"), path);
  return FALSE;
}

LwExit
lw_cli_write_new (const char *path, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (path == NULL)
    g_print ("%s", text);
  else if (!lw_cli_require_new (path))
    return LW_EXIT_PROBLEM;
  else if (!g_file_set_contents (path, text, -1, &error))
    return lw_cli_fail ("%s", error->message);
  return LW_EXIT_FINE;
}

LwExit
lw_cli_report_save (const LwLibraryEntry *entry, const GError *error, const char *path,
                    gboolean quiet)
{
  if (entry == NULL)
    return lw_cli_fail ("%s", error->message);
  if (!quiet)
    g_printerr (_ ("Saved “%s”, revision %d, in %s\n"), entry->scenario, entry->revision, path);
  return LW_EXIT_FINE;
}

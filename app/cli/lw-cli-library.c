#include "app/cli/lw-cli.h"
#include "core/format/lw-json.h"
#include "core/format/lw-load.h"
#include "core/store/lw-library.h"

static void
print_json (const LwLibraryEntry *entry)
{
  g_autofree char *saved = g_date_time_format_iso8601 (entry->saved);
  JsonBuilder *json = lw_json_begin_record ("trace");

  lw_json_int (json, "trace", entry->trace);
  lw_json_text (json, "scenario", entry->scenario);
  lw_json_int (json, "revision", entry->revision);
  lw_json_text (json, "level", entry->level);
  lw_json_text (json, "preset", entry->preset);
  lw_json_int (json, "seed", entry->seed);
  lw_json_int (json, "turns", entry->turns);
  lw_json_int (json, "decisions", entry->decisions);
  lw_json_text (json, "ending", lw_ending_names[entry->ending]);
  lw_json_text (json, "saved", saved);
  lw_json_end_record (json, lw_cli_print_line, NULL);
}

static void
print_row (const LwLibraryEntry *entry)
{
  g_autoptr (GDateTime) local = g_date_time_to_local (entry->saved);
  g_autofree char *saved = g_date_time_format (local, "%F %R");

  g_print ("%6" G_GINT64_FORMAT "  %s  %8d  %6d  %s (%s)\n", entry->trace, saved, entry->revision,
           entry->turns, entry->scenario, entry->level);
}

/* The library of the project or level at @path; without one, of the project that we are in. */
static char *
find_library (const char *path, GError **error)
{
  g_autoptr (GFile) location = g_file_new_for_path (path != NULL ? path : ".");
  g_autoptr (LwProject) project = NULL;

  if (path != NULL)
    {
      project = lw_project_open (location, error);
      return project != NULL ? lw_cli_library_path (project) : NULL;
    }

  while (location != NULL && (project = lw_project_open (location, NULL)) == NULL)
    {
      g_autoptr (GFile) child = g_steal_pointer (&location);

      location = g_file_get_parent (child);
    }
  return lw_cli_library_path (project);
}

static LwExit
list (const char *path, gboolean must_exist, gboolean json)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LwLibrary) library = lw_library_open (path, LW_LIBRARY_READ, &error);
  g_autoptr (GPtrArray) entries = library != NULL ? lw_library_list (library, &error) : NULL;

  if (entries == NULL && (must_exist || !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)))
    return lw_cli_fail ("%s", error->message);
  if (entries == NULL || entries->len == 0)
    {
      g_printerr (_ ("Nothing is stored in %s yet; use “run LEVEL --save NAME”.\n"), path);
      return LW_EXIT_FINE;
    }

  if (!json)
    g_print ("%6s  %-16s  %8s  %6s  %s\n", _ ("Trace"), _ ("Saved"), _ ("Revision"), _ ("Turns"),
             _ ("Scenario"));
  for (guint i = 0; i < entries->len; i++)
    (json ? print_json : print_row) (entries->pdata[i]);
  return LW_EXIT_FINE;
}

LwExit
lw_cli_library (const LwCommand *command, GStrv *arguments)
{
  g_autofree char *named = NULL;
  gboolean json = FALSE;
  const GOptionEntry options[] = {
    { "library", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &named, N_ ("Read this library"),
      N_ ("FILE") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON Lines") },
    { NULL },
  };
  g_autoptr (GError) error = NULL;
  g_autofree char *found = NULL;
  const char *path;

  if (!lw_cli_parse (command, options, arguments, 1, 2))
    return LW_EXIT_USAGE;
  if (!g_str_equal ((*arguments)[1], "list"))
    return lw_cli_misuse (_ ("unknown library command “%s”"), (*arguments)[1]);

  path = (*arguments)[2];
  if (named != NULL)
    return list (named, TRUE, json);
  if (path != NULL && !g_file_test (path, G_FILE_TEST_IS_DIR) && !lw_project_is_yaml_name (path))
    return list (path, TRUE, json);

  found = find_library (path, &error);
  return error == NULL ? list (found, FALSE, json) : lw_cli_fail ("%s", error->message);
}

/* The definitions that a command makes new levels from. */
#include "app/cli/lw-cli.h"
#include "core/edit/lw-quote.h"
#include "core/format/lw-load.h"

#define OPTION_SOURCE LW_PRESET_PREFIX "--preset"

typedef struct
{
  LwProject *project;
  GBytes *option;
} Sources;

/* The file that brings all of @project's definitions. */
static const char *
top_file (const LwProject *project)
{
  return lw_project_get_project_file (project) != NULL ? lw_project_get_project_file (project)
                                                       : lw_project_get_opened_file (project);
}

/* The option is read as one more file, after the project's. */
static GBytes *
read_source (const char *name, gpointer user_data, GError **error)
{
  const Sources *sources = user_data;
  GBytes *text = g_str_equal (name, OPTION_SOURCE)
                     ? sources->option
                     : lw_project_get_text (sources->project, name, error);

  return text != NULL ? g_bytes_ref (text) : NULL;
}

gboolean
lw_cli_load_definitions (LwCliFile *file, const char *path, const char *preset)
{
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autofree char *text = preset != NULL ? g_strconcat ("preset: ", preset, NULL) : g_strdup ("{}");
  g_autoptr (GBytes) option = g_bytes_new_take (g_strdup (text), strlen (text));

  if (path != NULL && !lw_cli_open (file, path))
    return FALSE;

  file->model = lw_load (path != NULL ? top_file (file->project) : NULL, OPTION_SOURCE, read_source,
                         &(Sources){ file->project, option }, diagnostics);
  lw_cli_print_problems (file, diagnostics, NULL);
  return file->model != NULL;
}

char *
lw_cli_write_sources (const LwCliFile *file, gboolean names_preset, GFile *folder)
{
  GFile *top = file->project != NULL ? lw_project_get_folder (file->project) : NULL;
  gboolean is_inside = top != NULL && lw_project_get_project_file (file->project) != NULL
                       && (g_file_equal (folder, top) || g_file_has_prefix (folder, top));
  GString *text = g_string_new (NULL);

  if (names_preset || !is_inside)
    g_string_append_printf (text, "preset: %s\n", file->model->preset);
  if (top != NULL && !is_inside)
    {
      g_autoptr (GFile) source = g_file_resolve_relative_path (top, top_file (file->project));
      g_autofree char *path = g_file_has_prefix (source, folder)
                                  ? g_file_get_relative_path (folder, source)
                                  : g_file_get_path (source);
      g_autofree char *quoted = lw_quote (path);

      g_string_append_printf (text, "include: [%s]\n", quoted);
    }
  return g_string_free (text, FALSE);
}

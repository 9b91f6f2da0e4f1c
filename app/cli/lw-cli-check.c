#include "app/cli/lw-cli.h"
#include "core/format/lw-model-json.h"

/* The levels of a project share most of their definitions. */
static void
print_new_line (const char *line, gpointer said)
{
  if (g_hash_table_add (said, g_strdup (line)))
    lw_cli_print_line (line, NULL);
}

LwExit
lw_cli_check (const LwCommand *command, GStrv *arguments)
{
  gboolean json = FALSE;
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json,
      N_ ("Print the definitions as they were understood") },
    { NULL },
  };
  g_autoptr (GHashTable) said = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) paths = NULL;
  LwExit status = LW_EXIT_FINE;

  if (!lw_cli_parse (command, options, arguments, 1, 1))
    return LW_EXIT_USAGE;
  paths = lw_cli_find_files ((*arguments)[1]);
  if (paths == NULL)
    return LW_EXIT_PROBLEM;

  for (guint i = 0; i < paths->len; i++)
    {
      g_auto (LwCliFile) file = { 0 };

      if (!lw_cli_load (&file, paths->pdata[i], said))
        status = LW_EXIT_PROBLEM;
      else if (json)
        lw_model_json (file.model, print_new_line, said);
    }

  if (status == LW_EXIT_FINE && !json)
    g_print (
        ngettext ("Checked %u file: no errors.\n", "Checked %u files: no errors.\n", paths->len),
        paths->len);
  return status;
}

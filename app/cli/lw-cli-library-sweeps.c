/* Lists, prints and deletes stored sweeps. */
#include "app/cli/lw-cli-library.h"
#include "app/cli/lw-cli-sweep.h"
#include "core/format/lw-json.h"
#include "core/store/lw-library-sweeps.h"

static void
print_entry_json (const LwSweepEntry *entry)
{
  g_autofree char *saved = g_date_time_format_iso8601 (entry->saved);
  JsonBuilder *json = lw_json_begin_record ("stored_sweep");

  lw_json_int (json, "sweep", entry->id);
  lw_json_text (json, "name", entry->name);
  lw_json_text (json, "level", entry->level);
  lw_json_text (json, "mind", entry->mind);
  lw_json_text (json, "parameter", entry->parameter);
  lw_json_text (json, "seeds", entry->seeds);
  lw_json_int (json, "runs", entry->runs);
  lw_json_int (json, "wins", entry->wins);
  lw_json_text (json, "saved", saved);
  lw_json_end_record (json, lw_cli_print_line, NULL);
}

static void
print_entry_row (const LwSweepEntry *entry)
{
  g_autofree char *saved = g_date_time_format (entry->saved, "%F %R");

  g_print ("%6" G_GINT64_FORMAT "  %s  %9" G_GINT64_FORMAT "  %5.1f%%  %s (%s)\n", entry->id, saved,
           entry->runs, 100 * (double) entry->wins / (double) entry->runs, entry->name,
           entry->level);
}

LwExit
lw_cli_library_sweeps (const LwCommand *command, GStrv *arguments)
{
  g_auto (LwCliStored) stored = { 0 };
  gboolean json = FALSE;
  const GOptionEntry options[] = { LW_CLI_LIBRARY_OPTION (&stored.path),
                                   LW_CLI_JSON_OPTION (&json),
                                   { NULL } };
  g_autoptr (GPtrArray) entries = NULL;
  g_autoptr (GError) error = NULL;

  if (!lw_cli_parse (command, options, arguments, 0, 0))
    return LW_EXIT_USAGE;
  if (!lw_cli_stored_open (&stored, LW_LIBRARY_READ, NULL))
    return LW_EXIT_PROBLEM;
  entries = lw_library_list_sweeps (stored.library, &error);
  if (entries == NULL)
    return lw_cli_fail ("%s", error->message);

  if (entries->len == 0)
    g_printerr (_ ("No sweep is stored in %s; use “sweep LEVEL --save NAME”.\n"), stored.path);
  else if (!json)
    g_print ("%6s  %-16s  %9s  %6s  %s\n", _ ("Sweep"), _ ("Saved"), _ ("Runs"), _ ("Won"),
             _ ("Name"));
  for (guint i = 0; i < entries->len; i++)
    (json ? print_entry_json : print_entry_row) (entries->pdata[i]);
  return LW_EXIT_FINE;
}

static void
print_stored (LwLibrary *library, gint64 id, LwCliSweepForm form, GError **error)
{
  g_autoptr (LwExperiment) experiment = lw_library_load_sweep (library, id, error);

  if (experiment != NULL)
    lw_cli_print_sweep (experiment, form);
}

LwExit
lw_cli_library_sweep (const LwCommand *command, GStrv *arguments)
{
  g_auto (LwCliStored) stored = { 0 };
  LwCliSweepForm form = { 0 };
  gboolean delete = FALSE, undelete = FALSE;
  const GOptionEntry options[] = {
    LW_CLI_SWEEP_FORM_OPTIONS (&form),
    { "delete", 0, 0, G_OPTION_ARG_NONE, &delete, N_ ("Delete it, and print nothing") },
    { "undelete", 0, 0, G_OPTION_ARG_NONE, &undelete, N_ ("Bring it back, given its number") },
    LW_CLI_LIBRARY_OPTION (&stored.path),
    { NULL },
  };
  g_autoptr (GError) error = NULL;
  gint64 id;

  if (!lw_cli_parse (command, options, arguments, 1, 1) || !lw_cli_check_sweep_form (form))
    return LW_EXIT_USAGE;
  if (delete + undelete + (form.json || form.csv) > 1)
    return lw_cli_misuse (_ ("a sweep is either printed, deleted or undeleted"));
  if (!lw_cli_stored_open (&stored, delete || undelete ? LW_LIBRARY_WRITE : LW_LIBRARY_READ, NULL))
    return LW_EXIT_PROBLEM;

  id = lw_cli_trace_number ((*arguments)[1]);
  if (id == 0)
    id = lw_library_find_sweep (stored.library, (*arguments)[1], &error);
  if (id == 0)
    return lw_cli_fail ("%s", error->message);

  if (undelete)
    lw_library_undelete_sweep (stored.library, id, &error);
  else if (!delete)
    print_stored (stored.library, id, form, &error);
  else if (lw_library_delete_sweep (stored.library, id, &error))
    g_printerr (_ ("Deleted. To undo this: lurkwright-cli library sweep %ld --undelete\n"),
                (long) id);
  return error == NULL ? LW_EXIT_FINE : lw_cli_fail ("%s", error->message);
}

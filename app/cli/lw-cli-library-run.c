/* Prints, replays and restores one stored run. */
#include "app/cli/lw-cli-library.h"
#include "core/edit/lw-restore.h"
#include "core/format/lw-json.h"
#include "core/format/lw-load.h"
#include "core/study/lw-replay.h"

#include <stdio.h>

/* For a command that reads a run, and can print JSON. */
static LwExit
begin (LwCliStored *stored, const LwCommand *command, GStrv *arguments, gboolean *json)
{
  const GOptionEntry options[] = {
    LW_CLI_LIBRARY_OPTION (&stored->path),
    LW_CLI_JSON_OPTION (json),
    { NULL },
  };

  if (!lw_cli_parse (command, options, arguments, 1, 1))
    return LW_EXIT_USAGE;
  return lw_cli_stored_open (stored, LW_LIBRARY_READ, (*arguments)[1]) ? LW_EXIT_FINE
                                                                       : LW_EXIT_PROBLEM;
}

LwExit
lw_cli_library_show (const LwCommand *command, GStrv *arguments)
{
  g_auto (LwCliStored) stored = { 0 };
  g_autoptr (LwTrace) trace = NULL;
  g_autoptr (GError) error = NULL;
  gboolean json = FALSE;
  LwExit status = begin (&stored, command, arguments, &json);

  if (status != LW_EXIT_FINE)
    return status;
  trace = lw_library_load_trace (stored.library, stored.trace, &error);
  if (trace == NULL)
    return lw_cli_fail ("%s", error->message);

  for (int turn = 0; turn <= lw_trace_get_last_turn (trace) && !ferror (stdout); turn++)
    if (!lw_cli_print_turn (trace, turn, json))
      return lw_cli_fail (_ ("turn %d of trace %ld in %s is damaged"), turn, (long) stored.trace,
                          stored.path);
  lw_cli_print_ending (trace, json);
  return LW_EXIT_FINE;
}

static LwTrace *
play_kept_files (const LwCliStored *stored, LwTrace *trace, GError **error)
{
  g_autoptr (LwLibrarySources)
      sources = lw_library_load_sources (stored->library, stored->trace, error);
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autoptr (LwModel) model = NULL;

  if (sources == NULL)
    return NULL;
  model = lw_load_kept (sources->project_file, sources->level, sources->texts, diagnostics);
  if (!lw_replay_check_model (model, diagnostics, error))
    return NULL;
  return lw_replay (model, trace, sources->inputs, NULL, error);
}

static void
print_replay_json (gint64 id, int turns, int changed)
{
  JsonBuilder *json = lw_json_begin_record ("replay");

  lw_json_int (json, "trace", id);
  lw_json_int (json, "turns", turns);
  if (changed < 0)
    lw_json_null (json, "first_changed_turn");
  else
    lw_json_int (json, "first_changed_turn", changed);
  lw_json_end_record (json, lw_cli_print_line, NULL);
}

LwExit
lw_cli_library_replay (const LwCommand *command, GStrv *arguments)
{
  g_auto (LwCliStored) stored = { 0 };
  g_autoptr (LwTrace) trace = NULL;
  g_autoptr (LwTrace) again = NULL;
  g_autoptr (GError) error = NULL;
  gboolean json = FALSE;
  LwExit status = begin (&stored, command, arguments, &json);
  int turns, changed;

  if (status != LW_EXIT_FINE)
    return status;
  trace = lw_library_load_trace (stored.library, stored.trace, &error);
  again = trace != NULL ? play_kept_files (&stored, trace, &error) : NULL;
  if (again == NULL)
    return lw_cli_fail ("%s", error->message);

  turns = lw_trace_get_last_turn (trace);
  changed = lw_replay_first_changed_turn (trace, again);
  if (json)
    print_replay_json (stored.trace, turns, changed);
  else if (changed >= 0)
    g_print (_ ("The replay first differs from the trace on turn %d.\n"), changed);
  else
    g_print (ngettext ("The replay equals the trace, for %d turn.\n",
                       "The replay equals the trace, for all %d turns.\n", turns),
             turns);
  return changed >= 0 ? LW_EXIT_PROBLEM : LW_EXIT_FINE;
}

/* The command line has no undo, so it replaces a file only when told to. */
static gboolean
check_all_new (GFile *folder, GStrv names)
{
  gboolean all_new = TRUE;

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GFile) file = g_file_resolve_relative_path (folder, *name);

      if (!g_file_query_exists (file, NULL))
        continue;
      lw_cli_fail (_ ("“%s” has changed since; --force replaces it"), g_file_peek_path (file));
      all_new = FALSE;
    }
  return all_new;
}

static LwExit
restore (const LwLibrarySources *sources, GFile *folder, gboolean force)
{
  g_autoptr (LwProject) target = lw_restore_target_new (folder);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) changes = lw_restore (target, sources->texts, _ ("Restore"), &error);

  if (changes != NULL && !force && !check_all_new (folder, changes))
    return LW_EXIT_PROBLEM;
  if (changes == NULL || !lw_project_save (target, &error))
    return lw_cli_fail ("%s", error->message);

  for (char **name = changes; *name != NULL; name++)
    lw_cli_print_line (*name, NULL);
  if (*changes == NULL)
    g_printerr ("%s\n", _ ("The files are already as they were stored."));
  return LW_EXIT_FINE;
}

LwExit
lw_cli_library_restore (const LwCommand *command, GStrv *arguments)
{
  g_auto (LwCliStored) stored = { 0 };
  gboolean force = FALSE;
  const GOptionEntry options[] = {
    { "force", 0, 0, G_OPTION_ARG_NONE, &force, N_ ("Replace files that have changed since") },
    LW_CLI_LIBRARY_OPTION (&stored.path),
    { NULL },
  };
  g_autoptr (LwLibrarySources) sources = NULL;
  g_autoptr (GFile) folder = NULL;
  g_autoptr (GError) error = NULL;

  if (!lw_cli_parse (command, options, arguments, 2, 2))
    return LW_EXIT_USAGE;
  if (!lw_cli_stored_open (&stored, LW_LIBRARY_READ, (*arguments)[1]))
    return LW_EXIT_PROBLEM;

  sources = lw_library_load_sources (stored.library, stored.trace, &error);
  if (sources == NULL)
    return lw_cli_fail ("%s", error->message);
  folder = g_file_new_for_path ((*arguments)[2]);
  return restore (sources, folder, force);
}

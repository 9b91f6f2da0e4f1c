/* Lists stored traces, and finds decisions in them. */
#include "app/cli/lw-cli-library.h"
#include "core/format/lw-json.h"
#include "core/store/lw-library-find.h"

#define DEFAULT_HITS 100
#define MAX_HITS 1000000

static void
print_entry_json (const LwLibraryEntry *entry)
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
  lw_json_text (json, "notes", entry->notes);
  lw_json_begin_array (json, "tags");
  for (char **tag = entry->tags; *tag != NULL; tag++)
    lw_json_text (json, NULL, *tag);
  json_builder_end_array (json);
  lw_json_end_record (json, lw_cli_print_line, NULL);
}

static void
print_entry_row (const LwLibraryEntry *entry)
{
  g_autoptr (GDateTime) local = g_date_time_to_local (entry->saved);
  g_autofree char *saved = g_date_time_format (local, "%F %R");

  g_print ("%6" G_GINT64_FORMAT "  %s  %8d  %6d  %s (%s)", entry->trace, saved, entry->revision,
           entry->turns, entry->scenario, entry->level);
  for (char **tag = entry->tags; *tag != NULL; tag++)
    g_print (" [%s]", *tag);
  g_print ("\n");
}

static LwExit
list (const char *path, gboolean must_exist, const char *search, gboolean json)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LwLibrary) library = lw_library_open (path, LW_LIBRARY_READ, &error);
  g_autoptr (GPtrArray) entries = library != NULL ? lw_library_list (library, &error) : NULL;
  guint n_shown = 0;

  if (entries == NULL && (must_exist || !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)))
    return lw_cli_fail ("%s", error->message);
  if (entries == NULL || entries->len == 0)
    {
      g_printerr (_ ("Nothing is stored in %s yet; use “run LEVEL --save NAME”.\n"), path);
      return LW_EXIT_FINE;
    }

  for (guint i = 0; i < entries->len; i++)
    {
      if (search != NULL && !lw_library_entry_matches (entries->pdata[i], search))
        continue;
      if (n_shown++ == 0 && !json)
        g_print ("%6s  %-16s  %8s  %6s  %s\n", _ ("Trace"), _ ("Saved"), _ ("Revision"),
                 _ ("Turns"), _ ("Scenario"));
      (json ? print_entry_json : print_entry_row) (entries->pdata[i]);
    }
  if (n_shown == 0)
    g_printerr (_ ("No scenario matches “%s”.\n"), search);
  return LW_EXIT_FINE;
}

LwExit
lw_cli_library_list (const LwCommand *command, GStrv *arguments)
{
  g_autofree char *named = NULL;
  g_autofree char *search = NULL;
  gboolean json = FALSE;
  const GOptionEntry options[] = {
    { "search", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &search,
      N_ ("Only those with these words in name, notes, tags, level or preset"), N_ ("WORDS") },
    LW_CLI_LIBRARY_OPTION (&named),
    LW_CLI_JSON_OPTION (&json),
    { NULL },
  };
  g_auto (LwCliFile) file = { 0 };
  g_autofree char *found = NULL;
  const char *path;

  if (!lw_cli_parse (command, options, arguments, 0, 1) || !lw_cli_require_text (search))
    return LW_EXIT_USAGE;

  path = (*arguments)[1];
  if (named != NULL)
    return list (named, TRUE, search, json);
  if (path == NULL)
    file.project = lw_cli_open_enclosing_project (".");
  else if (!g_file_test (path, G_FILE_TEST_IS_DIR) && !lw_project_is_yaml_name (path))
    return list (path, TRUE, search, json);
  else if (!lw_cli_open (&file, path))
    return LW_EXIT_PROBLEM;

  found = lw_cli_library_path (file.project);
  return list (found, FALSE, search, json);
}

static void
print_hit_json (const LwLibraryHit *hit)
{
  JsonBuilder *json = lw_json_begin_record ("found");

  lw_json_int (json, "trace", hit->trace);
  lw_json_text (json, "scenario", hit->scenario);
  lw_json_int (json, "turn", hit->turn);
  lw_json_int (json, "seq", hit->seq);
  lw_json_text (json, "actor", hit->actor);
  lw_json_text (json, "monster", hit->monster);
  lw_json_text (json, "rule", hit->rule);
  lw_json_text (json, "action", hit->action);
  lw_json_text (json, "outcome", hit->outcome);
  lw_json_cell (json, "at", hit->at);
  lw_json_end_record (json, lw_cli_print_line, NULL);
}

static void
print_hit_row (const LwLibraryHit *hit)
{
  g_print (_ ("%1$s, trace %2$ld, turn %3$d: %4$s (%5$s) at %6$d,%7$d: %8$s, %9$s\n"),
           hit->scenario, (long) hit->trace, hit->turn, hit->actor, hit->monster, hit->at.x,
           hit->at.y, hit->rule != NULL ? hit->rule : _ ("no rule"), hit->outcome);
}

static gboolean
check_outcome (const char *outcome)
{
  g_autofree char *lower = outcome != NULL ? g_ascii_strdown (outcome, -1) : NULL;
  g_autofree char *known = g_strjoinv (", ", (char **) lw_outcome_names);

  if (outcome == NULL || g_strv_contains (lw_outcome_names, lower))
    return TRUE;
  lw_cli_misuse (_ ("unknown outcome “%s”; there are: %s"), outcome, known);
  return FALSE;
}

LwExit
lw_cli_library_find (const LwCommand *command, GStrv *arguments)
{
  g_auto (LwCliStored) stored = { 0 };
  g_autofree char *monster = NULL;
  g_autofree char *rule = NULL;
  g_autofree char *outcome = NULL;
  g_autofree char *limit = NULL;
  gboolean json = FALSE;
  const GOptionEntry options[] = {
    { "monster", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &monster,
      N_ ("Only decisions of this kind of monster"), N_ ("NAME") },
    { "rule", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &rule, N_ ("Only where this rule fired"),
      N_ ("NAME") },
    { "outcome", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &outcome,
      N_ ("Only with this outcome, such as “refused”"), N_ ("NAME") },
    { "limit", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &limit, N_ ("Print at most N decisions"),
      "N" },
    LW_CLI_LIBRARY_OPTION (&stored.path),
    LW_CLI_JSON_OPTION (&json),
    { NULL },
  };
  g_autoptr (GPtrArray) hits = NULL;
  g_autoptr (GError) error = NULL;
  gint64 most = DEFAULT_HITS;

  if (!lw_cli_parse (command, options, arguments, 0, 0) || !lw_cli_require_text (monster)
      || !lw_cli_require_text (rule) || !check_outcome (outcome)
      || !lw_cli_parse_number ("--limit", limit, 1, MAX_HITS, &most))
    return LW_EXIT_USAGE;
  if (!lw_cli_stored_open (&stored, LW_LIBRARY_READ, NULL))
    return LW_EXIT_PROBLEM;

  /* One more than is printed shows whether the limit cut the list. */
  hits = lw_library_find (stored.library, &(LwLibraryQuery){ monster, rule, outcome, most + 1 },
                          NULL, NULL, NULL, &error);
  if (hits == NULL)
    return lw_cli_fail ("%s", error->message);

  for (guint i = 0; i < MIN (hits->len, most); i++)
    (json ? print_hit_json : print_hit_row) (hits->pdata[i]);
  if (hits->len == 0)
    g_printerr ("%s\n", _ ("No stored decision matches."));
  else if (hits->len > most)
    g_printerr ("%s\n", _ ("There are more; use --limit N to see them."));
  return LW_EXIT_FINE;
}

/* Reads a trace that any program wrote. */
#include "app/cli/lw-cli.h"
#include "core/format/lw-json.h"
#include "core/lab/lw-finding.h"
#include "core/lab/lw-review.h"
#include "core/listen/lw-trace-file.h"

#include <stdio.h>

#define FOLLOW_PAUSE_USEC 200000

typedef struct
{
  gboolean json, quiet, findings, follow;
  char *save, *library;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->save);
  g_free (options->library);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
parse_options (const LwCommand *command, GStrv *arguments, Options *options)
{
  const GOptionEntry entries[] = {
    LW_CLI_JSON_OPTION (&options->json),
    { "quiet", 0, 0, G_OPTION_ARG_NONE, &options->quiet, N_ ("Print nothing but problems") },
    { "findings", 0, 0, G_OPTION_ARG_NONE, &options->findings,
      N_ ("Print what the detectors find, in place of the turns") },
    { "follow", 0, 0, G_OPTION_ARG_NONE, &options->follow,
      N_ ("Go on reading as the file grows, until its “end” record") },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &options->save,
      N_ ("Store the trace in the library"), N_ ("NAME") },
    LW_CLI_LIBRARY_OPTION (&options->library),
    { NULL },
  };

  return lw_cli_parse (command, entries, arguments, 1, 1)
         && lw_cli_check_run_options (options->json, options->quiet, options->save,
                                      options->library);
}

/* Takes @trace, and prints the notes that go with it. */
static LwTrace *
tell_notes (LwTrace *trace, const LwTraceFile *file, const char *path)
{
  g_auto (GStrv) notes = lw_trace_file_list_notes (file);

  for (char **note = notes; trace != NULL && *note != NULL; note++)
    lw_cli_warn (path, *note);
  return trace;
}

LwTrace *
lw_cli_read_trace (const char *path, GError **error)
{
  g_autoptr (GFile) location = g_file_new_for_path (path);
  g_autoptr (LwTraceFile) file = lw_trace_file_new (location);

  if (!lw_trace_file_read (file, NULL, NULL, error))
    return NULL;
  return tell_notes (lw_trace_file_get_trace (file, error), file, path);
}

gboolean
lw_cli_is_trace (const char *path)
{
  g_autoptr (GFile) location = g_file_new_for_path (path);

  return !lw_project_is_yaml_name (path) && lw_trace_file_recognize (location);
}

/* Prints from the turn @next up to, but not including, @end. */
static void
print_turns (const LwTrace *trace, int *next, int end, const Options *options)
{
  for (; *next < end && !options->quiet && !options->findings; ++*next)
    lw_cli_print_turn (trace, *next, options->json);
}

/* The last turn is held back, as more may be said of it. */
static LwTrace *
follow (const char *path, int *next, const Options *options, GError **error)
{
  g_autoptr (GFile) location = g_file_new_for_path (path);
  g_autoptr (LwTraceFile) file = lw_trace_file_new (location);
  gboolean changed;

  while (lw_trace_file_read (file, &changed, NULL, error))
    {
      g_autoptr (LwTrace) trace = changed ? lw_trace_file_get_trace (file, NULL) : NULL;

      if (lw_trace_file_has_ended (file))
        return tell_notes (lw_trace_file_get_trace (file, error), file, path);
      if (trace != NULL && lw_trace_get_last_turn (trace) < *next)
        *next = 0;
      if (trace != NULL)
        print_turns (trace, next, lw_trace_get_last_turn (trace), options);
      (void) fflush (stdout);
      g_usleep (FOLLOW_PAUSE_USEC);
    }
  return NULL;
}

static void
print_finding_as_json (const LwTotal *finding)
{
  static const char *const keys[LW_N_LABELS] = { "detector", "monster", "rule", "detail" };
  JsonBuilder *json = lw_json_begin_record ("finding");

  for (int i = 0; i < LW_N_LABELS; i++)
    lw_json_text (json, keys[i], finding->labels[i]);
  lw_json_int (json, "turn", finding->witness.turn);
  lw_json_text (json, "actor", finding->witness.actor);
  lw_json_cell (json, "at", finding->witness.at);
  lw_json_end_record (json, lw_cli_print_line, NULL);
}

static void
print_findings (LwTrace *trace, gboolean json)
{
  g_autoptr (LwTotals) totals = lw_review_trace (trace, NULL);
  g_autoptr (GPtrArray) findings = lw_review_list (totals);

  for (guint i = 0; i < findings->len; i++)
    {
      const LwTotal *finding = findings->pdata[i];
      g_autofree char *sentence = lw_finding_describe (finding);

      if (json)
        print_finding_as_json (finding);
      else
        g_print (_ ("Turn %d, %s: %s\n"), finding->witness.turn, finding->witness.actor, sentence);
    }
  if (findings->len == 0 && !json)
    g_print ("%s\n", _ ("The detectors found nothing."));
}

static LwExit
save (LwTrace *trace, Options *options)
{
  g_autoptr (LwProject) project = lw_cli_open_enclosing_project (".");
  g_autoptr (LwLibrary) library = NULL;
  g_autoptr (LwLibraryEntry) entry = NULL;
  g_autoptr (GError) error = NULL;

  if (options->library == NULL)
    options->library = lw_cli_library_path (project);
  library = lw_library_open (options->library, LW_LIBRARY_WRITE, &error);
  if (library != NULL)
    entry = lw_library_save (library, options->save, NULL, NULL, trace, NULL, &error);
  return lw_cli_report_save (entry, error, options->library, options->quiet);
}

LwExit
lw_cli_trace (const LwCommand *command, GStrv *arguments)
{
  g_auto (Options) options = { 0 };
  g_autoptr (LwTrace) trace = NULL;
  g_autoptr (GError) error = NULL;
  int next = 0;

  if (!parse_options (command, arguments, &options))
    return LW_EXIT_USAGE;
  trace = options.follow ? follow ((*arguments)[1], &next, &options, &error)
                         : lw_cli_read_trace ((*arguments)[1], &error);
  if (trace == NULL)
    return lw_cli_fail ("%s", error->message);

  print_turns (trace, &next, lw_trace_get_last_turn (trace) + 1, &options);
  if (options.findings && !options.quiet)
    print_findings (trace, options.json);
  else if (!options.quiet)
    lw_cli_print_ending (trace, options.json);
  return options.save != NULL ? save (trace, &options) : LW_EXIT_FINE;
}

#include "app/cli/lw-cli.h"

#include "core/sim/lw-run.h"
#include "core/store/lw-library.h"

#include <stdio.h>

typedef struct
{
  gint64 turns; /* -1 for as many as the script has */
  gint64 seed;  /* -1 for the level's */
  gboolean json;
  gboolean quiet;
  char *save;
  char *library;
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
  g_autofree char *turns = NULL;
  g_autofree char *seed = NULL;
  const GOptionEntry entries[] = {
    { "turns", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &turns,
      N_ ("Play exactly N turns, waiting once the script is used up"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &seed,
      N_ ("Use this seed in place of the level’s"), "S" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &options->json, N_ ("Print the trace as JSON Lines") },
    { "quiet", 0, 0, G_OPTION_ARG_NONE, &options->quiet, N_ ("Print nothing but problems") },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &options->save,
      N_ ("Store the scenario and its trace in the library"), N_ ("NAME") },
    { "library", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &options->library,
      N_ ("Store them in this library"), N_ ("FILE") },
    { NULL },
  };

  return lw_cli_parse (command, entries, arguments, 1, 1)
         && lw_cli_parse_number ("--turns", turns, 0, LW_MAX_TURNS, &options->turns)
         && lw_cli_parse_number ("--seed", seed, 0, LW_MAX_SEED, &options->seed)
         && lw_cli_check_run_options (options->json, options->quiet, options->save,
                                      options->library);
}

static void
print_last_turn (LwTrace *trace, const Options *options)
{
  if (options->quiet)
    return;

  lw_cli_print_turn (trace, lw_trace_get_last_turn (trace), options->json);
  if (options->save == NULL)
    lw_trace_forget_before (trace, lw_trace_get_last_turn (trace));
}

static void
print_ending (const LwRun *run, const Options *options)
{
  if (lw_run_get_turn (run) == 0 && lw_run_get_ending (run) == LW_ENDING_NONE && options->turns < 0
      && !options->json)
    g_print ("%s\n", _ ("The script plays no turn; use --turns N to let the player wait."));
  else
    lw_cli_print_ending (lw_run_get_trace (run), options->json);
}

static LwExit
save (LwLibrary *library, const LwCliFile *file, const LwRun *run, guint n_inputs,
      const Options *options)
{
  g_autoptr (GError) error = NULL;
  LwInputs inputs = { file->model->level.script.items, n_inputs };
  g_autoptr (LwLibraryEntry) entry = lw_library_save (library, options->save, file->model, &inputs,
                                                      lw_run_get_trace (run), NULL, &error);

  return lw_cli_report_save (entry, error, options->library, options->quiet);
}

static LwExit
play (const LwCliFile *file, LwLibrary *library, const Options *options)
{
  gboolean records = !options->quiet || library != NULL;
  g_autoptr (LwRun)
      run = lw_run_new (file->model, options->seed >= 0 ? options->seed : file->model->level.seed,
                        records ? LW_RUN_RECORD : 0);
  guint next = 0;
  LwExit saved;

  do
    print_last_turn (lw_run_get_trace (run), options);
  while (lw_run_get_turn (run) != options->turns && !ferror (stdout) && !lw_run_is_full (run)
         && lw_run_play_script (run, &file->model->level.script, &next, options->turns >= 0));

  if (!options->quiet)
    print_ending (run, options);
  if (library == NULL || ferror (stdout))
    return LW_EXIT_FINE;

  saved = save (library, file, run, next, options);
  if (lw_run_is_full (run) && lw_run_get_turn (run) != options->turns
      && lw_run_get_ending (run) == LW_ENDING_NONE)
    return lw_cli_fail (
        _ ("recording stopped at turn %d, because a trace may take %d MiB of memory"),
        lw_run_get_turn (run), LW_MAX_TRACE_MIB);
  return saved;
}

LwExit
lw_cli_run (const LwCommand *command, GStrv *arguments)
{
  g_auto (Options) options = { .turns = -1, .seed = -1 };
  g_auto (LwCliFile) file = { 0 };
  g_autoptr (LwLibrary) library = NULL;
  g_autoptr (GError) error = NULL;

  if (!parse_options (command, arguments, &options))
    return LW_EXIT_USAGE;
  if (!lw_cli_load_level (&file, (*arguments)[1]))
    return LW_EXIT_PROBLEM;

  /* Opened first, so that a long run is not played only to find that it cannot be kept. */
  if (options.save != NULL)
    {
      if (options.library == NULL)
        options.library = lw_cli_library_path (file.project);
      library = lw_library_open (options.library, LW_LIBRARY_WRITE, &error);
      if (library == NULL)
        return lw_cli_fail ("%s", error->message);
    }
  return play (&file, library, &options);
}

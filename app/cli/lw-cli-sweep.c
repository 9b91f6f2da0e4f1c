#include "app/cli/lw-cli-sweep.h"

#include "core/format/lw-json.h"
#include "core/lab/lw-experiment-io.h"
#include "core/lab/lw-vary.h"
#include "core/store/lw-library-sweeps.h"

#include <math.h>
#include <unistd.h>

#define DEFAULT_SEEDS 1000
#define MAX_JOBS 1024
#define PROGRESS_USEC 100000

typedef struct
{
  char *seeds, *jobs, *turns, *mind, *vary, *save, *library; /* as they were typed */
  gboolean merge, parameters;
  LwCliSweepForm form;

  LwSeedRange seed_range;
  gint64 n_jobs, turn_limit;
  double from, to, step; /* and `vary` is cut down to the parameter's name */
} Options;

static void
options_clear (Options *options)
{
  g_free (options->seeds);
  g_free (options->jobs);
  g_free (options->turns);
  g_free (options->mind);
  g_free (options->vary);
  g_free (options->save);
  g_free (options->library);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
parse_seeds (const char *text, LwSeedRange *range)
{
  g_auto (GStrv) ends = g_strsplit (text, "..", 2);

  if (*ends != NULL && g_ascii_string_to_signed (ends[0], 10, 0, LW_MAX_SEED, &range->first, NULL)
      && g_ascii_string_to_signed (ends[ends[1] != NULL], 10, range->first, LW_MAX_SEED,
                                   &range->last, NULL))
    return TRUE;
  lw_cli_misuse (_ ("--seeds: “%s” is no range; write a rising one such as 1..1000, within 0..%ld"),
                 text, (long) LW_MAX_SEED);
  return FALSE;
}

static gboolean
parse_real (const char *text, double *value)
{
  char *end;

  *value = g_ascii_strtod (text, &end);
  return end != text && *end == '\0' && isfinite (*value);
}

/* The last “=” counts, since a name may hold others. */
static gboolean
parse_vary (Options *options)
{
  char *equals = strrchr (options->vary, '=');
  g_auto (GStrv) parts = g_strsplit (equals != NULL ? equals + 1 : "", ":", 2);
  g_auto (GStrv) ends = g_strsplit (*parts != NULL ? *parts : "", "..", 2);

  if (equals == NULL || *ends == NULL || !parse_real (ends[0], &options->from)
      || !parse_real (ends[ends[1] != NULL], &options->to)
      || (parts[1] != NULL && (!parse_real (parts[1], &options->step) || options->step <= 0)))
    {
      lw_cli_misuse (_ ("--vary: “%s” is not NAME=A..B, or NAME=A..B:STEP with a step above 0"),
                     options->vary);
      return FALSE;
    }
  *equals = '\0';
  return TRUE;
}

static gboolean
check_combination (const Options *options, guint n_operands)
{
  gboolean plays = options->seeds || options->jobs || options->turns || options->mind
                   || options->vary || options->save;

  if (options->merge && (plays || options->parameters))
    lw_cli_misuse (_ ("--merge plays nothing, and goes only with --json or --csv"));
  else if (options->parameters && (plays || options->form.csv))
    lw_cli_misuse (_ ("--parameters plays nothing, and goes only with --json"));
  else if (!options->merge && n_operands > 1)
    lw_cli_misuse (_ ("a sweep is of one level; --merge joins the results in several files"));
  else if (options->library != NULL && options->save == NULL)
    lw_cli_misuse (_ ("--library needs --save"));
  else if (options->save != NULL && *g_strstrip (options->save) == '\0')
    lw_cli_misuse (_ ("--save needs a name, in UTF-8"));
  else
    return lw_cli_check_sweep_form (options->form);
  return FALSE;
}

static gboolean
parse_options (const LwCommand *command, GStrv *arguments, Options *options)
{
  const GOptionEntry entries[] = {
    { "seeds", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &options->seeds,
      N_ ("Play these seeds, in place of 1..1000"), "A..B" },
    { "turns", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &options->turns,
      N_ ("Count a run as unfinished after N turns"), "N" },
    { "mind", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &options->mind,
      N_ ("Let this rule set play, in place of the script"), N_ ("NAME") },
    { "vary", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &options->vary,
      N_ ("Sweep once for each value of a parameter"), N_ ("NAME=A..B[:STEP]") },
    { "parameters", 0, 0, G_OPTION_ARG_NONE, &options->parameters,
      N_ ("List what --vary can change") },
    { "jobs", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &options->jobs,
      N_ ("Use N threads, in place of one for each processor"), "N" },
    { "merge", 0, 0, G_OPTION_ARG_NONE, &options->merge,
      N_ ("Join files that --json printed; “-” is standard input") },
    LW_CLI_SWEEP_FORM_OPTIONS (&options->form),
    { "save", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &options->save,
      N_ ("Store the result in the library"), N_ ("NAME") },
    LW_CLI_LIBRARY_OPTION (&options->library),
    { NULL },
  };

  return lw_cli_parse (command, entries, arguments, 1, G_MAXINT)
         && lw_cli_require_text (options->seeds) && lw_cli_require_text (options->mind)
         && lw_cli_require_text (options->vary) && lw_cli_require_text (options->save)
         && check_combination (options, g_strv_length (*arguments) - 1)
         && lw_cli_parse_number ("--jobs", options->jobs, 1, MAX_JOBS, &options->n_jobs)
         && lw_cli_parse_number ("--turns", options->turns, 1, LW_MAX_TURNS, &options->turn_limit)
         && (options->seeds == NULL || parse_seeds (options->seeds, &options->seed_range))
         && (options->vary == NULL || parse_vary (options));
}

static LwExperiment *
read_result (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = NULL;
  char *text;
  gsize size;

  if (!g_file_get_contents (g_str_equal (path, "-") ? "/dev/stdin" : path, &text, &size, error))
    return NULL;
  bytes = g_bytes_new_take (text, size);
  return lw_experiment_from_json (bytes, name, error);
}

static LwExit
merge (char **paths, LwCliSweepForm form)
{
  g_autoptr (LwExperiment) merged = NULL;
  g_autoptr (GError) error = NULL;

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (LwExperiment) part = read_result (*path, &error);

      if (part == NULL)
        return lw_cli_fail ("%s", error->message);
      if (merged == NULL)
        merged = g_steal_pointer (&part);
      else if (!lw_experiment_merge (merged, part, &error))
        return lw_cli_fail ("%s: %s", *path, error->message);
    }
  lw_cli_print_sweep (merged, form);
  return LW_EXIT_FINE;
}

static void
print_parameter (const LwParameter *parameter, gboolean as_json)
{
  char value[G_ASCII_DTOSTR_BUF_SIZE];
  JsonBuilder *json;

  if (!as_json)
    {
      g_print ("%s=%s\n", parameter->name,
               g_ascii_formatd (value, sizeof value, "%.15g", parameter->value));
      return;
    }

  json = lw_json_begin_record ("parameter");
  lw_json_text (json, "name", parameter->name);
  lw_json_real (json, "value", parameter->value);
  lw_json_real (json, "least", parameter->least);
  lw_json_real (json, "most", parameter->most);
  lw_json_boolean (json, "whole", parameter->is_whole);
  lw_json_end_record (json, lw_cli_print_line, NULL);
}

static LwExit
list_parameters (const LwModel *model, gboolean as_json)
{
  g_autoptr (GArray) parameters = lw_parameters_list (model);

  for (guint i = 0; i < parameters->len; i++)
    print_parameter (&g_array_index (parameters, LwParameter, i), as_json);
  return LW_EXIT_FINE;
}

typedef struct
{
  gint64 n_runs;
  gint n_done, is_over;
} Progress;

static gpointer
show_progress (gpointer data)
{
  Progress *progress = data;

  while (!g_atomic_int_get (&progress->is_over))
    {
      g_printerr (_ ("Runs played: %d of %ld"), g_atomic_int_get (&progress->n_done),
                  (long) progress->n_runs);
      g_printerr ("\r");
      g_usleep (PROGRESS_USEC);
    }
  g_printerr ("\033[K");
  return NULL;
}

static gboolean
run_with_progress (LwExperiment *experiment, LwModel *model, int jobs, GError **error)
{
  Progress progress = { lw_experiment_count_runs (experiment) };
  GThread *thread = isatty (STDERR_FILENO) ? g_thread_new ("progress", show_progress, &progress)
                                           : NULL;
  gboolean is_done = lw_experiment_run (experiment, model, jobs, &progress.n_done, NULL, error);

  g_atomic_int_set (&progress.is_over, TRUE);
  if (thread != NULL)
    g_thread_join (thread);
  return is_done;
}

static LwExit
sweep (const LwCliFile *file, Options *options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LwLibrary) library = NULL;
  g_autoptr (LwExperiment) experiment = lw_experiment_new (
      file->model, options->mind, options->seed_range, (int) options->turn_limit, &error);
  gint64 id;

  if (experiment == NULL
      || (options->vary != NULL
          && !lw_experiment_vary (experiment, file->model, options->vary, options->from,
                                  options->to, options->step, &error)))
    return lw_cli_misuse ("%s", error->message);

  /* Opened first, so that a long sweep is not played only to find that it cannot be kept. */
  if (options->save != NULL && options->library == NULL)
    options->library = lw_cli_library_path (file->project);
  if (options->save != NULL)
    library = lw_library_open (options->library, LW_LIBRARY_WRITE, &error);
  if (error != NULL || !run_with_progress (experiment, file->model, (int) options->n_jobs, &error))
    return lw_cli_fail ("%s", error->message);

  /* Saved first, since a reader that closes the pipe early ends this program. */
  id = library != NULL
           ? lw_library_save_sweep (library, options->save, file->model, experiment, &error)
           : 0;
  if (id != 0)
    g_printerr (_ ("Saved “%s” as sweep %ld in %s\n"), options->save, (long) id, options->library);
  lw_cli_print_sweep (experiment, options->form);
  return error == NULL ? LW_EXIT_FINE : lw_cli_fail ("%s", error->message);
}

LwExit
lw_cli_sweep (const LwCommand *command, GStrv *arguments)
{
  g_auto (Options)
      options = { .seed_range = { 1, DEFAULT_SEEDS }, .turn_limit = LW_SWEEP_TURN_LIMIT };
  g_auto (LwCliFile) file = { 0 };

  if (!parse_options (command, arguments, &options))
    return LW_EXIT_USAGE;
  if (options.merge)
    return merge (*arguments + 1, options.form);
  if (!lw_cli_load_level (&file, (*arguments)[1]))
    return LW_EXIT_PROBLEM;
  return options.parameters ? list_parameters (file.model, options.form.json)
                            : sweep (&file, &options);
}

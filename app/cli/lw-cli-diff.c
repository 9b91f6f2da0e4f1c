/* Compares two runs, or every scenario with today's files. */
#include "app/cli/lw-cli.h"
#include "core/format/lw-json.h"
#include "core/store/lw-library.h"
#include "core/study/lw-replay.h"

typedef struct
{
  gint64 turns, seed; /* -1 if not given */
  gboolean all, json;
  char *library_path;
  LwLibrary *library;
} Options;

typedef struct
{
  const char *name;
  LwCliFile file; /* without a model, the run is a stored one or a trace's file */
  LwLibrarySources *sources;
  LwTrace *trace;
} Side;

static void
options_clear (Options *options)
{
  g_clear_pointer (&options->library, lw_library_close);
  g_free (options->library_path);
}

static void
side_clear (Side *side)
{
  lw_cli_file_clear (&side->file);
  g_clear_pointer (&side->sources, lw_library_sources_free);
  g_clear_pointer (&side->trace, lw_trace_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Side, side_clear)

static void
print_json (const Side *a, const Side *b, const GPtrArray *found, const GError *failure)
{
  JsonBuilder *json = lw_json_begin_record ("comparison");
  guint n_found = found != NULL ? found->len : 0;

  lw_json_text (json, "a", a->name);
  lw_json_text (json, "b", b->name);
  lw_json_text (json, "result", failure != NULL ? "failed" : n_found > 0 ? "different" : "same");
  if (failure != NULL)
    lw_json_text (json, "message", failure->message);
  else
    lw_json_int (json, "turns", lw_diff_last_turn (a->trace, b->trace));
  lw_json_begin_array (json, "differences");
  for (guint i = 0; i < n_found; i++)
    {
      const LwDifference *difference = found->pdata[i];

      lw_json_begin_object (json, NULL);
      lw_json_int (json, "turn", difference->turn);
      lw_json_text (json, "kind", lw_difference_names[difference->kind]);
      lw_json_text (json, "actor", difference->actor);
      lw_json_text (json, "summary", difference->summary);
      lw_json_text (json, "a", difference->sides[LW_DIFF_A]);
      lw_json_text (json, "b", difference->sides[LW_DIFF_B]);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  lw_json_end_record (json, lw_cli_print_line, NULL);
}

static void
print_words (const Side *a, const Side *b, const GPtrArray *found)
{
  g_print ("A: %s\nB: %s\n", a->name, b->name);
  for (guint i = 0; i < found->len; i++)
    {
      const LwDifference *difference = found->pdata[i];

      g_print (_ ("Turn %d: %s"), difference->turn, difference->summary);
      g_print ("\n  A  %s\n  B  %s\n", difference->sides[LW_DIFF_A], difference->sides[LW_DIFF_B]);
    }
}

/* Tells how the starts differ, and then the first turn that is played differently. */
static gboolean
report_differences (const Options *options, const Side *a, const Side *b)
{
  g_autoptr (GPtrArray) found = lw_diff_turn (a->trace, b->trace, 0);

  g_ptr_array_extend_and_steal (found, lw_diff_find (a->trace, b->trace, 1, 1, NULL));
  if (options->json)
    print_json (a, b, found, NULL);
  else if (found->len > 0)
    print_words (a, b, found);
  return found->len > 0;
}

static gboolean
open_library (Options *options, const LwProject *project, GError **error)
{
  if (options->library_path == NULL)
    options->library_path = lw_cli_library_path (project);
  if (options->library == NULL)
    options->library = lw_library_open (options->library_path, LW_LIBRARY_READ, error);
  return options->library != NULL;
}

static gboolean
load_stored (Side *side, LwLibrary *library, gint64 id, GError **error)
{
  side->trace = lw_library_load_trace (library, id, error);
  if (side->trace == NULL || lw_trace_get_header (side->trace)->is_foreign)
    return side->trace != NULL;
  side->sources = lw_library_load_sources (library, id, error);
  return side->sources != NULL;
}

static gboolean
find_stored (Options *options, Side *side, const Side *other, GError **error)
{
  g_autoptr (LwProject) here = other->file.project == NULL ? lw_cli_open_enclosing_project (".")
                                                           : NULL;
  gint64 id;

  if (lw_cli_is_trace (side->name))
    {
      side->trace = lw_cli_read_trace (side->name, error);
      return side->trace != NULL;
    }
  if (!open_library (options, here != NULL ? here : other->file.project, error))
    return FALSE;
  id = lw_cli_find_trace (options->library, side->name, error);
  return id != 0 && load_stored (side, options->library, id, error);
}

/* Beside a stored run, a level is played with that run's seed and inputs; beside a trace's file,
 * with its own for as long as that lasts. Those two need no playing. */
static gboolean
play (const Options *options, Side *side, const Side *other, GError **error)
{
  LwModel *model = side->file.model;

  if (model == NULL)
    return TRUE;
  if (other->sources == NULL)
    {
      side->trace = lw_replay_inputs (
          model, options->seed >= 0 ? options->seed : model->level.seed, model->level.script,
          other->file.model == NULL ? lw_trace_get_last_turn (other->trace) : (int) options->turns,
          NULL);
      return TRUE;
    }
  side->trace = lw_replay (model, other->trace, other->sources->inputs, NULL, error);
  return side->trace != NULL;
}

static gboolean
is_file (const char *operand)
{
  return lw_project_is_yaml_name (operand);
}

static LwExit
compare_two (Options *options, const char *name_a, const char *name_b)
{
  g_auto (Side) a = { name_a };
  g_auto (Side) b = { name_b };
  g_autoptr (GError) error = NULL;
  int turns;

  if ((options->turns >= 0 || options->seed >= 0) && !(is_file (name_a) && is_file (name_b)))
    return lw_cli_misuse (_ ("--turns and --seed are for comparing two levels"));
  if ((is_file (name_a) && !lw_cli_load_level (&a.file, name_a))
      || (is_file (name_b) && !lw_cli_load_level (&b.file, name_b)))
    return LW_EXIT_PROBLEM;
  if ((!is_file (name_a) && !find_stored (options, &a, &b, &error))
      || (!is_file (name_b) && !find_stored (options, &b, &a, &error))
      || !play (options, &a, &b, &error) || !play (options, &b, &a, &error))
    return lw_cli_fail ("%s", error->message);
  if (report_differences (options, &a, &b))
    return LW_EXIT_PROBLEM;

  turns = lw_diff_last_turn (a.trace, b.trace);
  if (!options->json)
    g_print (ngettext ("No difference in %d turn.\n", "No difference in %d turns.\n", turns),
             turns);
  if (turns == 0 && options->turns < 0 && is_file (name_a) && is_file (name_b))
    g_printerr ("%s\n", _ ("The script plays no turn; use --turns N to let the player wait."));
  return LW_EXIT_FINE;
}

static gboolean
has_changed (const Options *options, LwProject *project, const LwLibraryEntry *entry)
{
  g_auto (Side) stored = { entry->scenario };
  g_auto (Side) today = { entry->level };
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autoptr (GError) error = NULL;

  today.file.model = lw_project_load (project, entry->level, diagnostics);
  if (lw_replay_check_model (today.file.model, diagnostics, &error)
      && load_stored (&stored, options->library, entry->trace, &error)
      && play (options, &today, &stored, &error))
    return report_differences (options, &stored, &today);

  if (options->json)
    print_json (&stored, &today, NULL, error);
  else
    g_print (_ ("“%s” no longer loads: %s\n"), entry->scenario, error->message);
  return TRUE;
}

static LwExit
recheck_all (Options *options, const char *path)
{
  g_auto (LwCliFile) file = { 0 };
  g_autoptr (GPtrArray) entries = NULL;
  g_autoptr (GError) error = NULL;
  guint n_changed = 0;

  if (path == NULL)
    file.project = lw_cli_open_enclosing_project (".");
  if (file.project == NULL && !lw_cli_open (&file, path != NULL ? path : "."))
    return LW_EXIT_PROBLEM;
  if (open_library (options, file.project, &error))
    entries = lw_library_list (options->library, &error);
  if (entries == NULL)
    return lw_cli_fail ("%s", error->message);

  lw_library_keep_latest (entries);
  for (guint i = 0; i < entries->len; i++)
    n_changed += has_changed (options, file.project, entries->pdata[i]) ? 1 : 0;
  if (!options->json)
    g_print (
        ngettext ("Changed: %u of %u scenario.\n", "Changed: %u of %u scenarios.\n", entries->len),
        n_changed, entries->len);
  return n_changed > 0 ? LW_EXIT_PROBLEM : LW_EXIT_FINE;
}

LwExit
lw_cli_diff (const LwCommand *command, GStrv *arguments)
{
  g_auto (Options) options = { .turns = -1, .seed = -1 };
  g_autofree char *turns = NULL;
  g_autofree char *seed = NULL;
  const GOptionEntry entries[] = {
    { "all", 0, 0, G_OPTION_ARG_NONE, &options.all,
      N_ ("Compare every scenario of a project with today’s files") },
    { "turns", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &turns,
      N_ ("Play both levels for exactly N turns"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &seed, N_ ("Play both levels with this seed"),
      "S" },
    LW_CLI_LIBRARY_OPTION (&options.library_path),
    LW_CLI_JSON_OPTION (&options.json),
    { NULL },
  };
  guint n_operands;

  if (!lw_cli_parse (command, entries, arguments, 0, 2)
      || !lw_cli_parse_number ("--turns", turns, 0, LW_MAX_TURNS, &options.turns)
      || !lw_cli_parse_number ("--seed", seed, 0, LW_MAX_SEED, &options.seed))
    return LW_EXIT_USAGE;

  n_operands = g_strv_length (*arguments) - 1;
  if (!options.all && n_operands == 2)
    return compare_two (&options, (*arguments)[1], (*arguments)[2]);
  if (options.all && n_operands < 2 && turns == NULL && seed == NULL)
    return recheck_all (&options, (*arguments)[1]);
  return lw_cli_misuse (
      _ ("expected “lurkwright-cli diff A B” or “lurkwright-cli diff --all [PATH]”"));
}

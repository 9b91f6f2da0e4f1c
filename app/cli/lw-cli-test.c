#include "app/cli/lw-cli-test.h"

#include "app/cli/lw-cli.h"
#include "core/format/lw-json.h"
#include "core/lab/lw-expect.h"

typedef struct
{
  gint64 seed; /* -1 for each level's own */
  gboolean json, tap, junit;
  GArray *cases; /* of LwTestCase */
  guint n_passed, n_failed;
} Tally;

static gboolean
is_for_people (const Tally *tally)
{
  return !tally->json && !tally->tap && !tally->junit;
}

static void
clear_case (gpointer data)
{
  LwTestCase *test = data;

  g_free (test->file);
  g_free (test->name);
  g_free (test->failure);
}

static void
add_case (Tally *tally, const char *path, const LwExpectResult *result)
{
  const LwExpectation *e = result->expectation;

  g_array_append_vals (
      tally->cases,
      &(LwTestCase){ g_filename_display_name (path), e->origin.line,
                     g_strdup (e->description != NULL ? e->description : result->claim),
                     g_strdup (result->failure) },
      1);
}

/* Otherwise a reader of the results alone would take a broken level for one without tests. */
static void
add_load_error (Tally *tally, const char *path)
{
  g_array_append_vals (
      tally->cases,
      &(LwTestCase){ g_filename_display_name (path), 1, g_strdup (_ ("The file loads")),
                     g_strdup (_ ("It has errors, which “lurkwright-cli check” lists.")), TRUE },
      1);
}

static void
print_json (const LwCliFile *file, const LwExpectResult *result)
{
  JsonBuilder *json = lw_json_begin_record ("expectation");
  g_autofree char *path = g_filename_display_name (file->path);

  lw_json_text (json, "level", path);
  lw_json_int (json, "line", result->expectation->origin.line);
  lw_json_text (json, "claim", result->claim);
  lw_json_boolean (json, "passed", result->passed);
  lw_json_int (json, "turn", result->turn);
  lw_json_text (json, "actor",
                result->actor != LW_NOBODY ? file->model->level.actors.items[result->actor].id
                                           : NULL);
  lw_json_end_record (json, lw_cli_print_line, NULL);
}

static void
print_failure (const LwCliFile *file, const LwExpectResult *result)
{
  const LwSpan *origin = &result->expectation->origin;
  g_auto (GStrv) lines = g_strsplit (result->failure, "\n", -1);

  g_print (_ ("%s:%u:%u: failed: %s\n"), file->path, origin->line, origin->column, result->claim);
  for (char **line = lines; *line != NULL && **line != '\0'; line++)
    g_print ("  %s\n", *line);
}

static void
test_level (const LwCliFile *file, Tally *tally)
{
  g_autoptr (GArray) results = lw_expect_check (
      file->model, tally->seed >= 0 ? tally->seed : file->model->level.seed);
  guint n_passed = 0;

  for (guint i = 0; i < results->len; i++)
    {
      const LwExpectResult *result = &g_array_index (results, LwExpectResult, i);

      n_passed += result->passed;
      add_case (tally, file->path, result);
      if (tally->json)
        print_json (file, result);
      else if (!result->passed && is_for_people (tally))
        print_failure (file, result);
    }
  if (is_for_people (tally))
    g_print (ngettext ("%s: %u of %u expectation met\n", "%s: %u of %u expectations met\n",
                       results->len),
             file->path, n_passed, results->len);
  tally->n_passed += n_passed;
  tally->n_failed += results->len - n_passed;
}

LwExit
lw_cli_test (const LwCommand *command, GStrv *arguments)
{
  g_autoptr (GArray) cases = g_array_new (FALSE, FALSE, sizeof (LwTestCase));
  Tally tally = { .seed = -1, .cases = cases };
  g_autofree char *seed = NULL;
  const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &seed,
      N_ ("Use this seed in place of the level’s"), "S" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &tally.json,
      N_ ("Print a line of JSON for each expectation") },
    { "tap", 0, 0, G_OPTION_ARG_NONE, &tally.tap, N_ ("Print the results as TAP") },
    { "junit", 0, 0, G_OPTION_ARG_NONE, &tally.junit, N_ ("Print the results as JUnit XML") },
    { NULL },
  };
  g_autoptr (GHashTable) said = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) paths = NULL;
  gboolean all_loaded = TRUE;

  if (!lw_cli_parse (command, options, arguments, 1, 1)
      || !lw_cli_parse_number ("--seed", seed, 0, LW_MAX_SEED, &tally.seed))
    return LW_EXIT_USAGE;
  if (tally.json + tally.tap + tally.junit > 1)
    return lw_cli_misuse (_ ("give only one of --json, --tap and --junit"));
  g_array_set_clear_func (cases, clear_case);
  paths = lw_cli_find_files ((*arguments)[1]);
  if (paths == NULL)
    return LW_EXIT_PROBLEM;

  for (guint i = 0; i < paths->len; i++)
    {
      g_auto (LwCliFile) file = { 0 };

      if (!lw_cli_load (&file, paths->pdata[i], said))
        {
          all_loaded = FALSE;
          add_load_error (&tally, paths->pdata[i]);
        }
      else if (lw_model_has_map (file.model) && file.model->level.expect.len > 0)
        test_level (&file, &tally);
    }

  if (all_loaded && tally.n_passed + tally.n_failed == 0)
    g_printerr (_ ("There is no “expect” list in %s.\n"), (*arguments)[1]);
  if (tally.tap)
    lw_cli_print_tap (cases);
  else if (tally.junit)
    lw_cli_print_junit (cases);
  else if (!tally.json)
    g_print (_ ("%u passed, %u failed\n"), tally.n_passed, tally.n_failed);
  return all_loaded && tally.n_failed == 0 ? LW_EXIT_FINE : LW_EXIT_PROBLEM;
}

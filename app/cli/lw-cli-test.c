#include "app/cli/lw-cli.h"
#include "core/format/lw-json.h"
#include "core/study/lw-expect.h"

typedef struct
{
  gint64 seed; /* -1 for each level's own */
  gboolean json;
  guint n_passed, n_failed;
} Tally;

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
      if (tally->json)
        print_json (file, result);
      else if (!result->passed)
        print_failure (file, result);
    }
  if (!tally->json)
    g_print (ngettext ("%s: %u of %u expectation met\n", "%s: %u of %u expectations met\n",
                       results->len),
             file->path, n_passed, results->len);
  tally->n_passed += n_passed;
  tally->n_failed += results->len - n_passed;
}

LwExit
lw_cli_test (const LwCommand *command, GStrv *arguments)
{
  Tally tally = { .seed = -1 };
  g_autofree char *seed = NULL;
  const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &seed,
      N_ ("Use this seed in place of the level’s"), "S" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &tally.json,
      N_ ("Print a line of JSON for each expectation") },
    { NULL },
  };
  g_autoptr (GHashTable) said = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) paths = NULL;
  gboolean all_loaded = TRUE;

  if (!lw_cli_parse (command, options, arguments, 1, 1)
      || !lw_cli_parse_number ("--seed", seed, 0, LW_MAX_SEED, &tally.seed))
    return LW_EXIT_USAGE;
  paths = lw_cli_find_files ((*arguments)[1]);
  if (paths == NULL)
    return LW_EXIT_PROBLEM;

  for (guint i = 0; i < paths->len; i++)
    {
      g_auto (LwCliFile) file = { 0 };

      if (!lw_cli_load (&file, paths->pdata[i], said))
        all_loaded = FALSE;
      else if (lw_model_has_map (file.model) && file.model->level.expect.len > 0)
        test_level (&file, &tally);
    }

  if (all_loaded && tally.n_passed + tally.n_failed == 0)
    g_printerr (_ ("There is no “expect” list in %s.\n"), (*arguments)[1]);
  if (!tally.json)
    g_print (_ ("%u passed, %u failed\n"), tally.n_passed, tally.n_failed);
  return all_loaded && tally.n_failed == 0 ? LW_EXIT_FINE : LW_EXIT_PROBLEM;
}

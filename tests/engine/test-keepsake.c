/* A kept decision passes as a test, and a report replays to the same decisions. */
#include "core/edit/lw-project.h"
#include "core/edit/lw-quote.h"
#include "core/edit/lw-report.h"
#include "core/edit/lw-yaml-edit.h"
#include "core/format/lw-load.h"
#include "core/lab/lw-expect.h"
#include "core/study/lw-explain.h"
#include "core/study/lw-keepsake.h"
#include "tests/engine/wilderness.h"

#define N_TURNS 25
#define N_LEVELS 12

static char *
explain_all (const Play *play)
{
  GString *text = g_string_new (NULL);

  for (int turn = 1; turn < (int) play->turns->len; turn++)
    {
      const LwTraceHeader *header = lw_trace_header_at (play->trace, turn);

      for (int actor = 0; actor < (int) header->cast.len; actor++)
        {
          g_autofree char *words = lw_explain_actor (header, play_turn (play, turn), actor, TRUE);

          g_string_append (text, words);
        }
    }
  return g_string_free (text, FALSE);
}

static void
assert_report_replays (LwModel *model, gint64 seed)
{
  g_auto (LwKeepsake) kept = lw_keepsake_play (model, seed, model->level.script, N_TURNS);
  g_autofree char *report = lw_report_write (model, seed, kept.inputs, kept.n_floors, kept.turn);
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_autoptr (LwModel) lone = lw_load_text ("report.yaml", report, problems);
  g_autoptr (Play) first = play_new (model, seed, N_TURNS);
  g_autofree char *before = explain_all (first);
  g_autoptr (Play) again = NULL;
  g_autofree char *after = NULL;

  if (lone == NULL)
    g_error ("%s\n%s", lw_diagnostics_get (problems, 0)->message, report);
  again = play_new (lone, lone->level.seed, N_TURNS);
  after = explain_all (again);
  g_assert_cmpstr (after, ==, before);
}

static LwModel *
load (LwProject *project)
{
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  LwModel *model = lw_project_load (project, lw_project_get_opened_file (project), problems);

  if (lw_diagnostics_get_length (problems) > 0)
    g_error ("%s", lw_diagnostics_get (problems, 0)->message);
  return model;
}

/* Only the text in memory changes. */
static void
assert_decisions_pass (LwProject *project, LwModel *model)
{
  g_autoptr (Play) play = play_new (model, model->level.seed, N_TURNS);
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, model->file);
  g_autoptr (GPtrArray) claims = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (LwModel) tested = NULL;
  g_autoptr (GArray) results = NULL;

  for (int turn = 1; turn < (int) play->turns->len && lw_trace_floor_at (play->trace, turn) == 0;
       turn++)
    for (guint seq = 0; seq < play_turn (play, turn)->records.len; seq++)
      if (play_turn (play, turn)->records.items[seq].kind == LW_RECORD_DECISION)
        g_ptr_array_add (
            claims, lw_keepsake_write_claim (play->header, play_turn (play, turn), seq, lw_quote));
  lw_yaml_edit_append_all (edit, "expect", (const char *const *) claims->pdata, claims->len);
  g_assert_true (lw_yaml_edit_commit (edit, "Keep", NULL));

  tested = load (project);
  results = lw_expect_check (tested, tested->level.seed);
  g_assert_cmpuint (results->len, ==, model->level.expect.len + claims->len);
  for (guint i = 0; i < results->len; i++)
    g_assert_cmpstr (g_array_index (results, LwExpectResult, i).failure, ==, NULL);
}

static void
test_examples (gconstpointer preset)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "..", "data", "examples", preset,
                                                   "levels", NULL);
  g_autoptr (GDir) levels = g_dir_open (folder, 0, NULL);

  g_assert_nonnull (levels);
  for (const char *name; (name = g_dir_read_name (levels)) != NULL;)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
      g_autoptr (LwProject) project = lw_project_open (file, NULL);
      g_autoptr (LwModel) model = load (project);

      g_test_message ("%s", name);
      assert_report_replays (model, 77);
      assert_decisions_pass (project, model);
    }
}

static void
test_random_reports (void)
{
  for (int seed = 0; seed < N_LEVELS; seed++)
    {
      g_autoptr (LwModel) model = wilderness_in_uproar (seed);

      assert_report_replays (model, seed);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/keepsake/examples/reflex", "reflex", test_examples);
  g_test_add_data_func ("/keepsake/examples/skirmish", "skirmish", test_examples);
  g_test_add_data_func ("/keepsake/examples/wilds", "wilds", test_examples);
  g_test_add_func ("/keepsake/random-reports", test_random_reports);
  return g_test_run ();
}

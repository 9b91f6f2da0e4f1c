/* What is saved comes back, through the functions and through the views. */
#include "tests/store/fixture.h"

#include <glib/gstdio.h>

static void
test_round_trip (Fixture *fixture, gconstpointer data)
{
  static const gint64 seeds[] = { 0, 1, 77, LW_MAX_SEED };

  for (guint i = 0; i < G_N_ELEMENTS (seeds); i++)
    {
      fixture_play (fixture, "", seeds[i]);
      lw_trace_set_ending (fixture->trace, i % LW_N_ENDINGS);
      fixture_save (fixture, "den");
      fixture_assert_stored (fixture, i + 1);
    }
}

static void
test_player_mind (Fixture *fixture, gconstpointer data)
{
  static const char level[] = "map: |\n  ...#..\n  .....>\ndepth: 1\n"
                              "player: {at: [1, 0], hp: 900, max_hp: 9000, mind: explorer}\n"
                              "items: [{item: potion, at: [0, 0]}]\nscript: [think, wait]\n";

  fixture_play_level (fixture, level, 1);
  fixture_save (fixture, "explored");
  fixture_assert_stored (fixture, 1);
  fixture_assert_query (
      fixture,
      "SELECT DISTINCT rule FROM decisions WHERE actor = 'player' AND rule != 'strike' ORDER BY 1",
      "explore\nheal\nleave\n");
}

/* The player shuts a door, lights oil and hides; the monsters shout, dive and search. */
static void
test_wilds (Fixture *fixture, gconstpointer data)
{
  static const char level[] =
      "map: |\n  &.......~\n  /o.......\n"
      "player: {at: [1, 0], hp: 9000}\n"
      "actors:\n"
      "- {id: a, monster: Orc warrior, at: [7, 0]}\n"
      "- {id: b, monster: Orc warrior, at: [8, 1]}\n"
      "- {id: n, monster: Naga lurker, at: [8, 0]}\n"
      "script: [close, {cast: fire, at: [2, 1]}, {hide: west}, {shoot: a}, {open: south}]\n";

  fixture_play_level (fixture, level, 1);
  fixture_save (fixture, "wilds");
  fixture_assert_stored (fixture, 1);
  fixture_assert_query (
      fixture,
      "SELECT DISTINCT action, outcome FROM decisions WHERE action IN ('shout', 'hide') ORDER BY 1",
      "hide|hid\nshout|shouted\n");
  fixture_assert_query (
      fixture, "SELECT preset, inputs FROM scenarios",
      "wilds|[close, {cast: 'fire', at: [2, 1]}, {hide: west}, {shoot: 'a'}, {open: south}]\n");
}

/* The stairs lead to a generated level, with a cast of its own. */
static void
test_floors (Fixture *fixture, gconstpointer data)
{
  static const char *const faults[] = { "x''", "packed", "NULL" };

  fixture_play_level (fixture,
                      "preset: skirmish\nmap: |\n  .>\nplayer: {at: [0, 0]}\n"
                      "script: [{grant: invulnerable}, wait, east]\n",
                      1);
  fixture_save (fixture, "down");
  fixture_assert_stored (fixture, 1);
  fixture_assert_query (fixture, "SELECT inputs FROM scenarios",
                        "[{grant: invulnerable}, wait, east]\n");
  fixture_assert_query (
      fixture,
      "SELECT phase, count(*) FROM decisions WHERE turn <= 5 AND actor LIKE 'h%' GROUP BY 1",
      "after_moves|1\nrules|1\n");
  fixture_assert_query (fixture, "SELECT count(*) = (SELECT decisions FROM traces) FROM decisions",
                        "1\n");

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *sql = g_strdup_printf ("UPDATE turn SET floor_header = %s WHERE number = 4",
                                              faults[i]);
      g_autoptr (LwLibrary) library = NULL;
      g_autoptr (GError) error = NULL;

      fixture_assert_query (fixture, sql, "");
      library = lw_library_open (fixture->path, LW_LIBRARY_READ, NULL);
      g_assert_null (lw_library_load_trace (library, 1, &error));
      g_assert_nonnull (strstr (error->message, "damaged"));
    }
}

static void
test_list (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) entries = NULL;
  const LwLibraryEntry *newest;

  fixture_save (fixture, "first");
  fixture_play (fixture, "", 9);
  fixture_save (fixture, "second");
  entries = fixture_list (fixture);
  g_assert_cmpuint (entries->len, ==, 2);
  newest = entries->pdata[0];
  g_assert_cmpstr (newest->scenario, ==, "second");
  g_assert_cmpstr (newest->level, ==, "den.yaml");
  g_assert_cmpstr (newest->preset, ==, "reflex");
  g_assert_cmpint (newest->seed, ==, 9);
  g_assert_cmpint (newest->turns, ==, FIXTURE_TURNS);
  g_assert_cmpint (newest->decisions, >, FIXTURE_TURNS);
  g_assert_cmpint (g_date_time_get_year (newest->saved), >, 1970);
}

static void
test_revisions (Fixture *fixture, gconstpointer data)
{
  g_assert_cmpint (fixture_save (fixture, "den"), ==, 1);
  g_assert_cmpint (fixture_save (fixture, "den"), ==, 1);
  fixture_play (fixture, "", 2);
  g_assert_cmpint (fixture_save (fixture, "den"), ==, 2);
  fixture_play (fixture, "# a comment\n", 2);
  g_assert_cmpint (fixture_save (fixture, "den"), ==, 3);
  fixture->model->level.script.len = 0;
  g_assert_cmpint (fixture_save (fixture, "den"), ==, 4);
  fixture_play (fixture, "", 1);
  g_assert_cmpint (fixture_save (fixture, "den"), ==, 5);
  g_assert_cmpint (fixture_save (fixture, "other"), ==, 1);

  fixture_assert_query (
      fixture, "SELECT name, revision, level, preset, seed, inputs FROM scenarios ORDER BY id",
      "den|5|den.yaml|reflex|1|[south, wait]\nother|1|den.yaml|reflex|1|[south, wait]\n");
  fixture_assert_query (
      fixture, "SELECT id, scenario, revision, seed, turns, ending FROM traces WHERE id = 3",
      "3|den|2|2|45|none\n");
  /* The two texts of the level, and each preset once. */
  fixture_assert_query (fixture,
                        "SELECT count(*) - (SELECT max(position) FROM source) FROM content", "2\n");
}

static void
test_sources (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GString) expected = g_string_new (NULL);

  fixture_play (fixture, "# naïve  \r\n", 1);
  fixture_save (fixture, "den");
  g_assert_cmpuint (fixture->model->sources.len, >, 1);
  for (guint i = 0; i < fixture->model->sources.len; i++)
    {
      const LwSource *source = &fixture->model->sources.items[i];

      g_string_append_printf (expected, "%s|%.*s\n", source->name,
                              (int) g_bytes_get_size (source->text),
                              (const char *) g_bytes_get_data (source->text, NULL));
    }
  fixture_assert_query (
      fixture, "SELECT name, body FROM source JOIN content ON id = content ORDER BY position",
      expected->str);
}

static void
append_decisions (GString *rows, LwTrace *trace, int number)
{
  const LwTraceHeader *header = lw_trace_get_header (trace);
  g_autoptr (LwTurn) turn = lw_trace_unpack (trace, number);

  for (guint seq = 0; seq < turn->records.len; seq++)
    {
      const LwRecord *record = &turn->records.items[seq];
      const LwRuleInfo *rule;

      if (record->kind != LW_RECORD_DECISION)
        continue;
      rule = lw_trace_header_fired (header, &record->thought);
      g_string_append_printf (
          rows, "2|%d|%u|%s|%s|%s|%s|%s|%s|%d|%d\n", number, seq,
          lw_phase_names[record->thought.phase], header->cast.items[record->actor].id,
          header->rule_sets.items[record->thought.rule_set].name,
          rule != NULL ? rule->name : "NULL", lw_action_names[record->deed.action.type],
          lw_outcome_names[record->deed.outcome], record->at.x, record->at.y);
    }
}

static void
test_decisions (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GString) expected = g_string_new (NULL);

  fixture_save (fixture, "first");
  fixture_play (fixture, "", 5);
  fixture_save (fixture, "second");
  for (int turn = 0; turn <= FIXTURE_TURNS; turn++)
    append_decisions (expected, fixture->trace, turn);

  fixture_assert_query (
      fixture,
      "SELECT trace, turn, seq, phase, actor, rule_set, rule, action, outcome, x, y "
      "FROM decisions WHERE trace = 2 ORDER BY turn, seq",
      expected->str);
  fixture_assert_query (
      fixture, "SELECT DISTINCT rule_set, rule FROM decisions WHERE actor = 'l'''", "idle|NULL\n");
  /* More than one batch of rows. */
  fixture_assert_query (
      fixture,
      "SELECT count(*) = (SELECT sum(decisions) FROM traces), count(*) > 200 FROM decisions",
      "1|1\n");
}

static void
test_documented_queries (Fixture *fixture, gconstpointer data)
{
  g_autofree char *manual = NULL;
  g_auto (GStrv) parts = NULL;
  guint n_queries = 0;

  fixture_save (fixture, "den");
  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "../docs/library.md", NULL),
                                      &manual, NULL, NULL));
  parts = g_strsplit (manual, "```", -1);
  for (char **part = parts; *part != NULL; part++)
    if (g_str_has_prefix (*part, "sql\n"))
      {
        g_free (fixture_query (fixture, *part + strlen ("sql\n")));
        n_queries++;
      }
  g_assert_cmpuint (n_queries, >, 0);
}

static void
test_odd_names (Fixture *fixture, gconstpointer data)
{
  static const char *const names[] = {
    "'); DROP TABLE scenario; --", "%s%n", "\"a\"\nb", "<b>&", "竜 🐉", "007", "7"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GPtrArray) entries = NULL;

      fixture_save (fixture, names[i]);
      entries = fixture_list (fixture);
      g_assert_cmpstr (((LwLibraryEntry *) entries->pdata[0])->scenario, ==, names[i]);
    }
  fixture_save (fixture, " Cafe\u0301 ");
  fixture_save (fixture, "Caf\u00e9");
  fixture_assert_query (fixture, "SELECT count(*) FROM scenarios", "8\n");
}

static void
test_bad_names (Fixture *fixture, gconstpointer data)
{
  static const char *const names[] = { "", " \t\n", "caf\xe9" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (fixture_try_save (fixture, names[i], &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT);
    }
  fixture_assert_query (fixture, "SELECT count(*) FROM scenarios", "0\n");
}

static void
test_odd_paths (Fixture *fixture, gconstpointer data)
{
  static const char *const paths[] = { ":memory:", "file:a?mode=memory", "new folder/caf\xe9" };
  g_autofree char *before = g_get_current_dir ();

  g_assert_no_errno (g_chdir (fixture->folder));
  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_free (fixture->path);
      fixture->path = g_strdup (paths[i]);
      fixture_save (fixture, "den");
      g_assert_true (g_file_test (paths[i], G_FILE_TEST_IS_REGULAR));
    }
  g_assert_no_errno (g_chdir (before));
}

static void
test_default_path (void)
{
  g_autofree char *in_project = lw_library_default_path ("/games/den");
  g_autofree char *for_lone_level = lw_library_default_path (NULL);

  g_assert_cmpstr (in_project, ==, "/games/den/library.sqlite");
  g_assert_true (g_str_has_prefix (for_lone_level, g_get_user_data_dir ()));
  g_assert_true (g_str_has_suffix (for_lone_level, "/lurkwright/library.sqlite"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/library/round-trip", test_round_trip);
  fixture_add_test ("/library/wilds", test_wilds);
  fixture_add_test ("/library/floors", test_floors);
  fixture_add_test ("/library/player-mind", test_player_mind);
  fixture_add_test ("/library/list", test_list);
  fixture_add_test ("/library/revisions", test_revisions);
  fixture_add_test ("/library/sources", test_sources);
  fixture_add_test ("/library/decisions", test_decisions);
  fixture_add_test ("/library/documented-queries", test_documented_queries);
  fixture_add_test ("/library/odd-names", test_odd_names);
  fixture_add_test ("/library/bad-names", test_bad_names);
  fixture_add_test ("/library/odd-paths", test_odd_paths);
  g_test_add_func ("/library/default-path", test_default_path);
  return g_test_run ();
}

/* The commands under “library”. */
#include "tests/cli/command.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

#define PROJECT "preset: reflex\n"
#define LEVEL                                                                                          \
  "seed: 5\nmap: |\n  .......\n  .......\nplayer: {at: [0, 0], hp: 500}\nscript: [wait, wait, wait]\n" \
  "actors:\n- {id: s, monster: Slinger, at: [6, 0]}\n- {id: g, monster: Goblin, at: [4, 1]}\n"

/* The working folder becomes a project, with the scenario “den” as trace 1. */
static void
store_den (void)
{
  work_write ("lurkwright.yaml", PROJECT);
  work_write ("levels/a.yaml", LEVEL);
  assert_command ("run levels/a.yaml --save den --quiet", 0, NULL, NULL);
}

static void
assert_file (const char *name, const char *expected)
{
  g_autofree char *path = work_path (name);
  g_autofree char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  g_assert_cmpstr (text, ==, expected);
}

static void
remove_file (const char *name)
{
  g_autofree char *path = work_path (name);

  g_assert_no_errno (g_remove (path));
}

static void
test_list (void)
{
  g_autoptr (GPtrArray) records = NULL;
  g_autofree char *beside = work_path ("game/library.sqlite");

  work_write ("game/lurkwright.yaml", PROJECT);
  work_write ("game/levels/a.yaml", LEVEL);
  assert_command ("library list game", 0, NULL, "Nothing is stored");
  g_assert_false (g_file_test (beside, G_FILE_TEST_EXISTS));
  assert_command ("run game/levels/a.yaml --save first --turns 3 --seed 8", 0, "Turn 3",
                  "revision 1");
  g_assert_true (g_file_test (beside, G_FILE_TEST_EXISTS));
  records = command_records ("library list game --json");
  g_assert_cmpuint (records->len, ==, 1);
  assert_json (records->pdata[0], "$.scenario", "'first'");
  assert_json (records->pdata[0], "$.seed", "8");
  assert_json (records->pdata[0], "$.turns", "3");

  assert_command ("run game/levels/a.yaml --save first --quiet", 0, NULL, NULL);
  assert_command ("library list game/levels/a.yaml --json", 0, "\"revision\":2", NULL);
  assert_command ("run game/levels/a.yaml --save apart --quiet --library other.db", 0, NULL, NULL);
  assert_command ("library list --library other.db", 0, "apart", NULL);
}

static void
test_lone_level (void)
{
  g_autofree char *path = work_path ("../data/lurkwright/library.sqlite");

  work_write ("a.yaml", PROJECT LEVEL);
  assert_command ("run a.yaml --save lone --json", 0, "\"end\"", "/data/lurkwright/library.sqlite");
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
  assert_command ("library list", 0, "lone", NULL);
  assert_command ("library replay lone", 0, "equals", NULL);
}

static void
test_annotate (void)
{
  g_autoptr (GPtrArray) records = NULL;

  store_den ();
  assert_command ("run levels/a.yaml --save other --quiet", 0, NULL, NULL);
  assert_command ("library tag den boss 'early, été'", 0, NULL, NULL);
  assert_command ("library tag 1 early --remove", 0, NULL, NULL);
  assert_command ("library note den '<b>&%s stalls'", 0, NULL, NULL);
  assert_command ("library rename den other", 1, NULL, "“other”");
  assert_command ("library rename den lair", 0, NULL, NULL);
  assert_command ("library note den x", 1, NULL, "“den”");

  records = command_records ("library list --search 'ÉTÉ stalls' --json");
  g_assert_cmpuint (records->len, ==, 1);
  assert_json (records->pdata[0], "$.scenario", "'lair'");
  assert_json (records->pdata[0], "$.tags[*]", "'boss','été'");
  assert_json (records->pdata[0], "$.notes", "'<b>&%s stalls'");
  assert_command ("library list", 0, "lair (levels/a.yaml) [boss] [été]", NULL);
  assert_command ("library list --search dragon", 0, NULL, "“dragon”");
}

static void
assert_traces (guint expected)
{
  g_autoptr (GPtrArray) records = command_records ("library list --json");

  g_assert_cmpuint (records->len, ==, expected);
}

static void
test_delete (void)
{
  store_den ();
  assert_command ("run levels/a.yaml --save den --seed 2 --quiet", 0, NULL, NULL);
  assert_command ("library delete 1", 0, NULL, "undelete 1");
  assert_traces (1);
  assert_command ("library show 1", 1, NULL, "no trace 1");
  assert_command ("library undelete 1", 0, NULL, NULL);
  assert_command ("library delete den", 0, NULL, "undelete 2");
  assert_traces (0);
  assert_command ("library undelete 2", 0, NULL, NULL);
  assert_traces (2);
  assert_command ("library delete 2", 0, NULL, "");
  assert_command ("library purge", 0, NULL, NULL);
  assert_command ("library undelete 2", 1, NULL, "2");
  assert_traces (1);
}

static void
test_missing_library (void)
{
  static const char *const lines[] = { "show 1",   "replay 1", "restore 1 out", "rename 1 x",
                                       "note 1 x", "tag 1 x",  "delete 1",      "undelete 1",
                                       "purge",    "find" };
  g_autofree char *path = work_path ("gone.db");

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *line = g_strdup_printf ("library %s --library gone.db", lines[i]);

      assert_command (line, 1, NULL, "gone.db");
      g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
    }
}

static void
test_find (void)
{
  g_autoptr (GPtrArray) records = NULL;

  store_den ();
  records = command_records ("library find --monster goblin --outcome MOVED --json");
  g_assert_cmpuint (records->len, ==, 3);
  assert_json (records->pdata[0], "$.actor", "'g'");
  assert_json (records->pdata[0], "$.turn", "1");
  assert_json (records->pdata[0], "$.at", "[4,1]");
  assert_command ("library find --monster Goblin --rule close_in --limit 1", 0,
                  "den, trace 1, turn 1: g (Goblin) at 4,1: close_in, moved\n", "--limit");
  assert_command ("library find --monster Goblin --rule shoot", 0, NULL, "No stored decision");
}

static void
test_restore (void)
{
  store_den ();
  assert_command ("library restore den .", 0, NULL, "already");
  assert_command ("library restore den copy", 0, "levels/a.yaml\nlurkwright.yaml\n", NULL);
  assert_file ("copy/levels/a.yaml", LEVEL);

  remove_file ("levels/a.yaml");
  work_write ("lurkwright.yaml", "# mine\n");
  assert_command ("library restore den .", 1, NULL, "lurkwright.yaml” has changed");
  assert_file ("lurkwright.yaml", "# mine\n");
  assert_file ("levels/a.yaml", NULL);
  assert_command ("library restore den . --force", 0, "levels/a.yaml", NULL);
  assert_file ("lurkwright.yaml", PROJECT);
  assert_file ("levels/a.yaml", LEVEL);
}

/* Other inputs stand in for an engine whose behaviour has changed. */
static void
test_replay_differs (void)
{
  g_autofree char *path = work_path ("library.sqlite");
  sqlite3 *db;

  store_den ();
  assert_command ("library replay den --json", 0, "\"first_changed_turn\":null", NULL);
  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  g_assert_cmpint (
      sqlite3_exec (db, "UPDATE revision SET inputs = '[wait, south, wait]'", NULL, NULL, NULL), ==,
      SQLITE_OK);
  sqlite3_close (db);
  assert_command ("library replay den", 1, "on turn 2", NULL);
}

/* The JSON has every percept, verdict and path, so equal text is an equal trace. */
static void
check_stored_equals_live (const char *preset, int seed)
{
  static const char *const steps[] = { "north", "east", "south", "west", "wait" };
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autofree char *generate = g_strdup_printf (
      "generate --preset %s --seed %d --size 40x20 --depth 3", preset, seed);
  g_autoptr (Result) level = command_run (generate);
  g_autoptr (GString) text = g_string_new (level->out);
  g_autoptr (Result) live = NULL;
  g_autoptr (Result) stored = NULL;

  g_string_append (text, "script:\n");
  for (int turn = 0; turn < 40; turn++)
    g_string_append_printf (text, "- %s\n",
                            steps[g_rand_int_range (dice, 0, G_N_ELEMENTS (steps))]);
  work_write ("a.yaml", text->str);
  live = command_run ("run a.yaml --save random --json");
  g_assert_nonnull (strstr (live->out, "\"percept\""));

  remove_file ("a.yaml");
  stored = command_run ("library show random --json");
  g_assert_cmpstr (stored->out, ==, live->out);
  assert_command ("library replay random", 0, "equals", NULL);
}

static void
test_stored_equals_live (gconstpointer preset)
{
  for (int seed = 1; seed <= 5; seed++)
    check_stored_equals_live (preset, seed);
}

static void
test_show_after_changes (void)
{
  g_autoptr (Result) live = NULL;
  g_autoptr (Result) stored = NULL;

  store_den ();
  live = command_run ("run levels/a.yaml");
  work_write ("lurkwright.yaml", "preset: wilds\n");
  work_write ("levels/a.yaml", "map: [broken\n");
  stored = command_run ("library show den");
  g_assert_cmpstr (stored->out, ==, live->out);
  assert_command ("library replay den", 0, "all 3 turns", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/list", test_list);
  g_test_add_func ("/library/lone-level", test_lone_level);
  g_test_add_func ("/library/annotate", test_annotate);
  g_test_add_func ("/library/delete", test_delete);
  g_test_add_func ("/library/missing", test_missing_library);
  g_test_add_func ("/library/find", test_find);
  g_test_add_func ("/library/restore", test_restore);
  g_test_add_func ("/library/replay-differs", test_replay_differs);
  g_test_add_func ("/library/show-after-changes", test_show_after_changes);
  g_test_add_data_func ("/library/stored-equals-live/reflex", "reflex", test_stored_equals_live);
  g_test_add_data_func ("/library/stored-equals-live/skirmish", "skirmish",
                        test_stored_equals_live);
  g_test_add_data_func ("/library/stored-equals-live/wilds", "wilds", test_stored_equals_live);
  return g_test_run ();
}

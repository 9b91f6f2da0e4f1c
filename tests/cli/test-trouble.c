/* Bad files end with status 1 and a message that names them; odd names stay as they were typed. */
#include "tests/cli/command.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define LEVEL "preset: reflex\nmap: '....'\nplayer: {at: [0, 0]}\nscript: [wait]\n"

static void
assert_all_refuse (const char *path, const char *words)
{
  static const char *const commands[] = { "check",
                                          "check --json",
                                          "run",
                                          "run --json",
                                          "explain --turn 1 --actor player",
                                          "field --kind view" };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *line = g_strdup_printf ("%s %s", commands[i], path);

      assert_command (line, 1, NULL, words);
    }
}

static void
set_mode (const char *name, int mode)
{
  g_autofree char *path = work_path (name);

  g_assert_no_errno (g_chmod (path, mode));
}

static void
test_bad_files (void)
{
  work_write ("broken.yaml", LEVEL "seed: [\n");
  work_write ("wrong.yaml", LEVEL "seed: many\n");
  work_write ("newer.yaml", "format: 7\n");
  work_write ("picture.yaml", "\x89PNG\r\n");
  work_write ("bare/notes.txt", "");
  assert_all_refuse ("gone.yaml", "gone.yaml");
  assert_all_refuse ("broken.yaml", "broken.yaml:6:1: error: ");
  assert_all_refuse ("wrong.yaml", "wrong.yaml:5:7: error: ");
  assert_all_refuse ("newer.yaml", "format 7");
  assert_all_refuse ("picture.yaml", "picture.yaml:1:1: error: ");
  assert_all_refuse ("bare", "bare");
}

static void
test_no_level (void)
{
  work_write ("monsters.yaml", "preset: reflex\nmonsters: [{name: Orc}]\n");
  assert_command ("check monsters.yaml", 0, "no errors", NULL);
  assert_command ("run monsters.yaml", 1, NULL, "“map”");
}

static void
test_warning (void)
{
  work_write ("a.yaml", LEVEL "music: eerie\n");
  assert_command ("check a.yaml", 0, "no errors", "a.yaml:5:1: warning: ");
  assert_command ("run a.yaml --quiet", 0, NULL, "a.yaml:5:1: warning: ");
}

static void
test_project (void)
{
  g_autoptr (Result) result = NULL;

  work_write ("game/lurkwright.yaml", "preset: reflex\ninclude: [../src/orcs.yaml]\n");
  work_write ("game/levels/a.yaml", LEVEL);
  work_write ("game/levels/deep/b.yaml", LEVEL "seed: x\n");
  assert_all_refuse ("game/levels/a.yaml", "game/lurkwright.yaml:2:11: error: ");

  work_write ("src/orcs.yaml", "monsters: [{name: Orc, hp: x}]\n");
  result = command_run ("check game");
  g_assert_cmpint (result->status, ==, 1);
  g_assert_true (g_regex_match_simple (
      "^src/orcs.yaml:1:28: error: .*\ngame/levels/deep/b.yaml:5:7: error: .*\n$", result->err, 0,
      0));
}

static void
test_bad_library (void)
{
  static const char notes[] = "These notes are no library, and must survive being taken for one.\n";
  g_autofree char *path = work_path ("notes.db");
  g_autofree char *after = NULL;

  work_write ("a.yaml", LEVEL);
  work_write ("notes.db", notes);
  assert_command ("library list --library gone.db", 1, NULL, "gone.db");
  assert_command ("library list --library notes.db", 1, NULL, "notes.db");
  assert_command ("run a.yaml --save x --library notes.db", 1, NULL, "notes.db");
  assert_command ("run a.yaml --save x --library a.yaml/in.db", 1, NULL, "a.yaml");
  g_assert_true (g_file_get_contents (path, &after, NULL, NULL));
  g_assert_cmpstr (after, ==, notes);
}

static void
test_library_link (void)
{
  g_autofree char *link = work_path ("in/library.sqlite");
  g_autofree char *target = work_path ("far");

  work_write ("in/lurkwright.yaml", "preset: reflex\n");
  work_write ("in/levels/a.yaml", LEVEL);
  g_assert_no_errno (symlink ("../far", link));
  assert_command ("run in/levels/a.yaml --quiet --save x", 1, NULL, "is a link");
  g_assert_false (g_file_test (target, G_FILE_TEST_EXISTS));
  work_write ("far", "");
  assert_command ("run in/levels/a.yaml --quiet --save x", 1, NULL, "is a link");

  assert_command ("run in/levels/a.yaml --quiet --save x --library far", 0, NULL, NULL);
  assert_command ("run in/levels/a.yaml --quiet --save y", 0, NULL, NULL);
}

static void
test_permissions (void)
{
  if (geteuid () == 0)
    {
      g_test_skip ("permissions do not bind root");
      return;
    }
  work_write ("a.yaml", LEVEL);
  set_mode ("a.yaml", 0400);
  assert_command ("run a.yaml --quiet --save kept --library locked.db", 0, NULL, NULL);
  set_mode ("locked.db", 0400);
  assert_command ("run a.yaml --quiet --save more --library locked.db", 1, NULL, "locked.db");
  assert_command ("library list locked.db", 0, "kept", NULL);
  set_mode ("a.yaml", 0);
  assert_all_refuse ("a.yaml", "a.yaml");
}

static void
test_odd_names (void)
{
  g_autoptr (GPtrArray) records = NULL;
  JsonObject *decision;

  work_write (
      "a.yaml", LEVEL
      "monsters: [{name: '%s%n {who} <b>'}]\nactors: [{id: \"\\\"%n\\\\\\t\\x01\\x1f\", monster: '%s%n {who} <b>', at: [1, 0]}]\n");
  records = command_records ("run a.yaml --json");
  decision = json_node_get_object (find_record (records, "decision", 0));
  g_assert_cmpstr (json_object_get_string_member (decision, "actor"), ==, "\"%n\\\t\x01\x1f");
  assert_command ("run a.yaml --json", 0, "\\u0001\\u001f", NULL);
  assert_command ("explain a.yaml --turn 1 --actor player", 0, "%s%n {who} <b>", NULL);
  assert_command ("run a.yaml --quiet --save \"'); DROP TABLE x; --%s\" --library 'file:a?b.db'", 0,
                  NULL, NULL);
  assert_command ("library list --library 'file:a?b.db'", 0, "'); DROP TABLE x; --%s", NULL);
}

static void
test_dash_in_front (void)
{
  work_write ("-a.yaml", LEVEL);
  assert_command ("run -- -a.yaml", 0, "Turn 1", NULL);
}

static void
test_plain_locale (void)
{
  work_write ("mes niveaux/église 竜.yaml", LEVEL
              "monsters: [{name: Gárgola}]\nactors: [{id: ñ, monster: GÁRGOLA, at: [3, 0]}]\n");
  work_write ("mes niveaux/cassé.yaml", "seed: é\n");
  assert_command ("LC_ALL=C explain 'mes niveaux/église 竜.yaml' --turn 1 --actor n\u0303", 0,
                  "Gárgola (ñ)", NULL);
  assert_command ("LC_ALL=C check 'mes niveaux'", 1, NULL,
                  "mes niveaux/cassé.yaml:1:7: error: “seed” must be a number, not “é”");
  assert_command ("LC_ALL=C run 'mes niveaux/perdu é.yaml'", 1, NULL, "perdu é.yaml");
  assert_command (
      "LC_ALL=C run 'mes niveaux/église 竜.yaml' --save été --library 'ma bibliothèque'", 0, "ñ",
      "“été”");
  assert_command ("LC_ALL=C library list 'ma bibliothèque'", 0, "été (église 竜.yaml)", NULL);
  assert_command ("LC_ALL=C run --help", 0, "level’s", NULL);
  assert_command ("LC_ALL=C run a.yaml --turns é", 2, NULL, "é");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trouble/bad-files", test_bad_files);
  g_test_add_func ("/trouble/no-level", test_no_level);
  g_test_add_func ("/trouble/warning", test_warning);
  g_test_add_func ("/trouble/project", test_project);
  g_test_add_func ("/trouble/bad-library", test_bad_library);
  g_test_add_func ("/trouble/library-link", test_library_link);
  g_test_add_func ("/trouble/permissions", test_permissions);
  g_test_add_func ("/names/odd", test_odd_names);
  g_test_add_func ("/names/dash-in-front", test_dash_in_front);
  g_test_add_func ("/names/plain-locale", test_plain_locale);
  return g_test_run ();
}

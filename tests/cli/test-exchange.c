/* lurkwright-cli import and export. */
#include "tests/cli/command.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define VAULTS "name:Pit\nD:#####\nD:#.2.#\nD:#####\n\nname:Hall\nD:...\n"

static char *
work_read (const char *name)
{
  g_autofree char *path = work_path (name);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

static void
assert_holds (const char *name, const char *fragment)
{
  g_autofree char *text = work_read (name);

  g_assert_nonnull (text);
  g_assert_cmpstr (strstr (text, fragment) != NULL ? fragment : text, ==, fragment);
}

static guint
count_files (const char *folder)
{
  g_autofree char *path = work_path (folder);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  guint count = 0;

  while (dir != NULL && g_dir_read_name (dir) != NULL)
    count++;
  return count;
}

static void
test_import (void)
{
  g_autoptr (GPtrArray) listed = NULL;

  work_write ("my vaults.txt", VAULTS);
  listed = command_records ("import 'my vaults.txt' --list --json");
  assert_json (find_record (listed, "map", 0), "$.width", "5");
  assert_json (find_record (listed, "map", 1), "$.name", "'Hall'");
  g_assert_cmpuint (count_files ("."), ==, 1);

  assert_command ("import 'my vaults.txt' -o 'a b'", 0, "a b/pit.yaml\na b/hall.yaml\n", "");
  assert_command ("run 'a b/pit.yaml' --turns 3 --quiet", 0, NULL, NULL);
  assert_command ("import 'my vaults.txt' -o 'a b' --pick hall", 0, "a b/hall-2.yaml\n", "");
  g_assert_cmpuint (count_files ("a b"), ==, 3);
  assert_command ("import 'my vaults.txt' -o c --pick Cellar", 1, NULL, "Cellar");
  assert_command ("import 'my vaults.txt' -o c --from paint", 2, NULL, "paint");
  assert_command ("import 'my vaults.txt'", 2, NULL, "-o");
  assert_command ("import gone.txt -o c", 1, NULL, "gone.txt");
  g_assert_cmpuint (count_files ("c"), ==, 0);
}

static void
test_tables (void)
{
  work_write ("v.txt", VAULTS);
  work_write ("lurkwright.yaml", "preset: wilds\ninclude: [monsters.yaml]\n");
  work_write ("monsters.yaml", "monsters: [{name: Imp, token: i}, {name: Newt, token: n}]\n");
  work_write ("imports.yaml", "angband: [{from: 2, monster: Imp}]\n");
  work_write ("other.txt", "angband: [{from: 2, monster: Newt}]\n");
  assert_command ("import v.txt --print-table", 0, "  - {from: \"2\", monster: Imp}\n", NULL);
  assert_command ("import v.txt -o levels --pick Pit", 0, "pit.yaml", "");
  assert_holds ("levels/pit.yaml", "monster: Imp");
  assert_command ("import v.txt -o levels --pick Pit --table other.txt", 0, "pit-2.yaml", "");
  assert_holds ("levels/pit-2.yaml", "monster: Newt");
  assert_command ("check .", 0, "", "");

  work_write ("imports.yaml", "");
  work_write ("other.txt", "crawl: [{from: 2, monster: Newt}]\n");
  assert_command ("import v.txt --print-table --table other.txt", 0, "angband:", "No row fits");
  work_write ("other.txt", "angband:\n- {from: 2}\n");
  assert_command ("import v.txt -o levels --table other.txt", 1, NULL, "line 2 of other.txt");
}

static void
test_hostile_names (void)
{
  g_autofree char *long_name = g_strnfill (1000, 'x');
  const char *const names[] = { "../../up",     "/tmp/root", "..",     ".",
                                "lurkwright",   "imports",   "link",   "-rf",
                                "$(touch ran)", "a\\b",      "<b>&%s", "'); DROP",
                                "竜",           long_name };
  g_autoptr (GString) vaults = g_string_new (NULL);
  g_autofree char *link = work_path ("in/out/link.yaml");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_string_append_printf (vaults, "name:%s\nD:..\n", names[i]);
  work_write ("v.txt", vaults->str);
  work_write ("in/out/up.yaml", "mine");
  g_assert_no_errno (symlink ("../../target", link));

  assert_command ("import v.txt -o in/out", 0, "", "");
  g_assert_cmpuint (count_files ("in/out"), ==, G_N_ELEMENTS (names) + 2);
  g_assert_cmpuint (count_files ("in"), ==, 1);
  g_assert_cmpuint (count_files ("."), ==, 2);
  assert_holds ("in/out/up.yaml", "mine");
  assert_holds ("in/out/lurkwright-2.yaml", "map:");
  assert_holds ("in/out/imports-2.yaml", "map:");
  assert_command ("import v.txt --list", 0, "\t<b>&%s\n2x1\t'); DROP\n", NULL);
}

static void
test_export (void)
{
  g_autoptr (JsonNode) project = NULL;
  g_autofree char *json = NULL;

  work_write ("lurkwright.yaml", "preset: reflex\ninclude: [monsters.yaml]\n");
  work_write (
      "monsters.yaml",
      "monsters:\n- &rat {name: Rat, token: r, hp: 3}\n- {<<: *rat, name: Big rat, token: R}\n");
  work_write ("levels/a.yaml",
              "map: |\n  #...\nplayer: {at: [1, 0]}\nactors: [{monster: big RAT, at: [3, 0]}]\n");
  assert_command ("export levels/a.yaml --format text", 0, "#@.R\n", NULL);
  assert_command ("export levels/a.yaml --format text --terrain-only", 0, "#...\n", NULL);

  assert_command ("export levels/a.yaml --format tmj -o a.tmj", 0, NULL, NULL);
  assert_holds ("a.tiles.png", "PNG");
  assert_command ("export levels/a.yaml --format tmj -o a.tmj", 1, NULL, "a.t");
  assert_command ("import a.tmj -o levels", 0, "levels/a-2.yaml", "");
  assert_command ("export levels/a-2.yaml --format text", 0, "#@.R\n", NULL);

  assert_command ("export . --format json -o game.json", 0, NULL, NULL);
  json = work_read ("game.json");
  project = json_from_string (json, NULL);
  assert_json (project, "$.monsters[-1:].hp", "3");
  assert_json (project, "$.levels[0].actors[0].monster", "'Big rat'");

  work_write ("levels/a.yaml", "map: [");
  assert_command ("export . --format json -o broken.json", 1, NULL, "levels/a.yaml:");
  g_assert_null (work_read ("broken.json"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/exchange/import", test_import);
  g_test_add_func ("/exchange/tables", test_tables);
  g_test_add_func ("/exchange/hostile-names", test_hostile_names);
  g_test_add_func ("/exchange/export", test_export);
  return g_test_run ();
}

/* A locale changes what people read, and nothing that is stored or that programs read. */
#include "tests/cli/command.h"

#define SPANISH "LC_ALL=es_ES.UTF-8 "

static void
write_inputs (void)
{
  work_write ("c.yml", "monsters: [{name: Imp, speed: 0.5, mind: silly}]\n"
                       "rule_sets: [{name: silly, rules: [{do: wait}]}]\n");
  work_write ("a b.YAML",
              "preset: skirmish\nmap: |\n  .......\n  .......\nplayer: {at: [0, 0]}\n"
              "include: [c.yml]\nitems: [{item: potion, at: [1, 0]}]\n"
              "actors: [{id: i, monster: Imp, at: [3, 0]}, {monster: Bug, at: [6, 1]}]\n"
              "script: [east, east, east]\nexpect: [{actor: i, survives: true, on_turn: 1}]\n");
  work_write ("t.jsonl", "{\"type\":\"start\",\"map\":[\"..\"]}\n"
                         "{\"type\":\"decision\",\"turn\":1,\"actor\":\"a\",\"at\":[0,0],"
                         "\"percept\":{\"fear\":0.25}}\n");
  work_write ("stuck.yaml", "preset: reflex\nmap: |\n  #...\nplayer: {at: [3, 0]}\n"
                            "actors: [{monster: Cutpurse, at: [1, 0]}]\n");
  work_write ("vault.txt", "name:Post\nD:#+#\nD:.o^\n");
}

static void
test_translated (void)
{
  write_inputs ();
  assert_command (SPANISH "--help", 0, "Uso:", NULL);
  assert_command (SPANISH "explain 'a b.YAML' --turn 2 --actor i", 0, "Turno 2", NULL);
  assert_command (SPANISH "sweep 'a b.YAML' --seeds 1..3", 0, ",0", "");
}

static void
test_same_output (void)
{
  static const char *const lines[] = {
    "check 'a b.YAML' --json",
    "run 'a b.YAML' --turns 30 --json",
    "explain 'a b.YAML' --turn 2 --actor i --json",
    "test 'a b.YAML' --json",
    "field 'a b.YAML' --kind threat --json",
    "sweep 'a b.YAML' --seeds 1..3 --mind brawler --json",
    "sweep 'a b.YAML' --seeds 1..3 --vary monsters/Imp/speed=0.5..1:0.25 --csv",
    "export 'a b.YAML' --format json",
    "export 'a b.YAML' --format tmj",
    "export 'a b.YAML' --format report --turn 2",
    "shrink stuck.yaml --finding stuck",
    "generate --preset wilds --layout cave",
    "import vault.txt --print-table",
    "trace t.jsonl --json",
  };

  write_inputs ();
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *line = g_strconcat (SPANISH, lines[i], NULL);
      g_autoptr (Result) plain = command_run (lines[i]);
      g_autoptr (Result) spanish = command_run (line);

      g_test_message ("%s: %s", lines[i], plain->err);
      g_assert_cmpint (plain->status, ==, 0);
      g_assert_cmpstr (plain->out, !=, "");
      g_assert_cmpstr (spanish->out, ==, plain->out);
    }
}

static char *
import_and_read (const char *locale, const char *folder)
{
  g_autofree char *line = g_strconcat (locale, "import vault.txt -o ", folder, NULL);
  g_autofree char *name = g_build_filename (folder, "post.yaml", NULL);
  g_autofree char *path = work_path (name);
  char *text = NULL;

  assert_command (line, 0, "post.yaml", "");
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
test_same_files (void)
{
  g_autofree char *plain = NULL;
  g_autofree char *spanish = NULL;

  write_inputs ();
  plain = import_and_read ("", "en");
  spanish = import_and_read (SPANISH, "es");
  g_assert_cmpstr (spanish, ==, plain);

  assert_command (SPANISH "run 'a b.YAML' --turns 30 --quiet --save a", 0, NULL, NULL);
  assert_command ("library replay a", 0, "", NULL);
  assert_command ("diff a 'a b.YAML'", 0, "No difference", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/locale/translated", test_translated);
  g_test_add_func ("/locale/same-output", test_same_output);
  g_test_add_func ("/locale/same-files", test_same_files);
  return g_test_run ();
}

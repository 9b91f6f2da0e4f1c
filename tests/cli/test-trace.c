/* Traces in files: from the manual's example writer, and from "run --json". */
#include "tests/cli/command.h"

static char *
run_example_writer (void)
{
  const char *writer = g_test_get_filename (G_TEST_BUILT, "cli", "trace-writer", NULL);
  char *out = NULL;
  int status;

  g_assert_true (g_spawn_sync (NULL, (char *[]){ (char *) writer, NULL }, NULL, G_SPAWN_DEFAULT,
                               NULL, NULL, &out, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  return out;
}

static void
test_example_writer (void)
{
  g_autofree char *trace = run_example_writer ();
  g_autoptr (GString) other = g_string_new (trace);
  g_autoptr (GPtrArray) findings = NULL;

  work_write ("hunt.jsonl", trace);
  assert_command ("trace hunt.jsonl", 0, "Turn 2\n  w1 [track]: Stepped east to 3,1.", NULL);
  assert_command ("explain hunt.jsonl --turn 3 --actor w1", 0,
                  "1. bite declined: the prey is 8 away.", NULL);
  findings = command_records ("trace hunt.jsonl --findings --json");
  assert_json (find_record (findings, "finding", 0), "$.detector", "'stuck'");
  assert_json (find_record (findings, "finding", 0), "$.rule", "'track'");

  g_string_replace (other, "\"rule\":\"track\"", "\"rule\":\"roam\"", 1);
  work_write ("other.jsonl", other->str);
  assert_command ("diff hunt.jsonl hunt.jsonl", 0, "No difference in 20 turns", NULL);
  assert_command ("diff hunt.jsonl other.jsonl", 1, "B  w1 [roam]", NULL);
}

static void
test_manual (void)
{
  g_autofree char *page = NULL;
  g_auto (GStrv) blocks = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "..", "docs", "your-own-engine.md", NULL), &page, NULL,
      NULL));
  blocks = g_strsplit (page, "```", -1);
  work_write ("least.jsonl", blocks[1] + strlen ("json\n"));
  assert_command ("trace least.jsonl", 0, "wolf [track]: Stepped east to 2,1.", NULL);
}

static void
test_bare_words (void)
{
  work_write ("t.jsonl",
              "{\"type\":\"start\",\"map\":[\".\"]}\n"
              "{\"type\":\"decision\",\"turn\":1,\"actor\":\"a\",\"at\":[0,0],"
              "\"percept\":{\"a\": -Infinity,\"b\":NaN,\"c\":inf,\"d\":\"é\\\" NaN\"}}\n");
  assert_command ("trace t.jsonl --json", 0,
                  "{\"a\":\"-Infinity\",\"b\":\"NaN\",\"c\":\"inf\",\"d\":\"é\\\" NaN\"}", "");
}

static void
write_trace (const char *name, const char *lines)
{
  g_autofree char *json = g_strdelimit (g_strdup (lines), "'", '"');

  work_write (name, json);
}

#define START \
  "{'type':'start','map':['....'],'rule_sets':[{'name':'w','rules':['bite','track','rest']}]}\n"
#define PLACE(turn, x)                                                                       \
  "{'type':'turn','turn':" #turn ",'actors':[{'id':'player','at':[3,0]},{'id':'w','at':[" #x \
  ",0]}]}\n"
#define TRACK(turn) "{'type':'decision','turn':" #turn ",'actor':'w','rule':'track'}\n"

static void
test_little_said (void)
{
  write_trace ("short.jsonl", START PLACE (0, 0) TRACK (1) PLACE (1, 1));
  write_trace ("long.jsonl", START PLACE (0, 0) TRACK (1) PLACE (1, 1) TRACK (2) PLACE (2, 1));
  assert_command ("trace long.jsonl", 0,
                  "w [track]: Stepped east to 1,0.\nTurn 2\n  w [track]: Waited", NULL);
  assert_command ("explain long.jsonl --turn 1 --actor w --json", 0,
                  "{\"rule\":\"rest\",\"verdict\":\"not_reached\"}", NULL);
  assert_command ("diff long.jsonl short.jsonl", 1, "Turn 1: One trace stops here", NULL);

  write_trace ("alone.jsonl",
               START "{'type':'turn','turn':0,'actors':[{'id':'hero','at':[3,0]}]}\n");
  assert_command ("trace alone.jsonl", 0, "", "There is no player");
}

static void
test_stored (void)
{
  g_autofree char *trace = run_example_writer ();
  g_autoptr (Result) from_file = NULL;
  g_autoptr (Result) from_library = NULL;

  work_write ("hunt.jsonl", trace);
  assert_command ("trace hunt.jsonl --quiet --save Hunt", 0, NULL, NULL);
  from_file = command_run ("trace hunt.jsonl --json");
  from_library = command_run ("library show Hunt --json");
  g_assert_nonnull (strstr (from_file->out, "\"mood\":\"hungry\""));
  g_assert_cmpstr (from_library->out, ==, from_file->out);
  assert_command ("library find --rule track --outcome refused", 0, "Wolf", NULL);
  assert_command ("diff Hunt hunt.jsonl", 0, "No difference", NULL);
  assert_command ("library replay Hunt", 1, NULL, "was read from a file");
}

static gpointer
finish_writing (gpointer trace)
{
  g_usleep (G_USEC_PER_SEC / 2);
  work_write ("hunt.jsonl", trace);
  return NULL;
}

static void
test_follow (void)
{
  g_autofree char *trace = run_example_writer ();
  g_autofree char *half = g_strndup (trace, strlen (trace) / 2);
  g_autoptr (Result) followed = NULL;
  g_autoptr (Result) whole = NULL;
  GThread *game;

  work_write ("hunt.jsonl", half);
  game = g_thread_new ("game", finish_writing, trace);
  followed = command_run ("trace hunt.jsonl --follow --json");
  g_thread_join (game);
  whole = command_run ("trace hunt.jsonl --json");
  g_assert_cmpint (followed->status, ==, 0);
  g_assert_cmpstr (followed->out, ==, whole->out);
}

static void
assert_reads_back (const char *level)
{
  g_autofree char *line = g_strdup_printf ("run '%s' --turns 25 --json", level);
  g_autoptr (Result) run = command_run (line);
  g_autoptr (Result) read = NULL;

  g_assert_cmpint (run->status, ==, 0);
  work_write ("own.jsonl", run->out);
  read = command_run ("trace own.jsonl --json");
  g_assert_cmpstr (read->err, ==, "");
  g_assert_cmpstr (read->out, ==, run->out);
}

static void
test_own_output (void)
{
  const char *examples = g_test_get_filename (G_TEST_DIST, "..", "data", "examples", NULL);
  g_autoptr (GDir) projects = g_dir_open (examples, 0, NULL);
  guint count = 0;

  for (const char *project; (project = g_dir_read_name (projects)) != NULL;)
    {
      g_autofree char *folder = g_build_filename (examples, project, "levels", NULL);
      g_autoptr (GDir) levels = g_dir_open (folder, 0, NULL);

      for (const char *name; (name = g_dir_read_name (levels)) != NULL; count++)
        {
          g_autofree char *level = g_build_filename (folder, name, NULL);

          assert_reads_back (level);
        }
    }
  g_assert_cmpuint (count, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/example-writer", test_example_writer);
  g_test_add_func ("/trace/manual", test_manual);
  g_test_add_func ("/trace/bare-words", test_bare_words);
  g_test_add_func ("/trace/little-said", test_little_said);
  g_test_add_func ("/trace/stored", test_stored);
  g_test_add_func ("/trace/follow", test_follow);
  g_test_add_func ("/trace/own-output", test_own_output);
  return g_test_run ();
}

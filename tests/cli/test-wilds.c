/* The commands `test` and `field`, and what `run` says of the wilds. */
#include "tests/cli/command.h"

#define POOL "settings: {safe_distance: 3}\nmap: |\n  ...-..#.\nplayer: {at: [1, 0]}\n"
#define GUARD "actors:\n- {id: g, monster: Guard, at: [5, 0]}\n"
#define HOUND "- {id: h, monster: Hound, at: [4, 0]}\n"
#define MET POOL GUARD "expect:\n- {actor: g, reaches: player, by_turn: 4}\n"
#define UNMET MET "- actor: g\n  fires: strike\n  by_turn: 1\n"

static void
assert_field (const char *options, const char *rows)
{
  g_autofree char *line = g_strconcat ("field a.yaml --json --kind ", options, NULL);
  g_autofree char *ending = g_strdup_printf ("\"rows\":[[%s]]}\n", rows);

  assert_command (line, 0, ending, NULL);
}

static void
test_field_kinds (void)
{
  work_write ("a.yaml", POOL GUARD HOUND);
  assert_field ("view", "1,1,1,1,1,1,1,0");
  assert_field ("threat", "1,0,1,3,4,5,null,null");
  assert_field ("approach --actor g", "1,0,1,2,4,5,null,null");
  assert_field ("approach --actor h", "1,0,1,2,3,4,null,null");
  assert_field ("dead-ends --actor g", "1,null,0,0,0,0,null,null");
  assert_field ("escape --actor g", "null,null,[0,2],[0,0],[0,0],[0,0],null,[0,0]");
  assert_command ("field a.yaml --kind approach --actor g", 0, " 1 0 1 2 4 5 - -\n", NULL);
  assert_command ("field a.yaml --kind dead-ends --actor g", 0, "1-0000--\n", NULL);
  assert_command ("field a.yaml --kind escape --actor g", 0, "   - 0/2 0/0", NULL);
}

static void
test_field_misuse (void)
{
  work_write ("a.yaml", POOL GUARD);
  work_write ("two.yaml", POOL GUARD HOUND);
  work_write ("empty.yaml", "map: |\n  ..\n");
  assert_field ("approach", "1,0,1,2,4,5,null,null");
  assert_command ("field two.yaml --kind escape", 2, NULL, "--actor");
  assert_command ("field a.yaml --kind scent", 2, NULL, "dead-ends");
  assert_command ("field a.yaml", 2, NULL, "--kind");
  assert_command ("field a.yaml --kind approach --actor x", 1, NULL, "“x”");
  assert_command ("field empty.yaml --kind threat", 1, NULL, "no player");
}

static void
test_met (void)
{
  work_write ("a.yaml", MET);
  work_write ("plain.yaml", POOL);
  assert_command ("test a.yaml", 0, "a.yaml: 1 of 1 expectation met\n1 passed, 0 failed\n", NULL);
  assert_command ("test . --seed 9", 0, "1 passed, 0 failed", NULL);
  assert_command ("test plain.yaml", 0, "0 passed", "no “expect” list");
}

static void
test_unmet (void)
{
  work_write ("a.yaml", UNMET);
  work_write ("deep/b.yaml", MET);
  assert_command ("test a.yaml", 1,
                  "a.yaml:9:3: failed: actor: g fires: strike by_turn: 1\n  Not met by turn 1.\n",
                  NULL);
  assert_command ("test a.yaml", 1, "strike declined: no foe alongside: the nearest is 4 away",
                  NULL);
  assert_command ("test .", 1, "2 passed, 1 failed", NULL);
  assert_command ("test a.yaml --json", 1, "\"passed\":false,\"turn\":1,\"actor\":\"g\"}\n", NULL);
}

static void
test_trouble (void)
{
  work_write ("a.yaml", MET);
  work_write ("broken.yaml", MET "- {actor: g, dies: true, by_trun: 3}\n");
  assert_command ("test .", 1, "1 passed, 0 failed", "broken.yaml:9:26: error");
  assert_command ("test missing.yaml", 1, "", "missing.yaml");
  assert_command ("test a.yaml --seed many", 2, NULL, "--seed");
  assert_command ("test", 2, NULL, "");
}

static void
test_no_path (void)
{
  work_write (
      "a.yaml",
      "map: |\n  .~.\nplayer: {at: [0, 0]}\nactors: [{id: g, monster: Guard, at: [2, 0]}]\n");
  assert_command ("explain a.yaml --turn 3 --actor g", 0,
                  "approach declined: there is no way to 0,0", NULL);
  assert_command ("run a.yaml --turns 5", 0, "after 5 turns", NULL);
}

static void
test_records (void)
{
  g_autoptr (GPtrArray) records = NULL;

  work_write ("a.yaml", "map: |\n  +.&\nplayer: {at: [1, 0]}\nscript: [{open: west}, hide]\n");
  records = command_records ("run a.yaml --json");
  assert_json (find_record (records, "event", 0), "$.action", "{'type':'open','at':[0,0]}");
  assert_json (find_record (records, "event", 1), "$.terrain", "'open_door'");
  assert_json (find_record (records, "event", 2), "$.outcome", "'hid'");
  assert_json (find_record (records, "event", 3), "$.at", "[2,0]");
  assert_json (find_record (records, "turn", 2), "$.actors[0].status", "['hidden']");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/field/kinds", test_field_kinds);
  g_test_add_func ("/field/misuse", test_field_misuse);
  g_test_add_func ("/test/met", test_met);
  g_test_add_func ("/test/unmet", test_unmet);
  g_test_add_func ("/test/trouble", test_trouble);
  g_test_add_func ("/run/no-path", test_no_path);
  g_test_add_func ("/run/wilds-records", test_records);
  return g_test_run ();
}

/* lurkwright-cli diff. */
#include "tests/cli/command.h"

#define LEVEL(rules)                                           \
  "map: |\n  ..........\n  ..........\nplayer: {at: [0, 1]}\n" \
  "monsters: [{name: Rat, token: r, mind: own}]\n"             \
  "actors: [{id: r, monster: Rat, at: [8, 1]}]\n"              \
  "rule_sets: [{name: own, rules: [" rules "]}]\n"
#define EAGER LEVEL ("{do: close_in}")
#define TIRING LEVEL ("{do: close_in, when: [turn < 3]}")

static void
test_levels (void)
{
  g_autoptr (GPtrArray) records = NULL;

  work_write ("a.yaml", EAGER);
  work_write ("b.yaml", TIRING);
  assert_command ("diff a.yaml b.yaml", 0, "No difference in 0 turns", "use --turns");
  assert_command ("diff a.yaml b.yaml --turns 2", 0, "No difference in 2 turns", NULL);
  assert_command ("diff a.yaml b.yaml --turns 5", 1,
                  "Turn 3: Another action is taken by Rat (r).\n  A  r [close_in]: Stepped", NULL);
  assert_command ("diff a.yaml b.yaml --turns 5 --json", 1,
                  "\"turn\":3,\"kind\":\"decision\",\"actor\":\"r\"", NULL);
  records = command_records ("diff a.yaml a.yaml --turns 5 --json");
  assert_json (find_record (records, "comparison", 0), "$.result", "'same'");
}

static void
test_stored (void)
{
  work_write ("lurkwright.yaml", "preset: reflex\n");
  work_write ("levels/a.yaml", EAGER "script: [north, east]\n");
  work_write ("levels/b.yaml", EAGER);
  assert_command ("run levels/a.yaml --turns 5 --seed 9 --quiet --save Hunt", 0, NULL, NULL);
  assert_command ("run levels/b.yaml --turns 5 --quiet --save Calm", 0, NULL, NULL);
  assert_command ("diff --all", 0, "Changed: 0 of 2 scenarios.", NULL);
  assert_command ("diff Hunt levels/b.yaml", 0, "No difference in 5 turns", NULL);
  assert_command ("diff Hunt 2", 1, "Turn 1: Another action is taken by the player.", NULL);

  work_write ("levels/a.yaml", TIRING);
  assert_command ("diff levels/a.yaml 1", 1, "Turn 3:", NULL);
  assert_command ("diff --all .", 1, "A: Hunt\nB: levels/a.yaml\nTurn 3:", NULL);
  assert_command ("run levels/a.yaml --turns 5 --quiet --save Hunt", 0, NULL, NULL);
  assert_command ("diff --all", 0, "Changed: 0 of 2 scenarios.", NULL);

  work_write ("levels/b.yaml", "map: [");
  assert_command ("diff --all", 1, "“Calm” no longer loads: levels/b.yaml:", NULL);
  assert_command ("diff --all --json", 1, "\"result\":\"failed\"", NULL);
  assert_command ("diff Nobody Hunt", 1, NULL, "Nobody");
  assert_command ("diff 99 Hunt", 1, NULL, "99");
}

static void
test_mistakes (void)
{
  work_write ("a.yaml", EAGER);
  assert_command ("diff a.yaml", 2, NULL, "diff A B");
  assert_command ("diff --all a b", 2, NULL, "diff A B");
  assert_command ("diff a.yaml Hunt --turns 3", 2, NULL, "two levels");
  assert_command ("diff a.yaml gone.yaml", 1, NULL, "gone.yaml");
  assert_command ("diff a.yaml Hunt --library gone.sqlite", 1, NULL, "gone.sqlite");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diff/levels", test_levels);
  g_test_add_func ("/diff/stored", test_stored);
  g_test_add_func ("/diff/mistakes", test_mistakes);
  return g_test_run ();
}

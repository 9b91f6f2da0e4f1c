/* The shrink command. */
#include "tests/cli/command.h"

#define PROJECT(rule) "preset: wilds\nrule_sets: [{name: shy, rules: [" rule "]}]\n"

static void
write_project (void)
{
  work_write ("game/lurkwright.yaml", PROJECT ("flee"));
  work_write ("game/beasts.yaml",
              "monsters: [{name: Mouse, mind: shy}, {name: Post, mind: still}]\n");
  work_write (
      "game/levels/pocket.yaml",
      "include: ../beasts.yaml\n"
      "map: |\n  ##############\n  #........#####\n  ####.#########\n  ####.........#\n  ##############\n"
      "player: {at: [1, 1]}\n"
      "actors: [{id: mouse, monster: Mouse, at: [3, 1]}, {id: post, monster: Post, at: [12, 3]}]\n");
}

static void
test_into_project (void)
{
  write_project ();
  work_write ("game/levels/bugs/notes.txt", "");
  assert_command (
      "shrink game/levels/pocket.yaml --finding bad_flight --actor mouse --seed 7 -o game/levels/bugs/small.yaml",
      0, NULL, "monsters from 2 to 1");
  assert_command (
      "shrink game/levels/pocket.yaml --finding bad_flight -o game/levels/bugs/small.yaml", 1, NULL,
      "exists already");
  assert_command ("test game", 1, "Mouse runs into a dead end by “flee”", NULL);
  work_write ("game/lurkwright.yaml", PROJECT ("escape"));
  assert_command ("test game", 0, "1 passed, 0 failed", NULL);
}

static void
test_alone (void)
{
  write_project ();
  assert_command ("shrink game/levels/pocket.yaml --finding bad_flight", 0, "../beasts.yaml", "");
  assert_command ("shrink game/levels/pocket.yaml --finding bad_flight --alone", 0,
                  "rule_sets:", "");
  assert_command (
      "shrink game/levels/pocket.yaml --finding BAD_FLIGHT --mind brawler -o small.yaml", 0, NULL,
      "");
  work_write ("game/lurkwright.yaml", "[");
  assert_command ("test small.yaml", 1, "0 passed, 1 failed", NULL);
}

static void
test_mistakes (void)
{
  write_project ();
  assert_command ("shrink game/levels/pocket.yaml", 2, NULL, "stuck, dithering");
  assert_command ("shrink game/levels/pocket.yaml --finding slow", 2, NULL, "stuck, dithering");
  assert_command ("shrink game/levels/pocket.yaml --finding stuck --seconds 0", 2, NULL,
                  "--seconds");
  assert_command ("shrink game/levels/pocket.yaml --finding stuck --mind hero", 1, NULL, "“hero”");
  assert_command ("shrink game/levels/pocket.yaml --finding stuck --actor mose", 1, NULL,
                  "did you mean “mouse”");
  assert_command ("shrink game/levels/pocket.yaml --finding bad_flight --actor post", 1, NULL,
                  "--finding bad_flight --actor mouse: Mouse runs");
  assert_command ("shrink game/beasts.yaml --finding stuck", 1, NULL, "is no level");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shrink/into-project", test_into_project);
  g_test_add_func ("/shrink/alone", test_alone);
  g_test_add_func ("/shrink/mistakes", test_mistakes);
  return g_test_run ();
}

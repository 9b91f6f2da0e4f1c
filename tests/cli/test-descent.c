/* The command `generate`, and what the others say of a run that takes stairs. */
#include "tests/cli/command.h"

#define STEP "preset: skirmish\nmap: |\n  .>\nplayer: {at: [0, 0]}\n"
#define TOP STEP "next: b\nscript: [east, east, east]\n"
#define BOTTOM                                                               \
  "preset: skirmish\ndepth: 5\nmap: |\n  ..>\n  ...\nplayer: {at: [0, 0]}\n" \
  "actors: [{id: bug, monster: Bug, at: [2, 1]}]\nitems: [{item: potion, at: [1, 0]}]\n"

static void
test_options (void)
{
  g_autoptr (GPtrArray) records = NULL;
  JsonNode *start;

  assert_command (
      "generate --preset skirmish --size 41x21 --seed 9 --depth 3 --layout cave -o a.yaml", 0, NULL,
      NULL);
  records = command_records ("run a.yaml --json");
  start = find_record (records, "start", 0);
  assert_json (start, "$.preset", "'skirmish'");
  assert_json (start, "$.width", "41");
  assert_json (start, "$.height", "21");
  assert_json (start, "$.seed", "9");
  assert_json (start, "$.depth", "3");
  assert_command ("generate", 0, "preset: wilds", NULL);
  assert_command ("generate --layout cave", 0, "layout: cave", NULL);
  assert_command ("generate --preset skirmish --with merge_marker", 0, "merge_marker", NULL);
}

static void
test_own_monsters (void)
{
  work_write ("mine.yaml", "preset: skirmish\nmonsters: [{name: 'Off: by one', unique: true}]\n");
  assert_command ("generate mine.yaml -o a.yaml", 0, NULL, NULL);
  assert_command ("run a.yaml --json", 0, "\"name\":\"Off: by one\"", NULL);
}

static void
test_refusals (void)
{
  work_write ("none.yaml",
              "preset: skirmish\nmonsters: [{name: Bug, weight: 0}, {name: Zombie, weight: 0}, "
              "{name: Scope Creep, weight: 0}, {name: Hermit Crab, weight: 0}]\n");
  assert_command ("generate none.yaml", 1, NULL, "no monster");
  assert_command ("generate --size 7x20", 1, NULL, "too small for a room");
  assert_command ("generate --size 20x2049", 1, NULL, "2048");
  assert_command ("generate --with sword", 1, NULL, "“sword”");
  assert_command ("generate -o none.yaml", 1, NULL, "exists already");
  assert_command ("generate -o no/such.yaml", 1, NULL, "such.yaml");
  assert_command ("generate absent.yaml", 1, NULL, "absent.yaml");
  assert_command ("generate --size 40", 2, NULL, "--size");
  assert_command ("generate --size=", 2, NULL, "--size");
  assert_command ("generate --depth 0", 2, NULL, "--depth");
  assert_command ("generate --seed x", 2, NULL, "--seed");
  assert_command ("generate --layout maze", 2, NULL, "rooms, cave");
  assert_command ("generate --preset base", 2, NULL, "skirmish");
}

static void
test_bad_next (void)
{
  work_write ("a.yaml", TOP);
  assert_command ("check a.yaml", 1, "", "a.yaml:5:7: error: “next” must name a level");
  work_write ("b.yaml", "seed: 2\n");
  assert_command ("run a.yaml", 1, NULL, "has no “map”");
  work_write ("b.yaml", "map: [\n");
  assert_command ("run a.yaml", 0, "", "cannot be taken");
}

static void
test_records (void)
{
  g_autoptr (GPtrArray) records = NULL;

  work_write ("a.yaml", TOP);
  work_write ("b.yaml", BOTTOM);
  records = command_records ("run a.yaml --json");
  assert_json (find_record (records, "floor", 0), "$.turn", "2");
  assert_json (find_record (records, "floor", 0), "$.actors[1].id", "'bug'");
  assert_json (find_record (records, "floor", 0), "$.items[0].item", "'potion'");
  assert_json (find_record (records, "event", 1), "$.event", "'stairs'");
  assert_json (find_record (records, "event", 2), "$.depth", "5");
  assert_json (find_record (records, "turn", 3), "$.sprung", "[0]");
  assert_json (find_record (records, "turn", 4), "$.experience", "5");
  assert_json (find_record (records, "end", 0), "$.ending", "'victory'");
}

static void
test_words (void)
{
  work_write ("a.yaml", TOP);
  work_write ("b.yaml", BOTTOM);
  assert_command ("run a.yaml", 0, "arrived on depth 5", NULL);
  work_write (
      "far.yaml",
      "preset: skirmish\nmap: |\n  .....\nplayer: {at: [0, 0]}\nactors: [{monster: Bug, at: [4, 0]}]\n");
  assert_command ("run far.yaml --turns 1", 0, "Did nothing after the moves", NULL);
  assert_command ("run a.yaml --save down", 0, "won on turn 4", "");
  assert_command ("library list --json", 0, "\"ending\":\"victory\"", NULL);
  assert_command ("explain a.yaml --turn 3 --actor bug", 0, "Bug", NULL);
  assert_command ("explain a.yaml --turn 1 --actor bug", 1, NULL, "“bug”");
  assert_command ("explain a.yaml --turn 5 --actor bug", 1, NULL, "turn 4");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/generate/options", test_options);
  g_test_add_func ("/generate/own-monsters", test_own_monsters);
  g_test_add_func ("/generate/refusals", test_refusals);
  g_test_add_func ("/stairs/bad-next", test_bad_next);
  g_test_add_func ("/stairs/records", test_records);
  g_test_add_func ("/stairs/words", test_words);
  return g_test_run ();
}

/* What each command prints for a good level. */
#include "tests/cli/command.h"

#define LEVEL                                                                                                                    \
  "preset: reflex\nseed: 5\nmap: |\n  ..#..#.\n  .....#.\nplayer: {at: [0, 0], hp: 500}\nscript: [north, wait, wait]\nactors:\n" \
  "- {id: s, monster: Slinger, at: [3, 0]}\n- {id: z, monster: Goblin, at: [6, 0], status: [asleep]}\n"                          \
  "- {id: c, monster: Cutpurse, at: [4, 1]}\n- {id: h, monster: Hexer, at: [4, 0], rolls: [0]}\n"

static void
test_check (void)
{
  g_autoptr (GPtrArray) records = NULL;
  g_autoptr (Result) here = NULL;
  g_autoptr (Result) there = NULL;

  work_write ("a.yaml", LEVEL);
  work_write ("far/b.yaml", LEVEL);
  assert_command ("check a.yaml", 0, "no errors", NULL);
  assert_command ("check .", 0, "2 files", NULL);

  records = command_records ("check a.yaml --json");
  assert_json (find_record (records, "settings", 0), "$.diagonals", "'same_region'");
  assert_json (find_record (records, "monster", 0), "$.name", "'Goblin'");
  assert_json (find_record (records, "level", 0), "$.actors[*].id", "'s','z','c','h'");

  here = command_run ("check a.yaml --json");
  there = command_run ("check far/b.yaml --json");
  g_assert_cmpstr (here->out, ==, there->out);
}

static void
test_run_in_words (void)
{
  work_write ("a.yaml", LEVEL);
  assert_command ("run a.yaml", 0, "\n  s [close_in]: ", NULL);
  assert_command ("run a.yaml", 0, "after 2 turns", NULL);
  assert_command ("run a.yaml --turns 1", 0, "after 1 turn.", NULL);
  assert_command ("run --turns=4 a.yaml", 0, "after 4 turns", NULL);
  assert_command ("run a.yaml --turns 0", 0, "after 0 turns", NULL);
  assert_command ("run a.yaml --quiet", 0, NULL, NULL);
}

static void
test_stream (void)
{
  g_autoptr (GPtrArray) records = NULL;
  gint64 turn = 0;
  gint64 seq = 0;

  work_write ("a.yaml", LEVEL);
  records = command_records ("run a.yaml --json --turns 3");
  assert_json (records->pdata[0], "$.type", "'start'");
  assert_json (records->pdata[records->len - 1], "$.type", "'end'");
  for (guint i = 1; i < records->len - 1; i++)
    {
      JsonObject *record = json_node_get_object (records->pdata[i]);

      g_assert_cmpint (json_object_get_int_member (record, "turn"), ==, turn);
      if (g_str_equal (json_object_get_string_member (record, "type"), "turn"))
        {
          g_assert_true (g_regex_match_simple (
              "^[0-9a-f]{16}$", json_object_get_string_member (record, "hash"), 0, 0));
          turn++;
          seq = 0;
        }
      else
        g_assert_cmpint (json_object_get_int_member (record, "seq"), ==, seq++);
    }
  g_assert_cmpint (turn, ==, 4);
}

static void
test_records (void)
{
  static const struct
  {
    const char *type;
    guint index;
    const char *path, *json;
  } rows[] = {
    { "start", 0, "$.format", "1" },
    { "start", 0, "$.seed", "5" },
    { "start", 0, "$.map", "['..#..#.','.....#.']" },
    { "start", 0, "$.terrain[0].token", "'#'" },
    { "turn", 0, "$.actors[0]", "{'id':'player','at':[0,0],'hp':500}" },
    { "turn", 1, "$.actors[1].at", "[2,1]" },
    { "turn", 1, "$.actors[2].status", "['asleep']" },
    { "gate", 0, "$.actor", "'z'" },
    { "gate", 0, "$.gate", "'asleep'" },
    { "decision", 0, "$.phase", "'rules'" },
    { "decision", 0, "$.actor", "'s'" },
    { "decision", 0, "$.at", "[3,0]" },
    { "decision", 0, "$.rule_set", "'chaser'" },
    { "decision", 0, "$.percept.noticed", "true" },
    { "decision", 0, "$.percept.foes", "['player']" },
    { "decision", 0, "$.percept.aggravated", "null" },
    { "decision", 0, "$.rules[*].verdict", "'declined','declined','declined','fired'" },
    { "decision", 0, "$.rules[1].reason", "'line_blocked'" },
    { "decision", 0, "$.rules[1].at", "[2,0]" },
    { "decision", 0, "$.rule", "'close_in'" },
    { "decision", 0, "$.action", "{'type':'step','by':[-1,1]}" },
    { "decision", 0, "$.path", "[[2,1],[1,0],[0,0]]" },
    { "decision", 0, "$.outcome", "'moved'" },
    { "decision", 1, "$.outcome", "'refused'" },
    { "decision", 1, "$.reason", "'off_map'" },
    { "decision", 2, "$.action", "{'type':'cast','spell':'sting','at':[0,0]}" },
    { "decision", 2, "$.rules[1].verdict", "'not_reached'" },
    { "decision", 4, "$.action", "{'type':'shoot','target':'player'}" },
    { "decision", 4, "$.outcome", "'shot'" },
    { "event", 0, "$.event", "'input'" },
    { "event", 1, "$.event", "'damage'" },
    { "event", 1, "$.by", "'h'" },
    { "event", 1, "$.hp", "499" },
    { "end", 0, "$.turns", "2" },
  };
  g_autoptr (GPtrArray) records = NULL;

  work_write ("a.yaml", LEVEL);
  records = command_records ("run a.yaml --json");
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    assert_json (find_record (records, rows[i].type, rows[i].index), rows[i].path, rows[i].json);
}

static void
test_deaths (void)
{
  g_autoptr (GPtrArray) records = NULL;

  work_write (
      "a.yaml",
      "preset: reflex\nsettings: {combat: flat}\nmap: '...'\nplayer: {at: [1, 0], hp: 5}\nscript: [west]\nactors: [{monster: Bat, at: [0, 0]}, {id: g, monster: Goblin, at: [2, 0]}]\n");
  records = command_records ("run a.yaml --json --turns 9");
  assert_json (find_record (records, "turn", 2), "$.actors[*].hp", "0,6");
  assert_json (find_record (records, "end", 0), "$.ending", "'death'");
  assert_command ("run a.yaml --turns 9", 0, "died on turn 2", NULL);
  assert_command ("explain a.yaml --turn 3 --actor g", 1, NULL, "ends on turn 2");
}

static void
test_seed (void)
{
  g_autoptr (Result) own = NULL;
  g_autoptr (Result) same = NULL;
  g_autoptr (Result) other = NULL;

  work_write ("a.yaml", LEVEL);
  own = command_run ("run a.yaml --turns 12");
  same = command_run ("run a.yaml --turns 12 --seed 5");
  other = command_run ("run a.yaml --turns 12 --seed 0");
  g_assert_cmpstr (own->out, ==, same->out);
  g_assert_cmpstr (own->out, !=, other->out);
  assert_command ("run a.yaml --json --seed 9007199254740991", 0, "\"seed\":9007199254740991,",
                  NULL);
}

static void
test_explain (void)
{
  work_write ("a.yaml", LEVEL);
  assert_command ("explain a.yaml --turn 1 --actor s", 0,
                  "shoot declined: wall at 2,0 breaks the line to the player.", NULL);
  assert_command ("explain a.yaml --turn 2 --actor s", 0, "close_in was not reached.", NULL);
  assert_command ("explain a.yaml --turn 7 --actor z", 0, "sleep", NULL);
  assert_command ("explain a.yaml --turn 1 --actor c --json", 0, "\"rule\":\"flee\"", NULL);
  assert_command ("explain a.yaml --turn 1 --actor Player", 1, NULL, "did you mean “player”");

  work_write (
      "b.yaml", LEVEL
      "rule_sets: [{name: fleer, rules: [{when: [hp < 2, foe_distance > 3], do: flee}, wait]}]\n");
  assert_command ("explain b.yaml --turn 1 --actor c", 0,
                  "flee failed its guard: hp is 4, needs under 2.", NULL);
  assert_command ("explain b.yaml --turn 1 --actor c", 0, "2. wait fired", NULL);
  assert_command ("explain b.yaml --turn 1 --actor c --json", 0,
                  "\"failed\":[{\"clause\":\"hp < 2\",\"seen\":4}]", NULL);
}

static void
test_field (void)
{
  work_write ("a.yaml", LEVEL);
  assert_command ("field a.yaml --kind view --json", 0,
                  "{\"kind\":\"view\",\"rows\":[[1,1,1,1,1,1,0],[1,1,1,1,1,1,0]]}\n", NULL);
  assert_command ("field a.yaml --kind VIEW", 0, "1", NULL);
  assert_command ("field a.yaml --kind view --actor nobody", 1, NULL, "“nobody”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/check/good", test_check);
  g_test_add_func ("/run/words", test_run_in_words);
  g_test_add_func ("/run/stream", test_stream);
  g_test_add_func ("/run/records", test_records);
  g_test_add_func ("/run/deaths", test_deaths);
  g_test_add_func ("/run/seed", test_seed);
  g_test_add_func ("/explain/sentences", test_explain);
  g_test_add_func ("/field/view", test_field);

  return g_test_run ();
}

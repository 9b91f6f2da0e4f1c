/* lurkwright-cli sweep, and the library's commands for sweeps. */
#include "tests/cli/command.h"

#define LEVEL_WITH(monster)                                                    \
  "map: |\n  .......\n  .......\nplayer: {at: [0, 1], hp: 9, mind: brawler}\n" \
  "monsters: [{name: " monster ", token: r, hp: 9, strength: 5, mind: own}]\n" \
  "actors: [{id: r, monster: " monster ", at: [6, 1]}]\n"                      \
  "rule_sets: [{name: own, rules: [{name: nap, do: wait, when: [turn > 900]}, strike, approach]}]\n"
#define LEVEL LEVEL_WITH ("Rat")
#define VARIED "a.yaml --vary player/hp=4..12:4"

static char *
output_of (const char *line)
{
  g_autoptr (Result) result = command_run (line);

  g_assert_cmpint (result->status, ==, 0);
  g_assert_cmpstr (result->out, !=, "");
  return g_steal_pointer (&result->out);
}

static void
keep_output (const char *name, const char *line)
{
  g_autofree char *text = output_of (line);

  work_write (name, text);
}

static void
assert_same_in_every_form (const char *one, const char *other)
{
  static const char *const forms[] = { "", " --json", " --csv" };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *line = g_strconcat (one, forms[i], NULL);
      g_autofree char *other_line = g_strconcat (other, forms[i], NULL);
      g_autofree char *expected = output_of (line);
      g_autofree char *found = output_of (other_line);

      g_assert_cmpstr (found, ==, expected);
    }
}

static void
test_report (void)
{
  work_write ("a.yaml", LEVEL);
  assert_command ("sweep a.yaml --seeds 1..30", 0, "100.0%  Rat (", NULL);
  assert_command ("sweep a.yaml --seeds 1..30", 0, "Rules that never fired:\n  brawler", NULL);
  assert_command ("sweep a.yaml --seeds 1..30", 0, "  own: 1. nap\n", NULL);
  assert_command ("sweep a.yaml --seeds 1..30 --turns 2", 0,
                  "30             2         2         2  unfinished", NULL);
  assert_command ("sweep a.yaml --seeds 7 --turns 2", 0,
                  "Win rate: 0.0% (95% interval: 0.0% to 79.3%)", NULL);
  assert_command ("sweep a.yaml --seeds 1..9 --vary player/hp=999", 0,
                  "9         0          0  999\n", NULL);
  assert_command ("sweep a.yaml --parameters", 0, "\nrule_sets/own/nap/turn=900\n", NULL);
  assert_command ("sweep a.yaml --parameters --json", 0, "\"name\":\"player/hp\",\"value\":9",
                  NULL);

  work_write (
      "walled.yaml",
      "map: |\n  ..#.\nplayer: {at: [0, 0]}\nactors: [{id: o, monster: Orc warrior, at: [3, 0]}]\n");
  assert_command (
      "sweep walled.yaml --seeds 5..7 --turns 3", 0,
      " 3  Unreachable: The player has no way to get at Orc warrior.\n           seed 5, turn 0, actor o, cell 3,0\n",
      NULL);

  work_write ("empty.yaml", "map: |\n  ....\n");
  assert_command ("sweep empty.yaml --seeds 1..2 --turns 5", 0, "unfinished", "warning");
  assert_command ("sweep empty.yaml --mind brawler", 2, NULL, "has no player for “brawler”");
}

static void
test_jobs_and_merging (void)
{
  g_autofree char *first = NULL;
  g_autofree char *last = NULL;
  g_autofree char *both = NULL;

  work_write ("a.yaml", LEVEL);
  first = output_of ("sweep " VARIED " --seeds 1..9 --json");
  last = output_of ("sweep " VARIED " --seeds 21..30 --json");
  both = g_strconcat (last, first, NULL);
  work_write ("ends.jsonl", both);
  keep_output ("middle.jsonl", "sweep " VARIED " --seeds 10..20 --json");

  assert_same_in_every_form ("sweep " VARIED " --seeds 1..30 --jobs 1",
                             "sweep " VARIED " --seeds 1..30 --jobs 7");
  assert_same_in_every_form ("sweep " VARIED " --seeds 1..30",
                             "sweep --merge middle.jsonl ends.jsonl");
  assert_command ("sweep --merge ends.jsonl", 0, "Seeds: 1..9, 21..30\n", NULL);
}

static void
test_unlike_parts (void)
{
  static const char *const rows[][2] = {
    { "sweep a.yaml --json --seeds 4..9", "seeds 4..5 would be counted twice" },
    { "sweep b.yaml --json --seeds 6..9", "“a.yaml” and “b.yaml”" },
    { "sweep changed/a.yaml --json --seeds 6..9", "changed" },
    { "sweep a.yaml --json --seeds 6..9 --turns 7", "turn limits" },
    { "sweep a.yaml --json --seeds 6..9 --mind runner", "minds" },
    { "sweep a.yaml --json --seeds 6..9 --vary player/hp=1..2", "parameter" },
    { "sweep a.yaml --csv --seeds 6..9", "two:1: This is not the start" },
    { "run a.yaml --json", "two:1: This is not the start" },
  };

  work_write ("a.yaml", LEVEL);
  work_write ("b.yaml", LEVEL);
  work_write ("changed/a.yaml", LEVEL_WITH ("Bat"));
  keep_output ("one", "sweep a.yaml --json --seeds 1..5");
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      keep_output ("two", rows[i][0]);
      assert_command ("sweep --merge one two", 1, NULL, rows[i][1]);
    }
  assert_command ("sweep --merge one gone", 1, NULL, "gone");
}

static void
test_damaged_parts (void)
{
  static const char *const rows[][3] = {
    { "\"format\":1", "\"format\":2", "newer version" },
    { "\"seeds\":[[1,5]]", "\"seeds\":[[1,6]]", "do not add up" },
    { "\"seeds\":[[1,5]]", "\"seeds\":[[5,1]]", "part:1: This record" },
    { "\"table\":\"outcomes\"", "\"table\":\"gossip\"", "part:3: This record" },
    { "\"labels\":[", "\"labels\":[3,", "part:3: This record" },
    { "\"count\":", "\"count\":-", "part:3: This record" },
    { "\"witness\":{", "\"witless\":{", "part:3: This record" },
    { "\"type\":\"win_rate\"", "\"type\":\"total\"", "part:2: This record" },
    { "\"totals\":", "\"totals\":1", "do not add up" },
    { "{\"type\":\"end\"", "{\"ty", "This record" },
  };
  g_autofree char *whole = NULL;

  work_write ("a.yaml", LEVEL);
  whole = output_of ("sweep a.yaml --json --seeds 1..5");
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GString) text = g_string_new (whole);

      g_assert_cmpuint (g_string_replace (text, rows[i][0], rows[i][1], 1), ==, 1);
      work_write ("part", text->str);
      assert_command ("sweep --merge part", 1, NULL, rows[i][2]);
    }

  *strstr (whole, "{\"type\":\"end\"") = '\0';
  work_write ("part", whole);
  assert_command ("sweep --merge part", 1, NULL, "cut short");
  work_write ("part", "");
  assert_command ("sweep --merge part", 1, NULL, "no sweep");
}

static void
test_csv_keeps_text (void)
{
  static const char *const rows[][2] = {
    { LEVEL_WITH ("'=1+1'"), "\nkillers,,,'=1+1," },
    { LEVEL_WITH ("'+1 rat'"), "\nkillers,,,'+1 rat," },
    { LEVEL_WITH ("'-1 rat'"), "\nkillers,,,'-1 rat," },
    { LEVEL_WITH ("'@rat'"), "\nkillers,,,'@rat," },
    { LEVEL_WITH ("'=A(\"b\",1)'"), "\nkillers,,,\"'=A(\"\"b\"\",1)\"," },
    { LEVEL_WITH ("'a;=1'"), "\nkillers,,,\"a;=1\"," },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      work_write ("a.yaml", rows[i][0]);
      assert_command ("sweep a.yaml --seeds 1..30 --csv", 0, rows[i][1], NULL);
    }
  work_write ("a.yaml", LEVEL_WITH ("'=x'"));
  assert_command ("sweep a.yaml --seeds 1 --csv --vary monsters/=x/armor_bonus=-2", 0,
                  "\nwin_rate,monsters/=x/armor_bonus,-2,", NULL);
}

static void
test_misuse (void)
{
  static const char *const rows[][2] = {
    { "--seeds 9..1", "“9..1”" },
    { "--seeds 1..", "“1..”" },
    { "--seeds ''", "--seeds" },
    { "--seeds -1..4", "“-1..4”" },
    { "--seeds 1..9007199254740992", "9007199254740991" },
    { "--seeds 0..9007199254740991", "too many" },
    { "--jobs 0", "--jobs" },
    { "--turns 0", "--turns" },
    { "--mind brawlr", "did you mean “brawler”" },
    { "--vary player/hpp=1..3", "did you mean “player/hp”" },
    { "--vary luck=1..3", "“luck”" },
    { "--vary player/hp", "NAME=A..B" },
    { "--vary player/hp=", "NAME=A..B" },
    { "--vary player/hp=1..nan", "NAME=A..B" },
    { "--vary player/hp=1..5:0", "above 0" },
    { "--vary player/hp=5..1", "5..1" },
    { "--vary player/hp=0..3", "cannot be 0" },
    { "--vary player/hp=1..2:0.5", "cannot be 1.5" },
    { "--vary player/speed=0..1", "from 0.01" },
    { "--vary player/hp=1..1e300", "too many" },
    { "--vary '\xff=1'", "UTF-8" },
    { "--json --csv", "together" },
    { "--merge --seeds 1..2", "--merge" },
    { "--parameters --csv", "--parameters" },
    { "--save ' '", "--save" },
    { "--library x", "--save" },
    { "b.yaml", "one level" },
  };

  work_write ("a.yaml", LEVEL);
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *line = g_strconcat ("sweep a.yaml ", rows[i][0], NULL);

      assert_command (line, 2, NULL, rows[i][1]);
    }
}

static void
test_library (void)
{
  g_autoptr (GPtrArray) records = NULL;

  work_write ("a.yaml", LEVEL);
  assert_command ("sweep a.yaml --seeds 1..4 --save 'Rat; --'", 0, "Win rate", "as sweep 1");
  assert_command ("sweep " VARIED " --seeds 1..5 --save 'Rat; --'", 0, "Win rate", "as sweep 2");
  assert_same_in_every_form ("sweep " VARIED " --seeds 1..5", "library sweep 'Rat; --'");
  records = command_records ("library sweeps --json");
  assert_json (find_record (records, "stored_sweep", 0), "$.runs", "15");
  assert_json (find_record (records, "stored_sweep", 1), "$.seeds", "'1..4'");

  assert_command ("library sweep 2 --delete", 0, NULL, "library sweep 2 --undelete");
  assert_command ("library sweep 2", 1, NULL, "no sweep 2");
  assert_command ("library sweep 'Rat; --'", 0, "Seeds: 1..4", NULL);
  assert_command ("library sweep 2 --undelete", 0, NULL, NULL);
  assert_command ("library sweeps", 0, "  15  ", NULL);
  assert_command ("library sweep Nobody", 1, NULL, "“Nobody”");
  assert_command ("library sweep 1 --delete --json", 2, NULL, "either");
  assert_command ("sweep a.yaml --save x --library a.yaml", 1, NULL, "a.yaml");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sweep/report", test_report);
  g_test_add_func ("/sweep/jobs-and-merging", test_jobs_and_merging);
  g_test_add_func ("/sweep/unlike-parts", test_unlike_parts);
  g_test_add_func ("/sweep/damaged-parts", test_damaged_parts);
  g_test_add_func ("/sweep/csv-keeps-text", test_csv_keeps_text);
  g_test_add_func ("/sweep/misuse", test_misuse);
  g_test_add_func ("/sweep/library", test_library);
  return g_test_run ();
}

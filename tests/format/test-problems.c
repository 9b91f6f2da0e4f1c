/* Each mistake is reported at its place, in words that name it. */
#include "tests/format/texts.h"

/* The line to be judged is the first after these, so that columns can be counted from the row. */
#define FILE_WITH(line) "preset: reflex\n" line "\n"
#define LEVEL_WITH(line) FILE_WITH ("map: |\n  #...\nplayer: {at: [1, 0]}\n" line)
#define MONSTER(line) FILE_WITH ("monsters:\n- name: Orc\n  " line)
#define RULE(line) FILE_WITH ("rule_sets:\n- name: set\n  rules:\n  - do: wait\n    " line)
#define ACTOR(line) LEVEL_WITH ("actors:\n- monster: Goblin\n  " line)

typedef struct
{
  const char *name, *texts, *place, *words;
} Mistake;

static const Mistake mistakes[] = {
  { "unknown-key", MONSTER ("strenght: 3"), "4:3: warning", "did you mean “strength”" },
  { "unknown-top-key", FILE_WITH ("monster: []"), "2:1: warning", "“monsters”" },
  { "duplicate-key", MONSTER ("hp: 1\n  hp: 2"), "5:3: error", "duplicate key “hp”" },
  { "duplicate-key-in-case", MONSTER ("hp: 1\n  HP: 2"), "5:3: error", "duplicate key" },
  { "duplicate-name", MONSTER ("hp: 1\n- name: ORC"), "5:3: warning", "line 3" },
  { "no-name", FILE_WITH ("monsters:\n- hp: 3"), "3:3: error", "“name”" },
  { "unknown-preset", "preset: reflx\n", "1:9: error", "did you mean “reflex”" },
  { "unknown-value", MONSTER ("movement: stright"), "4:13: error", "did you mean “straight”" },
  { "unknown-setting-value", FILE_WITH ("settings: {diagonals: sometimes}"), "2:23: error",
    "no_corners" },
  { "unknown-mind", MONSTER ("mind: chasr"), "4:9: error", "did you mean “chaser”" },
  { "unknown-spell", MONSTER ("spells: [sting, zap]"), "4:19: error", "spell “zap”" },
  { "unknown-color", MONSTER ("color: greeen"), "4:10: error", "“green”" },
  { "swallowed-token", MONSTER ("token: #"), "4:9: error", "quotes" },
  { "swallowed-color", MONSTER ("color: #00ff00"), "4:9: error", "quotes" },
  { "tag-token", MONSTER ("token: !"), "4:10: error", "quotes" },
  { "reserved-token", MONSTER ("token: @"), "4:10: error", "quotes" },
  { "block-token", MONSTER ("token: >"), "4:10: error", "quotes" },
  { "long-token", MONSTER ("token: or"), "4:10: error", "one character" },
  { "not-a-number", MONSTER ("hp: lots"), "4:7: error", "“lots”" },
  { "not-finite", MONSTER ("speed: nan"), "4:10: error", "number" },
  { "fraction", MONSTER ("hp: 1.5"), "4:7: error", "whole" },
  { "too-small", MONSTER ("hp: 0"), "4:7: error", "from 1" },
  { "decimal-comma", MONSTER ("speed: 0,5"), "4:10: error", "decimal point" },
  { "decimal-comma-in-braces", FILE_WITH ("player: {speed: 1,5}"), "2:19: error", "decimal point" },
  { "no-space-in-braces", FILE_WITH ("player: {hp:5}"), "2:10: error", "space" },
  { "not-a-flag", MONSTER ("launcher: maybe"), "4:13: error", "true or false" },
  { "list-for-a-value", MONSTER ("hp: [1]"), "4:7: error", "single value" },
  { "bad-dice", FILE_WITH ("settings: {shot_damage: 2x6}"), "2:25: error", "2d4" },
  { "columns-count-characters", FILE_WITH ("monsters: [{name: 竜é, hp: x}]"), "2:27: error",
    "“hp”" },
  { "swallowed-clause", RULE ("when: !pinned"), "6:11: error", "not pinned" },
  { "swallowed-clause-in-list", RULE ("when:\n    - !pinned"), "7:7: error", "not pinned" },
  { "swallowed-clause-in-brackets", RULE ("when: [!pinned]"), "6:19: error", "write “not”" },
  { "unknown-field", RULE ("when: [hp_percnt < 3]"), "6:12: error", "“hp_percent”" },
  { "unknown-sign", RULE ("when: [hp = 3]"), "6:12: error", "==" },
  { "or", RULE ("when: [pinned or hidden]"), "6:12: error", "OR" },
  { "arithmetic", RULE ("when: [hp < magic + 1]"), "6:12: error", "arithmetic" },
  { "name-is-a-literal", RULE ("when: [terrain == foe_terrain]"), "6:12: error",
    "unknown terrain" },
  { "order-of-names", RULE ("when: [terrain < room]"), "6:12: error", "==" },
  { "unknown-primitive", FILE_WITH ("rule_sets: [{name: a, rules: [shot]}]"), "2:31: error",
    "“shoot”" },
  { "guess-before-the-name", FILE_WITH ("terrain: [{ways: {becomes: gat}, name: gate}]"),
    "2:28: error", "“gate”" },
  { "no-do", FILE_WITH ("rule_sets: [{name: a, rules: [{when: [ally]}]}]"), "2:31: error", "“do”" },
  { "off-the-map", ACTOR ("at: [4, 0]"), "7:7: error", "off the map" },
  { "before-the-map", ACTOR ("at: [-1, 0]"), "7:7: error", "off the map" },
  { "on-another", ACTOR ("at: [1, 0]"), "7:7: error", "“player”" },
  { "in-a-wall", ACTOR ("at: [0, 0]"), "7:7: warning", "wall" },
  { "no-cell", ACTOR ("id: a"), "6:3: error", "“at”" },
  { "not-a-cell", ACTOR ("at: 2, 0"), "7:7: error", "[x, y]" },
  { "reserved-id", ACTOR ("id: player\n  at: [2, 0]"), "7:7: error", "reserved" },
  { "same-id", ACTOR ("id: a\n  at: [2, 0]\n- {id: a, monster: Bat, at: [3, 0]}"), "9:8: error",
    "line 6" },
  { "hp-over-max", ACTOR ("max_hp: 2\n  hp: 3\n  at: [2, 0]"), "7:11: error", "max_hp" },
  { "big-roll", ACTOR ("rolls: [4294967296]\n  at: [2, 0]"), "7:11: error", "4294967295" },
  { "unknown-status", ACTOR ("status: [aslep]\n  at: [2, 0]"), "7:12: error", "“asleep”" },
  { "unknown-monster", LEVEL_WITH ("actors: [{monster: Gobiln, at: [2, 0]}]"), "5:20: error",
    "did you mean “Goblin”" },
  { "unknown-input", LEVEL_WITH ("script: [wait, wets]"), "5:16: error", "“west”" },
  { "big-seed", LEVEL_WITH ("seed: 9007199254740992"), "5:7: error", "9007199254740991" },
  { "unknown-mask-token", LEVEL_WITH ("dark: |\n  .o"), "6:4: error", "x for dark" },
  { "unknown-legend-terrain", LEVEL_WITH ("legend: {w: watr}"), "5:13: error", "“water”" },
  { "actors-without-map", FILE_WITH ("actors: [{monster: Bat, at: [0, 0]}]"), "2:9: error",
    "“map”" },
  { "no-player", FILE_WITH ("map: |\n  .."), "2:1: warning", "no player" },
  { "frozen-player", FILE_WITH ("player: {speed: 0}"), "2:9: error", "speed" },
  { "unknown-token", FILE_WITH ("map: |\n  ...\n  ..@\nplayer: {at: [0, 0]}"), "4:5: error",
    "“@”, at 2,1" },
  { "tab-in-map", FILE_WITH ("map: |\n  .\t.\nplayer: {at: [0, 0]}"), "3:4: error", "tab" },
  { "rows-as-comments", FILE_WITH ("map:\n  ###\n  #.#\nplayer: {at: [1, 1]}"), "3:1: error",
    "comment" },
  { "rows-not-indented", FILE_WITH ("map: |\n###\n#.#\nplayer: {at: [1, 1]}"), "3:1: error",
    "comment" },
  { "last-row-not-indented", FILE_WITH ("map: |\n  ###\n  #.#\n###\nplayer: {at: [1, 1]}"),
    "5:1: error", "comment" },
  { "folded-map", FILE_WITH ("map: >\n  ...\n  ...\nplayer: {at: [1, 1]}"), "2:6: error",
    "map: |" },
  { "tab-indent", FILE_WITH ("settings:\n\tpasses: 1"), "3:1: error", "tab" },
  { "no-break-space", FILE_WITH ("settings:\n\u00a0\u00a0passes: 1"), "3:1: error", "no-break" },
  { "open-bracket", FILE_WITH ("script: [wait\nseed: 1"), "3:5: error", "line 2" },
  { "conflict-marker", FILE_WITH ("<<<<<<< HEAD\nseed: 1\n=======\nseed: 2\n>>>>>>> b"),
    "2:1: error", "merge conflict" },
  { "code-fence", "```yaml\nseed: 1\n```\n", "1:1: error", "fence" },
  { "joined-files", FILE_WITH ("\ufeffseed: 1"), "2:1: error", "byte order mark" },
  { "latin-1", FILE_WITH ("description: caf\xe9"), "2:17: error", "UTF-8" },
  { "second-document", FILE_WITH ("---\nseed: 2"), "3:1: error", "second" },
  { "list-at-the-top", "- name: Orc\n", "1:1: error", "monsters:" },
  { "empty", "# nothing\n", "1:1: warning", "empty" },
  { "newer-format", "format: 99\nmonsters: 7\n", "1:9: error", "format 99" },
  { "bad-format", "format: one\n", "1:9: error", "version" },
  { "alias-cycle", FILE_WITH ("monsters: &a [*a]"), "2:15: error", "cycle" },
  { "merge-cycle", FILE_WITH ("player: &a {<<: *a}"), "2:17: error", "cycle" },
  { "merge-of-text", FILE_WITH ("player: {<<: text}"), "2:14: error", "mapping" },
  { "missing-include", FILE_WITH ("include: [gone.yaml]"), "2:11: error", "gone.yaml" },
  { "include-of-itself", FILE_WITH ("include: [./level.yaml]"), "2:11: error", "loop" },
  { "include-loop",
    FILE_WITH (
        "include: [d/a.yaml]\n== d/a.yaml\ninclude: [../b.yaml]\n== b.yaml\ninclude: [d/a.yaml]"),
    "b.yaml:1:11: error", "loop" },
  { "in-an-include", FILE_WITH ("include: [a.yaml]\n== a.yaml\nseed: x"), "a.yaml:1:7: error",
    "“seed”" },
};

static void
test_mistake (gconstpointer data)
{
  const Mistake *mistake = data;

  assert_problem (mistake->texts, mistake->place, mistake->words);
}

static void
test_all_are_collected (void)
{
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();

  g_assert_null (
      texts_load (MONSTER ("hp: x\n  mind: y\n  glow: z\nsettings: {passes: 0}"), problems));
  g_assert_cmpuint (lw_diagnostics_get_length (problems), ==, 4);
  for (guint i = 0; i < 4; i++)
    g_assert_cmpuint (lw_diagnostics_get (problems, i)->span.line, ==, 4 + i);
}

/* Half-typed text is what the editor loads after every key. */
static void
test_every_prefix (void)
{
  static const char whole[] =
      "preset: reflex\nterrain: [{name: 苔, token: é, ways: [{needs: [a]}]}]\nmonsters:\n- &o {name: Orc, mind: m}\n- {<<: *o, name: Imp}\n"
      "rule_sets: [{name: m, rules: [{when: [terrain == '苔'], do: flee}]}]\nlegend: {w: water}\nmap: |\n  #é.\n  w..\ndark: |\n  x\nplayer: {at: [2, 0]}\nactors:\n- {monster: Imp, at: [1, 1], status: [asleep: 2]}\n";

  for (gsize length = 0; length < sizeof whole; length++)
    {
      g_autofree char *text = g_strndup (whole, length);
      g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
      g_autoptr (LwModel) model = texts_load (text, problems);

      g_assert_true (model != NULL || lw_diagnostics_get_length (problems) > 0);
      for (guint i = 0; i < lw_diagnostics_get_length (problems); i++)
        {
          const LwSpan *span = &lw_diagnostics_get (problems, i)->span;

          g_assert_true (span->line > 0 && span->column > 0 && span->start <= span->end
                         && span->end <= length);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      g_autofree char *path = g_strconcat ("/problem/", mistakes[i].name, NULL);

      g_test_add_data_func (path, &mistakes[i], test_mistake);
    }
  g_test_add_func ("/problems/all-are-collected", test_all_are_collected);
  g_test_add_func ("/problems/every-prefix", test_every_prefix);
  return g_test_run ();
}

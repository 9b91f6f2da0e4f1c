/* Who enters what terrain at what cost, and how terrain changes and hurts. */
#include "tests/engine/harness.h"

#define HUNT WILDS_WITH ("awareness: always", "approach")
#define HUNT_ON(keys) HUNT "terrain: [{name: odd, token: q, " keys "}, {name: paved, token: p}]\n"
#define SCRIPT(inputs) WILDS "script: [" inputs "]\n"

static const Scene ways[] = {
  { "needs-all-abilities", ".a.", "player 0,0 / m 2,0 abilities: [swim]", HUNT, "m why",
    "no_path" },
  { "has-all-abilities", ".a.", "player 0,0 / m 2,0 abilities: [swim, resist_acid]", HUNT, "m cell",
    "1,0" },
  { "without-walking", "..~~", "player 0,0 / m 3,0 abilities: [swim]; walks: false", HUNT, "m why",
    "no_path" },
  { "cost-is-owed", "...-.", "player 0,0 / m 4,0", HUNT, "m log",
    "approach moved 3,0 | gate out_of_energy | approach moved 2,0 | approach moved 1,0" },
  { "diagonal-costs-the-same", "...#/###-/####/", "player 0,0 / m 3,1", HUNT, "m cell",
    "2,0 | 1,0" },
  { "cheapest-way", "..%.", "player 0,0 / m 3,0 abilities: [dig, climb]", HUNT, "* log",
    "player waited; m approach moved 2,0 | player waited; m gate out_of_energy | player waited; m approach moved 1,0" },
  { "first-way-on-a-tie", ".q.", "player 0,0 / m 2,0 abilities: [dig]",
    HUNT_ON ("ways: [{needs: [dig], becomes: paved}, {needs: [walk]}]"), "* map", ".p." },
  { "later-way-loses-a-tie", ".q.", "player 0,0 / m 2,0 abilities: [dig]",
    HUNT_ON ("ways: [{needs: [walk]}, {needs: [dig], becomes: paved}]"), "* map", ".q." },
  { "round-what-is-dear", ".%%./....", "player 0,0 / m 3,0", HUNT, "m path", "2,1 1,1 0,0" },
  { "dearest-cost", "..q.", "player 0,0 / m 3,0 speed: 125", HUNT_ON ("ways: [{cost: 250}]"),
    "m cell", "2,0 | 2,0 | 1,0" },
  { "the-player-owes-too", ".-.......", "player 0,0 / m 8,0", HUNT "script: [east, east]", "m cell",
    "6,0 | 5,0" },
  { "beside-a-handhold", ".:::./=###=", "player 0,0 / m 4,0 abilities: [climb]", HUNT, "m cell",
    "3,0 | 2,0 | 1,0" },
  { "no-handhold", ".:::.", "player 0,0 / m 4,0 abilities: [climb]", HUNT, "m why", "no_path" },
  { "handhold-appears", ".:::./::^::", "player 0,0 / m 4,0 abilities: [climb]",
    HUNT "script: [wait, {cast: cold, at: [2, 1]}]", "m why", "no_path | to_foe; to_foe" },
  { "door-opens", "..+.", "player 0,0 / m 3,0 abilities: [open_doors, bash_doors]", HUNT, "* log",
    "player waited; m approach moved 2,0; terrain open_door" },
  { "door-breaks", "..+.", "player 0,0 / m 3,0 abilities: [bash_doors]", HUNT, "* map", "..;." },
  { "door-stops", "..+.", "player 0,0 / m 3,0", HUNT, "m why", "no_path | no_path" },
  { "door-opened-for-it", ".+..", "player 0,0 / m 3,0", HUNT "script: [wait, open]", "m why",
    "no_path | to_foe; to_foe" },
  { "door-shut-on-it", ".+...", "player 0,0 / m 4,0", HUNT "script: [open, close]", "m why",
    "to_foe | no_path" },
  { "web-is-torn", ".w.", "player 0,0 / m 2,0", HUNT, "* map", "..." },
  { "web-is-walked", ".w.", "player 0,0 / m 2,0 abilities: [walk_webs]", HUNT, "* map", ".w." },
};

static const Scene blocks[] = {
  { "sight", ".q.", "player 0,0 / m 2,0", WILDS "terrain: [{name: fog, token: q, blocks: [sight]}]",
    "m foe_count", "0" },
  { "shots", ".%.", "player 0,0 / m 2,0 launcher: true", WILDS_RULES ("shoot"), "m why",
    "line_blocked" },
  { "bodies-only", ".'.", "player 0,0 / m 2,0 launcher: true", WILDS_RULES ("approach, shoot"),
    "m verdicts", "approach no_path, shoot FIRED" },
  { "corners", "..'/...", "player 0,0 / m 2,1", WILDS_WITH ("diagonals: no_corners", "approach"),
    "m path", "1,1 0,0" },
  { "not-corners", "..~/.~.", "player 0,0 / m 2,1",
    WILDS_WITH ("diagonals: no_corners", "approach"), "m path", "1,0 0,0" },
  { "squeeze", "..'/.'.", "player 0,0 / m 2,1", WILDS_WITH ("diagonals: no_corners", "approach"),
    "m why", "no_path" },
};

static const Scene cover[] = {
  { "hidden-is-no-foe", "-..", "player 0,0 abilities: [swim] / m 2,0 mind: still",
    SCRIPT ("wait, hide"), "m foe_count", "1 | 0" },
  { "lasts-while-concealed", "~~.", "player 0,0 abilities: [swim]", SCRIPT ("hide, east, east"),
    "player log", "hid 0,0; status_gained hidden | moved 1,0 | moved 2,0; status_lost hidden" },
  { "lost-to-ice", "....~", "player 0,0 / m 4,0 abilities: [swim]; hp: 50; status: [hidden]",
    WILDS_RULES ("wait") "script: [wait, {cast: cold, at: [4, 0]}]", "m hidden", "yes | no" },
  { "attack-reveals", "..~",
    "player 0,0 / m 2,0 abilities: [swim]; launcher: true; status: [hidden]", WILDS_RULES ("shoot"),
    "m hidden", "yes | no" },
  { "attack-need-not-reveal", "..~",
    "player 0,0 / m 2,0 abilities: [swim]; launcher: true; status: [hidden]",
    WILDS_WITH ("attacks_reveal: false", "shoot"), "m hidden", "yes | yes" },
  { "container-shuts", ".u", "player 0,0", SCRIPT ("hide, west"), "* map", ".& | .u" },
  { "container-is-left", ".&", "player 0,0", SCRIPT ("hide, west"), "player log",
    "hid 1,0; displaced; status_gained hidden | moved 0,0; status_lost hidden" },
  { "container-is-opened", "&....", "player 1,0 / m 3,0",
    WILDS_RULES ("{when: [not foes], do: search}") "script: [wait, hide]", "player log",
    "waited | hid 0,0; displaced; status_gained hidden | waited; status_lost hidden" },
};

static const Scene changes[] = {
  { "hazard", ".q.", "player 0,0",
    SCRIPT (
        "east, wait, east") "terrain: [{name: thorns, token: q, damage: 3, spares: [fly, hide]}]",
    "player health", "17 | 14 | 14" },
  { "hazard-spares", ".q", "player 0,0 abilities: [bark]",
    SCRIPT ("east") "terrain: [{name: thorns, token: q, damage: 3, spares: [fly, bark]}]",
    "player health", "20" },
  { "trail", "..=..", "player 0,0 / m 4,0 trail: web", HUNT, "* map", "..=.w | ..=ww | ..=ww" },
  { "oil-burns-and-spreads", ".#oo*oo.o", "player 0,0", WILDS, "* map",
    ".#o***o.o | .#*****.o | .#*****.o | .#**.**.o | .#*...*.o | .#......o" },
  { "oil-is-lit", "...oooo", "player 0,0", SCRIPT ("{cast: fire, at: [2, 0]}"), "* map",
    "...**oo | ...***o" },
  { "fire-spreads-diagonally", ".#*#/###o", "player 0,0", WILDS, "* map", ".#*#/###*" },
  { "fire-is-put-out", "..*", "player 0,0", SCRIPT ("{cast: cold, at: [2, 0]}"), "* map",
    "..o | ..o | ..o | ..o | ..o" },
  { "water-freezes-and-thaws", "..~~-~", "player 0,0",
    SCRIPT ("{cast: cold, at: [3, 0]}, {cast: fire, at: [2, 0]}"), "* map", "..___~ | ..--_~" },
  { "ice-bears-a-walker", "..~~...", "player 0,0 / m 6,0",
    HUNT "script: [wait, {cast: cold, at: [2, 0]}]", "m why", "no_path | to_foe; to_foe" },
  { "webs-grow", ".#q::.:", "player 0,0",
    WILDS
    "terrain: [{name: nest, token: q, emits: web}, {name: web_over_chasm, token: W, emits: web_growth}]",
    "* map", ".#qW:.: | .#qWW.: | .#qWW.:" },
  { "no-chance-to-emit", ".#qo", "player 0,0",
    WILDS "terrain: [{name: ember, token: q, emits: fire, emit_chance: 0}]", "* map",
    ".#qo | .#qo | .#qo" },
  { "rope-bridge-burns", ".#Xxx=", "player 0,0", WILDS, "* map",
    ".#XXx= | .#:XX= | .#::X= | .#:::=" },
  { "bridge-drops-its-load", ".#Xx",
    "player 0,0 / m 3,0 hp: 50; mind: still; abilities: [resist_fire]", WILDS, "m health",
    "50 | 50 | 50 | 0" },
};

/* Each of many terrains has a cost of its own, so the sum shows that none was taken for another. */
static void
test_legend (void)
{
  const int n_terrains = 600;
  g_autoptr (GString) map = g_string_new (".");
  g_autoptr (GString) legend = g_string_new ("legend:\n");
  g_autoptr (GString) yaml = g_string_new (HUNT "terrain:\n");
  g_autofree char *cast = g_strdup_printf ("player 0,0 / m %d,0", n_terrains + 1);
  g_autoptr (LwModel) model = NULL;
  g_autoptr (Play) play = NULL;
  int total = 1;

  for (int i = 0; i < n_terrains; i++)
    {
      char token[7] = "";

      g_unichar_to_utf8 (0x4e00 + i, token);
      g_string_append (map, token);
      g_string_append_printf (legend, "  %s: t%d\n", token, i);
      g_string_append_printf (yaml, "- {name: t%d, ways: [{cost: %d}]}\n", i, i % 250 + 1);
      total += i % 250 + 1;
    }
  model = sketch_level (g_string_append_c (map, '.')->str, cast,
                        g_string_append (yaml, legend->str)->str);
  play = play_new (model, 1, 1);

  assert_tells (play, "* map", map->str);
  g_assert_cmpint (play_turn (play, 1)->records.items[1].thought.verdicts.items[0].reason.value, ==,
                   total);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_SCENES ("/ways", ways);
  ADD_SCENES ("/blocks", blocks);
  ADD_SCENES ("/cover", cover);
  ADD_SCENES ("/changes", changes);
  g_test_add_func ("/legend/hundreds-of-terrains", test_legend);
  return g_test_run ();
}

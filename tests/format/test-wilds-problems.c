/* Mistakes in terrain, placements, scripts and expectations are reported at their place. */
#include "tests/format/texts.h"

/* The line to be judged is line 4, or with a monster line 5. */
#define LEVEL_WITH(line) "map: |\n  ..~#.\nplayer: {at: [0, 0]}\n" line "\n"
#define TERRAIN(keys) LEVEL_WITH ("terrain: [{name: a, " keys "}]")
#define GUARD(keys) LEVEL_WITH ("actors: [{id: g, monster: Guard, " keys "}]")
#define SCRIPT(input) LEVEL_WITH ("script: [" input "]")
#define EXPECT(keys) GUARD ("at: [1, 0]") "expect: [{" keys "}]\n"

typedef struct
{
  const char *texts, *place, *words;
} Mistake;

static const Mistake terrain[] = {
  { "map: |\n  ..\n  .Q\nplayer: {at: [0, 0]}\n", "3:4: error", "“Q”" },
  { LEVEL_WITH ("legend: {q: flor}"), "4:13: error", "did you mean “floor”" },
  { LEVEL_WITH ("legend: {qq: floor}"), "4:10: error", "one character" },
  { TERRAIN ("ways: [{becomes: nothing}]"), "4:38: error", "unknown terrain “nothing”" },
  { TERRAIN ("ways: [{becomes: }]"), "4:38: error", "“becomes” has no value" },
  { TERRAIN ("ways: [{cost: 0}]"), "4:35: error", "from 1 to 250" },
  { TERRAIN ("ways: [{cost: 251}]"), "4:35: error", "from 1 to 250" },
  { TERRAIN ("ways: [swim]"), "4:28: error", "“needs: …”" },
  { TERRAIN ("reacts: {fire: ash}"), "4:36: error", "unknown terrain “ash”" },
  { TERRAIN ("reacts: [fire]"), "4:29: error", "each effect" },
  { TERRAIN ("decays: ash"), "4:29: error", "unknown terrain “ash”" },
  { TERRAIN ("opens: ash"), "4:28: error", "unknown terrain “ash”" },
};

static const Mistake placements[] = {
  { GUARD ("at: [2, 0]"), "4:38: warning", "deep_water at 2,0; move it, or give it an ability" },
  { GUARD ("at: [3, 0]"), "4:38: warning", "wall at 3,0, which admits nobody" },
  { GUARD ("at: [1, 0], waypoints: [[0, 0], [4, 0]]"), "4:66: warning",
    "cannot reach its waypoint on the floor at 4,0" },
  { GUARD ("at: [1, 0], waypoints: [[3, 0]]"), "4:58: warning", "waypoint on the wall" },
  { GUARD ("at: [1, 0], waypoints: [[9, 0]]"), "4:58: error", "off the map" },
};

static const Mistake items[] = {
  { LEVEL_WITH ("items: [{item: poton, at: [1, 0]}]"), "4:16: error", "did you mean “potion”" },
  { LEVEL_WITH ("items: [{item: potion, at: [9, 0]}]"), "4:28: error", "off the map" },
  { LEVEL_WITH ("items: [{item: potion}]"), "4:9: error", "“at”" },
  { LEVEL_WITH ("items: [{item: potion, at: [3, 0]}]"), "4:9: warning", "nobody can reach" },
  { "items: [{item: potion, at: [0, 0]}]", "1:9: error", "needs a “map”" },
};

static const Mistake scripts[] = {
  { SCRIPT ("grant"), "4:10: error", "needs a status" },
  { SCRIPT ("{revoke: asleap}"), "4:19: error", "asleep" },
  { SCRIPT ("{shoot: bob}"), "4:18: error", "no actor has the id “bob”" },
  { SCRIPT ("{shoot: [9, 9]}"), "4:18: error", "off the map" },
  { SCRIPT ("{cast: fir}"), "4:17: error", "did you mean “fire”" },
  { SCRIPT ("{cast: lux}"), "4:17: warning", "does not know “lux”" },
  { SCRIPT ("cast"), "4:10: error", "{cast: SPELL}" },
  { SCRIPT ("{open: up}"), "4:17: error", "north" },
  { SCRIPT ("{wait: 3}"), "4:10: error", "once for each turn" },
};

static const Mistake expectations[] = {
  { EXPECT ("actor: bob, dies: true"), "5:18: error", "no actor has the id “bob”" },
  { EXPECT ("never_fires: aproach"), "5:24: error", "did you mean “approach”" },
  { EXPECT ("avoids: flor"), "5:19: error", "did you mean “floor”" },
  { EXPECT ("avoids: [9, 9]"), "5:19: error", "off the map" },
  { EXPECT ("actor: g"), "5:10: error", "expects nothing" },
  { EXPECT ("hp: 1, by_turn: 2, on_turn: 2"), "5:10: error", "only one" },
  { EXPECT ("hp: 1, from_turn: 3, by_turn: 2"), "5:10: error", "no turn would count" },
  { EXPECT ("hp: 1, cell: [1, 0]"), "5:10: error", "“cell” goes with “becomes”" },
  { EXPECT ("actor: player, never_fires: strike"), "5:10: error", "no rules" },
  { EXPECT ("actor: player, knows: [foes]"), "5:10: error", "no rules" },
  { EXPECT ("never_shows: stuk"), "5:24: error", "did you mean “stuck”" },
  { EXPECT ("never_shows: stuck, actor: g"), "5:10: error", "goes only with" },
  { EXPECT ("never_shows: stuck, dies: true"), "5:10: error", "goes only with" },
  { EXPECT ("never_shows: stuck, from_turn: 2"), "5:10: error", "goes only with" },
  { EXPECT ("monster: Guard, dies: true"), "5:10: error", "“monster” goes with" },
  { EXPECT ("actor: g, avoids: g"), "5:10: error", "beside itself" },
  { LEVEL_WITH ("expect: [{survives: true}]"), "4:10: warning", "actor: player" },
};

static void
test_mistake (gconstpointer data)
{
  const Mistake *mistake = data;

  assert_problem (mistake->texts, mistake->place, mistake->words);
}

static void
add_mistakes (const char *group, const Mistake *mistakes, gsize n_mistakes)
{
  for (gsize i = 0; i < n_mistakes; i++)
    {
      g_autofree char *path = g_strdup_printf ("/%s/%zu", group, i + 1);

      g_test_add_data_func (path, &mistakes[i], test_mistake);
    }
}

static void
test_guess_is_not_a_key_in_use (void)
{
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_autoptr (LwModel)
      model = texts_load ("rule_sets: [{name: a, rules: [{do: strike, to: home}]}]", problems);

  g_assert_cmpstr (lw_diagnostics_get (problems, 0)->message, ==, "unknown key “to” is ignored");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_mistakes ("terrain", terrain, G_N_ELEMENTS (terrain));
  add_mistakes ("placement", placements, G_N_ELEMENTS (placements));
  add_mistakes ("item", items, G_N_ELEMENTS (items));
  add_mistakes ("script", scripts, G_N_ELEMENTS (scripts));
  add_mistakes ("expectation", expectations, G_N_ELEMENTS (expectations));
  g_test_add_func ("/guess/not-a-key-in-use", test_guess_is_not_a_key_in_use);
  return g_test_run ();
}

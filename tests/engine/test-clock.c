/* Who gets to decide, and how often: gates, energy, timed statuses and the player's inputs. */
#include "tests/engine/harness.h"

#define HALL "...................."
#define MUD "terrain: [{name: mud, token: m, ways: [{needs: [walk], cost: 3}, {needs: [fly]}]}]\n"
#define DAZE(status) "spells: [{name: daze, range: 8, inflicts: " status ", turns: 2}]\n"
#define ONCE "rule_sets: [{name: once, rules: [{when: [turn == 1], do: cast}]}]\n"

static const Scene gates[] = {
  { "asleep", HALL, "player 0,0 / a 5,0 status: [asleep]", NULL, "a log",
    "gate asleep | gate asleep" },
  { "petrified", HALL, "player 0,0 / a 5,0 status: [petrified]", NULL, "a log", "gate petrified" },
  { "dead", HALL, "player 0,0 / a 1,0", "script: [east]", "a log",
    "damage 1; death; gate dead | gate dead" },
  { "sleep-before-energy", HALL, "player 0,0 / a 5,0 speed: 0; status: [asleep]", NULL, "a log",
    "gate asleep" },
  { "listed-order", HALL, "player 0,0 / b 6,0 / a 5,0", NULL, "* log",
    "player waited; b close_in refused occupied; a close_in moved 4,0; b close_in moved 5,0" },
};

static const Scene energy[] = {
  { "none", HALL, "player 0,0 / a 19,0 speed: 0", NULL, "a log",
    "gate out_of_energy | gate out_of_energy" },
  { "slow", HALL, "player 0,0 / a 19,0 speed: 0.5", NULL, "a log",
    "gate out_of_energy | close_in moved 18,0 | gate out_of_energy | close_in moved 17,0" },
  { "tenth", HALL, "player 0,0 / a 9,0 speed: 0.1", NULL, "a cell",
    "9,0 | 9,0 | 9,0 | 9,0 | 9,0 | 9,0 | 9,0 | 9,0 | 9,0 | 8,0" },
  { "normal", HALL, "player 0,0 / a 19,0", NULL, "a cell", "18,0 | 17,0" },
  { "quick", HALL, "player 0,0 / a 19,0 speed: 1.5", NULL, "a cell", "18,0 | 16,0 | 15,0 | 13,0" },
  { "fast", HALL, "player 0,0 / a 19,0 speed: 2", NULL, "a cell", "17,0 | 15,0" },
  { "cap", HALL, "player 0,0 / a 19,0 speed: 9", "settings: {passes: 5}", "a cell", "17,0 | 15,0" },
  { "passes", HALL, "player 0,0 / a 19,0 speed: 9", "settings: {energy_cap: 5}", "a cell",
    "17,0 | 15,0" },
  { "cap-and-passes", HALL, "player 0,0 / a 19,0 speed: 9", "settings: {energy_cap: 4, passes: 5}",
    "a cell", "15,0" },
  { "no-second-pass", HALL, "player 0,0 / a 5,0 speed: 2; mind: still", NULL, "a log", "waited" },
  { "second-pass", HALL, "player 0,0 / a 5,0 mind: still / b 9,0", NULL, "a log",
    "waited; waited" },
  { "wait-is-free", HALL, "player 0,0 / a 19,0 mind: late",
    "rule_sets: [{name: late, rules: [{when: [turn > 3], do: close_in}]}]", "a cell",
    "19,0 | 19,0 | 19,0 | 17,0 | 16,0" },
  { "refusal-is-free", HALL, "player 0,0 / a 19,0 status: [{pinned: 1}]", NULL, "a cell",
    "19,0 | 17,0 | 16,0" },
  { "slow-player", HALL, "player 0,0 speed: 0.5 / a 19,0", NULL, "a cell", "17,0 | 15,0" },
  { "fast-player", HALL, "player 0,0 speed: 2 / a 19,0", NULL, "a cell",
    "19,0 | 18,0 | 18,0 | 17,0" },
  { "terrain-cost", "....m.", "player 0,0 / a 5,0", MUD, "a cell", "4,0 | 4,0 | 4,0 | 3,0" },
  { "cheapest-way", "....m.", "player 0,0 / a 5,0 abilities: [fly]", MUD, "a cell", "4,0 | 3,0" },
  { "player-terrain-cost", ".m........", "player 0,0 / a 9,0", MUD "script: [east]", "a cell",
    "6,0 | 5,0" },
};

static const Scene statuses[] = {
  { "from-the-start", HALL, "player 0,0 / a 9,0 mind: still; status: [{asleep: 2}]", NULL, "a log",
    "gate asleep | gate asleep; status_lost asleep | waited" },
  { "before-its-go", HALL,
    "player 0,0 / c 7,0 spells: [daze]; mind: once / a 6,0 faction: ally; mind: still",
    DAZE ("asleep") ONCE, "a log",
    "status_gained asleep; gate asleep | gate asleep; status_lost asleep | waited" },
  { "after-their-go", HALL, "player 0,0 / c 7,0 spells: [daze]; mind: once",
    DAZE ("asleep") ONCE "script: [wait, east, east, east]", "player cell",
    "0,0 | 0,0 | 0,0 | 1,0" },
  { "never-shortened", HALL, "player 0,0 status: [asleep] / c 7,0 spells: [daze]; mind: once",
    DAZE ("asleep") ONCE, "player log", "gate asleep | gate asleep | gate asleep | gate asleep" },
  { "poison", HALL, "player 0,0 status: [{poisoned: 2}]", NULL, "player health", "19 | 18 | 18" },
  { "invulnerable", HALL, "player 0,0 status: [{invulnerable: 1}] / a 1,0", NULL, "player health",
    "20 | 19" },
};

static const Scene inputs[] = {
  { "impossible", "#..~", "player 1,0", "script: [west, north, east, east, wait, west]",
    "player log", "moved 2,0 | waited | moved 1,0" },
  { "into-an-ally", HALL, "player 0,0 / a 1,0 faction: ally", "script: [east, wait]", "player log",
    "waited" },
  { "pinned", HALL, "player 1,0 status: [pinned] / a 2,0 mind: still", "script: [west, east]",
    "player log", "hit 2,0" },
  { "across-a-corner", ".#/#,", "player 0,0", "script: [southeast]", "player cell", "0,0" },
  { "way-changes-terrain", ".g", "player 0,0",
    "terrain: [{name: gate, token: g, ways: [{needs: [walk], becomes: room}]}]\nscript: [east]",
    "* log", "player moved 1,0; terrain room" },
};

static void
test_refusal_plays_no_turn (void)
{
  g_autoptr (LwModel) model = sketch_level (".#", "player 0,0", NULL);
  g_autoptr (LwRun) run = lw_run_new (model, 1, LW_RUN_RECORD);
  LwReason refusal;

  g_assert_false (lw_run_play (run, &(LwInput){ LW_INPUT_STEP, LW_EAST }, &refusal));
  g_assert_cmpint (refusal.code, ==, LW_REASON_CANNOT_STAND);
  g_assert_cmpint (lw_run_get_turn (run), ==, 0);
  g_assert_cmpint (lw_trace_get_last_turn (lw_run_get_trace (run)), ==, 0);
}

static void
test_death_ends_the_run (void)
{
  g_autoptr (LwModel) model = sketch_level ("..", "player 0,0 hp: 2 / a 1,0", NULL);
  g_autoptr (Play) play = play_new (model, 1, 10);

  assert_tells (play, "player log", "waited; damage 1 | waited; damage 1; death");
  g_assert_cmpint (lw_run_get_ending (play->run), ==, LW_ENDING_DEATH);
  g_assert_cmpint (lw_trace_get_ending (play->trace), ==, LW_ENDING_DEATH);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_SCENES ("/gate", gates);
  ADD_SCENES ("/energy", energy);
  ADD_SCENES ("/status", statuses);
  ADD_SCENES ("/input", inputs);
  g_test_add_func ("/input/refusal-plays-no-turn", test_refusal_plays_no_turn);
  g_test_add_func ("/ending/death", test_death_ends_the_run);
  return g_test_run ();
}

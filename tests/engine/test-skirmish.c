/* Movement shapes, the fraction clock, both phases, and sight by rays. */
#include "tests/engine/harness.h"

#include <math.h>

#define OPEN "......./......./......./......./......."
#define ROW "............"
#define STILL "hp: 9; speed: 0"

static const Scene shapes[] = {
  { "any", OPEN, "player 0,0 / m 5,2", SKIRMISH, "m cell", "4,1 | 3,0 | 2,0" },
  { "any-then-across", OPEN, "player 0,0 / m 4,4 / a 3,3 speed: 0", SKIRMISH, "m cell", "3,4" },
  { "any-then-along", OPEN, "player 0,0 / m 4,4 / a 3,3 speed: 0 / b 3,4 speed: 0", SKIRMISH,
    "m cell", "4,3" },
  { "any-never-sideways", OPEN, "player 0,2 / m 4,2 / a 3,2 speed: 0", SKIRMISH, "m why",
    "occupied; out_of_range" },
  { "straight-tie-is-across", OPEN, "player 0,0 / m 3,4 movement: straight", SKIRMISH, "m cell",
    "3,3 | 2,3 | 2,2" },
  { "straight-has-no-second-try", OPEN, "player 0,0 / m 4,2 movement: straight / a 3,2 speed: 0",
    SKIRMISH, "m cell", "4,2" },
  { "diagonal", OPEN, "player 0,0 / m 5,2 movement: diagonal", SKIRMISH, "m cell",
    "4,1 | 3,0 | 3,0" },
  { "horizontal", OPEN, "player 0,0 / m 2,3 movement: horizontal", SKIRMISH, "m cell",
    "1,3 | 0,3 | 0,3" },
  { "stationary", OPEN, "player 0,0 / m 2,3 movement: stationary", SKIRMISH, "m why",
    "movement_shape; out_of_range" },
  { "wall-ahead", "..#/.#./...", "player 0,1 / m 2,1", SKIRMISH "settings: {awareness: always}",
    "m why", "cannot_stand; out_of_range" },
  { "between-two-walls", "..../..#./.#..", "player 0,0 / m 2,2 hp: 9", SKIRMISH, "m cell", "1,1" },
};

static const Scene clocks[] = {
  { "never", ROW, "player 0,0 / m 9,0 speed: 0", SKIRMISH, "m cell", "9,0 | 9,0 | 9,0" },
  { "ten-tenths-fall-short", ROW, "player 0,0 / m 9,0 speed: 0.1", SKIRMISH, "m cell",
    "9,0 | 9,0 | 9,0 | 9,0 | 9,0 | 9,0 | 9,0 | 9,0 | 9,0 | 9,0 | 8,0" },
  { "half", ROW, "player 0,0 / m 9,0 speed: 0.5", SKIRMISH, "m cell", "9,0 | 8,0 | 8,0 | 7,0" },
  { "fast-is-ordinary", ROW, "player 0,0 / m 9,0 speed: 3", SKIRMISH, "m cell", "8,0 | 7,0" },
  { "ticks-without-sight", "...#../......", "player 0,0 / m 5,0 speed: 0.5", SKIRMISH, "m log",
    "gate out_of_energy; waited | waited; waited | gate out_of_energy; waited" },
  { "costly-terrain", "......m.", "player 0,0 / m 7,0",
    SKIRMISH "terrain: [{name: mud, token: m, ways: [{cost: 3}]}]", "m cell",
    "6,0 | 6,0 | 6,0 | 5,0" },
};

static const Scene fights[] = {
  { "wall-hides-player", "..#..", "player 0,0 / m 4,0", SKIRMISH, "m why",
    "sight_blocked; out_of_range" },
  { "sight-has-no-range", ROW ROW ROW, "player 0,0 / m 35,0", SKIRMISH, "m why",
    "stepping_toward; out_of_range" },
  { "invisible-player", ROW, "player 0,0 status: invisible / m 4,0", SKIRMISH, "m why",
    "no_foes; out_of_range" },
  { "all-move-then-all-attack", ".....", "player 2,0 / a 0,0 / b 4,0 strength: 3", SKIRMISH,
    "* log",
    "player waited; a step_toward moved 1,0; b step_toward moved 3,0; a attack_in_range hit 2,0; player damage 1; b attack_in_range hit 2,0; player damage 3" },
  { "ranged-through-a-wall", ".#..", "player 0,0 / m 3,0 attack_range: 3; speed: 0", SKIRMISH,
    "player health", "19 | 18" },
  { "beyond-range", ".#..", "player 0,0 / m 3,0 attack_range: 2", SKIRMISH, "player health", "20" },
  { "range-0-is-1", "..", "player 0,0 / m 1,0 attack_range: 0; hp: 9", SKIRMISH, "player health",
    "19" },
  { "sleepers-do-not-attack", "..", "player 0,0 / m 1,0 hp: 9; status: asleep", SKIRMISH,
    "player health", "20" },
  { "bump-hits-its-target", "...", "player 1,0 / a 0,0 " STILL " / b 2,0 " STILL,
    SKIRMISH "script: [east]", "b health", "7 | 5" },
  { "bump-spares-others", "...", "player 1,0 / a 0,0 " STILL " / b 2,0 " STILL,
    SKIRMISH "script: [east]", "a health", "9 | 7" },
  { "move-hits-all", ".../...", "player 0,0 / a 2,0 / b 2,1", SKIRMISH "script: [east]", "* log",
    "player moved 1,0; a damage 1; a death; b damage 1; b death; a gate dead; b gate dead" },
  { "allies-are-spared", "..", "player 0,0 / a 1,0 faction: ally", SKIRMISH, "a health", "1" },
  { "wall-takes-no-turn", "#..", "player 1,0", SKIRMISH "script: [west, north, east]",
    "player cell", "2,0" },
  { "invulnerable", "..", "player 0,0 / m 1,0 hp: 9",
    SKIRMISH "script: [{grant: invulnerable}, wait, {revoke: invulnerable}, wait]", "player health",
    "20 | 20 | 20 | 19" },
  { "granting-takes-no-time", ROW, "player 0,0 / m 9,0 status: [{asleep: 1}]",
    SKIRMISH "script: [{grant: stealthy}]", "m log",
    " | gate asleep; status_lost asleep | waited; waited" },
};

static const Scene mixes[] = {
  { "pursuer-on-wilds-energy", ".....-..", "player 0,0 / m 7,0 mind: pursuer; speed: 2", WILDS,
    "m cell", "5,0 | 4,0 | 2,0" },
  { "pursuer-stops-at-deep-water", "..~.", "player 0,0 / m 3,0 mind: pursuer", WILDS, "m why",
    "cannot_stand; out_of_range" },
  { "chaser-on-fraction", "..#../.....", "player 0,0 / m 4,0 mind: chaser; speed: 0.5",
    SKIRMISH "settings: {awareness: always}", "m cell", "4,0 | 3,0 | 3,0 | 2,1" },
  { "auto-attack-in-reflex", "..", "player 0,0 / m 1,0 " STILL,
    "settings: {auto_attack: true, combat: flat}", "m health", "5" },
};

static void
test_tally (void)
{
  g_autoptr (LwModel) model = sketch_level (
      ".../...",
      "player 0,0 hp: 5 / a 1,0 experience_value: 5 / b 0,1 experience_value: 7 / c 1,1 hp: 9; strength: 3; experience_value: 50; death_message: Squashed.",
      SKIRMISH "settings: {death_message: Oh dear.}");
  g_autoptr (Play) play = play_new (model, 1, 9);
  const LwTurn *last = play_turn (play, 2);
  const LwEvent *death = &last->records.items[last->records.len - 1].event;

  g_assert_cmpint (lw_run_get_turn (play->run), ==, 2);
  g_assert_cmpint (lw_trace_get_ending (play->trace), ==, LW_ENDING_DEATH);
  g_assert_cmpint (play_turn (play, 0)->tally.kills, ==, 0);
  g_assert_cmpint (last->tally.kills, ==, 2);
  g_assert_cmpint (last->tally.experience, ==, 12);
  g_assert_cmpint (death->type, ==, LW_EVENT_DEATH);
  g_assert_cmpstr (play->header->cast.items[death->by].death_message, ==, "Squashed.");
  g_assert_null (play->header->cast.items[play_actor (play, "a")].death_message);
  g_assert_cmpstr (play->header->death_message, ==, "Oh dear.");
}

enum
{
  SIDE = 17
};

/* With libm in place of the table. The nudge makes an exact half round up. */
static char *
trace_rays (const char *map, LwCell eye)
{
  char *view = g_strcanon (g_strdup (map), "/", '-');

  view[eye.y * (SIDE + 1) + eye.x] = 'o';
  for (int degrees = 0; degrees < 360; degrees += 2)
    for (int step = 1; step <= 7; step++)
      {
        LwCell cell = { (int) floor (eye.x + step * cos (degrees * G_PI / 180) + 0.5 + 1e-9),
                        (int) floor (eye.y + step * sin (degrees * G_PI / 180) + 0.5 + 1e-9) };

        if (!lw_cell_within (cell, SIDE, SIDE))
          break;
        view[cell.y * (SIDE + 1) + cell.x] = 'o';
        if (map[cell.y * (SIDE + 1) + cell.x] == '#')
          break;
      }
  return view;
}

static void
test_rays (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (int round = 0; round < 100; round++)
    {
      LwCell eye = { round % SIDE, g_rand_int_range (dice, 0, SIDE) };
      g_autofree char *cast = g_strdup_printf ("player %d,%d", eye.x, eye.y);
      char map[SIDE * (SIDE + 1)] = "";
      g_autoptr (LwModel) model = NULL;
      g_autoptr (Play) play = NULL;
      g_autofree char *view = NULL;

      for (gsize i = 0; i < sizeof map - 1; i++)
        map[i] = ".#/"[i % (SIDE + 1) == SIDE ? 2 : g_rand_int_range (dice, 0, 300) < round];
      map[eye.y * (SIDE + 1) + eye.x] = '.';
      model = sketch_level (map, cast, SKIRMISH);
      play = play_new (model, 1, 1);
      view = trace_rays (map, eye);
      assert_tells (play, "player view", view);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  ADD_SCENES ("/skirmish/shape", shapes);
  ADD_SCENES ("/skirmish/clock", clocks);
  ADD_SCENES ("/skirmish/fight", fights);
  ADD_SCENES ("/skirmish/mix", mixes);
  g_test_add_func ("/skirmish/tally", test_tally);
  g_test_add_func ("/skirmish/rays", test_rays);
  return g_test_run ();
}

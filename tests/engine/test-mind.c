/* What a monster perceives, which rule set it asks, and each rule's verdict. */
#include "tests/engine/harness.h"

#define HALL "...................."
#define ROOM "......./......./......./......./......."
#define TWO_ROOMS "#########/#..+,,+.#/#..####.#/#########"
#define ONLY(rules)                                                                             \
  "settings: {default_mind: only, mind_overrides: []}\nrule_sets: [{name: only, rules: [" rules \
  "]}]\n"

static const Scene views[] = {
  { "room", TWO_ROOMS, "player 1,1", NULL, "player view",
    "ooooo----/ooooo----/ooooo----/oooo-----" },
  { "doorway", TWO_ROOMS, "player 3,1", NULL, "player view",
    "ooooo----/ooooo----/ooooo----/oooo-----" },
  { "passage", TWO_ROOMS, "player 5,1", NULL, "player view",
    "----ooo--/----ooo--/----ooo--/---------" },
  { "door-floods-nothing", "..+....", "player 0,0", NULL, "player view", "oooo---" },
  { "own-door-floods", "..+....", "player 2,0", NULL, "player view", "ooooooo" },
  { "water-and-stairs", ".~<>..#.", "player 0,0", NULL, "player view", "ooooooo-" },
  { "dark-cell-stops-it", ".......", "player 0,0", "dark: \"...x...\"", "player view", "ooo----" },
  { "in-the-dark", ".......", "player 3,0", "dark: \"...x...\"", "player view", "--ooo--" },
  { "dark-alongside", ".......", "player 2,0", "dark: \"...x...\"", "player view", "oooo---" },
  { "blind", ".....", "player 0,0 status: [blind]", NULL, "player view", "ooooo" },
  { "after-the-move", ",,+....", "player 1,0 / a 6,0 mind: still", "script: [wait, east, west]",
    "a in_view", "no | yes | no" },
};

static const Scene percepts[] = {
  { "stealth", HALL, "player 0,0 status: [stealthy] / a 5,0 mind: still",
    "script: [east, east, west]", "a noticed", "no | yes | no" },
  { "stealth-range", HALL, "player 0,0 status: [stealthy] / a 5,0 mind: still",
    "settings: {stealth_range: 5}", "a foes", "player" },
  { "unnoticed-is-no-foe", HALL, "player 0,0 status: [stealthy] / a 4,0 mind: still", NULL,
    "a foes", "none" },
  { "hidden", HALL,
    "player 0,0 status: [hidden] / a 4,0 mind: still / b 9,0 faction: ally; mind: still / c 6,0 faction: ally; mind: still; status: [hidden]",
    NULL, "a foes", "b" },
  { "invisible", HALL, "player 0,0 status: [invisible] / a 1,0", NULL, "a noticed", "no" },
  { "order", ROOM,
    "player 3,4 / a 3,2 mind: still / b 5,0 faction: ally; speed: 0 / c 1,0 faction: ally; speed: 0 / d 1,1 faction: ally; speed: 0 / e 4,3 faction: ally; speed: 0",
    NULL, "a foes", "e, c, b, d, player" },
  { "foes-from-out-of-view", "...#..",
    "player 0,0 / b 2,0 faction: ally; speed: 0 / a 4,0 / c 5,0 faction: ally; speed: 0", NULL,
    "a foes", "b" },
  { "foes-of-an-ally", HALL,
    "player 0,0 / a 1,0 faction: ally; mind: still / b 2,0 faction: ally; speed: 0 / c 9,0 speed: 0",
    NULL, "a foes", "c" },
  { "pinned", HALL,
    "player 0,0 / a 2,0 status: [pinned] / b 4,0 status: [rooted] / c 6,0 status: [clamped] / d 8,0 mind: still",
    NULL, "* pinned", "a yes; b yes; c yes; d no" },
  { "spellset", HALL,
    "player 0,0 / a 9,0 mind: still; spells: [lux, heal, meteor_strike, sting]; magic: 3", NULL,
    "a spellset", "lux, heal, sting" },
  { "hp-percent", HALL, "player 0,0 / a 9,0 mind: still; hp: 2; max_hp: 3", NULL, "a hp_percent",
    "66" },
  { "friends", HALL,
    "player 0,0 / a 9,0 mind: still / b 6,0 speed: 0 / c 13,0 speed: 0 / d 10,0 faction: ally; speed: 0",
    NULL, "a friends_near", "1" },
  { "turns-since-seen", ",,+....", "player 1,0 / a 6,0 mind: still", "script: [wait, east, west]",
    "a turns_since_seen", "none | 0 | 1 | 2" },
  { "rolls-by-decision", HALL, "player 0,0 / a 9,0 speed: 2; rolls: [7, 4294967295, 0, 1]", NULL,
    "a roll", "7; 4294967295 | 0; 1" },
};

static const Scene overrides[] = {
  { "own-mind", HALL, "player 0,0 / a 9,0 mind: ambusher", NULL, "a rule_set", "ambusher" },
  { "default-mind", HALL, "player 0,0 / a 9,0", NULL, "a rule_set", "chaser" },
  { "view-before-confusion", ".#...", "player 0,0 / a 3,0 status: [confused]; helper: true", NULL,
    "a rule_set", "off_view" },
  { "confusion-before-helper", HALL, "player 0,0 / a 9,0 status: [confused]; helper: true", NULL,
    "a rule_set", "staggerer" },
  { "helper-before-ally", HALL, "player 0,0 / a 9,0 faction: ally; helper: true", NULL,
    "a rule_set", "helper" },
  { "only-chasers-become-allies", HALL,
    "player 0,0 / a 9,0 faction: ally / b 7,0 faction: ally; mind: fleer", NULL, "* rule_set",
    "a ally; b fleer" },
  { "own-list", ".#...", "player 0,0 / a 3,0",
    "settings: {mind_overrides: [{when: [turn == 2], use: fleer}]}", "a rule_set",
    "chaser | fleer | chaser" },
  { "helper-follows-off-view", ",,,,,", "player 0,0 / a 4,0 helper: true", NULL, "a cell",
    "3,0 | 2,0 | 1,0 | 1,0" },
};

#define CASTER(keys) "player 0,0 / a " keys "; magic: 9"

static const Scene verdicts[] = {
  { "whole-chaser", HALL, "player 0,0 / a 1,0", NULL, "a verdicts",
    "cast no_spells, shoot no_launcher, strike FIRED, close_in -" },
  { "no-foes", HALL,
    "player 0,0 status: [hidden] / a 1,0 launcher: true; spells: [sting]; magic: 1", NULL,
    "a verdicts", "cast no_foes, shoot no_foes, strike no_foes, close_in no_foes" },
  { "cast-unaffordable", HALL, "player 0,0 / a 3,0 spells: [lux]; magic: 2", ONLY ("cast"),
    "a verdicts", "cast no_spells" },
  { "cast-tries-one-spell", HALL,
    CASTER ("3,0 spells: [heal, sting, circle_of_death]; rolls: [4, 3, 5]"), ONLY ("cast"),
    "a verdicts", "cast FIRED | cast not_an_attack | cast not_an_attack" },
  { "cast-range", HALL, CASTER ("9,0 spells: [sting]"), ONLY ("cast") "script: [east, west]",
    "a verdicts", "cast FIRED | cast out_of_range" },
  { "cast-corner", ".#/#,", CASTER ("1,1 spells: [sting]"), ONLY ("cast"), "a verdicts",
    "cast across_corner" },
  { "cast-passes-walls", ".#./...",
    CASTER ("2,0 spells: [sting, dragon_breath, force_lance]; rolls: [0, 1, 2]; hp: 9"),
    ONLY ("cast"), "a verdicts", "cast FIRED | cast FIRED | cast line_blocked" },
  { "shoot-range", HALL, "player 0,0 / a 9,0 launcher: true", ONLY ("shoot") "script: [east, west]",
    "a verdicts", "shoot FIRED | shoot out_of_range" },
  { "shoot-pinned", HALL, "player 0,0 / a 3,0 launcher: true; status: [rooted]", ONLY ("shoot"),
    "a verdicts", "shoot pinned" },
  { "shoot-corner", ".#/#,", "player 0,0 / a 1,1 launcher: true", ONLY ("shoot"), "a verdicts",
    "shoot across_corner" },
  { "shoot-past-bodies", ".~+..", "player 0,0 / a 3,0 launcher: true / b 2,0 speed: 0",
    ONLY ("shoot"), "a log", "shoot shot 0,0" },
  { "shoot-next-foe", ".#..../......",
    "player 0,0 / a 2,0 launcher: true / b 5,0 faction: ally; speed: 0", ONLY ("shoot"), "a log",
    "shoot shot 5,0" },
  { "line-from-the-shooter", ".#./...", "player 2,1 / a 0,0 launcher: true", ONLY ("shoot"),
    "a verdicts", "shoot line_blocked" },
  { "line-the-other-way", ".#./...", "player 0,0 / a 2,1 launcher: true", ONLY ("shoot"),
    "a verdicts", "shoot FIRED" },
  { "strike-far", HALL, "player 0,0 / a 2,0", ONLY ("strike"), "a verdicts",
    "strike no_foe_alongside" },
  { "strike-corner", ".#/#,", "player 0,0 / a 1,1", ONLY ("strike"), "a verdicts",
    "strike across_corner" },
  { "strike-prefers-player", ROOM, "player 2,2 / a 1,1 / b 0,0 faction: ally; speed: 0",
    ONLY ("strike"), "a log", "strike blow 2,2" },
  { "close-in-element", "~..", "player 0,0 abilities: [swim] / a 2,0 / b 1,0 speed: 0",
    ONLY ("close_in"), "a verdicts", "close_in foe_out_of_element" },
  { "close-in-tries-one-foe", ".~......", "player 0,0 / a 2,0 / b 7,0 faction: ally; speed: 0",
    ONLY ("close_in"), "a verdicts", "close_in no_path" },
  { "close-in-swims", ".~..", "player 0,0 / a 3,0 abilities: [swim]", NULL, "a path",
    "2,0 1,0 0,0" },
  { "walk-by-squared-distance", ROOM, "player 0,0 / a 4,2", NULL, "a path", "3,1 2,0 1,0 0,0" },
  { "walk-tie-goes-north", ".../.#./...", "player 0,1 / a 2,1", NULL, "a path", "1,0 0,1" },
  { "walk-tie-goes-west", ".../.#./...", "player 1,0 / a 1,2", NULL, "a path", "0,1 1,0" },
  { "heel", HALL, "player 0,0 / a 2,0", ONLY ("heel"), "a verdicts", "heel FIRED | heel at_heel" },
  { "heel-no-path", ".~..", "player 0,0 / a 3,0", ONLY ("heel"), "a verdicts", "heel no_path" },
  { "flee", ROOM, "player 0,0 / a 5,2 mind: fleer", NULL, "a log",
    "flee moved 6,3 | flee refused off_map" },
  { "flee-only-the-player", HALL,
    "player 0,0 status: [stealthy] / a 9,0 mind: fleer / b 8,0 faction: ally; speed: 0", NULL,
    "a verdicts", "flee player_not_a_foe" },
  { "stagger", ROOM, "player 0,0 / a 3,2 mind: staggerer; rolls: [4, 6, 9, 4294967295]", NULL,
    "a cell", "4,2 | 4,3 | 3,3 | 3,2" },
  { "beeline", ROOM, "player 0,0 / a 3,2 aggravated: [5, 3]", ONLY ("beeline"), "a log",
    "beeline moved 4,3 | beeline moved 5,3 | beeline waited" },
  { "beeline-calm", ROOM, "player 0,0 / a 3,2", ONLY ("beeline"), "a verdicts",
    "beeline not_aggravated" },
  { "refusal-tries-no-more", "..#", "player 0,0 / a 1,0", ONLY ("flee, strike"), "a verdicts",
    "flee FIRED, strike -" },
  { "each-failing-clause", HALL, "player 0,0 / a 4,0 hp: 5",
    ONLY ("{when: [hp < 5, noticed, foe_distance <= 2], do: flee}, wait"), "a verdicts",
    "flee guard 0=5 2=4, wait FIRED" },
  { "absent-value", HALL, "player 0,0 status: [hidden] / a 4,0",
    ONLY ("{when: [foe_distance != 3], do: wait}"), "a verdicts", "wait guard 0=none" },
};

static void
test_clauses (void)
{
  static const char *const holding[] = { "hp < 6",
                                         "hp <= 5",
                                         "hp == 5",
                                         "hp != 4",
                                         "hp >= 5",
                                         "hp > 4",
                                         "hp>-1",
                                         "noticed",
                                         "not pinned",
                                         "NOT Pinned",
                                         "pinned == false",
                                         "terrain == Stairs_Up",
                                         "foe_terrain == room",
                                         "terrain != room",
                                         "mind == only",
                                         "hp > foe_distance",
                                         "foe_distance == player_distance",
                                         "not aggravated",
                                         "player_at",
                                         "foes",
                                         "foes == 1",
                                         "not spellset",
                                         "not shot_range",
                                         "chance >= 0",
                                         "chance < 100" };
  static const char *const failing[] = { "hp < 5",
                                         "hp <= 4",
                                         "hp == 4",
                                         "hp != 5",
                                         "hp >= 6",
                                         "hp > 5",
                                         "not noticed",
                                         "pinned",
                                         "terrain == room",
                                         "mind != only",
                                         "hp < foe_distance",
                                         "aggravated",
                                         "magic",
                                         "shot_range < 99",
                                         "shot_range != 1",
                                         "shot_range >= 0",
                                         "hp != shot_range",
                                         "shot_range == spell_range" };

  for (gsize i = 0; i < G_N_ELEMENTS (holding) + G_N_ELEMENTS (failing); i++)
    {
      gboolean holds = i < G_N_ELEMENTS (holding);
      const char *clause = holds ? holding[i] : failing[i - G_N_ELEMENTS (holding)];
      g_autofree char *yaml = g_strdup_printf (ONLY ("{when: [%s], do: wait}"), clause);
      g_autoptr (LwModel) model = sketch_level ("....<", "player 0,0 / a 4,0 hp: 5", yaml);
      g_autoptr (Play) play = play_new (model, 1, 1);

      if ((play_turn (play, 1)->records.items[1].thought.rule == 0) != holds)
        g_test_fail_printf ("“%s” %s", clause, holds ? "fails" : "holds");
    }
}

static void
test_chance_is_rolled_for_each_rule (void)
{
  g_autoptr (LwModel) model = sketch_level (
      HALL, "player 0,0 / a 4,0",
      ONLY ("{when: [chance < 30], do: wait}, {when: [chance < 30], do: wait}"));
  g_autoptr (Play) play = play_new (model, 1, 4000);
  int fired[3] = { 0 };

  for (int turn = 1; turn <= 4000; turn++)
    fired[play_turn (play, turn)->records.items[1].thought.rule + 1]++;
  g_assert_cmpfloat_with_epsilon (fired[1] / 4000.0, 0.3, 0.025);
  g_assert_cmpfloat_with_epsilon (fired[2] / 4000.0, 0.7 * 0.3, 0.025);
}

static void
test_reason_holds_the_facts (void)
{
  g_autoptr (LwModel) model = sketch_level (
      "..#......./..........", "player 0,0 / a 4,0 launcher: true / b 9,0 launcher: true", NULL);
  g_autoptr (Play) play = play_new (model, 1, 1);
  const LwReason *wall = &play_turn (play, 1)->records.items[1].thought.verdicts.items[1].reason;
  const LwReason *far = &play_turn (play, 1)->records.items[2].thought.verdicts.items[1].reason;

  g_assert_true (lw_cell_equal (wall->at, (LwCell){ 2, 0 }));
  g_assert_cmpstr (play->header->symbols.items[wall->name], ==, "wall");
  g_assert_cmpint (far->who, ==, LW_PLAYER);
  g_assert_cmpint (far->value, ==, 9);
  g_assert_cmpint (far->limit, ==, 8);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_SCENES ("/view", views);
  ADD_SCENES ("/percept", percepts);
  ADD_SCENES ("/override", overrides);
  ADD_SCENES ("/verdict", verdicts);
  g_test_add_func ("/verdict/facts", test_reason_holds_the_facts);
  g_test_add_func ("/clause/operators", test_clauses);
  g_test_add_func ("/clause/chance", test_chance_is_rolled_for_each_rule);
  return g_test_run ();
}

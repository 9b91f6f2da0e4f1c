/* What the world makes of a step: the order of its checks, corners, the leash and blows. */
#include "tests/engine/harness.h"

#define ROOM "...../...../...../...../....."
#define MINDS \
  "rule_sets: [{name: bound, leashed: true, rules: [beeline]}, {name: loose, rules: [beeline]}]\n"
#define BOUND "settings: {default_mind: bound, mind_overrides: []}\n" MINDS
#define DIAGONALS(value) \
  "settings: {default_mind: loose, mind_overrides: [], diagonals: " value "}\n" MINDS
#define SOUTHEAST "player 2,0 / a 0,0 aggravated: [1, 1]"

/* Each scene breaks the check that it is named after, and as many later ones as it can. */
static const Scene checks[] = {
  { "map", "..", "player 0,0 / a 1,0 mind: fleer; status: [pinned]", NULL, "a log",
    "flee refused off_map" },
  { "footing", ",../.~.", SOUTHEAST "; status: [pinned]", BOUND, "a log",
    "beeline refused cannot_stand" },
  { "padding", ".../.", SOUTHEAST, BOUND, "a log", "beeline refused cannot_stand" },
  { "diagonal", ".../.+.", SOUTHEAST "; status: [pinned] / b 1,1 speed: 0", BOUND, "a log",
    "beeline refused illegal_diagonal" },
  { "leash", ".+.", "player 2,0 / a 0,0 aggravated: [1, 0]; status: [pinned] / b 1,0 speed: 0",
    BOUND, "a log", "beeline refused leash" },
  { "occupant", ROOM, SOUTHEAST "; status: [pinned] / b 1,1 speed: 0", BOUND, "a log",
    "beeline refused occupied" },
  { "hidden-foe", ROOM, "player 1,1 status: [hidden] / a 0,0 aggravated: [1, 1]; status: [pinned]",
    BOUND, "a log", "beeline blow 1,1" },
  { "pinned", ROOM, SOUTHEAST "; status: [clamped]", BOUND, "a log", "beeline refused pinned" },
  { "none", ROOM, SOUTHEAST, BOUND, "a log", "beeline moved 1,1" },
  { "no-legs", ".~", "player 0,0 / a 1,0 walks: false; abilities: [swim]", NULL, "a log",
    "strike refused cannot_stand" },
};

static const Scene leashes[] = {
  { "stops-a-strike", "+.", "player 0,0 / a 1,0", NULL, "a log", "strike refused leash" },
  { "passage", ",.", "player 0,0 / a 1,0", NULL, "a log", "strike refused leash" },
  { "not-from-stairs", "+>", "player 0,0 / a 1,0", NULL, "a log", "strike blow 0,0" },
  { "not-from-water", "+~", "player 0,0 / a 1,0 abilities: [swim]", NULL, "a log",
    "strike blow 0,0" },
  { "not-from-a-passage", "+,", "player 0,0 / a 1,0", NULL, "a log", "strike blow 0,0" },
  { "not-for-an-ambusher", "+.", "player 0,0 / a 1,0 mind: ambusher", NULL, "a log",
    "strike blow 0,0" },
  { "not-for-an-ally", "..+", "player 0,0 / a 1,0 faction: ally / b 2,0 speed: 0", NULL, "a log",
    "strike blow 2,0" },
  { "not-for-shots", "+.", "player 0,0 / a 1,0 launcher: true", NULL, "a log", "shoot shot 0,0" },
};

static const Scene diagonals[] = {
  { "same-region-ignores-sides", ".#./#>.", SOUTHEAST, DIAGONALS ("same_region"), "a cell", "1,1" },
  { "same-region-passages", ",#./#,.", SOUTHEAST, DIAGONALS ("same_region"), "a cell", "1,1" },
  { "same-region-door", ",../.+.", SOUTHEAST, DIAGONALS ("same_region"), "a cell", "0,0" },
  { "free", ".#./#+.", SOUTHEAST, DIAGONALS ("free"), "a cell", "1,1" },
  { "no-corners-open", ".~./.+.", SOUTHEAST, DIAGONALS ("no_corners"), "a cell", "1,1" },
  { "no-corners-east", ".#./...", SOUTHEAST, DIAGONALS ("no_corners"), "a cell", "0,0" },
  { "no-corners-south", ".../#..", SOUTHEAST, DIAGONALS ("no_corners"), "a cell", "0,0" },
  { "none", ROOM, SOUTHEAST, DIAGONALS ("none"), "a log", "beeline refused illegal_diagonal" },
  { "none-walks-round", ROOM, "player 0,0 / a 1,1", "settings: {diagonals: none}", "a log",
    "close_in moved 1,0 | strike blow 0,0" },
  { "walk-turns-at-a-door", ".../#+#", "player 1,1 / a 0,0", NULL, "a path", "1,0 1,1" },
};

static const Scene shapes[] = {
  { "straight", ROOM, "player 0,0 / a 2,1 movement: straight", NULL, "a path", "1,1 1,0 0,0" },
  { "diagonal", ROOM, "player 0,1 / a 2,1 movement: diagonal", NULL, "a path", "1,0 0,1" },
  { "diagonal-wrong-colour", ROOM, "player 0,1 / a 3,1 movement: diagonal", NULL, "a log",
    "waited" },
  { "horizontal", ROOM, "player 0,0 / a 4,0 movement: horizontal", "script: [wait, south]",
    "a cell", "3,0 | 3,0" },
  { "stationary", ROOM, "player 0,0 / a 2,0 movement: stationary", "script: [east, west]", "a log",
    "strike blow 1,0 | waited" },
  { "limits-blind-steps", ROOM, "player 0,0 / a 1,1 movement: straight; mind: fleer", NULL, "a log",
    "flee refused movement_shape" },
};

static const Scene blows[] = {
  { "after-all-have-moved", ".....", "player 0,0 / a 1,0 / b 4,0", NULL, "* log",
    "player waited; a strike blow 0,0; b close_in moved 3,0; player damage 1" },
  { "immediate", ".....", "player 0,0 / a 1,0 / b 4,0", "settings: {blows: immediate}", "* log",
    "player waited; a strike hit 0,0; player damage 1; b close_in moved 3,0" },
  { "striker-died", "....", "player 0,0 / a 2,0 faction: ally / b 3,0", NULL, "* log",
    "player waited; a strike blow 3,0; b strike blow 2,0; b damage 1; b death; a blow_dropped" },
  { "victim-died", "...", "player 1,0 hp: 1 / a 0,0 / b 2,0", NULL, "player log",
    "waited; damage 1; death; blow_dropped" },
  { "victim-left", ".....", "player 0,0 / a 1,0 faction: ally / b 2,0 mind: fleer", NULL, "b log",
    "flee moved 3,0; blow_dropped" },
  { "victim-stayed-near", ROOM,
    "player 0,0 / a 2,2 faction: ally / b 3,2 mind: staggerer; rolls: [2]", NULL, "b health", "0" },
  { "twice-when-fast", "..", "player 0,0 / a 1,0 speed: 2", NULL, "player health", "18" },
  { "the-dead-leave-room", "...", "player 0,0 / a 1,0", "script: [east, east]", "player log",
    "hit 1,0 | moved 1,0" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_SCENES ("/check", checks);
  ADD_SCENES ("/leash", leashes);
  ADD_SCENES ("/diagonals", diagonals);
  ADD_SCENES ("/movement", shapes);
  ADD_SCENES ("/blow", blows);
  return g_test_run ();
}

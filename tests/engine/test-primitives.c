/* What each primitive that weighs terrain does, and each reason that it declines with. */
#include "tests/engine/harness.h"

#define VANISH "script: [wait, {cast: invisibility}]"
#define LAST_SEEN "{do: approach, to: last_seen}"
#define HOME "{do: approach, to: home}"
#define ONCE_LOST(primitive) "{when: [foes], do: wait}, " primitive
#define HALL "............"

static const Scene approach[] = {
  { "foe", "....", "player 0,0 / m 3,0", WILDS_RULES ("approach"), "m log",
    "approach moved 2,0 | approach moved 1,0 | approach hit 0,0" },
  { "nearest-foe", ".......", "player 0,0 / m 4,0 / a 6,0 faction: ally; mind: still",
    WILDS_RULES ("approach"), "m cell", "5,0" },
  { "foe-out-of-its-element", "~..", "player 0,0 abilities: [swim] / m 2,0",
    WILDS_RULES ("approach"), "m log", "approach moved 1,0 | approach hit 0,0" },
  { "no-foes", ".#.", "player 0,0 / m 2,0", WILDS_RULES ("approach"), "m why", "no_foes" },
  { "no-path", ".~.", "player 0,0 / m 2,0", WILDS_RULES ("approach"), "m why",
    "no_path | no_path" },
  { "pinned", "...", "player 0,0 / m 2,0 status: [pinned]", WILDS_RULES ("approach"), "m why",
    "pinned" },
  { "no-memory", ".#.", "player 0,0 / m 2,0", WILDS_RULES (LAST_SEEN), "m why", "no_memory" },
  { "last-seen", ".....", "player 2,0 / m 4,0",
    WILDS_RULES (ONCE_LOST (LAST_SEEN)) "script: [wait, {cast: invisibility}, west]", "m why",
    "none | to_last_seen; to_last_seen | to_last_seen | investigated | investigated" },
  { "home", ".....", "player 0,0 / m 4,0", WILDS_RULES ("approach, " HOME) VANISH, "m why",
    "to_foe | to_home | at_home" },
};

static const Scene crowds[] = {
  { "right-hand", "...../..#../.....", "player 0,1 / m 3,1",
    WILDS_WITH ("awareness: always", "approach"), "m cell", "2,0 | 1,0" },
  { "left-hand", "...../..#../.....", "player 0,1 / m 3,1 hand: left",
    WILDS_WITH ("awareness: always", "approach"), "m cell", "2,2 | 1,2" },
  { "pack-splits", "...../..#../.....", "player 0,1 / a 3,1 / b 4,1 hand: left",
    WILDS_WITH ("awareness: always", "approach"), "* path", "a 2,0 1,0 0,1; b 3,1 2,2 1,2 0,1" },
  { "queue", "....", "player 0,0 / a 1,0 mind: still / m 3,0", WILDS_RULES ("approach"), "m why",
    "to_foe | queued | queued" },
  { "round-a-friend", "..../....", "player 0,0 / a 2,0 mind: still / m 3,0",
    WILDS_RULES ("approach"), "m cell", "2,1" },
  { "dearer-but-closer", "..../..-.", "player 0,0 / a 2,0 mind: still / m 3,0",
    WILDS_RULES ("approach"), "m cell", "2,1" },
  { "gives-way", "....", "player 0,0 / a 2,0 mind: still; gives_way: true / m 3,0",
    WILDS_RULES ("approach"), "a cell", "3,0" },
  { "both-give-way", "....",
    "player 0,0 / a 2,0 mind: still; gives_way: true / m 3,0 gives_way: true",
    WILDS_RULES ("approach"), "m why", "queued" },
  { "pinned-gives-no-way", "....",
    "player 0,0 / a 2,0 mind: still; gives_way: true; status: [pinned] / m 3,0",
    WILDS_RULES ("approach"), "m why", "queued" },
  { "no-way-onto-bad-ground", "...~",
    "player 0,0 / a 2,0 mind: still; gives_way: true / m 3,0 abilities: [swim]",
    WILDS_RULES ("approach"), "m why", "queued" },
  { "makes-way", "....", "player 0,0 / a 2,0 mind: idle / m 3,0",
    WILDS "rule_sets: [{name: idle, rules: [make_way]}]", "a why",
    "not_in_the_way | making_way; not_in_the_way" },
  { "makes-way-by-trading", "....", "player 0,0 / a 2,0 mind: idle / m 3,0",
    WILDS "rule_sets: [{name: idle, rules: [make_way]}]", "a cell", "2,0 | 3,0" },
  { "makes-way-by-stepping-aside", "..-./##~#",
    "player 0,0 / a 2,0 mind: idle; walks: false; abilities: [swim] / m 3,0",
    WILDS "rule_sets: [{name: idle, rules: [make_way]}]", "a cell", "2,0 | 2,1" },
  { "no-room-to-make-way", "..-.",
    "player 0,0 / a 2,0 mind: idle; walks: false; abilities: [swim] / m 3,0",
    WILDS "rule_sets: [{name: idle, rules: [make_way]}]", "a why", "not_in_the_way | no_room" },
  { "safe-moves-up-for-a-friend", "......", "player 0,0 / a 3,0 / m 2,0",
    WILDS_WITH ("safe_distance: 3", "escape"), "a cell", "3,0 | 4,0 | 4,0" },
  { "head-on", ".#......", "player 0,0 / a 4,0 waypoints: [[7, 0]] / b 5,0 waypoints: [[2, 0]]",
    WILDS_RULES ("patrol"), "b cell", "4,0 | 3,0" },
};

static const Scene escape[] = {
  { "runs-then-rests", HALL, "player 0,0 / m 6,0", WILDS_RULES ("escape"), "m cell",
    "7,0 | 8,0 | 8,0" },
  { "safe", HALL, "player 0,0 / m 8,0", WILDS_RULES ("escape"), "m why", "safe" },
  { "safest", HALL, "player 0,0 / m 3,0", WILDS_RULES ("escape"), "m why", "to_safest" },
  { "open-ground", HALL, "player 0,0 / m 2,0", WILDS_WITH ("safe_distance: 3", "escape"), "m why",
    "to_open_ground" },
  { "breaks-out", HALL "/" HALL, "player 2,0 / m 0,0", WILDS_RULES ("escape"), "m why",
    "breaking_out" },
  { "where-the-foe-cannot-follow", "...~", "player 0,0 / m 2,0 abilities: [swim]",
    WILDS_RULES ("escape"), "m cell", "3,0 | 3,0" },
  { "from-memory", HALL, "player 0,0 / m 3,0", WILDS_RULES ("escape") VANISH, "m cell",
    "4,0 | 5,0" },
  { "hurt-archer-stays-away", "...########/###........",
    "player 0,0 / m 2,0 mind: archer; launcher: true; hp: 1; max_hp: 9", WILDS, "m cell",
    "3,1 | 3,1 | 3,1" },
  { "cornered", HALL, "player 3,0 / m 1,0", WILDS_RULES ("escape"), "m why", "cornered" },
  { "no-foes", ".#.", "player 0,0 / m 2,0", WILDS_RULES ("escape"), "m why", "no_foes" },
  { "pinned", HALL, "player 0,0 / m 2,0 status: [pinned]", WILDS_RULES ("escape"), "m why",
    "pinned" },
};

static const Scene positioning[] = {
  { "aim/comes-in-range", HALL, "player 0,0 / m 10,0", WILDS_RULES ("take_aim"), "m why",
    "to_aim | to_aim | in_position" },
  { "aim/from-memory", HALL, "player 0,0 / m 10,0", WILDS_RULES ("take_aim") VANISH, "m why",
    "to_aim | to_aim_at_memory" },
  { "aim/band", HALL, "player 0,0 / m 1,0", WILDS_RULES ("{do: take_aim, nearest: 3, farthest: 4}"),
    "m cell", "2,0 | 3,0 | 3,0" },
  { "aim/clear-line", ".%./.../...", "player 0,0 / m 2,0", WILDS_RULES ("take_aim"), "m why",
    "to_aim" },
  { "aim/free-cell", "...../.....", "player 0,0 / a 3,0 mind: still / m 4,0",
    WILDS_RULES ("{do: take_aim, farthest: 3}"), "m cell", "3,1" },
  { "aim/no-aim", ".%..", "player 0,0 / m 3,0", WILDS_RULES ("take_aim"), "m why", "no_aim" },
  { "aim/no-foes", ".#.", "player 0,0 / m 2,0", WILDS_RULES ("take_aim"), "m why", "no_foes" },
  { "aim/pinned", HALL, "player 0,0 / m 10,0 status: [pinned]", WILDS_RULES ("take_aim"), "m why",
    "pinned" },
  { "distance/backs-off", HALL, "player 0,0 / m 2,0", WILDS_RULES ("keep_distance"), "m why",
    "backing_off | backing_off | far_enough" },
  { "distance/nearest", HALL, "player 0,0 / m 1,0", WILDS_RULES ("{do: keep_distance, nearest: 2}"),
    "m cell", "2,0 | 2,0" },
  { "distance/no-room", "...", "player 0,0 / m 2,0", WILDS_RULES ("keep_distance"), "m why",
    "no_room" },
  { "distance/no-foes", ".#..", "player 0,0 / m 2,0", WILDS_RULES ("keep_distance"), "m why",
    "no_foes" },
  { "distance/pinned", HALL, "player 0,0 / m 2,0 status: [pinned]", WILDS_RULES ("keep_distance"),
    "m why", "pinned" },
  { "hide/goes-under", "....~", "player 0,0 / m 2,0 abilities: [swim]", WILDS_RULES ("hide"),
    "m why", "to_cover | to_cover | going_under | already_hidden" },
  { "hide/free-cell", ".~.~~",
    "player 0,0 / a 1,0 abilities: [swim]; mind: still / m 2,0 abilities: [swim]",
    WILDS_RULES ("hide"), "m cell", "3,0" },
  { "hide/no-cover", "...-", "player 0,0 / m 2,0", WILDS_RULES ("hide"), "m why", "no_cover" },
  { "hide/too-far", "......~", "player 0,0 / m 2,0 abilities: [swim]",
    WILDS_WITH ("seek_range: 3", "hide"), "m why", "no_cover" },
  { "hide/pinned", "...~", "player 0,0 / m 2,0 abilities: [swim]; status: [pinned]",
    WILDS_RULES ("hide"), "m why", "pinned" },
};

static const Scene search[] = {
  { "opens-each", "....../##&##&", "player 0,0 / m 2,0", WILDS_RULES (ONCE_LOST ("search")) VANISH,
    "m why", "none | opening; to_container | to_container | opening | nothing_to_search" },
  { "opens-it-once", "..../#&##", "player 0,0 / m 2,0",
    WILDS_RULES (ONCE_LOST ("search")) "script: [wait, {cast: invisibility}, close]", "* map",
    "..../#&## | ..../#u## | ..../#&## | ..../#&##" },
  { "shares-the-work", "&.........&", "player 5,0 / a 3,0 / b 4,0",
    WILDS_WITH ("passes: 1", ONCE_LOST ("search")) VANISH, "* path",
    "a ; b  | a 2,0 1,0; b 5,0 6,0 7,0 8,0 9,0" },
  { "leaves-the-last", "&.......", "player 7,0 / a 4,0 / b 5,0",
    WILDS_WITH ("passes: 1", ONCE_LOST ("search")) VANISH, "b why", "none | search_shared" },
  { "too-far", "......&", "player 0,0 / m 2,0",
    WILDS_RULES (ONCE_LOST ("{do: search, farthest: 3}")) VANISH, "m why",
    "none | nothing_to_search" },
  { "no-memory", ".#.&", "player 0,0 / m 2,0", WILDS_RULES ("search"), "m why", "no_memory" },
  { "no-path", "&.~.", "player 1,0 / m 3,0", WILDS_RULES (ONCE_LOST ("search")) VANISH, "m why",
    "none | no_path" },
  { "pinned", "....&", "player 0,0 / m 2,0 status: [pinned]",
    WILDS_RULES (ONCE_LOST ("search")) VANISH, "m why", "none | pinned" },
};

static const Scene patrol[] = {
  { "waypoints", ".#...", "player 0,0 / m 2,0 waypoints: [[4, 0], [2, 0]]", WILDS_RULES ("patrol"),
    "m cell", "3,0 | 4,0 | 3,0 | 2,0 | 3,0" },
  { "passes-over-the-cut-off", ".#....xX", "player 0,0 / m 2,0 waypoints: [[3, 0], [6, 0], [2, 0]]",
    WILDS_RULES ("patrol"), "m cell", "3,0 | 2,0 | 3,0" },
  { "rounds", ".########/#...#...#/#.......#/#...#...#/#########", "player 0,0 / m 2,2",
    WILDS_RULES ("patrol"), "m why", "on_rounds | on_rounds | on_rounds" },
  { "no-route", ".#.", "player 0,0 / m 2,0", WILDS_RULES ("patrol"), "m why", "no_route" },
  { "only-waypoint", ".#..", "player 0,0 / m 2,0 waypoints: [[3, 0]]", WILDS_RULES ("patrol"),
    "m why", "to_waypoint | no_route" },
  { "pinned", ".#..", "player 0,0 / m 2,0 waypoints: [[3, 0]]; status: [pinned]",
    WILDS_RULES ("patrol"), "m why", "pinned" },
};

static const Scene shouts[] = {
  { "once", "...#.", "player 0,0 / m 2,0 / f 4,0 mind: still", WILDS_RULES ("shout"), "m why",
    "shouting | already_alerted" },
  { "through-a-wall", "...#.", "player 0,0 / m 2,0 / f 4,0", WILDS_WITH ("passes: 1", "shout"),
    "f last_seen", "0,0" },
  { "range", "...#..", "player 0,0 / m 2,0 / f 4,0 / g 5,0",
    WILDS_WITH ("passes: 1, shout_range: 2", "shout"), "* alerted", "m no; f yes; g no" },
  { "brings-friends", "..../###.", "player 0,0 / m 1,0 / f 3,1",
    WILDS_WITH ("passes: 1", "shout, {when: [not foes], do: approach, to: last_seen}"), "f log",
    "heard; approach moved 2,0" },
  { "nobody-to-hear", "...#.", "player 0,0 / m 2,0 / a 4,0 faction: ally; mind: still",
    WILDS_RULES ("shout"), "m why", "nobody_to_hear" },
  { "no-foes", ".#..", "player 0,0 / m 2,0 / f 3,0", WILDS_RULES ("shout"), "m why", "no_foes" },
};

static const Scene senses[] = {
  { "own-radius", HALL, "player 0,0 / a 3,0 sight: 3 / b 4,0 sight: 3 / c 11,0",
    WILDS_RULES ("wait"), "* foe_count", "a 1; b 0; c 1" },
  { "thinks-unseen", ".#..", "player 0,0 / m 2,0", WILDS_RULES ("wait"), "m log", "wait waited" },
  { "dark", "....", "player 1,0 / a 0,0 / b 3,0", WILDS_RULES ("wait") "dark: |\n  .x..",
    "* foe_count", "a 1; b 0" },
  { "blind", "....", "player 1,0 / a 0,0 status: [blind] / b 3,0 status: [blind]",
    WILDS_RULES ("wait"), "* foe_count", "a 1; b 0" },
  { "player-view", "....#.", "player 0,0 / a 3,0 sight: 1 / b 5,0",
    WILDS_WITH ("awareness: player_view", "wait"), "* foe_count", "a 1; b 0" },
  { "always", ".#.", "player 0,0 / m 2,0 sight: 1", WILDS_WITH ("awareness: always", "wait") VANISH,
    "m foe_count", "1 | 0" },
  { "memory-follows-the-percept", "....", "player 0,0 / m 3,0",
    WILDS_RULES ("wait") "script: [wait, east, {cast: invisibility}]", "m last_seen",
    "none | 0,0 | 1,0 | 1,0" },
  { "memory-ages", "...", "player 0,0 / m 2,0", WILDS_RULES ("wait") VANISH, "m turns_since_seen",
    "0 | 1 | 2" },
  { "memory-on-a-refusal", "...", "player 0,0 / m 2,0", WILDS_RULES ("flee"), "m last_seen_turn",
    "none | 1" },
  { "sleepers-remember-nothing", "...", "player 0,0 / m 2,0 status: [{asleep: 1}]",
    WILDS_RULES ("wait") VANISH, "m last_seen", " | none" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_SCENES ("/approach", approach);
  ADD_SCENES ("/crowds", crowds);
  ADD_SCENES ("/escape", escape);
  ADD_SCENES ("/positioning", positioning);
  ADD_SCENES ("/search", search);
  ADD_SCENES ("/patrol", patrol);
  ADD_SCENES ("/shout", shouts);
  ADD_SCENES ("/senses", senses);
  return g_test_run ();
}

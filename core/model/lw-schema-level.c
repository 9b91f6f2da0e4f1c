#include "core/model/lw-schema.h"

#include <glib/gi18n.h>

static const char *const placed_faction_names[] = { "monster", "ally", NULL };

const char *const lw_hand_names[] = { "right", "left", NULL };

#define X(id, name, title, is_of_level) #name,
const char *const lw_detector_names[LW_N_DETECTORS + 1] = { LW_DETECTORS (X) NULL };
#undef X

static const LwKey placement_keys[] = {
  { LW_KEY (LwPlacement, id, TEXT),
    N_ ("What the trace calls it; without this key, its monster’s name and its cell") },
  { LW_KEY (LwPlacement, monster, REFERENCE), N_ ("What it is"), .required = TRUE,
    .kind = LW_KIND_MONSTER },
  { LW_KEY (LwPlacement, at, CELL), N_ ("Where it starts"), .required = TRUE },
  { LW_KEY (LwPlacement, faction, CHOICE), N_ ("Whose side it is on"),
    .choices = placed_faction_names },
  { LW_KEY (LwPlacement, helper, BOOLEAN), N_ ("Whether it is the player’s helper") },
  { LW_KEY_AS ("status", LwPlacement, statuses, STATUS),
    N_ ("Its statuses, for good or for some turns"), .is_list = TRUE },
  { LW_KEY (LwPlacement, aggravated, CELL), N_ ("A cell that it is drawn toward") },
  { LW_KEY (LwPlacement, mind, REFERENCE), N_ ("Its rule set, if not its monster’s"),
    .kind = LW_KIND_RULE_SET },
  { LW_KEY (LwPlacement, hp, INT), N_ ("Its hit points at the start"), .least = 1,
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwPlacement, max_hp, INT),
    N_ ("Its most hit points, if not the larger of hp and its definition’s"), .least = 1,
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwPlacement, rolls, INT64),
    N_ ("Values forced on the percept’s roll, one for each decision"), .is_list = TRUE,
    .most = G_MAXUINT32 },
  { LW_KEY (LwPlacement, hand, CHOICE),
    N_ ("Which of equal steps it takes, and which wall it follows"), .choices = lw_hand_names },
  { LW_KEY (LwPlacement, waypoints, CELL), N_ ("The cells that it patrols between, in a loop"),
    .is_list = TRUE },
  { NULL },
};

static const LwPlacement placement_defaults = {
  .monster = -1,
  .at = { -1, -1 },
  .aggravated = { -1, -1 },
  .mind = -1,
};

const LwSchema lw_placement_schema = { placement_keys, sizeof (LwPlacement), &placement_defaults };

static const LwKey player_keys[] = {
  { LW_KEY_AS ("at", LwPlayerKeys, placement.at, CELL), N_ ("Where the player starts") },
  { LW_KEY_AS ("status", LwPlayerKeys, placement.statuses, STATUS),
    N_ ("The player’s statuses, for good or for some turns"), .is_list = TRUE },
  { LW_KEY_AS ("max_hp", LwPlayerKeys, placement.max_hp, INT),
    N_ ("The player’s most hit points, if not the larger of the level’s hp and the project’s"),
    .least = 1, .most = LW_MAX_AMOUNT },
  { NULL },
};

/* Its defaults are those of a monster and of a placement. */
const LwSchema lw_player_schema = { player_keys, sizeof (LwPlayerKeys), NULL, &lw_monster_schema };

static const LwKey expectation_keys[] = {
  { LW_KEY (LwExpectation, actor, ACTOR), N_ ("Whom it is about; without this key, any monster") },
  { LW_KEY (LwExpectation, description, TEXT), N_ ("A note for people") },
  { LW_KEY (LwExpectation, fires, TEXT), N_ ("A rule that fires, by its name or by what it does"),
    .hint = LW_HINT_RULE },
  { LW_KEY (LwExpectation, never_fires, TEXT), N_ ("A rule that does not fire"),
    .hint = LW_HINT_RULE },
  { LW_KEY (LwExpectation, knows, CLAUSE), N_ ("Clauses that hold for its percept"),
    .is_list = TRUE },
  { LW_KEY (LwExpectation, reaches, PLACE),
    N_ ("A cell, two corners, a terrain to get onto or an actor to get beside") },
  { LW_KEY (LwExpectation, avoids, PLACE), N_ ("Such a place that it keeps out of") },
  { LW_KEY (LwExpectation, hp, INT), N_ ("Its hit points"), .most = LW_MAX_AMOUNT },
  { LW_KEY (LwExpectation, hp_at_most, INT), N_ ("The most hit points that it has"),
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwExpectation, hp_at_least, INT), N_ ("The fewest hit points that it has"),
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwExpectation, has, CHOICE), N_ ("A status that it has"), .choices = lw_status_names },
  { LW_KEY (LwExpectation, lacks, CHOICE), N_ ("A status that it does not have"),
    .choices = lw_status_names },
  { LW_KEY (LwExpectation, dies, BOOLEAN), N_ ("Whether it dies") },
  { LW_KEY (LwExpectation, survives, BOOLEAN), N_ ("Whether it stays alive") },
  { LW_KEY (LwExpectation, cell, CELL),
    N_ ("The cell that “becomes” is about; without this key, any cell") },
  { LW_KEY (LwExpectation, becomes, REFERENCE), N_ ("The terrain of that cell"),
    .kind = LW_KIND_TERRAIN },
  { LW_KEY (LwExpectation, never_shows, CHOICE), N_ ("A detector of the Lab that finds nothing"),
    .choices = lw_detector_names },
  { LW_KEY (LwExpectation, monster, REFERENCE),
    N_ ("The monster that “never_shows” is about; without this key, anything"),
    .kind = LW_KIND_MONSTER },
  { LW_KEY (LwExpectation, from_turn, INT), N_ ("The first turn that counts"),
    .most = LW_MAX_TURNS },
  { LW_KEY (LwExpectation, by_turn, INT), N_ ("The claims hold on some turn up to this one"),
    .most = LW_MAX_TURNS },
  { LW_KEY (LwExpectation, until_turn, INT), N_ ("The claims hold on every turn up to this one"),
    .most = LW_MAX_TURNS },
  { LW_KEY (LwExpectation, on_turn, INT), N_ ("The claims hold on this turn"),
    .most = LW_MAX_TURNS },
  { NULL },
};

static const LwExpectation expectation_defaults = {
  .actor = LW_NOBODY,
  .reaches = LW_NO_PLACE,
  .avoids = LW_NO_PLACE,
  .hp = -1,
  .hp_at_most = -1,
  .hp_at_least = -1,
  .has = -1,
  .lacks = -1,
  .cell = { -1, -1 },
  .becomes = -1,
  .never_shows = -1,
  .monster = -1,
  .from_turn = -1,
  .by_turn = -1,
  .until_turn = -1,
  .on_turn = -1,
};

const LwSchema lw_expectation_schema = { expectation_keys, sizeof (LwExpectation),
                                         &expectation_defaults };

static const LwKey input_keys[] = {
  { "shoot", LW_KEY_ACTOR, 0, N_ ("Shoots at an actor or a cell"), .hint = LW_HINT_TARGET },
  { "cast", LW_KEY_REFERENCE, 0, N_ ("Casts a spell"), .kind = LW_KIND_SPELL },
  { "at", LW_KEY_ACTOR, 0, N_ ("The actor or the cell to cast it at"), .hint = LW_HINT_TARGET },
  { "open", LW_KEY_CHOICE, 0, N_ ("Opens what lies that way"), .choices = lw_direction_names },
  { "close", LW_KEY_CHOICE, 0, N_ ("Closes what lies that way"), .choices = lw_direction_names },
  { "hide", LW_KEY_CHOICE, 0, N_ ("Hides in what lies that way"), .choices = lw_direction_names },
  { "grant", LW_KEY_CHOICE, 0, N_ ("Gives the actor a status"), .choices = lw_status_names },
  { "revoke", LW_KEY_CHOICE, 0, N_ ("Takes a status from the actor"), .choices = lw_status_names },
  { "move", LW_KEY_CELL, 0, N_ ("Puts the actor on a cell") },
  { "hp", LW_KEY_INT, 0, N_ ("Sets the actor’s hit points"), .least = 1, .most = LW_MAX_AMOUNT },
  { "roll", LW_KEY_INT64, 0, N_ ("Forces the roll of the actor’s next decision"),
    .most = G_MAXUINT32 },
  { "actor", LW_KEY_ACTOR, 0, N_ ("The actor to change, if not the player") },
  { NULL },
};

const LwSchema lw_input_schema = { input_keys };

static const LwKey file_keys[] = {
  { "format", LW_KEY_SECTION, 0, N_ ("The version of this format"), .hint = LW_HINT_FORMAT },
  { "preset", LW_KEY_SECTION, 0, N_ ("The preset to build on"), .hint = LW_HINT_PRESET },
  { "suggested_by", LW_KEY_SECTION, 0,
    N_ ("In a preset, the monster keys for which the editor offers it"), .is_list = TRUE },
  { "include", LW_KEY_SECTION, 0, N_ ("More files to read, relative to this one"),
    .is_list = TRUE },
  { LW_KEY (LwLevel, description, TEXT), N_ ("A note for people") },
  { "settings", LW_KEY_SECTION, 0, N_ ("Settings that differ from the preset’s"),
    .schema = &lw_settings_schema },
  { "terrain", LW_KEY_SECTION, 0, N_ ("Terrain definitions"), .is_list = TRUE,
    .schema = &lw_terrain_schema },
  { "spells", LW_KEY_SECTION, 0, N_ ("Spell definitions"), .is_list = TRUE,
    .schema = &lw_spell_schema },
  { "rule_sets", LW_KEY_SECTION, 0, N_ ("Rule set definitions"), .is_list = TRUE,
    .schema = &lw_rule_set_schema },
  { "monsters", LW_KEY_SECTION, 0, N_ ("Monster definitions"), .is_list = TRUE,
    .schema = &lw_monster_schema },
  { "items", LW_KEY_SECTION, 0, N_ ("Item definitions and, on a level, where items lie"),
    .is_list = TRUE, .schema = &lw_item_schema, .hint = LW_HINT_ITEMS },
  { "legend", LW_KEY_SECTION, 0,
    N_ ("More characters for the map, each with the name of its terrain"), .hint = LW_HINT_LEGEND },
  { "map", LW_KEY_SECTION, 0, N_ ("Rows of terrain tokens; it makes the file a level") },
  { "dark", LW_KEY_SECTION, 0, N_ ("Rows in which x marks a dark cell and . a lit one") },
  { "player", LW_KEY_SECTION, 0, N_ ("What the player is, and where they start"),
    .schema = &lw_player_schema },
  { "actors", LW_KEY_SECTION, 0, N_ ("The monsters on the map, in the order that they act"),
    .is_list = TRUE, .schema = &lw_placement_schema },
  { LW_KEY (LwLevel, next, TEXT), N_ ("The level that its stairs lead to, relative to this file"),
    .hint = LW_HINT_LEVEL },
  { "next_text", LW_KEY_SECTION, 0,
    N_ ("The text of the level that “next” names, in place of its file") },
  { LW_KEY (LwLevel, depth, INT),
    N_ ("How deep it lies; without “next”, its stairs then lead to a generated level"), .least = 1,
    .most = LW_MAX_DEPTH },
  { LW_KEY (LwLevel, layout, CHOICE), N_ ("What the generated levels below it are like"),
    .choices = lw_layout_names },
  { LW_KEY (LwLevel, seed, INT64), N_ ("What all dice derive from"), .most = LW_MAX_SEED },
  { LW_KEY (LwLevel, script, INPUT), N_ ("What the player does, turn by turn"), .is_list = TRUE },
  { LW_KEY (LwLevel, expect, RECORD), N_ ("What must happen when the level is run"),
    .is_list = TRUE, .schema = &lw_expectation_schema },
  { NULL },
};

static const LwLevel level_defaults = { .seed = 1 };

const LwSchema lw_file_schema = { file_keys, sizeof (LwLevel), &level_defaults };

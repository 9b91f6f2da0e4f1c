#include "core/model/lw-schema.h"

#include <glib/gi18n.h>

#define HIGHEST_COST 250

const char *const lw_blocks_names[] = { "sight", "shots", "corners", NULL };

static const char *const flood_names[] = { "spreads", "stops", "none", NULL };
static const char *const leash_names[] = { "none", "inside", "outside", NULL };

static const LwKey way_keys[] = {
  { LW_KEY (LwWay, needs, WORD), N_ ("The abilities that it takes, all of them"), .is_list = TRUE,
    .hint = LW_HINT_ABILITY },
  { LW_KEY (LwWay, beside, WORD), N_ ("A tag that one of the eight neighbours must have"),
    .hint = LW_HINT_TAG },
  { LW_KEY (LwWay, cost, INT), N_ ("How many actions entering takes"), .least = 1,
    .most = HIGHEST_COST },
  { LW_KEY (LwWay, becomes, REFERENCE), N_ ("What the cell turns into on the way in"),
    .kind = LW_KIND_TERRAIN },
  { NULL },
};

static const LwWay way_defaults = { .beside = -1, .cost = 1, .becomes = -1 };
static const LwSchema way_schema = { way_keys, sizeof (LwWay), &way_defaults };

static const int walk_and_fly[] = { LW_WORD_WALK, LW_WORD_FLY };

static const LwWay open_ground[] = {
  { .needs = { (int *) &walk_and_fly[0], 1 }, .beside = -1, .cost = 1, .becomes = -1 },
  { .needs = { (int *) &walk_and_fly[1], 1 }, .beside = -1, .cost = 1, .becomes = -1 },
};

static const LwKey terrain_keys[] = {
  { LW_KEY (LwTerrain, token, TOKEN), N_ ("The character that writes it in a map") },
  { LW_KEY (LwTerrain, glyph, TOKEN), N_ ("The character that draws it, if not its token") },
  { LW_KEY (LwTerrain, color, COLOR), N_ ("The colour of its glyph") },
  { LW_KEY (LwTerrain, background, COLOR),
    N_ ("The colour of its ground, if not a tint of its colour") },
  { LW_KEY (LwTerrain, blocks, BITS), N_ ("What it stops"), .choices = lw_blocks_names },
  { LW_KEY (LwTerrain, tags, WORD), N_ ("Words that a neighbour’s way can ask for"),
    .is_list = TRUE, .hint = LW_HINT_TAG },
  { LW_KEY (LwTerrain, ways, RECORD),
    N_ ("The ways to enter it; without this key, walking or flying"), .is_list = TRUE,
    .schema = &way_schema },
  { LW_KEY (LwTerrain, region, WORD),
    N_ ("Under same_region, a diagonal step must stay in one region"), .hint = LW_HINT_REGION },
  { LW_KEY (LwTerrain, flood, CHOICE), N_ ("How the view of rooms passes through it"),
    .choices = flood_names },
  { LW_KEY (LwTerrain, leash, CHOICE), N_ ("A leashed monster never steps from inside to outside"),
    .choices = leash_names },
  { LW_KEY (LwTerrain, reacts, REACTIONS),
    N_ ("What each effect, such as fire or cold, turns it into") },
  { LW_KEY (LwTerrain, emits, WORD), N_ ("An effect that it has on its eight neighbours each turn"),
    .hint = LW_HINT_EFFECT },
  { LW_KEY (LwTerrain, emit_chance, INT),
    N_ ("The percentage of turns on which that reaches each neighbour"), .most = 100 },
  { LW_KEY (LwTerrain, decays, REFERENCE), N_ ("What it turns into by itself"),
    .kind = LW_KIND_TERRAIN },
  { LW_KEY (LwTerrain, lasts, INT), N_ ("How many turns pass before it decays"), .least = 1,
    .most = LW_MAX_AMOUNT },
  { LW_KEY (LwTerrain, damage, DICE), N_ ("Dealt to whoever ends a turn in it") },
  { LW_KEY (LwTerrain, spares, WORD), N_ ("Abilities, any of which keeps that damage off"),
    .is_list = TRUE, .hint = LW_HINT_ABILITY },
  { LW_KEY (LwTerrain, conceals, WORD), N_ ("Abilities, any of which lets an actor hide in it"),
    .is_list = TRUE, .hint = LW_HINT_ABILITY },
  { LW_KEY (LwTerrain, container, BOOLEAN),
    N_ ("Whether the player can climb in to hide, and monsters search it") },
  { LW_KEY (LwTerrain, opens, REFERENCE), N_ ("What opening turns it into"),
    .kind = LW_KIND_TERRAIN },
  { LW_KEY (LwTerrain, closes, REFERENCE), N_ ("What closing turns it into"),
    .kind = LW_KIND_TERRAIN },
  { LW_KEY (LwTerrain, stairs, BOOLEAN),
    N_ ("Whether the player leaves the level by stepping onto it") },
  { NULL },
};

static const LwTerrain terrain_defaults = {
  .color = 0x9a9996,
  .background = LW_NO_COLOR,
  .ways = { (LwWay *) open_ground, G_N_ELEMENTS (open_ground) },
  .region = LW_WORD_ROOM,
  .emits = -1,
  .emit_chance = 100,
  .decays = -1,
  .lasts = 1,
  .opens = -1,
  .closes = -1,
};

const LwSchema lw_terrain_schema = { terrain_keys, sizeof (LwTerrain), &terrain_defaults,
                                     &lw_definition_schema };

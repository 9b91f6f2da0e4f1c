/* What a designer defines: settings, terrain, spells, rule sets, monsters and items.
 * The schema tables say what each key means. A reference is an index into the model's list of that
 * kind, or -1. A word is an index into the model's symbols, or -1. */
#pragma once

#include "core/base/lw-diagnostics.h"
#include "core/base/lw-dice.h"
#include "core/model/lw-decision.h"
#include "core/model/lw-primitives.h"

typedef LW_LIST (int) LwIndexes;

/* The words that the format itself gives a meaning: the first symbols of every model. */
typedef enum
{
  LW_WORD_WALK,
  LW_WORD_FLY,
  LW_WORD_SWIM,
  LW_WORD_ROOM,
  LW_N_KNOWN_WORDS,
} LwKnownWord;

extern const char *const lw_known_words[LW_N_KNOWN_WORDS];

/* 0xRRGGBB */
typedef int LwColor;

#define LW_NO_COLOR (-1)

typedef enum
{
  LW_KIND_TERRAIN,
  LW_KIND_SPELL,
  LW_KIND_RULE_SET,
  LW_KIND_MONSTER,
  LW_KIND_ITEM,
  LW_N_KINDS,
} LwKind;

/* The first member of everything that has a name. */
typedef struct
{
  LwSpan origin;
  const char *name;
  int symbol; /* of the name */
  const char *description;
  LW_LIST (const char *) own_keys; /* those that files other than presets give it */
} LwDefinition;

/* Stored by number: append only. */
typedef enum
{
  LW_STATUS_STEALTHY,
  LW_STATUS_HIDDEN,
  LW_STATUS_INVISIBLE,
  LW_STATUS_BLIND,
  LW_STATUS_PINNED,
  LW_STATUS_ROOTED,
  LW_STATUS_CLAMPED,
  LW_STATUS_ASLEEP,
  LW_STATUS_PETRIFIED,
  LW_STATUS_CONFUSED,
  LW_STATUS_POISONED,
  LW_STATUS_INVULNERABLE,
  LW_STATUS_DETECTING,
  LW_N_STATUSES,
} LwStatus;

#define LW_STATUS_BIT(status) (1U << (status))

/* Terrain */

typedef enum
{
  LW_BLOCKS_SIGHT = 1 << 0,
  LW_BLOCKS_SHOTS = 1 << 1,
  LW_BLOCKS_CORNERS = 1 << 2,
} LwBlocks;

typedef enum
{
  LW_FLOOD_SPREADS,
  LW_FLOOD_STOPS,
  LW_FLOOD_NONE,
} LwFlood;

typedef enum
{
  LW_LEASH_NONE,
  LW_LEASH_INSIDE,
  LW_LEASH_OUTSIDE,
} LwLeash;

typedef struct
{
  LwSpan origin;
  LwIndexes needs;
  int beside;
  int cost;
  int becomes;
} LwWay;

typedef struct
{
  int effect;
  int becomes;
} LwReaction;

typedef struct
{
  LwDefinition def;
  const char *token; /* NULL once a later terrain has taken it over */
  const char *glyph; /* NULL draws the token */
  LwColor color;
  LwColor background;
  int blocks; /* LwBlocks */
  LwIndexes tags;
  LW_LIST (LwWay) ways;
  int region;
  LwFlood flood;
  LwLeash leash;
  LW_LIST (LwReaction) reacts;
  int emits;
  int emit_chance;
  int decays;
  int lasts;
  LwDiceSpec damage;
  LwIndexes spares;
  LwIndexes conceals;
  gboolean container;
  int opens;
  int closes;
  gboolean stairs;
} LwTerrain;

/* The first terrain of every model: what lies off the map and pads its short rows. */
#define LW_VOID 0

/* Spells */

typedef enum
{
  LW_FOOTPRINT_UNKNOWN, /* lands as a target does, but an ally fears that it reaches everyone */
  LW_FOOTPRINT_TARGET,
  LW_FOOTPRINT_LINE,
  LW_FOOTPRINT_BLAST,
} LwFootprint;

typedef struct
{
  LwDefinition def;
  int cost;
  int range;
  gboolean attack;
  LwFootprint footprint;
  int radius;
  int spread;
  int repeat_chance;
  LwDiceSpec damage;
  gboolean less_armor_bonus;
  int weakens;
  int inflicts; /* an LwStatus, or -1 */
  int inflict_chance;
  int turns;
  int effect;
} LwSpell;

/* Rules */

typedef struct
{
  LwSpan origin;
  LwFieldId field;
  LwTest test;
  int other; /* the field compared with, or -1 for the literal */
  LwValue literal;
  const char *operand; /* the right-hand side in words; "" for the flag tests */
} LwClause;

typedef LW_LIST (LwClause) LwClauses;

typedef enum
{
  LW_GOAL_FOE,
  LW_GOAL_LAST_SEEN,
  LW_GOAL_HOME,
  LW_GOAL_STAIRS,
  LW_GOAL_HEALING,
} LwGoal;

typedef struct
{
  LwSpan origin;
  const char *name;
  LwClauses when;
  LwPrimitive primitive;
  gboolean enabled;

  /* Parameters, each of some primitives only */
  LwGoal to;
  int nearest;
  int farthest;
} LwRule;

typedef LW_LIST (LwRule) LwRules;

typedef struct
{
  LwDefinition def;
  gboolean leashed;
  gboolean for_player;
  LwRules phases[LW_N_PHASES];
} LwRuleSet;

typedef struct
{
  LwSpan origin;
  LwClauses when;
  int use;
} LwOverride;

/* Monsters */

typedef enum
{
  LW_MOVEMENT_ANY,
  LW_MOVEMENT_STRAIGHT,
  LW_MOVEMENT_DIAGONAL,
  LW_MOVEMENT_HORIZONTAL,
  LW_MOVEMENT_STATIONARY,
} LwMovement;

typedef struct
{
  LwDefinition def;
  const char *token;
  LwColor color;
  int hp;
  int strength;
  int strength_bonus;
  int armor;
  int armor_bonus;
  double speed;
  LwMovement movement;
  int attack_range;
  int experience_value;
  LwIndexes abilities;
  gboolean walks;
  gboolean unique;
  int mind;
  gboolean launcher;
  LwIndexes spells;
  int magic;
  int sight; /* 0 for the sight_radius of the settings */
  int trail;
  gboolean gives_way;
  int inflicts; /* an LwStatus, or -1 */
  int inflict_turns;
  int weight;
  int from_depth;
  const char *death_message;
} LwMonster;

/* Items */

typedef enum
{
  LW_ACTS_ONCE,
  LW_ACTS_ON_ENTRY,
  LW_ACTS_EACH_TURN,
} LwActs;

/* Something that lies on a cell, and is set off by the player. */
typedef struct
{
  LwDefinition def;
  const char *token;
  LwColor color;
  LwActs acts;
  int heals;
  LwDiceSpec damage;
  gboolean hidden;
  int warns_within;
  int area_width, area_height;
  int area_spread;
  int area_damage;
  LwColor wall_color;
  const char *message;
  const char *warning;
  const char *death_message;
  int spawns, spawns_per_depth, spawns_extra;
  gboolean on_request;
} LwItem;

/* Settings */

typedef enum
{
  LW_SIGHT_ROOMS,
  LW_SIGHT_SHADOWCAST,
  LW_SIGHT_RAYS,
} LwSight;

/* Stored by number: append only. */
typedef enum
{
  LW_AWARENESS_PLAYER_VIEW,
  LW_AWARENESS_OWN_SENSES,
  LW_AWARENESS_ALWAYS,
  LW_AWARENESS_LINE_OF_SIGHT,
  LW_N_AWARENESSES,
} LwAwareness;

typedef enum
{
  LW_CLOCK_ENERGY,
  LW_CLOCK_FRACTION,
} LwClock;

typedef enum
{
  LW_COMBAT_DICE,
  LW_COMBAT_FLAT,
} LwCombat;

typedef enum
{
  LW_BLOWS_QUEUED,
  LW_BLOWS_IMMEDIATE,
} LwBlows;

typedef enum
{
  LW_STAIRS_TO_NOWHERE,
  LW_STAIRS_TO_VICTORY,
  LW_STAIRS_TO_NEXT_DEPTH,
} LwStairsLead;

typedef struct
{
  LwSpan origin;
  LwSight sight;
  LwAwareness awareness;
  LwDiagonals diagonals;
  LwClock clock;
  LwCombat combat;
  LwBlows blows;
  int default_mind;
  LW_LIST (LwOverride) mind_overrides;
  int default_floor;
  int default_wall;
  int stealth_range;
  int friends_range;
  int shot_range;
  LwDiceSpec shot_damage;
  gboolean casting_is_free;
  double energy_cap;
  int passes;
  int critical_chance;
  int critical_dice;
  int glancing_damage;
  int poison_damage;
  int sight_radius;
  int safe_distance;
  int seek_range;
  int shout_range;
  gboolean strikes_need_footing;
  gboolean attacks_reveal;
  gboolean auto_attack;
  const char *death_message;
  LwStairsLead stairs_lead_to;
  int last_depth;

  /* For the generator */
  int default_passage;
  int default_door;
  int default_stairs;
  int splits;
  double split_aspect;
  int smallest_room, largest_room;
  int cave_walls;
  LwIndexes pools;
  int pool_share;
  int spawns, spawns_per_depth;
  int cells_per_spawn;
} LwSettings;

/* As YAML and JSON spell them; NULL-terminated. */
extern const char *const lw_status_names[LW_N_STATUSES + 1];
extern const char *const lw_blocks_names[];
extern const char *const lw_awareness_names[LW_N_AWARENESSES + 1];

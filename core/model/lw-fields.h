/* The percept's fields: everything that a rule's clauses can ask about. */
#pragma once

#include "core/base/lw-cell.h"
#include "core/base/lw-limits.h"

/* Stored by number: append only. */
typedef enum
{
  LW_FIELD_TYPE_FLAG,
  LW_FIELD_TYPE_NUMBER,
  LW_FIELD_TYPE_CELL,    /* see lw_value_from_cell() */
  LW_FIELD_TYPE_TERRAIN, /* this and the next two are names: an index into the symbols */
  LW_FIELD_TYPE_RULE_SET,
  LW_FIELD_TYPE_SPELL,
  LW_FIELD_TYPE_ACTOR, /* an index into the cast */

  /* Only in a trace that another program wrote */
  LW_FIELD_TYPE_TEXT, /* an index into the symbols */
  LW_FIELD_TYPE_REAL, /* in units of 1 / LW_REAL_SCALE */
  LW_N_FIELD_TYPES,
} LwFieldType;

#define LW_REAL_SCALE 1000000
#define LW_LARGEST_REAL 1e12

/* X (ID, name, type, is a list, help). The value of a list is its length. */
/* clang-format off */
#define LW_FIELDS(X) \
  X (FOES, foes, ACTOR, TRUE, N_("The hostile actors that it perceives, nearest first")) \
  X (FOE_COUNT, foe_count, NUMBER, FALSE, N_("How many foes it perceives")) \
  X (FOE_DISTANCE, foe_distance, NUMBER, FALSE, N_("The distance to the nearest foe")) \
  X (IN_VIEW, in_view, FLAG, FALSE, N_("Its cell is in the player’s view")) \
  X (NOTICED, noticed, FLAG, FALSE, N_("It has noticed the player")) \
  X (NOTICE_RANGE, notice_range, NUMBER, FALSE, N_("How near a stealthy player must be to be noticed")) \
  X (PLAYER_AT, player_at, CELL, FALSE, N_("Where the player stands")) \
  X (PLAYER_DISTANCE, player_distance, NUMBER, FALSE, N_("The distance to the player, seen or not")) \
  X (LAST_SEEN, last_seen, CELL, FALSE, N_("Where it last knew a foe to be, before this decision")) \
  X (LAST_SEEN_TURN, last_seen_turn, NUMBER, FALSE, N_("The turn of that sighting")) \
  X (INVESTIGATED, investigated, FLAG, FALSE, N_("It has been to that cell since, and found nobody")) \
  X (ALERTED, alerted, FLAG, FALSE, N_("It has shouted, or heard a shout, about this hunt")) \
  X (AT, at, CELL, FALSE, N_("Where it stands")) \
  X (HP, hp, NUMBER, FALSE, N_("Its hit points")) \
  X (HP_PERCENT, hp_percent, NUMBER, FALSE, N_("Its hit points as a share of its maximum, rounded down")) \
  X (MAGIC, magic, NUMBER, FALSE, N_("The magic that it has left")) \
  X (SPELLSET, spellset, SPELL, TRUE, N_("Those of its spells that its magic could pay for")) \
  X (SPELL_RANGE, spell_range, NUMBER, FALSE, N_("The longest range of an attack in its spellset")) \
  X (LAUNCHER, launcher, FLAG, FALSE, N_("It can shoot")) \
  X (SHOT_RANGE, shot_range, NUMBER, FALSE, N_("How far its launcher reaches")) \
  X (PINNED, pinned, FLAG, FALSE, N_("It is pinned, rooted or clamped")) \
  X (CONFUSED, confused, FLAG, FALSE, N_("It is confused")) \
  X (HIDDEN, hidden, FLAG, FALSE, N_("It is hidden")) \
  X (SWIMS, swims, FLAG, FALSE, N_("It has the ability “swim”")) \
  X (ALLY, ally, FLAG, FALSE, N_("It is on the player’s side")) \
  X (HELPER, helper, FLAG, FALSE, N_("It is the player’s helper")) \
  X (AGGRAVATED, aggravated, CELL, FALSE, N_("The cell that it is drawn toward")) \
  X (FRIENDS_NEAR, friends_near, NUMBER, FALSE, N_("How many of its own side are within friends_range")) \
  X (TERRAIN, terrain, TERRAIN, FALSE, N_("The terrain that it stands on")) \
  X (FOE_TERRAIN, foe_terrain, TERRAIN, FALSE, N_("The terrain that the nearest foe stands on")) \
  X (MIND, mind, RULE_SET, FALSE, N_("Its own rule set, before any override")) \
  X (SIGHT, sight, NUMBER, FALSE, N_("How far it sees, when it goes by its own senses")) \
  X (HOME, home, CELL, FALSE, N_("Where it started")) \
  X (HOME_DISTANCE, home_distance, NUMBER, FALSE, N_("The distance to where it started")) \
  X (WAYPOINTS, waypoints, NUMBER, FALSE, N_("How many waypoints it has")) \
  X (PATROL_TARGET, patrol_target, CELL, FALSE, N_("The cell that its patrol is bound for")) \
  X (SEARCHED, searched, CELL, TRUE, N_("The containers that it has opened in this hunt")) \
  X (TURNS_SINCE_SEEN, turns_since_seen, NUMBER, FALSE, N_("Turns since it perceived or heard of a foe; 0 while it does")) \
  X (TURN, turn, NUMBER, FALSE, N_("The number of this turn")) \
  X (CHANCE, chance, NUMBER, FALSE, N_("A number from 0 to 99, rolled for each rule")) \
  X (ROLL, roll, NUMBER, FALSE, N_("A 32-bit number, rolled for each decision"))

typedef enum {
#define X(id, name, type, is_list, help) LW_FIELD_##id,
  LW_FIELDS (X)
#undef X
  LW_N_FIELDS,
} LwFieldId;
/* clang-format on */

typedef struct
{
  const char *name;
  LwFieldType type;
  gboolean is_list;
  const char *help; /* untranslated; NULL in a trace's header */
} LwFieldInfo;

extern const LwFieldInfo lw_fields[LW_N_FIELDS];

/* The field called @name, in any letter case, or -1. */
int lw_field_find (const char *name);

/* What a field holds. Its type says how to read the number. */
typedef gint64 LwValue;

#define LW_ABSENT G_MININT64

static inline gboolean
lw_field_type_is_name (LwFieldType type)
{
  return (type >= LW_FIELD_TYPE_TERRAIN && type <= LW_FIELD_TYPE_SPELL)
         || type == LW_FIELD_TYPE_TEXT;
}

/* What a field holds before anything is known. */
static inline LwValue
lw_field_blank (const LwFieldInfo *field)
{
  return field->is_list ? 0 : LW_ABSENT;
}

/* What a clause compares: a list counts as its length. */
static inline LwFieldType
lw_field_compared_type (const LwFieldInfo *field)
{
  return field->is_list ? LW_FIELD_TYPE_NUMBER : field->type;
}

static inline LwValue
lw_value_from_cell (LwCell cell)
{
  return lw_cell_is_set (cell) ? (LwValue) cell.y * LW_MAX_MAP_SIDE + cell.x : LW_ABSENT;
}

static inline LwCell
lw_value_to_cell (LwValue value)
{
  return value < 0 ? LW_NO_CELL
                   : (LwCell){ (int) (value % LW_MAX_MAP_SIDE), (int) (value / LW_MAX_MAP_SIDE) };
}

/* Stored by number: append only. */
typedef enum
{
  LW_TEST_SET,     /* "flag" */
  LW_TEST_NOT_SET, /* "not flag" */
  LW_TEST_LESS,
  LW_TEST_AT_MOST,
  LW_TEST_EQUAL,
  LW_TEST_NOT_EQUAL,
  LW_TEST_AT_LEAST,
  LW_TEST_GREATER,
  LW_N_TESTS,
} LwTest;

/* The sign of each comparison; NULL for the two tests that have no operand. */
extern const char *const lw_test_signs[LW_N_TESTS];

/* A clause as it is written, given its parts; @operand is ignored by the flag tests. */
char *lw_clause_format (const char *field, LwTest test, const char *operand);

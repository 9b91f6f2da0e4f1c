/* Why a rule fired or declined, or a step was refused: a code and the facts behind it. */
#pragma once

#include "core/base/lw-cell.h"

/* X (ID, name in JSON, sentence). A sentence may hold {at}, {who}, {name}, {value} and {limit}.
 * Libraries store the row's number: append only. */
/* clang-format off */
#define LW_REASONS(X) \
  X (NONE, none, NULL) \
  X (NO_FOES, no_foes, N_("it perceives no foe")) \
  X (NO_PLAYER, no_player, N_("there is no player")) \
  X (NO_SPELLS, no_spells, N_("it has no spell that it can pay for")) \
  X (NOT_AN_ATTACK, not_an_attack, N_("the roll picked {name}, which is no ranged attack")) \
  X (OUT_OF_RANGE, out_of_range, N_("{who} is {value} away, range {limit}")) \
  X (ACROSS_CORNER, across_corner, N_("{who} is across a corner, at {at}")) \
  X (LINE_BLOCKED, line_blocked, N_("{name} at {at} breaks the line to {who}")) \
  X (WOULD_HIT_PLAYER, would_hit_player, N_("{name} at {who} would also hit the player at {at}")) \
  X (NO_LAUNCHER, no_launcher, N_("it has no launcher")) \
  X (PINNED, pinned, N_("it is held in place")) \
  X (NO_FOE_ALONGSIDE, no_foe_alongside, N_("no foe alongside: the nearest is {value} away")) \
  X (FOE_OUT_OF_ELEMENT, foe_out_of_element, N_("it cannot stand on the {name} where {who} is, at {at}")) \
  X (NO_PATH, no_path, N_("there is no way to {at}")) \
  X (AT_HEEL, at_heel, N_("it is already beside the player")) \
  X (PLAYER_NOT_A_FOE, player_not_a_foe, N_("the player is not among its foes")) \
  X (NOT_AGGRAVATED, not_aggravated, N_("it is not aggravated")) \
  X (OFF_MAP, off_map, N_("there is no map that way")) \
  X (CANNOT_STAND, cannot_stand, N_("it cannot stand on the {name} at {at}")) \
  X (ILLEGAL_DIAGONAL, illegal_diagonal, N_("the diagonal to {at} cuts a corner")) \
  X (LEASH, leash, N_("the leash keeps it in its room, off the {name} at {at}")) \
  X (OCCUPIED, occupied, N_("{who} is in the way at {at}")) \
  X (MOVEMENT_SHAPE, movement_shape, N_("its movement allows no step toward {at}")) \
  X (SPELL_IN_RANGE, spell_in_range, N_("{name} at {who}, {value} away, range {limit}")) \
  X (CLEAR_SHOT, clear_shot, N_("{who}, {value} away, range {limit}, clear line")) \
  X (FOE_ALONGSIDE, foe_alongside, N_("{who} is alongside, at {at}")) \
  X (WALK_FOUND, walk_found, N_("toward {who} at {at}, by a walk of {value}")) \
  X (AWAY_FROM, away_from, N_("straight away from {who} at {at}")) \
  X (ROLLED, rolled, N_("the roll picked the direction")) \
  X (HEADING_FOR, heading_for, N_("straight toward {at}, {value} away")) \
  X (ARRIVED, arrived, N_("it has arrived at {at}")) \
  X (NO_MEMORY, no_memory, N_("it remembers no foe")) \
  X (INVESTIGATED, investigated, N_("it has already looked at {at}, where a foe was last seen")) \
  X (AT_HOME, at_home, N_("it is at home, at {at}")) \
  X (TO_FOE, to_foe, N_("toward {who} at {at}, at a cost of {value}")) \
  X (TO_LAST_SEEN, to_last_seen, N_("toward {at}, where a foe was last seen, at a cost of {value}")) \
  X (TO_HOME, to_home, N_("toward its home at {at}, at a cost of {value}")) \
  X (QUEUED, queued, N_("it queues behind {who} at {at}")) \
  X (CORNERED, cornered, N_("it is cornered: no way leads to a cell {limit} or more from {who}")) \
  X (SAFE, safe, N_("it is safe here: {who} needs {limit} or more to get to it")) \
  X (TO_OPEN_GROUND, to_open_ground, N_("for open ground at {at}, where it arrives before {who}")) \
  X (TO_LOOP, to_loop, N_("for {at}, where it can run rings round {who}")) \
  X (TO_SAFEST, to_safest, N_("for the safest cell in reach, {at}, which is {value} from {who}")) \
  X (BREAKING_OUT, breaking_out, N_("for {at}, at a cost of {limit}, with {value} of its steps beside {who}")) \
  X (NO_AIM, no_aim, N_("no cell in reach has a clear shot at {at} from {value} to {limit} away")) \
  X (IN_POSITION, in_position, N_("it already has a clear shot at {at}, {value} away")) \
  X (TO_AIM, to_aim, N_("toward {at}, which has a clear shot at {who}, at a cost of {value}")) \
  X (FAR_ENOUGH, far_enough, N_("{who} is {value} away, and it wants at least {limit}")) \
  X (NO_ROOM, no_room, N_("it has no room to back away from {who}")) \
  X (BACKING_OFF, backing_off, N_("{who} is only {value} away, and it wants at least {limit}")) \
  X (ALREADY_HIDDEN, already_hidden, N_("it is already hidden")) \
  X (NO_COVER, no_cover, N_("nothing within {limit} would conceal it")) \
  X (GOING_UNDER, going_under, N_("the {name} here conceals it")) \
  X (TO_COVER, to_cover, N_("toward the {name} at {at}, at a cost of {value}")) \
  X (NOTHING_TO_SEARCH, nothing_to_search, N_("nothing is left to open within {limit} of {at}")) \
  X (SEARCH_SHARED, search_shared, N_("it leaves what is left to {who}")) \
  X (OPENING, opening, N_("the {name} at {at} has not been searched")) \
  X (TO_CONTAINER, to_container, N_("toward {at}, to open the {name} beside it, at a cost of {value}")) \
  X (NO_ROUTE, no_route, N_("there is no other place on its route that it can reach")) \
  X (TO_WAYPOINT, to_waypoint, N_("toward waypoint {limit} at {at}, at a cost of {value}")) \
  X (ON_ROUNDS, on_rounds, N_("on its rounds, toward {at}, at a cost of {value}")) \
  X (ALREADY_ALERTED, already_alerted, N_("the alarm has already been raised")) \
  X (NOBODY_TO_HEAR, nobody_to_hear, N_("no friend is within {limit}")) \
  X (SHOUTING, shouting, N_("{who} is at {at}; friends within {limit}: {value}")) \
  X (NO_TARGET, no_target, N_("there is no target within {limit}")) \
  X (CELL_OUT_OF_RANGE, cell_out_of_range, N_("{at} is {value} away, range {limit}")) \
  X (AIM_BLOCKED, aim_blocked, N_("{name} at {at} breaks the line")) \
  X (NOBODY_THERE, nobody_there, N_("there is nobody to shoot at {at}")) \
  X (SPELL_NOT_KNOWN, spell_not_known, N_("the player does not know that spell")) \
  X (TOO_LITTLE_MAGIC, too_little_magic, N_("{name} takes {limit} magic, and {value} is left")) \
  X (NOTHING_TO_OPEN, nothing_to_open, N_("there is nothing to open there")) \
  X (NOTHING_TO_CLOSE, nothing_to_close, N_("there is nothing to close there")) \
  X (NOWHERE_TO_HIDE, nowhere_to_hide, N_("there is nothing to hide in")) \
  X (SIGHT_BLOCKED, sight_blocked, N_("{name} at {at} hides {who}")) \
  X (STEPPING_TOWARD, stepping_toward, N_("toward {who} at {at}, {value} away")) \
  X (IN_RANGE, in_range, N_("{who} is {value} away, range {limit}")) \
  X (NO_LEVEL_BELOW, no_level_below, N_("the stairs at {at} lead to a level that has errors or no player, or that cannot be generated")) \
  X (SWITCHED_OFF, switched_off, N_("it is switched off")) \
  X (ABSENT, absent, N_("that actor is not on the map")) \
  X (TO_STAIRS, to_stairs, N_("toward the stairs at {at}, at a cost of {value}")) \
  X (NO_STAIRS, no_stairs, N_("there is no way to any stairs")) \
  X (TO_HEALING, to_healing, N_("toward what heals at {at}, at a cost of {value}")) \
  X (NO_HEALING, no_healing, N_("there is no way to anything seen that heals")) \
  X (TO_UNSEEN, to_unseen, N_("toward {at}, the nearest cell not yet seen")) \
  X (ALL_SEEN, all_seen, N_("every cell that can be reached has been seen")) \
  X (PLAYER_ONLY, player_only, N_("only the player keeps a map of what has been seen")) \
  X (NOT_IN_THE_WAY, not_in_the_way, N_("no friend is queueing for its cell")) \
  X (MAKING_WAY, making_way, N_("{who} at {at} is queueing for its cell")) \
  X (NOT_REPORTED, not_reported, N_("the trace gives no reason")) \
  X (OWN_WORDS, own_words, N_("{name}")) \
  X (OWN_WORDS_AT, own_words_at, N_("{name}, at {at}")) \
  X (TO_AIM_AT_MEMORY, to_aim_at_memory, N_("toward {at}, which has a clear shot at where {who} was last seen, at a cost of {value}"))

typedef enum {
#define X(id, name, sentence) LW_REASON_##id,
  LW_REASONS (X)
#undef X
  LW_N_REASONS,
} LwReasonCode;
/* clang-format on */

/* Only the facts that the code's sentence names have a meaning. */
typedef struct
{
  LwReasonCode code;
  LwCell at;
  int who;  /* an index into the cast */
  int name; /* an index into the symbols */
  int value;
  int limit;
} LwReason;

typedef struct
{
  const char *name;
  const char *sentence; /* untranslated */
} LwReasonInfo;

extern const LwReasonInfo lw_reasons[LW_N_REASONS];

/* Whether reasons of this code carry the fact in @placeholder, such as "{at}". */
gboolean lw_reason_has (LwReasonCode code, const char *placeholder);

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
  X (ARRIVED, arrived, N_("it has arrived at {at}"))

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

/* What a rule can `do`. Each row has a function of the same name in core/mind. */
#pragma once

#include <glib.h>

/* X (ID, name, schema of its parameters, help) */
/* clang-format off */
#define LW_PRIMITIVES(X) \
  X (CAST, cast, plain, N_("Casts one spell of its spellset, picked by the roll, at the first foe in reach")) \
  X (SHOOT, shoot, plain, N_("Shoots the first foe in range with a clear line")) \
  X (STRIKE, strike, plain, N_("Strikes a foe alongside, the player before others")) \
  X (CLOSE_IN, close_in, plain, N_("Takes the shortest walk to the nearest foe")) \
  X (HEEL, heel, plain, N_("Takes the shortest walk to a cell beside the player")) \
  X (FLEE, flee, plain, N_("Steps straight away from the player, whatever is there")) \
  X (STAGGER, stagger, plain, N_("Steps east, west, south or north, by the roll")) \
  X (BEELINE, beeline, plain, N_("Steps straight toward the cell that aggravates it")) \
  X (APPROACH, approach, approach, N_("Takes the cheapest way to the nearest foe, or to the goal that it is given")) \
  X (ESCAPE, escape, plain, N_("Runs for safety, keeping clear of the foe and of dead ends")) \
  X (TAKE_AIM, take_aim, take_aim, N_("Goes to the nearest cell with a clear shot from within a band of distances")) \
  X (KEEP_DISTANCE, keep_distance, keep_distance, N_("Backs away from a foe who is too near")) \
  X (HIDE, hide, plain, N_("Goes to terrain that conceals it, and goes under")) \
  X (SEARCH, search, search, N_("Opens the containers near the last sighting, sharing the work with friends")) \
  X (PATROL, patrol, plain, N_("Walks its waypoints or, without any, goes from room to room by its hand")) \
  X (SHOUT, shout, plain, N_("Tells the friends in earshot where the foe is, once for each hunt")) \
  X (WAIT, wait, plain, N_("Stays where it is")) \
  X (STEP_TOWARD, step_toward, plain, N_("Takes the first free step that its movement allows toward the nearest foe, without finding a way")) \
  X (ATTACK_IN_RANGE, attack_in_range, plain, N_("Hits the player, or else a foe, within its attack_range, whatever lies between")) \
  X (EXPLORE, explore, plain, N_("For the player: goes to the nearest cell that they have not yet seen")) \
  X (MAKE_WAY, make_way, plain, N_("Trades places with a friend who is queueing for its cell, or else steps aside"))

typedef enum {
#define X(id, name, schema, help) LW_PRIMITIVE_##id,
  LW_PRIMITIVES (X)
#undef X
  LW_N_PRIMITIVES,
} LwPrimitive;
/* clang-format on */

extern const char *const lw_primitive_names[LW_N_PRIMITIVES + 1];

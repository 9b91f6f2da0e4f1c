/* Models that differ from a level's in one thing, for a sweep to try. No text is changed. */
#pragma once

#include "core/model/lw-model.h"

/* Where a parameter is written. */
typedef struct
{
  LwKind kind;     /* of its definition, or LW_N_KINDS for the level */
  int index;       /* of that definition; in the level, of an actor, or -1 for the settings */
  const char *key; /* NULL for a clause */
  LwPhase phase;
  int rule; /* or -1 */
  int clause;
} LwParameterHome;

/* A number that can be varied. */
typedef struct
{
  /* "settings/KEY", "player/KEY", "SECTION/NAME/KEY", "actors/ID/hp" for one with hit points of its
   * own, or "rule_sets/NAME/RULE/KEY" for a rule's key or the field of its clause. A name that
   * comes again has "#2" after it. */
  char *name;
  double value, least, most;
  gboolean is_whole;
  LwParameterHome home;
} LwParameter;

/* An array of LwParameter, which frees their names. */
GArray *lw_parameters_list (const LwModel *model);

/* The one of @parameters called @name, in any letter case. */
const LwParameter *lw_parameters_find (const GArray *parameters, const char *name, GError **error);

/* @model with the parameter @name, in any letter case, set to @value. The error is for people, and
 * names a parameter that is unknown or a value that is out of its range. */
LwModel *lw_vary_parameter (LwModel *model, const char *name, double value, GError **error);

/* @model with its player thinking with @rule_set from the first turn, in place of the script. */
LwModel *lw_vary_player_mind (LwModel *model, int rule_set);

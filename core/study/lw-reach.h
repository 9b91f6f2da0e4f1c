/* Finds rules that can never fire, from their text alone. It may miss one, but is never wrong. */
#pragma once

#include "core/model/lw-model.h"

typedef enum
{
  LW_REACH_OPEN,          /* it may fire, for all that can be told */
  LW_REACH_CONTRADICTORY, /* its clauses about `field` cannot all hold */
  LW_REACH_PREEMPTED,     /* whenever its clauses hold, the `earlier` rule has fired */
  LW_REACH_REPEATED,      /* likewise, the `earlier` rule has tried the very same */
} LwReachType;

typedef struct
{
  LwReachType type;
  guint earlier;
  LwFieldId field;
} LwReach;

/* Earlier rules that are switched off stand in nobody's way. */
LwReach lw_reach_of (const LwRules *rules, guint index);

/* A sentence that says why the rule never fires, or NULL if it may. */
char *lw_reach_describe (const LwRules *rules, guint index);

/* Where a new rule has a chance: before the first that always fires, or else last. */
guint lw_reach_last_open_place (const LwRules *rules);

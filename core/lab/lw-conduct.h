/* What the detectors remember of one monster in a run, and the detectors themselves. Each returns
 * the detail of a finding, or NULL. docs/lab.md has the definitions. */
#pragma once

#include "core/sim/lw-world.h"

#define LW_STEPS_REMEMBERED 32

typedef struct
{
  LwCell from, to;
  const LwRule *rule;
} LwStep;

typedef enum
{
  LW_HINDRANCE_NONE,
  LW_HINDRANCE_REFUSED,
  LW_HINDRANCE_NO_STEP,
  LW_HINDRANCE_QUEUED,
} LwHindrance;

typedef struct
{
  gboolean is_hostile;
  const LwRule *attack_rule; /* of its last attack */
  const LwRule *step_rule;   /* of its last step */
  int step_turn;

  /* Stuck */
  LwHindrance hindrance; /* at its last decision */
  int blocker;           /* the friend that it queues behind */
  int n_hindered_turns;
  int hindered_turn, active_turn; /* the last of each */

  /* Dithering */
  LwCell foe_at;
  int foe;
  guint n_steps;
  LwStep steps[LW_STEPS_REMEMBERED]; /* a ring */
} LwConduct;

/* A monster's decision, before it takes effect. */
typedef struct
{
  const LwRecord *record;
  const LwRules *rules;
  int turn;
  gboolean is_pinned;
  gboolean has_legs;
  int foe; /* the last that it knew of, and where */
  LwCell foe_at;

  /* Filled in by the casebook */
  const LwRule *rule;  /* the one that fired, or NULL */
  LwReasonCode reason; /* why it fired */
  guint n_actors;
  LwConduct *conducts;  /* by actor */
  const LwRule *blamed; /* starts as `rule`; a detector may name another */
} LwMoment;

const char *lw_detect_stuck (LwMoment *moment);
const char *lw_detect_dithering (LwMoment *moment);

/* These two need a live run, whose LwWorld is @run. The second is of an event in which a monster
 * hurt the player. */
const char *lw_detect_bad_flight (gconstpointer run, LwMoment *moment);
const char *lw_detect_unseen_attack (gconstpointer run, const LwRecord *record);

static inline gboolean
lw_deed_is_attack (const LwDeed *deed)
{
  return deed->outcome == LW_OUTCOME_BLOW || deed->outcome == LW_OUTCOME_HIT
         || deed->outcome == LW_OUTCOME_SHOT || deed->outcome == LW_OUTCOME_CAST;
}

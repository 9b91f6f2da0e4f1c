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
  const LwWorld *world;
  const LwRecord *record;
  const LwRules *rules;
  const LwRule *rule;   /* the one that fired, or NULL */
  LwReasonCode reason;  /* why it fired */
  LwConduct *conducts;  /* by actor */
  const LwRule *blamed; /* starts as `rule`; a detector may name another */
} LwMoment;

const char *lw_detect_stuck (LwMoment *moment);
const char *lw_detect_dithering (LwMoment *moment);
const char *lw_detect_bad_flight (LwMoment *moment);

/* Of an event in which the record's actor lost hit points. */
const char *lw_detect_friendly_fire (const LwWorld *world, const LwRecord *record);
const char *lw_detect_unseen_attack (const LwWorld *world, const LwRecord *record);

static inline gboolean
lw_deed_is_attack (const LwDeed *deed)
{
  return deed->outcome == LW_OUTCOME_BLOW || deed->outcome == LW_OUTCOME_HIT
         || deed->outcome == LW_OUTCOME_SHOT || deed->outcome == LW_OUTCOME_CAST;
}

#include "core/lab/lw-conduct.h"

#define STUCK_TURNS 10

/* `step_toward` declines where other primitives would be refused. */
static LwHindrance
find_declined_step (LwMoment *moment, int *blocker)
{
  const LwConduct *conducts = moment->conducts;

  for (guint i = 0; i < moment->rules->len && moment->has_legs; i++)
    {
      const LwVerdict *verdict = &moment->record->thought.verdicts.items[i];
      LwReasonCode code = verdict->reason.code;

      if (moment->rules->items[i].primitive != LW_PRIMITIVE_STEP_TOWARD
          || verdict->type != LW_VERDICT_DECLINED)
        continue;

      moment->blamed = &moment->rules->items[i];
      if (code == LW_REASON_MOVEMENT_SHAPE || code == LW_REASON_CANNOT_STAND
          || code == LW_REASON_ILLEGAL_DIAGONAL)
        return LW_HINDRANCE_NO_STEP;
      if (code == LW_REASON_OCCUPIED
          && conducts[verdict->reason.who].is_hostile == conducts[moment->record->actor].is_hostile)
        {
          *blocker = verdict->reason.who;
          return LW_HINDRANCE_QUEUED;
        }
    }
  return LW_HINDRANCE_NONE;
}

static LwHindrance
find_hindrance (LwMoment *moment, int *blocker)
{
  const LwRecord *record = moment->record;

  if (moment->is_pinned || moment->reason == LW_REASON_ROLLED)
    return LW_HINDRANCE_NONE;
  if (moment->rule == NULL)
    return find_declined_step (moment, blocker);

  if (record->deed.outcome == LW_OUTCOME_REFUSED)
    {
      *blocker = record->deed.refusal.who;
      return record->deed.refusal.code == LW_REASON_OCCUPIED ? LW_HINDRANCE_QUEUED
                                                             : LW_HINDRANCE_REFUSED;
    }
  *blocker = record->thought.verdicts.items[record->thought.rule].reason.who;
  return moment->reason == LW_REASON_QUEUED ? LW_HINDRANCE_QUEUED : LW_HINDRANCE_NONE;
}

/* A queue is patient while anyone ahead is doing something. It may close into a ring. */
static gboolean
is_jammed (const LwMoment *moment)
{
  const LwConduct *ahead = &moment->conducts[moment->record->actor];

  for (guint i = 0; i < moment->n_actors && ahead->hindrance == LW_HINDRANCE_QUEUED; i++)
    {
      if (ahead->blocker == LW_PLAYER)
        return FALSE;
      ahead = &moment->conducts[ahead->blocker];
      if (ahead->active_turn > moment->turn - STUCK_TURNS)
        return FALSE;
    }
  return TRUE;
}

const char *
lw_detect_stuck (LwMoment *moment)
{
  const LwRecord *record = moment->record;
  LwConduct *conduct = &moment->conducts[record->actor];
  gboolean is_active = record->deed.outcome != LW_OUTCOME_WAITED
                       && record->deed.outcome != LW_OUTCOME_REFUSED;
  int turn = moment->turn;

  if (!is_active && record->thought.phase == LW_PHASE_AFTER_MOVES && moment->rule == NULL)
    return NULL;

  conduct->active_turn = is_active ? turn : conduct->active_turn;
  conduct->hindrance = is_active ? LW_HINDRANCE_NONE : find_hindrance (moment, &conduct->blocker);
  if (conduct->hindrance == LW_HINDRANCE_NONE)
    conduct->n_hindered_turns = 0;
  if (conduct->hindrance == LW_HINDRANCE_NONE || conduct->hindered_turn == turn)
    return NULL;

  conduct->hindered_turn = turn;
  if (++conduct->n_hindered_turns % STUCK_TURNS != 0)
    return NULL;
  if (conduct->hindrance == LW_HINDRANCE_QUEUED)
    return is_jammed (moment) ? "jammed" : NULL;
  return conduct->hindrance == LW_HINDRANCE_REFUSED ? "refused" : "no_step";
}

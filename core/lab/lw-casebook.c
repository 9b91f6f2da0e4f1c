#include "core/lab/lw-casebook.h"

#include "core/lab/lw-finding.h"

LwCasebook
lw_casebook_open (const LwRunKind *kind, LwTotals *totals, guint n_actors)
{
  return (LwCasebook){ kind,     NULL,
                       totals,   g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                       n_actors, g_new0 (LwConduct, n_actors) };
}

void
lw_casebook_clear (LwCasebook *book)
{
  g_hash_table_unref (book->reported);
  g_free (book->conducts);
}

/* Does nothing without a @detail. */
static void
report (LwCasebook *book, LwDetectorId id, int actor, const LwRule *rule, const char *detail)
{
  const char *detector = lw_detector_infos[id].name;
  const char *monster, *rule_name;

  if (detail == NULL)
    return;

  monster = book->kind->get_monster (book->run, actor);
  rule_name = rule != NULL ? rule->name : "";
  if (g_hash_table_add (book->reported,
                        g_strjoin ("\n", detector, monster, rule_name, detail, NULL)))
    lw_totals_add (book->totals, &(LwTotal){ LW_TABLE_FINDINGS,
                                             { detector, monster, rule_name, detail },
                                             LW_NO_CELL,
                                             0,
                                             1,
                                             book->kind->get_witness (book->run, actor) });
}

void
lw_casebook_see_decision (LwCasebook *book, LwMoment *moment)
{
  const LwRecord *record = moment->record;
  const LwThought *thought = &record->thought;
  LwConduct *conduct = &book->conducts[record->actor];
  const char *detail;

  moment->conducts = book->conducts;
  moment->n_actors = book->n_actors;
  if (thought->rule >= 0)
    {
      moment->rule = &moment->rules->items[thought->rule];
      moment->reason = thought->verdicts.items[thought->rule].reason.code;
    }
  if (lw_deed_is_attack (&record->deed))
    conduct->attack_rule = moment->rule;
  if (record->deed.outcome == LW_OUTCOME_MOVED)
    {
      conduct->step_rule = moment->rule;
      conduct->step_turn = moment->turn;
    }

  moment->blamed = moment->rule;
  detail = lw_detect_stuck (moment);
  report (book, LW_DETECTOR_STUCK, record->actor, moment->blamed, detail);
  moment->blamed = moment->rule;
  detail = lw_detect_dithering (moment);
  report (book, LW_DETECTOR_DITHERING, record->actor, moment->blamed, detail);
  report (book, LW_DETECTOR_BAD_FLIGHT, record->actor, moment->rule,
          book->kind->detect_bad_flight (book->run, moment));
}

void
lw_casebook_see_event (LwCasebook *book, int turn, const LwRecord *record)
{
  const LwEvent *event = &record->event;
  const LwConduct *victim, *attacker;

  if (event->type != LW_EVENT_DAMAGE || event->amount <= 0)
    return;

  victim = &book->conducts[record->actor];
  if (event->by <= LW_PLAYER)
    {
      if ((event->cause == LW_CAUSE_TERRAIN || event->cause == LW_CAUSE_ITEM)
          && victim->step_turn == turn)
        report (book, LW_DETECTOR_FRIENDLY_FIRE, record->actor, victim->step_rule, "hazard");
      return;
    }

  attacker = &book->conducts[event->by];
  if (attacker->is_hostile == victim->is_hostile)
    report (book, LW_DETECTOR_FRIENDLY_FIRE, event->by, attacker->attack_rule,
            attacker == victim ? "itself" : "friend");
  else if (record->actor == LW_PLAYER)
    report (book, LW_DETECTOR_UNSEEN_ATTACK, event->by, attacker->attack_rule,
            book->kind->detect_unseen_attack (book->run, record));
}

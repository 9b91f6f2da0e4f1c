#include "core/lab/lw-detect.h"

#include "core/lab/lw-conduct.h"
#include "core/lab/lw-counter.h"
#include "core/lab/lw-finding.h"

struct _LwDetectors
{
  const LwModel *model;
  LwTotals *totals;
  GHashTable *reported; /* in this run: the labels of each finding, joined */
  LwConduct *conducts;  /* by actor */
};

static const struct
{
  LwDetectorId id;
  const char *(*detect) (LwMoment *moment);
} decision_detectors[] = {
  { LW_DETECTOR_STUCK, lw_detect_stuck },
  { LW_DETECTOR_DITHERING, lw_detect_dithering },
  { LW_DETECTOR_BAD_FLIGHT, lw_detect_bad_flight },
};

LwDetectors *
lw_detectors_new (const LwModel *model, LwTotals *totals)
{
  LwDetectors *detectors = g_new0 (LwDetectors, 1);

  detectors->model = model;
  detectors->totals = totals;
  detectors->reported = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  detectors->conducts = g_new0 (LwConduct, model->level.actors.len);
  return detectors;
}

void
lw_detectors_free (LwDetectors *detectors)
{
  g_hash_table_unref (detectors->reported);
  g_free (detectors->conducts);
  g_free (detectors);
}

void
lw_detectors_begin_run (LwDetectors *detectors, const LwWorld *world)
{
  g_hash_table_remove_all (detectors->reported);
  memset (detectors->conducts, 0, world->actors.len * sizeof *detectors->conducts);
}

/* Does nothing without a @detail. */
static void
report (LwDetectors *detectors, const LwWorld *world, LwDetectorId id, int actor,
        const LwRule *rule, const char *detail)
{
  const char *detector = lw_detector_infos[id].name;
  const char *monster, *rule_name;

  if (detail == NULL)
    return;

  monster = world->actors.items[actor].body->def.name;
  rule_name = rule != NULL ? rule->name : "";
  if (g_hash_table_add (detectors->reported,
                        g_strjoin ("\n", detector, monster, rule_name, detail, NULL)))
    lw_totals_add (detectors->totals, &(LwTotal){ LW_TABLE_FINDINGS,
                                                  { detector, monster, rule_name, detail },
                                                  LW_NO_CELL,
                                                  0,
                                                  1,
                                                  lw_witness_of (world, actor) });
}

static void
see_decision (LwDetectors *detectors, const LwWorld *world, const LwRecord *record)
{
  const LwThought *thought = &record->thought;
  LwConduct *conduct = &detectors->conducts[record->actor];
  LwMoment moment = { world, record,
                      &detectors->model->rule_sets.items[thought->rule_set].phases[thought->phase],
                      .conducts = detectors->conducts };

  if (thought->rule >= 0)
    {
      moment.rule = &moment.rules->items[thought->rule];
      moment.reason = thought->verdicts.items[thought->rule].reason.code;
    }
  if (lw_deed_is_attack (&record->deed))
    conduct->attack_rule = moment.rule;
  if (record->deed.outcome == LW_OUTCOME_MOVED)
    {
      conduct->step_rule = moment.rule;
      conduct->step_turn = world->turn;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (decision_detectors); i++)
    {
      const char *detail;

      moment.blamed = moment.rule;
      detail = decision_detectors[i].detect (&moment);
      report (detectors, world, decision_detectors[i].id, record->actor, moment.blamed, detail);
    }
}

static void
see_damage (LwDetectors *detectors, const LwWorld *world, const LwRecord *record)
{
  const LwEvent *event = &record->event;
  const LwConduct *victim = &detectors->conducts[record->actor];

  if (event->by > LW_PLAYER)
    {
      const LwRule *rule = detectors->conducts[event->by].attack_rule;

      report (detectors, world, LW_DETECTOR_FRIENDLY_FIRE, event->by, rule,
              lw_detect_friendly_fire (world, record));
      report (detectors, world, LW_DETECTOR_UNSEEN_ATTACK, event->by, rule,
              lw_detect_unseen_attack (world, record));
    }
  else if ((event->cause == LW_CAUSE_TERRAIN || event->cause == LW_CAUSE_ITEM)
           && victim->step_turn == world->turn)
    report (detectors, world, LW_DETECTOR_FRIENDLY_FIRE, record->actor, victim->step_rule,
            "hazard");
}

void
lw_detectors_see (LwDetectors *detectors, const LwWorld *world, const LwRecord *record)
{
  if (record->kind == LW_RECORD_DECISION && record->actor != LW_PLAYER)
    see_decision (detectors, world, record);
  else if (record->kind == LW_RECORD_EVENT && record->event.type == LW_EVENT_DAMAGE
           && record->event.amount > 0)
    see_damage (detectors, world, record);
}

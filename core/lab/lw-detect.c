#include "core/lab/lw-detect.h"

#include "core/lab/lw-counter.h"

struct _LwDetectors
{
  const LwModel *model;
  LwTotals *totals;
  GHashTable *reported; /* in this run: the labels of each finding, joined */
  const char **rules;   /* by actor: the name of the rule that it last fired in this turn */
};

LwDetectors *
lw_detectors_new (const LwModel *model, LwTotals *totals)
{
  LwDetectors *detectors = g_new0 (LwDetectors, 1);

  detectors->model = model;
  detectors->totals = totals;
  detectors->reported = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  detectors->rules = g_new0 (const char *, model->level.actors.len);
  return detectors;
}

void
lw_detectors_finish (LwDetectors *detectors)
{
  g_hash_table_unref (detectors->reported);
  g_free (detectors->rules);
  g_free (detectors);
}

void
lw_detectors_begin_run (LwDetectors *detectors, const LwWorld *world)
{
  g_hash_table_remove_all (detectors->reported);
  lw_detectors_end_turn (detectors, world);
}

static void
report (LwDetectors *detectors, const LwWorld *world, const char *detector, int actor,
        const char *detail)
{
  const char *monster = world->actors.items[actor].body->def.name;
  const char *rule = detectors->rules[actor] != NULL ? detectors->rules[actor] : "";

  if (g_hash_table_add (detectors->reported,
                        g_strjoin ("\n", detector, monster, rule, detail, NULL)))
    lw_totals_add (detectors->totals, &(LwTotal){ LW_TABLE_FINDINGS,
                                                  { detector, monster, rule, detail },
                                                  LW_NO_CELL,
                                                  0,
                                                  1,
                                                  lw_witness_of (world, actor) });
}

void
lw_detectors_see (LwDetectors *detectors, const LwWorld *world, const LwRecord *record)
{
  const LwThought *thought = &record->thought;
  const LwEvent *event = &record->event;

  if (record->kind == LW_RECORD_DECISION && thought->rule >= 0)
    detectors->rules[record->actor] = detectors->model->rule_sets.items[thought->rule_set]
                                          .phases[thought->phase]
                                          .items[thought->rule]
                                          .name;

  if (record->kind == LW_RECORD_EVENT && event->type == LW_EVENT_DAMAGE && event->amount > 0
      && event->by > LW_PLAYER
      && lw_actor_side (&world->actors.items[event->by])
             == lw_actor_side (&world->actors.items[record->actor]))
    report (detectors, world, "friendly_fire", event->by,
            event->by == record->actor ? "itself" : "friend");
}

void
lw_detectors_end_turn (LwDetectors *detectors, const LwWorld *world)
{
  memset (detectors->rules, 0, world->actors.len * sizeof *detectors->rules);
}

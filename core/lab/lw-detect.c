#include "core/lab/lw-detect.h"

#include "core/lab/lw-casebook.h"
#include "core/lab/lw-counter.h"

struct _LwDetectors
{
  const LwModel *model;
  LwCasebook book;
};

static const char *
get_monster (gconstpointer world, int actor)
{
  return ((const LwWorld *) world)->actors.items[actor].body->def.name;
}

static LwWitness
get_witness (gconstpointer world, int actor)
{
  return lw_witness_of (world, actor);
}

LwDetectors *
lw_detectors_new (const LwModel *model, LwTotals *totals)
{
  static const LwRunKind live = { get_monster, get_witness, lw_detect_bad_flight,
                                  lw_detect_unseen_attack };
  LwDetectors *detectors = g_new (LwDetectors, 1);

  *detectors = (LwDetectors){ model, lw_casebook_open (&live, totals, model->level.actors.len) };
  return detectors;
}

void
lw_detectors_free (LwDetectors *detectors)
{
  lw_casebook_clear (&detectors->book);
  g_free (detectors);
}

void
lw_detectors_begin_run (LwDetectors *detectors, const LwWorld *world)
{
  g_hash_table_remove_all (detectors->book.reported);
  for (guint i = 0; i < world->actors.len; i++)
    detectors->book.conducts[i] = (LwConduct){ world->actors.items[i].faction
                                               == LW_FACTION_MONSTER };
}

static void
see_decision (LwDetectors *detectors, const LwWorld *world, const LwRecord *record)
{
  const LwThought *thought = &record->thought;
  const LwActor *actor = &world->actors.items[record->actor];
  LwMoment moment = { record,
                      &detectors->model->rule_sets.items[thought->rule_set].phases[thought->phase],
                      world->turn,
                      lw_actor_is_pinned (actor),
                      actor->mobility->legs.directions != 0,
                      actor->memory.last_foe,
                      actor->memory.last_seen };

  lw_casebook_see_decision (&detectors->book, &moment);
}

void
lw_detectors_see (LwDetectors *detectors, const LwWorld *world, const LwRecord *record)
{
  detectors->book.run = world;
  if (record->kind == LW_RECORD_DECISION && record->actor != LW_PLAYER)
    see_decision (detectors, world, record);
  else if (record->kind == LW_RECORD_EVENT)
    lw_casebook_see_event (&detectors->book, world->turn, record);
}

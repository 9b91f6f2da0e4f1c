#include "core/lab/lw-counter.h"

/* Steps and verdicts come by the million, so they are counted in arrays and made rows at the end.
 */
typedef struct
{
  gint64 count;
  LwWitness witness;
} Count;

struct _LwCounter
{
  const LwModel *model;
  LwTotals *totals;
  Count *traffic[2]; /* of monsters and of the player, row by row */
  int *first_rules;  /* by rule set: where its rules start in `verdicts` */
  Count **verdicts; /* by rule, once its set is in use: fired, then each reason, then each clause */
};

#define FIRED 0
#define FIRST_REASON 1
#define FIRST_CLAUSE (FIRST_REASON + LW_N_REASONS)

static const char *const victim_names[] = { "monster", "player" };

static guint
count_rules (const LwRuleSet *set)
{
  return set->phases[LW_PHASE_RULES].len + set->phases[LW_PHASE_AFTER_MOVES].len;
}

static const LwRule *
rule_at (const LwRuleSet *set, guint number)
{
  const LwRules *first = &set->phases[LW_PHASE_RULES];

  return number < first->len ? &first->items[number]
                             : &set->phases[LW_PHASE_AFTER_MOVES].items[number - first->len];
}

/* Every rule of a mind on the level is reported, even one that is never asked. */
static void
enroll_mind (LwCounter *counter, int mind)
{
  const LwRuleSet *set = &counter->model->rule_sets.items[mind];
  Count **counts = &counter->verdicts[counter->first_rules[mind]];

  for (guint i = 0; i < count_rules (set) && counts[i] == NULL; i++)
    counts[i] = g_new0 (Count, FIRST_CLAUSE + rule_at (set, i)->when.len);
}

LwCounter *
lw_counter_new (const LwModel *model, LwTotals *totals)
{
  LwCounter *counter = g_new0 (LwCounter, 1);

  counter->model = model;
  counter->totals = totals;
  for (gsize i = 0; i < G_N_ELEMENTS (counter->traffic); i++)
    counter->traffic[i] = g_new0 (Count, (gsize) model->level.width * model->level.height);
  counter->first_rules = g_new0 (int, model->rule_sets.len + 1);
  for (guint i = 0; i < model->rule_sets.len; i++)
    counter->first_rules[i + 1] = counter->first_rules[i]
                                  + (int) count_rules (&model->rule_sets.items[i]);
  counter->verdicts = g_new0 (Count *, counter->first_rules[model->rule_sets.len]);
  for (guint i = 0; i < model->level.actors.len; i++)
    {
      int mind = i == LW_PLAYER ? model->player.mind : model->level.actors.items[i].mind;

      if (mind >= 0)
        enroll_mind (counter, mind);
    }
  return counter;
}

static inline void
bump (Count *count, const LwWorld *world, int actor)
{
  if (count->count++ == 0)
    count->witness = lw_witness_of (world, actor);
}

static void
count_verdicts (LwCounter *counter, const LwWorld *world, const LwRecord *record)
{
  const LwThought *thought = &record->thought;
  const LwRuleSet *set = &counter->model->rule_sets.items[thought->rule_set];
  guint first = thought->phase == LW_PHASE_RULES ? 0 : set->phases[LW_PHASE_RULES].len;
  guint n_reached = thought->rule >= 0 ? (guint) thought->rule + 1 : thought->verdicts.len;

  /* An override may name a set that is nobody's own mind. */
  enroll_mind (counter, thought->rule_set);
  for (guint i = 0; i < n_reached; i++)
    {
      const LwVerdict *verdict = &thought->verdicts.items[i];
      Count **counts = &counter->verdicts[counter->first_rules[thought->rule_set] + first + i];

      if (verdict->type == LW_VERDICT_GUARD_FAILED)
        bump (*counts + FIRST_CLAUSE + verdict->failures.items->clause, world, record->actor);
      else
        bump (
            *counts
                + (verdict->type == LW_VERDICT_FIRED ? FIRED : FIRST_REASON + verdict->reason.code),
            world, record->actor);
    }
}

static const char *
source_of (const LwWorld *world, const LwEvent *event)
{
  if (event->by != LW_NOBODY)
    return world->actors.items[event->by].body->def.name;
  return event->name >= 0 ? world->model->symbols.items[event->name] : lw_cause_names[event->cause];
}

static void
count_harm (LwCounter *counter, const LwWorld *world, const LwRecord *record)
{
  const LwEvent *event = &record->event;
  gboolean is_death = event->type == LW_EVENT_DEATH;
  LwTotal row = {
    .table = is_death ? LW_TABLE_DEATH_MAP : LW_TABLE_DAMAGE_MAP,
    .labels = { victim_names[record->actor == LW_PLAYER] },
    .at = record->at,
    .count = is_death ? 1 : event->amount,
    .witness = lw_witness_of (world, event->by != LW_NOBODY ? event->by : record->actor),
  };

  lw_totals_add (counter->totals, &row);
  if (record->actor == LW_PLAYER)
    lw_totals_add (counter->totals,
                   &(LwTotal){ is_death ? LW_TABLE_KILLERS : LW_TABLE_DAMAGE,
                               { source_of (world, event), lw_cause_names[event->cause] },
                               LW_NO_CELL,
                               0,
                               row.count,
                               row.witness });
}

void
lw_counter_see (LwCounter *counter, const LwWorld *world, const LwRecord *record)
{
  const LwCell *to = &record->deed.action.at;

  if (record->kind == LW_RECORD_DECISION)
    count_verdicts (counter, world, record);
  if (record->deed.outcome == LW_OUTCOME_MOVED)
    bump (
        &counter->traffic[record->actor == LW_PLAYER][to->y * counter->model->level.width + to->x],
        world, record->actor);
  if (record->kind == LW_RECORD_EVENT
      && (record->event.type == LW_EVENT_DEATH
          || (record->event.type == LW_EVENT_DAMAGE && record->event.amount > 0)))
    count_harm (counter, world, record);
}

void
lw_counter_end_run (LwCounter *counter, const LwWorld *world, const char *outcome)
{
  LwWitness witness = lw_witness_of (world, LW_PLAYER);

  lw_totals_add (counter->totals,
                 &(LwTotal){ LW_TABLE_OUTCOMES, { outcome }, LW_NO_CELL, 0, 1, witness });
  lw_totals_add (counter->totals,
                 &(LwTotal){ LW_TABLE_TURNS, { outcome }, LW_NO_CELL, world->turn, 1, witness });
}

static void
flush_rule (LwCounter *counter, const LwRuleSet *set, int number, const Count *counts)
{
  const LwRule *rule = rule_at (set, number);

  for (int i = 0; i < FIRST_CLAUSE + (int) rule->when.len; i++)
    {
      const LwClause *clause = i >= FIRST_CLAUSE ? &rule->when.items[i - FIRST_CLAUSE] : NULL;
      g_autofree char *text = clause != NULL ? lw_clause_format (lw_fields[clause->field].name,
                                                                 clause->test, clause->operand)
                                             : NULL;
      LwVerdictType verdict = clause != NULL
                                  ? LW_VERDICT_GUARD_FAILED
                                  : (i == FIRED ? LW_VERDICT_FIRED : LW_VERDICT_DECLINED);
      const char *why = verdict == LW_VERDICT_DECLINED ? lw_reasons[i - FIRST_REASON].name : text;

      if (counts[i].count > 0 || i == FIRED)
        lw_totals_add (counter->totals,
                       &(LwTotal){ LW_TABLE_COVERAGE,
                                   { set->def.name, rule->name, lw_verdict_names[verdict], why },
                                   LW_NO_CELL,
                                   number,
                                   counts[i].count,
                                   counts[i].witness });
    }
}

void
lw_counter_finish (LwCounter *counter)
{
  const LwModel *model = counter->model;

  for (guint set = 0; set < model->rule_sets.len; set++)
    for (int number = 0; number < (int) count_rules (&model->rule_sets.items[set]); number++)
      {
        g_autofree Count *counts = counter->verdicts[counter->first_rules[set] + number];

        if (counts != NULL)
          flush_rule (counter, &model->rule_sets.items[set], number, counts);
      }

  for (gsize who = 0; who < G_N_ELEMENTS (counter->traffic); who++)
    {
      g_autofree Count *counts = counter->traffic[who];

      for (int i = 0; i < model->level.width * model->level.height; i++)
        if (counts[i].count > 0)
          lw_totals_add (counter->totals,
                         &(LwTotal){ LW_TABLE_TRAFFIC_MAP,
                                     { victim_names[who] },
                                     { i % model->level.width, i / model->level.width },
                                     0,
                                     counts[i].count,
                                     counts[i].witness });
    }
  g_free (counter->verdicts);
  g_free (counter->first_rules);
  g_free (counter);
}

#include "core/mind/lw-think.h"

#include "core/mind/lw-proposal.h"

#include <string.h>

/* Following a field to its goal costs more than all the rest of a decision, so the actors of a
 * level share this many cells of recorded path: all of it for a few, a few each for a crowd. */
#define PATH_CELLS 4096
#define SHORTEST_PATH 4

struct _LwMind
{
  gboolean explains;
  guint path_limit;
  LwVerdict *verdicts;
  LwFailure *failures;
  LwValue percept[LW_N_FIELDS];
  GArray *items;
};

static const LwPrimitiveFunc primitives[LW_N_PRIMITIVES] = {
#define X(id, name, schema, help) lw_primitive_##name,
  LW_PRIMITIVES (X)
#undef X
};

LwMind *
lw_mind_new (const LwModel *model, gboolean explains)
{
  LwMind *mind = g_new0 (LwMind, 1);
  gsize n_rules = 0;
  gsize n_clauses = 0;

  for (guint i = 0; i < model->rule_sets.len; i++)
    for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
      {
        const LwRules *rules = &model->rule_sets.items[i].phases[phase];

        n_rules = MAX (n_rules, rules->len);
        for (guint r = 0; r < rules->len; r++)
          n_clauses += rules->items[r].when.len;
      }

  mind->explains = explains;
  mind->path_limit = explains ? MAX (PATH_CELLS / model->level.actors.len, SHORTEST_PATH) : 0;
  mind->verdicts = g_new0 (LwVerdict, n_rules);
  mind->failures = g_new0 (LwFailure, n_clauses);
  mind->items = g_array_new (FALSE, FALSE, sizeof (LwValue));
  return mind;
}

void
lw_mind_free (LwMind *mind)
{
  g_free (mind->verdicts);
  g_free (mind->failures);
  g_array_unref (mind->items);
  g_free (mind);
}

/* @place tells one rule from another: its index, or a negative number for a mind override. */
static LwValue
read_field (const LwPercept *percept, int field, int place)
{
  LwDice dice;

  if (field != LW_FIELD_CHANCE)
    return percept->values[field];

  dice = lw_dice_for (percept->dice, (guint64) place);
  return lw_dice_roll (&dice, 100) - 1;
}

static gboolean
passes (const LwClause *clause, LwValue seen, LwValue wanted)
{
  if (clause->test == LW_TEST_SET || clause->test == LW_TEST_NOT_SET)
    {
      gboolean zero_is_a_value = lw_field_compared_type (&lw_fields[clause->field])
                                 >= LW_FIELD_TYPE_CELL;
      gboolean is_set = seen != LW_ABSENT && (seen != 0 || zero_is_a_value);

      return is_set == (clause->test == LW_TEST_SET);
    }
  if (seen == LW_ABSENT || wanted == LW_ABSENT)
    return FALSE;

  switch (clause->test)
    {
    case LW_TEST_LESS:
      return seen < wanted;
    case LW_TEST_AT_MOST:
      return seen <= wanted;
    case LW_TEST_EQUAL:
      return seen == wanted;
    case LW_TEST_NOT_EQUAL:
      return seen != wanted;
    case LW_TEST_AT_LEAST:
      return seen >= wanted;
    default:
      return seen > wanted;
    }
}

gboolean
lw_clauses_hold (const LwClauses *clauses, const LwValue *percept)
{
  for (guint i = 0; i < clauses->len; i++)
    {
      const LwClause *clause = &clauses->items[i];

      if (!passes (clause, percept[clause->field],
                   clause->other < 0 ? clause->literal : percept[clause->other]))
        return FALSE;
    }
  return TRUE;
}

/* Returns how many clauses fail. Without room for @failures it stops at the first. */
static guint
count_failures (const LwPercept *percept, const LwClauses *clauses, int place, LwFailure *failures)
{
  guint count = 0;

  for (guint i = 0; i < clauses->len; i++)
    {
      const LwClause *clause = &clauses->items[i];
      LwValue seen = read_field (percept, clause->field, place);
      LwValue wanted = clause->other < 0 ? clause->literal
                                         : read_field (percept, clause->other, place);

      if (passes (clause, seen, wanted))
        continue;
      if (failures == NULL)
        return 1;
      failures[count++] = (LwFailure){ (int) i, seen, wanted };
    }
  return count;
}

static void
choose_rule_set (const LwPercept *percept, LwThought *thought)
{
  const LwSettings *settings = &percept->model->settings;

  thought->rule_set = percept->placement->mind;
  thought->override = -1;
  if (percept->actor == LW_PLAYER)
    return;

  for (int i = 0; i < (int) settings->mind_overrides.len && thought->override < 0; i++)
    if (count_failures (percept, &settings->mind_overrides.items[i].when, -1 - i, NULL) == 0)
      {
        thought->rule_set = settings->mind_overrides.items[i].use;
        thought->override = i;
      }
}

static void
note_percept (LwMind *mind, const LwPercept *percept, LwThought *thought)
{
  const GArray *searched = percept->memory->searched;
  guint n_searched = percept->values[LW_FIELD_SEARCHED];
  LwValue *item;

  thought->items.len = percept->foes.len + percept->spellset.len + n_searched;
  if (thought->items.len >= mind->items->len)
    g_array_set_size (mind->items, thought->items.len + 1);
  thought->items.items = item = &g_array_index (mind->items, LwValue, 0);

  memcpy (mind->percept, percept->values, sizeof mind->percept);
  mind->percept[LW_FIELD_CHANCE] = read_field (percept, LW_FIELD_CHANCE, MAX (thought->rule, 0));

  G_STATIC_ASSERT (LW_FIELD_FOES < LW_FIELD_SPELLSET && LW_FIELD_SPELLSET < LW_FIELD_SEARCHED);
  for (guint i = 0; i < percept->foes.len; i++)
    *item++ = percept->foes.items[i].actor;
  for (guint i = 0; i < percept->spellset.len; i++)
    *item++ = percept->model->spells.items[percept->spellset.items[i]].def.symbol;
  for (guint i = 0; i < n_searched; i++)
    *item++ = lw_value_from_cell (g_array_index (searched, LwCell, i));

  thought->percept.items = mind->percept;
  thought->percept.len = LW_N_FIELDS;
}

void
lw_think (LwMind *mind, const LwPercept *percept, LwPhase phase, LwThought *thought, LwDeed *deed,
          LwIntent *intent)
{
  LwFailure *failures = mind->explains ? mind->failures : NULL;
  const LwRules *rules;

  choose_rule_set (percept, thought);
  rules = &percept->model->rule_sets.items[thought->rule_set].phases[phase];
  thought->phase = phase;
  thought->rule = -1;
  thought->verdicts.items = mind->verdicts;
  thought->verdicts.len = rules->len;
  deed->action = (LwAction){ LW_ACTION_WAIT, percept->at };
  *intent = (LwIntent){ percept->memory->patrol, LW_NO_CELL, LW_NO_CELL };

  for (int i = 0; i < (int) rules->len && thought->rule < 0; i++)
    {
      const LwRule *rule = &rules->items[i];
      LwVerdict *verdict = &mind->verdicts[i];
      LwProposal proposal;

      if (!rule->enabled)
        {
          *verdict = (LwVerdict){ LW_VERDICT_DECLINED, { LW_REASON_SWITCHED_OFF } };
          continue;
        }

      verdict->type = LW_VERDICT_GUARD_FAILED;
      verdict->failures.items = failures;
      verdict->failures.len = count_failures (percept, &rule->when, i, failures);
      if (verdict->failures.len > 0)
        {
          failures = failures != NULL ? failures + verdict->failures.len : NULL;
          continue;
        }

      proposal.path_limit = mind->path_limit;
      proposal.path = (LwCells){ 0 };
      proposal.intent = *intent;
      verdict->type = primitives[rule->primitive](percept, rule, &proposal) ? LW_VERDICT_FIRED
                                                                            : LW_VERDICT_DECLINED;
      verdict->reason = proposal.reason;
      intent->was_blocked = proposal.intent.was_blocked;
      if (verdict->type == LW_VERDICT_FIRED)
        {
          thought->rule = i;
          deed->action = proposal.action;
          deed->path = proposal.path;
          *intent = proposal.intent;
        }
    }

  if (mind->explains)
    note_percept (mind, percept, thought);
}

/* Clauses are grouped by what they ask about: one field, or one pair of fields. A clause changes
 * its answer only next to its literal, so a few sample values stand for all. Groups are taken to
 * be independent, which can only make more seem possible. */
#include "core/study/lw-reach.h"

#include "core/mind/lw-think.h"

#include <glib/gi18n.h>

#define MOST_CHANCE 99

static gboolean
ask_the_same (const LwClause *a, const LwClause *b)
{
  return (a->field == b->field && a->other == b->other)
         || ((int) a->field == b->other && a->other == (int) b->field);
}

static gboolean
holds (const LwClause *clause, const LwValue *percept)
{
  return lw_clauses_hold (&(LwClauses){ (LwClause *) clause, 1 }, percept);
}

static gboolean
can_be (LwFieldId field, LwValue value)
{
  if (field == LW_FIELD_CHANCE)
    return value >= 0 && value <= MOST_CHANCE;
  if (lw_fields[field].type == LW_FIELD_TYPE_FLAG)
    return value == 0 || value == 1;
  return !lw_fields[field].is_list || value >= 0;
}

/* Whether, with @value in its field, @clause gives @answer and its group among @given holds. */
static gboolean
is_witness (const LwClauses *given, const LwClause *clause, gboolean answer, LwValue value)
{
  LwValue percept[LW_N_FIELDS];

  /* Between two fields only the order counts, and the samples lie on both sides of this. */
  if (clause->other >= 0)
    percept[clause->other] = 0;
  else if (!can_be (clause->field, value))
    return FALSE;
  percept[clause->field] = value;

  for (guint i = 0; i < given->len; i++)
    if (ask_the_same (&given->items[i], clause) && !holds (&given->items[i], percept))
      return FALSE;
  return holds (clause, percept) == answer;
}

static gboolean
has_witness_near (const LwClauses *given, const LwClause *clause, gboolean answer, LwValue center)
{
  return is_witness (given, clause, answer, center - 1)
         || is_witness (given, clause, answer, center)
         || is_witness (given, clause, answer, center + 1);
}

static gboolean
can_answer (const LwClauses *given, const LwClause *clause, gboolean answer)
{
  for (guint i = 0; i < given->len; i++)
    if (has_witness_near (given, clause, answer, given->items[i].literal))
      return TRUE;
  return is_witness (given, clause, answer, LW_ABSENT)
         || has_witness_near (given, clause, answer, 0)
         || has_witness_near (given, clause, answer, clause->literal);
}

/* Whether @guard holds whenever @given does, though each rule rolls its own chance. */
static gboolean
implies (const LwClauses *given, const LwClauses *guard)
{
  for (guint i = 0; i < guard->len; i++)
    {
      const LwClause *clause = &guard->items[i];
      gboolean is_rolled = clause->field == LW_FIELD_CHANCE || clause->other == LW_FIELD_CHANCE;

      if (can_answer (is_rolled ? &(LwClauses){ 0 } : given, clause, FALSE))
        return FALSE;
    }
  return TRUE;
}

static gboolean
never_declines (const LwRule *rule)
{
  return rule->primitive == LW_PRIMITIVE_WAIT || rule->primitive == LW_PRIMITIVE_STAGGER;
}

static gboolean
do_the_same (const LwRule *a, const LwRule *b)
{
  return a->primitive == b->primitive && a->to == b->to && a->nearest == b->nearest
         && a->farthest == b->farthest;
}

LwReach
lw_reach_of (const LwRules *rules, guint index)
{
  const LwRule *rule = &rules->items[index];

  for (guint i = 0; i < rule->when.len; i++)
    if (!can_answer (&rule->when, &rule->when.items[i], TRUE))
      return (LwReach){ LW_REACH_CONTRADICTORY, .field = rule->when.items[i].field };

  for (guint i = 0; i < index; i++)
    {
      const LwRule *earlier = &rules->items[i];

      if (earlier->enabled && (never_declines (earlier) || do_the_same (earlier, rule))
          && implies (&rule->when, &earlier->when))
        return (LwReach){ never_declines (earlier) ? LW_REACH_PREEMPTED : LW_REACH_REPEATED, i };
    }
  return (LwReach){ LW_REACH_OPEN };
}

char *
lw_reach_describe (const LwRules *rules, guint index)
{
  LwReach reach = lw_reach_of (rules, index);
  const char *earlier = rules->items[reach.earlier].name;

  switch (reach.type)
    {
    case LW_REACH_CONTRADICTORY:
      return g_strdup_printf (_ ("Never fires: no value of “%s” passes its clauses."),
                              lw_fields[reach.field].name);
    case LW_REACH_PREEMPTED:
      return g_strdup_printf (_ ("Never fires: rule %u, “%s”, always fires first."),
                              reach.earlier + 1, earlier);
    case LW_REACH_REPEATED:
      return g_strdup_printf (_ ("Never fires: rule %u, “%s”, has already tried the same."),
                              reach.earlier + 1, earlier);
    default:
      return NULL;
    }
}

guint
lw_reach_last_open_place (const LwRules *rules)
{
  for (guint i = 0; i < rules->len; i++)
    if (rules->items[i].enabled && never_declines (&rules->items[i])
        && rules->items[i].when.len == 0)
      return i;
  return rules->len;
}

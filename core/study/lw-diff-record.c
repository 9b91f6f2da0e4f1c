#include "core/study/lw-diff-record.h"

#include "core/study/lw-explain.h"
#include "core/study/lw-words.h"

#include <glib/gi18n.h>

static const char *
id_of (const LwTraceHeader *header, int actor)
{
  return actor != LW_NOBODY ? header->cast.items[actor].id : "";
}

char *
lw_diff_record_role (const LwDiffSide *side, int seq)
{
  const LwRecord *record = &side->turn->records.items[seq];
  const char *id = id_of (side->header, record->actor);

  if (record->kind == LW_RECORD_EVENT && record->actor == LW_NOBODY)
    return g_strdup_printf ("%s %d,%d", lw_event_names[record->event.type], record->at.x,
                            record->at.y);
  if (record->kind == LW_RECORD_EVENT)
    return g_strconcat (lw_event_names[record->event.type], ":", id, NULL);
  return g_strconcat (
      lw_phase_names[record->kind == LW_RECORD_DECISION ? record->thought.phase : LW_PHASE_RULES],
      ":", id, NULL);
}

static char *
spell_out_event (const LwTraceHeader *header, const LwEvent *event)
{
  const char *name = event->name >= 0 ? header->symbols.items[event->name] : "";
  int value = event->value;

  switch (event->type)
    {
    case LW_EVENT_TERRAIN:
      name = header->terrains.items[value].name;
      value = 0;
      break;
    case LW_EVENT_ITEM:
    case LW_EVENT_WARNED:
      name = header->item_kinds.items[header->items.items[value].kind].name;
      value = 0;
      break;
    case LW_EVENT_DAMAGE:
    case LW_EVENT_HEALED:
    case LW_EVENT_WEAKENED:
      /* What is left would repeat an earlier difference on every blow. */
      value = 0;
      break;
    default:
      break;
    }
  return g_strdup_printf ("%s\n%s\n%d %d %d", id_of (header, event->by), name, event->cause,
                          event->amount, value);
}

static gboolean
is_same_event (const LwDiffSide *sides, const LwRecord *a, const LwRecord *b)
{
  g_autofree char *in_a = spell_out_event (sides[LW_DIFF_A].header, &a->event);
  g_autofree char *in_b = spell_out_event (sides[LW_DIFF_B].header, &b->event);

  return g_str_equal (in_a, in_b)
         && (a->event.type != LW_EVENT_DISPLACED || lw_cell_equal (a->at, b->at));
}

static const char *
object_of (const LwTraceHeader *header, const LwAction *action)
{
  if (lw_action_has_name (action->type))
    return header->spells.items[action->spell];
  return lw_action_has_target (action->type) ? id_of (header, action->target) : "";
}

static const char *
rule_of (const LwTraceHeader *header, const LwRecord *record)
{
  const LwRuleInfo *rule = record->kind == LW_RECORD_DECISION
                               ? lw_trace_header_fired (header, &record->thought)
                               : NULL;

  return rule != NULL ? rule->name : "";
}

typedef enum
{
  SAME,
  OTHER_ACTION,
  OTHER_OUTCOME,
  OTHER_RULE,
  OTHER_GATE,
  OTHER_EVENT,
  ACTS_IN_ONE,
} Contrast;

static Contrast
contrast (const LwDiffSide *sides, const LwRecord *a, const LwRecord *b)
{
  const LwTraceHeader *in_a = sides[LW_DIFF_A].header, *in_b = sides[LW_DIFF_B].header;
  const LwRecord *either = a != NULL ? a : b;

  if (either->kind == LW_RECORD_EVENT)
    return a != NULL && b != NULL && is_same_event (sides, a, b) ? SAME : OTHER_EVENT;
  if (a == NULL || b == NULL)
    return either->kind == LW_RECORD_GATE ? SAME : ACTS_IN_ONE;
  if (a->kind != b->kind)
    return ACTS_IN_ONE;
  if (a->kind == LW_RECORD_GATE)
    return a->gate == b->gate ? SAME : OTHER_GATE;

  /* A wait acts on its own cell, which an earlier difference accounts for. */
  if (a->deed.action.type != b->deed.action.type
      || (a->deed.action.type != LW_ACTION_WAIT
          && !lw_cell_equal (a->deed.action.at, b->deed.action.at))
      || !g_str_equal (object_of (in_a, &a->deed.action), object_of (in_b, &b->deed.action)))
    return OTHER_ACTION;
  if (a->deed.outcome != b->deed.outcome)
    return OTHER_OUTCOME;
  return g_str_equal (rule_of (in_a, a), rule_of (in_b, b)) ? SAME : OTHER_RULE;
}

static char *
summarize (Contrast how, const char *who)
{
  switch (how)
    {
    case OTHER_ACTION:
      return g_strdup_printf (_ ("Another action is taken by %s."), who);
    case OTHER_OUTCOME:
      return g_strdup_printf (_ ("The same action ends differently for %s."), who);
    case OTHER_RULE:
      return g_strdup_printf (_ ("Another rule leads %s to the same action."), who);
    case OTHER_GATE:
      return g_strdup_printf (_ ("Something else holds %s back."), who);
    case ACTS_IN_ONE:
      return g_strdup_printf (_ ("Only one run lets %s act."), who);
    default:
      return who != NULL ? g_strdup_printf (_ ("Something else happens to %s."), who)
                         : g_strdup (_ ("The map changes differently."));
    }
}

gboolean
lw_diff_records (const LwDiffSide *sides, LwDifference *difference)
{
  static const LwDifferenceKind kinds[LW_N_RECORD_KINDS] = {
    [LW_RECORD_INPUT] = LW_DIFFERENCE_INPUT,
    [LW_RECORD_DECISION] = LW_DIFFERENCE_DECISION,
    [LW_RECORD_GATE] = LW_DIFFERENCE_GATE,
    [LW_RECORD_EVENT] = LW_DIFFERENCE_EVENT,
  };
  const LwRecord *records[LW_N_DIFF_SIDES];
  g_autofree char *who = NULL;
  Contrast how;
  int lead;

  for (int i = 0; i < LW_N_DIFF_SIDES; i++)
    records[i] = difference->seqs[i] >= 0 ? &sides[i].turn->records.items[difference->seqs[i]]
                                          : NULL;
  g_return_val_if_fail (records[LW_DIFF_A] != NULL || records[LW_DIFF_B] != NULL, FALSE);
  how = contrast (sides, records[LW_DIFF_A], records[LW_DIFF_B]);
  if (how == SAME)
    return FALSE;

  lead = records[LW_DIFF_A] == NULL
                 || (records[LW_DIFF_B] != NULL && records[LW_DIFF_A]->kind == LW_RECORD_GATE)
             ? LW_DIFF_B
             : LW_DIFF_A;
  if (records[lead]->actor != LW_NOBODY)
    {
      who = lw_words_actor (sides[lead].header, records[lead]->actor);
      difference->actor = g_strdup (id_of (sides[lead].header, records[lead]->actor));
    }
  difference->kind = kinds[records[lead]->kind];
  difference->summary = summarize (how, who);
  for (int i = 0; i < LW_N_DIFF_SIDES; i++)
    if (records[i] != NULL)
      difference->sides[i] = lw_explain_briefly (sides[i].header, sides[i].turn,
                                                 difference->seqs[i]);
    else
      difference->sides[i] = g_strdup (how == OTHER_EVENT ? _ ("This does not happen.")
                                                          : _ ("It does not act."));
  return TRUE;
}

#include "core/study/lw-explain.h"

#include "core/study/lw-why-not.h"
#include "core/study/lw-words.h"

#include <glib/gi18n.h>

char *
lw_explain_briefly (const LwTraceHeader *header, const LwTurn *turn, guint seq)
{
  const LwRecord *record = &turn->records.items[seq];
  g_autofree char *sentence = lw_words_record (header, turn, seq);
  const LwRuleInfo *rule = record->kind == LW_RECORD_DECISION
                               ? lw_trace_header_fired (header, &record->thought)
                               : NULL;

  if (record->kind == LW_RECORD_EVENT)
    return g_steal_pointer (&sentence);
  if (rule == NULL)
    return g_strdup_printf ("%s: %s", header->cast.items[record->actor].id, sentence);
  return g_strdup_printf ("%s [%s]: %s", header->cast.items[record->actor].id, rule->name,
                          sentence);
}

static void
append_verdicts (GString *text, const LwTraceHeader *header, const LwThought *thought)
{
  const LwRuleInfo *rules = header->rule_sets.items[thought->rule_set].phases[thought->phase].items;

  for (guint i = 0; i < thought->verdicts.len; i++)
    {
      g_autofree char *words = lw_words_verdict (header, thought, (int) i);
      g_autoptr (GString) why = g_string_new (words);

      g_string_replace (why, "\n", "; ", 0);
      g_string_append_printf (text, "    %u. ", i + 1);
      switch (thought->verdicts.items[i].type)
        {
        case LW_VERDICT_FIRED:
          g_string_append_printf (text, _ ("%s fired: %s."), rules[i].name, why->str);
          break;
        case LW_VERDICT_DECLINED:
          g_string_append_printf (text, _ ("%s declined: %s."), rules[i].name, why->str);
          break;
        case LW_VERDICT_GUARD_FAILED:
          g_string_append_printf (text, _ ("%s failed its guard: %s."), rules[i].name, why->str);
          break;
        default:
          g_string_append_printf (text, _ ("%s was not reached."), rules[i].name);
          break;
        }
      g_string_append_c (text, '\n');
    }
}

static void
append_percept (GString *text, const LwTraceHeader *header, const LwThought *thought)
{
  g_string_append_printf (text, "  %s\n", _ ("What it knew:"));
  for (int field = 0; field < (int) header->fields.len; field++)
    {
      g_autofree char *value = lw_words_field (header, thought, field);

      g_string_append_printf (text, "    %-18s %s\n", header->fields.items[field].name, value);
    }
}

static void
append_record (GString *text, const LwTraceHeader *header, const LwTurn *turn, guint seq)
{
  const LwRecord *record = &turn->records.items[seq];
  g_autofree char *sentence = lw_words_record (header, turn, seq);
  g_autofree char *actor = NULL;
  g_autofree char *rule_set = NULL;

  if (record->kind != LW_RECORD_EVENT)
    {
      actor = lw_words_actor (header, record->actor);
      g_string_append_printf (text, _ ("Turn %d, %s at %d,%d:"), turn->number, actor, record->at.x,
                              record->at.y);
      g_string_append (text, "\n  ");
    }
  g_string_append_printf (text, "%s\n", sentence);
  if (record->kind != LW_RECORD_DECISION)
    return;

  rule_set = lw_words_rule_set (header, &record->thought);
  g_string_append_printf (text, "  %s\n", rule_set);
  append_verdicts (text, header, &record->thought);
}

/* Takes @text. */
static char *
finish (GString *text, const LwTraceHeader *header, const LwTurn *turn, int actor)
{
  if (text->len == 0)
    {
      g_autofree char *name = lw_words_actor (header, actor);

      g_string_printf (text, _ ("Turn %d gave %s no time to decide."), turn->number, name);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

char *
lw_explain_actor (const LwTraceHeader *header, const LwTurn *turn, int actor, gboolean with_percept)
{
  GString *text = g_string_new (NULL);

  for (guint seq = 0; seq < turn->records.len; seq++)
    {
      const LwRecord *record = &turn->records.items[seq];

      if (record->actor != actor)
        continue;
      append_record (text, header, turn, seq);
      if (with_percept && record->kind == LW_RECORD_DECISION)
        append_percept (text, header, &record->thought);
    }
  return finish (text, header, turn, actor);
}

static void
append_hindsight (GString *text, const LwHindsight *past, LwCell cell)
{
  const LwThought *thought = &past->record->thought;
  g_autofree char *tie = lw_hindsight_get_motive (past) != NULL
                             ? lw_why_not_remark (past, thought->rule)
                             : NULL;
  g_autofree char *answer = lw_cell_is_set (cell) ? lw_why_not_here (past, cell) : NULL;

  if (tie != NULL)
    g_string_append_printf (text, "  %s\n", tie);
  if (answer != NULL)
    {
      g_string_append (text, "  ");
      g_string_append_printf (text, _ ("Why not %d,%d?"), cell.x, cell.y);
      g_string_append_printf (text, " %s\n", answer);
    }
  else if (past->record->kind == LW_RECORD_DECISION)
    append_percept (text, past->header, thought);
}

char *
lw_explain_in_hindsight (LwFrame *frame, LwModel *model, int actor, LwCell cell)
{
  const LwTurn *turn = frame->turn;
  GString *text = g_string_new (NULL);

  for (guint seq = 0; seq < turn->records.len; seq++)
    {
      g_autoptr (LwHindsight) past = NULL;

      if (turn->records.items[seq].actor != actor)
        continue;
      append_record (text, frame->header, turn, seq);
      if (turn->records.items[seq].kind == LW_RECORD_EVENT)
        continue;
      past = lw_hindsight_new (frame, seq, model);
      append_hindsight (text, past, cell);
    }
  return finish (text, frame->header, turn, actor);
}

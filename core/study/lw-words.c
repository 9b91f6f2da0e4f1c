/* The phrases of a trace: actors, values, reasons and clauses. */
#include "core/study/lw-words.h"

#include "core/base/lw-text.h"

#include <glib/gi18n.h>

gboolean
lw_words_id_repeats_name (const LwActorInfo *actor)
{
  g_autofree char *id = lw_name_fold (actor->id);
  g_autofree char *name = lw_name_fold (actor->name);

  return g_str_equal (g_strdelimit (id, "_-", ' '), g_strdelimit (name, "_-", ' '));
}

char *
lw_words_actor (const LwTraceHeader *header, int actor)
{
  if (actor == LW_PLAYER)
    return g_strdup (_ ("the player"));
  if (lw_words_id_repeats_name (&header->cast.items[actor]))
    return g_strdup (header->cast.items[actor].name);
  /* Translators: a monster's name, then its id, as in "Goblin (g1)". */
  return g_strdup_printf (_ ("%s (%s)"), header->cast.items[actor].name,
                          header->cast.items[actor].id);
}

static char *
cell_text (LwCell cell)
{
  return g_strdup_printf ("%d,%d", cell.x, cell.y);
}

static char *
fact_text (const LwTraceHeader *header, const LwReason *reason, const char *placeholder)
{
  if (g_str_has_prefix (placeholder, "{at}"))
    return cell_text (reason->at);
  if (g_str_has_prefix (placeholder, "{who}"))
    return lw_words_actor (header, reason->who);
  if (g_str_has_prefix (placeholder, "{name}"))
    return g_strdup (header->symbols.items[reason->name]);
  return g_strdup_printf ("%d", g_str_has_prefix (placeholder, "{value}") ? reason->value
                                                                          : reason->limit);
}

char *
lw_words_reason (const LwTraceHeader *header, const LwReason *reason)
{
  GString *text = g_string_new (NULL);

  /* In one pass, so that braces in a designer's names stay as they are. */
  for (const char *rest = reason->code == LW_REASON_NONE ? ""
                                                         : _ (lw_reasons[reason->code].sentence);
       *rest != '\0'; rest++)
    if (*rest == '{' && strchr (rest, '}') != NULL)
      {
        g_autofree char *fact = fact_text (header, reason, rest);

        g_string_append (text, fact);
        rest = strchr (rest, '}');
      }
    else
      g_string_append_c (text, *rest);
  return g_string_free (text, FALSE);
}

static char *
real_text (LwValue value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (text, sizeof text, "%.15g", (double) value / LW_REAL_SCALE));
}

static char *
value_text (const LwTraceHeader *header, LwFieldType type, LwValue value)
{
  if (value == LW_ABSENT)
    return g_strdup (_ ("none"));
  if (lw_field_type_is_name (type))
    return g_strdup (header->symbols.items[value]);

  switch (type)
    {
    case LW_FIELD_TYPE_FLAG:
      return g_strdup (value ? _ ("yes") : _ ("no"));
    case LW_FIELD_TYPE_CELL:
      return cell_text (lw_value_to_cell (value));
    case LW_FIELD_TYPE_ACTOR:
      return g_strdup (header->cast.items[value].id);
    case LW_FIELD_TYPE_REAL:
      return real_text (value);
    default:
      return g_strdup_printf ("%" G_GINT64_FORMAT, value);
    }
}

char *
lw_words_field (const LwTraceHeader *header, const LwThought *thought, int field)
{
  const LwFieldInfo *info = &header->fields.items[field];
  LwValue value = thought->percept.items[field];
  GString *text;

  if (!info->is_list || value == 0)
    return value_text (header, info->type, info->is_list ? LW_ABSENT : value);

  text = g_string_new (NULL);
  for (LwValue i = 0; i < value; i++)
    {
      g_autofree char *item = value_text (
          header, info->type, lw_thought_items (thought, header->fields.items, field)[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", item);
    }
  return g_string_free (text, FALSE);
}

static char *
comparison_text (LwTest test, const char *field, const char *seen, const char *wanted)
{
  switch (test)
    {
    case LW_TEST_LESS:
      return g_strdup_printf (_ ("%s is %s, needs under %s"), field, seen, wanted);
    case LW_TEST_AT_MOST:
      return g_strdup_printf (_ ("%s is %s, needs at most %s"), field, seen, wanted);
    case LW_TEST_EQUAL:
      return g_strdup_printf (_ ("%s is %s, needs to be %s"), field, seen, wanted);
    case LW_TEST_NOT_EQUAL:
      return g_strdup_printf (_ ("%s is %s, needs to differ from %s"), field, seen, wanted);
    case LW_TEST_AT_LEAST:
      return g_strdup_printf (_ ("%s is %s, needs at least %s"), field, seen, wanted);
    default:
      return g_strdup_printf (_ ("%s is %s, needs over %s"), field, seen, wanted);
    }
}

static char *
failure_text (const LwTraceHeader *header, const LwClauseInfo *clause, const LwFailure *failure)
{
  const LwFieldInfo *field = &header->fields.items[clause->field];
  LwFieldType type = lw_field_compared_type (field);
  g_autofree char *seen = value_text (header, type, failure->seen);
  g_autofree char *written = lw_trace_header_format_clause (header, clause);
  g_autofree char *other = NULL;
  g_autofree char *wanted = NULL;

  if (clause->test == LW_TEST_SET || clause->test == LW_TEST_NOT_SET)
    return g_strdup_printf (_ ("%s is %s, so “%s” fails"), field->name, seen, written);
  if (failure->seen == LW_ABSENT || failure->wanted == LW_ABSENT)
    return g_strdup_printf (_ ("%s is absent, so “%s” fails"),
                            failure->seen == LW_ABSENT ? field->name : clause->operand, written);
  if (!clause->operand_is_field)
    return comparison_text (clause->test, field->name, seen, clause->operand);

  other = value_text (header, type, failure->wanted);
  wanted = g_strdup_printf ("%s (%s)", clause->operand, other);
  return comparison_text (clause->test, field->name, seen, wanted);
}

char *
lw_words_clauses (const LwTraceHeader *header, const LwClauseInfos *clauses)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < clauses->len; i++)
    {
      g_autofree char *written = lw_trace_header_format_clause (header, &clauses->items[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", written);
    }
  return g_string_free (text, FALSE);
}

char *
lw_words_verdict (const LwTraceHeader *header, const LwThought *thought, int rule)
{
  const LwRuleInfo *info =
      &header->rule_sets.items[thought->rule_set].phases[thought->phase].items[rule];
  const LwVerdict *verdict = &thought->verdicts.items[rule];
  g_autofree char *clauses = NULL;
  GString *text;

  if (verdict->type == LW_VERDICT_NOT_REACHED)
    return g_strdup (_ ("not reached"));
  if (verdict->type != LW_VERDICT_GUARD_FAILED && verdict->reason.code == LW_REASON_NONE
      && *info->primitive == '\0')
    return lw_words_reason (header, &(LwReason){ LW_REASON_NOT_REPORTED });
  if (verdict->type == LW_VERDICT_FIRED && verdict->reason.code == LW_REASON_NONE)
    {
      clauses = lw_words_clauses (header, &info->when);
      return info->when.len > 0 ? g_strdup_printf (_ ("“%s” holds"), clauses)
                                : g_strdup (_ ("it always fires"));
    }
  if (verdict->type != LW_VERDICT_GUARD_FAILED)
    return lw_words_reason (header, &verdict->reason);

  text = g_string_new (NULL);
  for (guint i = 0; i < verdict->failures.len; i++)
    {
      const LwFailure *failure = &verdict->failures.items[i];
      g_autofree char *line = failure_text (header, &info->when.items[failure->clause], failure);

      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", line);
    }
  return g_string_free (text, FALSE);
}

char *
lw_words_rule_set (const LwTraceHeader *header, const LwThought *thought)
{
  const char *name = header->rule_sets.items[thought->rule_set].name;
  g_autofree char *clauses = NULL;

  if (thought->override < 0)
    return g_strdup_printf (_ ("It thinks with its own mind, %s."), name);

  clauses = lw_words_clauses (header, &header->overrides.items[thought->override]);
  return g_strdup_printf (_ ("Because “%s” holds, it follows the %s rules instead of its own."),
                          clauses, name);
}

char *
lw_words_statuses (guint statuses)
{
  static const char *const names[LW_N_STATUSES] = {
    N_ ("stealthy"), N_ ("hidden"),       N_ ("invisible"), N_ ("blind"),     N_ ("pinned"),
    N_ ("rooted"),   N_ ("clamped"),      N_ ("asleep"),    N_ ("petrified"), N_ ("confused"),
    N_ ("poisoned"), N_ ("invulnerable"), N_ ("detecting"),
  };
  GString *text = g_string_new (NULL);

  for (LwStatus status = 0; status < LW_N_STATUSES; status++)
    if (statuses & LW_STATUS_BIT (status))
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", _ (names[status]));
  return g_string_free (text, FALSE);
}

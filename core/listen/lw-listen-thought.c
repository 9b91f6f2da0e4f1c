/* How a decision was reached: its rule set, its verdicts and their reasons. */
#include "core/listen/lw-listener.h"

#include <glib/gi18n.h>

/* The verdicts of the decision in hand, by rule. One of LW_N_VERDICTS has not been given. */
typedef struct
{
  LwListener *listener;
  LwThought *thought;
  GArray *verdicts;
} Verdicts;

static LwReasonCode
find_reason (const char *name)
{
  for (LwReasonCode code = LW_REASON_NONE + 1; code < LW_N_REASONS; code++)
    if (code != LW_REASON_OWN_WORDS_AT && g_str_equal (lw_reasons[code].name, name))
      return code;
  return LW_REASON_OWN_WORDS;
}

/* FALSE if one that its sentence needs is missing. */
static gboolean
read_facts (LwListener *self, JsonNode *facts, LwReason *reason)
{
  const char *name = lw_json_get_text (facts, "name");
  gboolean is_whole = TRUE;

  if (lw_reason_has (reason->code, "{at}"))
    is_whole &= lw_cell_is_set (reason->at = lw_listener_cell (self, lw_json_member (facts, "at")));
  if (lw_reason_has (reason->code, "{who}"))
    is_whole &= (reason->who = lw_listener_actor (self, lw_json_member (facts, "who")))
                != LW_NOBODY;
  if (lw_reason_has (reason->code, "{name}"))
    is_whole &= (reason->name = name != NULL ? lw_listener_symbol (self, name) : -1) >= 0;
  if (lw_reason_has (reason->code, "{value}"))
    is_whole &= (reason->value = lw_json_get_int (facts, "value", G_MININT)) != G_MININT;
  if (lw_reason_has (reason->code, "{limit}"))
    is_whole &= (reason->limit = lw_json_get_int (facts, "limit", G_MININT)) != G_MININT;
  return is_whole;
}

LwReason
lw_listen_reason (LwListener *self, const char *name, JsonNode *facts)
{
  LwReason reason = { name != NULL ? find_reason (name) : LW_REASON_NONE };
  LwCell at = lw_listener_cell (self, lw_json_member (facts, "at"));

  if (reason.code != LW_REASON_OWN_WORDS && read_facts (self, facts, &reason))
    return reason;
  reason = (LwReason){ LW_REASON_OWN_WORDS, .name = lw_listener_symbol (self, name) };
  if (lw_cell_is_set (at))
    {
      reason.code = LW_REASON_OWN_WORDS_AT;
      reason.at = at;
    }
  return reason;
}

/* FALSE unless @node tells of one of the clauses that the header lists for @rule. */
static gboolean
read_failure (LwListener *self, const LwRuleInfo *rule, JsonNode *node, LwFailure *failure)
{
  for (guint i = 0; i < rule->when.len; i++)
    {
      const LwClauseInfo *clause = &rule->when.items[i];
      LwFieldType type = lw_field_compared_type (&self->header->fields.items[clause->field]);
      g_autofree char *text = lw_trace_header_format_clause (self->header, clause);

      if (g_strcmp0 (text, lw_json_get_text (node, "clause")) != 0)
        continue;
      *failure = (LwFailure){
        (int) i, 0, CLAMP (g_ascii_strtoll (clause->operand, NULL, 10), G_MININT, G_MAXUINT)
      };
      return lw_listener_value (self, lw_json_member (node, "seen"), type, &failure->seen)
             && (!clause->operand_is_field
                 || lw_listener_value (self, lw_json_member (node, "against"), type,
                                       &failure->wanted));
    }
  return FALSE;
}

/* For clauses that only the game understands: "courage > 3 (2)". */
static LwReason
quote_failures (LwListener *self, JsonNode *failed)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (guint i = 0; i < lw_json_count (failed); i++)
    {
      JsonNode *node = lw_json_item (failed, i), *seen = lw_json_member (node, "seen");
      const char *clause = lw_json_as_text (node) != NULL ? lw_json_as_text (node)
                                                          : lw_json_get_text (node, "clause");
      g_autofree char *value = seen != NULL ? json_to_string (seen, FALSE) : NULL;

      g_string_append_printf (words, "%s✗ %s", i > 0 ? "; " : "", clause != NULL ? clause : "");
      if (value != NULL && g_utf8_validate (value, -1, NULL))
        g_string_append_printf (words, " (%s)", value);
    }
  return lw_listen_reason (self, words->len > 0 ? words->str : NULL, NULL);
}

static LwVerdict
read_verdict (LwListener *self, const LwRuleInfo *rule, JsonNode *node)
{
  int type = lw_listener_word (lw_json_member (node, "verdict"), lw_verdict_names);
  const char *reason = lw_json_get_text (node, "reason");
  JsonNode *failed = lw_json_member (node, "failed");
  LwVerdict verdict = { type >= 0 ? type : LW_VERDICT_DECLINED };
  gboolean is_understood = type == LW_VERDICT_GUARD_FAILED && lw_json_count (failed) > 0
                           && lw_json_count (failed) <= rule->when.len;

  lw_list_init (verdict.failures, self->turn.arena, is_understood ? lw_json_count (failed) : 0);
  for (guint i = 0; i < verdict.failures.len && is_understood; i++)
    is_understood = read_failure (self, rule, lw_json_item (failed, i), &verdict.failures.items[i]);
  if (is_understood)
    return verdict;

  /* A verdict of the game's own is its reason. */
  if (reason == NULL && type < 0)
    reason = lw_json_get_text (node, "verdict");
  verdict.failures.len = 0;
  verdict.reason = reason != NULL ? lw_listen_reason (self, reason, node)
                                  : quote_failures (self, failed);
  return verdict;
}

static LwVerdict *
verdict_for (Verdicts *list, int rule)
{
  while ((int) list->verdicts->len <= rule)
    g_array_append_vals (list->verdicts, &(LwVerdict){ LW_N_VERDICTS }, 1);
  return &g_array_index (list->verdicts, LwVerdict, rule);
}

static const LwRuleInfo *
get_rule (const Verdicts *list, int rule)
{
  const LwRuleSetInfo *set = &list->listener->header->rule_sets.items[list->thought->rule_set];

  return rule < (int) set->phases[list->thought->phase].len
             ? &set->phases[list->thought->phase].items[rule]
             : NULL;
}

/* Rules may share a name, so it is the first such that has no verdict yet. */
static int
find_rule (Verdicts *list, const char *name, guint place)
{
  const LwThought *thought = list->thought;
  const LwRuleInfo *there = get_rule (list, (int) place);
  int rule = there != NULL && g_str_equal (there->name, name)
                 ? (int) place
                 : lw_listener_find_rule (list->listener, thought->rule_set, thought->phase, name);

  for (; rule >= 0 && get_rule (list, rule) != NULL; rule++)
    if (verdict_for (list, rule)->type == LW_N_VERDICTS
        && g_str_equal (get_rule (list, rule)->name, name))
      return rule;
  return lw_listener_add_rule (list->listener, thought->rule_set, thought->phase, name);
}

static void
read_verdicts (Verdicts *list, JsonNode *nodes, const char *fired)
{
  for (guint i = 0; i < lw_json_count (nodes) && list->listener->failure == NULL; i++)
    {
      const char *name = lw_json_get_text (lw_json_item (nodes, i), "rule");
      int rule = name != NULL ? find_rule (list, name, i) : -1;
      LwVerdict *verdict = rule >= 0 ? verdict_for (list, rule) : NULL;

      if (name == NULL)
        lw_listener_fail (list->listener, _ ("each of “rules” needs the name of its “rule”"));
      if (verdict == NULL)
        continue;
      *verdict = read_verdict (list->listener, get_rule (list, rule), lw_json_item (nodes, i));
      if (verdict->type == LW_VERDICT_FIRED && list->thought->rule < 0
          && (fired == NULL || g_str_equal (fired, name)))
        list->thought->rule = rule;
    }
}

/* The decision's own "rule" has the last word, with or without a verdict. */
static void
settle_fired (Verdicts *list, const char *fired, JsonNode *node)
{
  LwListener *self = list->listener;
  LwThought *thought = list->thought;
  LwVerdict *verdict;

  if (fired != NULL && thought->rule < 0)
    thought->rule = lw_listener_find_rule (self, thought->rule_set, thought->phase, fired);
  if (fired != NULL && thought->rule < 0)
    thought->rule = lw_listener_add_rule (self, thought->rule_set, thought->phase, fired);
  if (thought->rule < 0)
    return;

  verdict = verdict_for (list, thought->rule);
  *verdict = (LwVerdict){ LW_VERDICT_FIRED, verdict->reason };
  if (verdict->reason.code == LW_REASON_NONE && lw_json_get_text (node, "why") != NULL)
    verdict->reason = lw_listen_reason (self, lw_json_get_text (node, "why"), NULL);

  for (int rule = lw_listener_count_ordered (self, thought->rule_set, thought->phase) - 1;
       rule > thought->rule; rule--)
    if (verdict_for (list, rule)->type == LW_N_VERDICTS)
      verdict_for (list, rule)->type = LW_VERDICT_NOT_REACHED;
}

void
lw_listen_thought (LwListener *self, JsonNode *node, LwRecord *record)
{
  LwThought *thought = &record->thought;
  g_autoptr (GArray) verdicts = g_array_new (FALSE, FALSE, sizeof (LwVerdict));
  Verdicts list = { self, thought, verdicts };
  const char *set = lw_json_get_text (node, "rule_set"), *fired = lw_json_get_text (node, "rule");
  int override = lw_json_get_int (node, "override", -1);

  thought->phase = MAX (lw_listener_word (lw_json_member (node, "phase"), lw_phase_names), 0);
  thought->rule_set = lw_listener_rule_set (
      self, set != NULL ? set : self->header->cast.items[record->actor].name);
  thought->override = override >= 0 && (guint) override < self->header->overrides.len ? override
                                                                                      : -1;
  thought->rule = -1;

  /* A game that names no rules at all is shown by its actions. */
  if (!json_object_has_member (json_node_get_object (node), "rule")
      && lw_json_member (node, "rules") == NULL && lw_json_member (node, "action") != NULL)
    fired = record->deed.action.type == LW_ACTION_OTHER
                ? self->header->spells.items[record->deed.action.spell]
                : lw_action_names[record->deed.action.type];
  read_verdicts (&list, lw_json_member (node, "rules"), fired);
  settle_fired (&list, fired, node);

  lw_list_init (thought->verdicts, self->turn.arena, verdicts->len);
  for (guint i = 0; i < verdicts->len; i++)
    {
      LwVerdict *verdict = &thought->verdicts.items[i];

      *verdict = g_array_index (verdicts, LwVerdict, i);
      if (verdict->type == LW_N_VERDICTS
          || (verdict->type == LW_VERDICT_NOT_REACHED
              && (thought->rule < 0 || (int) i < thought->rule)))
        *verdict = (LwVerdict){ LW_VERDICT_DECLINED, { LW_REASON_NOT_REPORTED } };
    }
  lw_listen_percept (self, lw_json_member (node, "percept"), thought);
}

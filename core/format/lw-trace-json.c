/* The records of a turn. */
#include "core/format/lw-trace-json.h"

static void
add_actor (JsonBuilder *json, const char *key, const LwTraceHeader *header, int actor)
{
  lw_json_text (json, key, actor != LW_NOBODY ? header->cast.items[actor].id : NULL);
}

static void
add_value (JsonBuilder *json, const char *key, const LwTraceHeader *header, LwFieldType type,
           LwValue value)
{
  if (value == LW_ABSENT)
    lw_json_null (json, key);
  else if (lw_field_type_is_name (type))
    lw_json_text (json, key, header->symbols.items[value]);
  else if (type == LW_FIELD_TYPE_FLAG)
    lw_json_boolean (json, key, value != 0);
  else if (type == LW_FIELD_TYPE_CELL)
    lw_json_cell (json, key, lw_value_to_cell (value));
  else if (type == LW_FIELD_TYPE_REAL && value % LW_REAL_SCALE != 0)
    lw_json_real (json, key, (double) value / LW_REAL_SCALE);
  else if (type == LW_FIELD_TYPE_REAL)
    lw_json_int (json, key, value / LW_REAL_SCALE);
  else if (type == LW_FIELD_TYPE_ACTOR)
    add_actor (json, key, header, (int) value);
  else
    lw_json_int (json, key, value);
}

static void
add_percept (JsonBuilder *json, const LwTraceHeader *header, const LwThought *thought)
{
  const LwValue *item = thought->items.items;

  lw_json_begin_object (json, "percept");
  for (guint i = 0; i < header->fields.len; i++)
    {
      const LwFieldInfo *field = &header->fields.items[i];

      if (!field->is_list)
        {
          add_value (json, field->name, header, field->type, thought->percept.items[i]);
          continue;
        }
      lw_json_begin_array (json, field->name);
      for (LwValue n = 0; n < thought->percept.items[i]; n++)
        add_value (json, NULL, header, field->type, *item++);
      json_builder_end_array (json);
    }
  json_builder_end_object (json);
}

static gboolean
is_own_words (const LwReason *reason)
{
  return reason->code == LW_REASON_OWN_WORDS || reason->code == LW_REASON_OWN_WORDS_AT;
}

/* Another program's words go out as they came in. */
static const char *
name_reason (const LwTraceHeader *header, const LwReason *reason)
{
  return is_own_words (reason) ? header->symbols.items[reason->name]
                               : lw_reasons[reason->code].name;
}

static void
add_facts (JsonBuilder *json, const LwTraceHeader *header, const LwReason *reason)
{
  if (lw_reason_has (reason->code, "{at}"))
    lw_json_cell (json, "at", reason->at);
  if (lw_reason_has (reason->code, "{who}"))
    add_actor (json, "who", header, reason->who);
  if (lw_reason_has (reason->code, "{name}") && !is_own_words (reason))
    lw_json_text (json, "name", header->symbols.items[reason->name]);
  if (lw_reason_has (reason->code, "{value}"))
    lw_json_int (json, "value", reason->value);
  if (lw_reason_has (reason->code, "{limit}"))
    lw_json_int (json, "limit", reason->limit);
}

static void
add_failures (JsonBuilder *json, const LwTraceHeader *header, const LwRuleInfo *rule,
              const LwVerdict *verdict)
{
  lw_json_begin_array (json, "failed");
  for (guint i = 0; i < verdict->failures.len; i++)
    {
      const LwFailure *failure = &verdict->failures.items[i];
      const LwClauseInfo *clause = &rule->when.items[failure->clause];
      LwFieldType type = lw_field_compared_type (&header->fields.items[clause->field]);
      g_autofree char *text = lw_trace_header_format_clause (header, clause);

      lw_json_begin_object (json, NULL);
      lw_json_text (json, "clause", text);
      add_value (json, "seen", header, type, failure->seen);
      if (clause->operand_is_field)
        add_value (json, "against", header, type, failure->wanted);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

static void
add_thought (JsonBuilder *json, const LwTraceHeader *header, const LwThought *thought)
{
  const LwRuleSetInfo *set = &header->rule_sets.items[thought->rule_set];
  const LwRuleInfo *fired = lw_trace_header_fired (header, thought);

  lw_json_text (json, "rule_set", set->name);
  if (thought->override >= 0)
    lw_json_int (json, "override", thought->override);
  add_percept (json, header, thought);

  lw_json_begin_array (json, "rules");
  for (guint i = 0; i < thought->verdicts.len; i++)
    {
      const LwRuleInfo *rule = &set->phases[thought->phase].items[i];
      const LwVerdict *verdict = &thought->verdicts.items[i];

      lw_json_begin_object (json, NULL);
      lw_json_text (json, "rule", rule->name);
      lw_json_text (json, "verdict", lw_verdict_names[verdict->type]);
      if (verdict->type == LW_VERDICT_GUARD_FAILED)
        add_failures (json, header, rule, verdict);
      if (verdict->reason.code != LW_REASON_NONE)
        lw_json_text (json, "reason", name_reason (header, &verdict->reason));
      add_facts (json, header, &verdict->reason);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  lw_json_text (json, "rule", fired != NULL ? fired->name : NULL);
}

static void
add_action (JsonBuilder *json, const LwTraceHeader *header, const LwRecord *record)
{
  const LwAction *action = &record->deed.action;

  lw_json_begin_object (json, "action");
  lw_json_text (json, "type",
                action->type == LW_ACTION_OTHER ? header->spells.items[action->spell]
                                                : lw_action_names[action->type]);
  if (action->type == LW_ACTION_CAST)
    lw_json_text (json, "spell", header->spells.items[action->spell]);

  if (lw_action_has_target (action->type))
    add_actor (json, "target", header, action->target);
  else if (action->type == LW_ACTION_STEP)
    lw_json_pair (json, "by", action->at.x - record->at.x, action->at.y - record->at.y);
  else if (action->type != LW_ACTION_WAIT)
    lw_json_cell (json, "at", action->at);
  json_builder_end_object (json);
}

static void
add_deed (JsonBuilder *json, const LwTraceHeader *header, const LwRecord *record)
{
  const LwDeed *deed = &record->deed;

  add_action (json, header, record);
  lw_json_cells (json, "path", deed->path);
  if (deed->area.len > 0)
    lw_json_cells (json, "area", deed->area);
  lw_json_text (json, "outcome",
                deed->outcome == LW_OUTCOME_OTHER && is_own_words (&deed->refusal)
                    ? name_reason (header, &deed->refusal)
                    : lw_outcome_names[deed->outcome]);
  if (deed->outcome == LW_OUTCOME_REFUSED)
    {
      lw_json_text (json, "reason", name_reason (header, &deed->refusal));
      lw_json_begin_object (json, "refusal");
      add_facts (json, header, &deed->refusal);
      json_builder_end_object (json);
    }
}

static void
add_event (JsonBuilder *json, const LwTraceHeader *header, const LwEvent *event)
{
  if (event->by != LW_NOBODY)
    add_actor (json, "by", header, event->by);
  if (event->cause != LW_CAUSE_NONE)
    lw_json_text (json, "cause", lw_cause_names[event->cause]);
  if (event->name >= 0)
    lw_json_text (json, "name", header->symbols.items[event->name]);

  if (event->type == LW_EVENT_DAMAGE || event->type == LW_EVENT_HEALED
      || event->type == LW_EVENT_WEAKENED)
    {
      lw_json_int (json, "amount", event->amount);
      lw_json_int (json, event->type == LW_EVENT_WEAKENED ? "strength" : "hp", event->value);
    }
  if (event->type == LW_EVENT_STATUS_GAINED || event->type == LW_EVENT_STATUS_LOST)
    lw_json_text (json, "status", lw_status_names[event->value]);
  if (event->type == LW_EVENT_STATUS_GAINED && event->amount > 0)
    lw_json_int (json, "turns", event->amount);
  if (event->type == LW_EVENT_TERRAIN)
    lw_json_text (json, "terrain", header->terrains.items[event->value].name);
  if (event->type == LW_EVENT_ITEM || event->type == LW_EVENT_WARNED)
    lw_json_int (json, "item", event->value);
  if (event->type == LW_EVENT_ARRIVED)
    lw_json_int (json, "depth", event->value);
  if (event->type == LW_EVENT_ROLL_FORCED)
    lw_json_int (json, "roll", lw_event_roll (event));
}

void
lw_trace_json_record (const LwTraceHeader *header, const LwTurn *turn, guint seq, LwLineFunc emit,
                      gpointer user_data)
{
  static const char *const types[LW_N_RECORD_KINDS] = { "event", "decision", "gate", "event" };
  const LwRecord *record = &turn->records.items[seq];
  JsonBuilder *json = lw_json_begin_record (types[record->kind]);

  lw_json_int (json, "turn", turn->number);
  lw_json_int (json, "seq", seq);
  if (record->kind == LW_RECORD_DECISION)
    lw_json_text (json, "phase", lw_phase_names[record->thought.phase]);
  else if (record->kind != LW_RECORD_GATE)
    lw_json_text (json, "event",
                  record->kind == LW_RECORD_INPUT ? "input" : lw_event_names[record->event.type]);
  add_actor (json, "actor", header, record->actor);
  lw_json_cell (json, "at", record->at);

  if (record->kind == LW_RECORD_DECISION)
    add_thought (json, header, &record->thought);
  if (record->kind == LW_RECORD_GATE)
    lw_json_text (json, "gate", lw_gate_names[record->gate]);
  else if (record->kind == LW_RECORD_EVENT)
    add_event (json, header, &record->event);
  else
    add_deed (json, header, record);
  lw_json_end_record (json, emit, user_data);
}

/* As [x, y, length] for each run of cells in a row: a lit hall has thousands. */
static void
add_view (JsonBuilder *json, LwCells view)
{
  lw_json_begin_array (json, "view");
  for (guint start = 0, length; start < view.len; start += length)
    {
      length = lw_cells_run_length (view, start);
      lw_json_begin_array (json, NULL);
      lw_json_int (json, NULL, view.items[start].x);
      lw_json_int (json, NULL, view.items[start].y);
      lw_json_int (json, NULL, length);
      json_builder_end_array (json);
    }
  json_builder_end_array (json);
}

void
lw_trace_json_turn (const LwTraceHeader *header, const LwTurn *turn, LwLineFunc emit,
                    gpointer user_data)
{
  g_autofree char *hash = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", turn->hash);
  JsonBuilder *json = lw_json_begin_record ("turn");

  for (guint seq = 0; seq < turn->records.len; seq++)
    lw_trace_json_record (header, turn, seq, emit, user_data);

  lw_json_int (json, "turn", turn->number);
  lw_json_begin_array (json, "actors");
  for (int i = 0; i < (int) turn->actors.len; i++)
    {
      const LwActorState *actor = &turn->actors.items[i];

      if (i != LW_PLAYER && actor->hp == 0)
        continue;
      lw_json_begin_object (json, NULL);
      add_actor (json, "id", header, i);
      lw_json_cell (json, "at", actor->at);
      lw_json_int (json, "hp", actor->hp);
      if (actor->statuses != 0)
        lw_json_bits (json, "status", actor->statuses, lw_status_names);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  add_view (json, turn->view);
  lw_json_begin_array (json, "sprung");
  for (guint i = 0; i < turn->sprung.len; i++)
    lw_json_int (json, NULL, turn->sprung.items[i]);
  json_builder_end_array (json);
  lw_json_int (json, "kills", turn->tally.kills);
  lw_json_int (json, "experience", turn->tally.experience);
  lw_json_int (json, "magic", turn->tally.magic);
  lw_json_text (json, "hash", hash);
  lw_json_end_record (json, emit, user_data);
}

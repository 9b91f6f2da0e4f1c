/* Reads what lw-pack.c writes. The bytes come from a file, so every number is checked. */
#include "core/trace/lw-pack.h"

#include <string.h>

typedef struct
{
  const LwTraceHeader *header;
  const guint8 *next, *end;
  gboolean damaged;
  LwArena *arena;
  const LwValue *last_percept;
} Unpacker;

static guint8
get_byte (Unpacker *in)
{
  in->damaged |= in->next == in->end;
  return in->damaged ? 0 : *in->next++;
}

static gint64
get (Unpacker *in)
{
  guint64 bits = 0;
  guint8 byte = 0x80;

  for (int shift = 0; shift < 64 && (byte & 0x80); shift += 7)
    {
      byte = get_byte (in);
      bits |= (guint64) (byte & 0x7f) << shift;
    }
  return (gint64) ((bits >> 1) ^ (bits & 1 ? G_MAXUINT64 : 0));
}

/* A number outside the range marks the turn as damaged, and reads as the least. */
static int
checked (Unpacker *in, gint64 number, int least, gint64 most)
{
  in->damaged |= number < least || number > most;
  return in->damaged ? least : (int) number;
}

static int
get_index (Unpacker *in, guint count)
{
  return checked (in, get (in), 0, (gint64) count - 1);
}

static int
get_optional_index (Unpacker *in, guint count)
{
  return checked (in, get (in), -1, (gint64) count - 1);
}

/* Each item takes at least a byte, which bounds what a damaged count can allocate. */
static guint
get_count (Unpacker *in)
{
  return checked (in, get (in), 0, MIN (in->end - in->next, G_MAXINT));
}

static LwCell
get_cell (Unpacker *in)
{
  int x = get_index (in, in->header->width);

  return (LwCell){ x, get_index (in, in->header->height) };
}

static LwCell
get_optional_cell (Unpacker *in)
{
  int x = get_optional_index (in, in->header->width);
  int y = get_optional_index (in, in->header->height);

  return x < 0 || y < 0 ? LW_NO_CELL : (LwCell){ x, y };
}

static LwCell
get_cell_from (Unpacker *in, LwCell origin)
{
  int x = checked (in, get (in), -LW_MAX_MAP_SIDE, LW_MAX_MAP_SIDE);

  return lw_cell_add (origin,
                      (LwCell){ x, checked (in, get (in), -LW_MAX_MAP_SIDE, LW_MAX_MAP_SIDE) });
}

static void
check_on_map (Unpacker *in, LwCell cell)
{
  in->damaged |= !lw_cell_within (cell, in->header->width, in->header->height);
}

static LwValue
get_value (Unpacker *in)
{
  gint64 code = get (in);

  return code == 0 ? LW_ABSENT : code - (code > 0);
}

static void
check_value (Unpacker *in, LwFieldType type, LwValue value)
{
  if (lw_field_type_is_name (type))
    checked (in, value, 0, (gint64) in->header->symbols.len - 1);
  else if (type == LW_FIELD_TYPE_ACTOR)
    checked (in, value, 0, (gint64) in->header->cast.len - 1);
  else if (type == LW_FIELD_TYPE_CELL)
    check_on_map (in, lw_value_to_cell (checked (in, value, 0, G_MAXINT)));
}

static LwValue
check_field (Unpacker *in, int field, LwValue value)
{
  const LwFieldInfo *info = &in->header->fields.items[field];

  if (!info->is_list && value != LW_ABSENT)
    check_value (in, info->type, value);
  return value;
}

static void
get_reason (Unpacker *in, LwReason *reason)
{
  int *const facts[LW_PACK_N_FACTS] = { &reason->at.x, &reason->at.y,  &reason->who,
                                        &reason->name, &reason->value, &reason->limit };
  guint8 mask;

  reason->code = get_index (in, LW_N_REASONS);
  mask = get_byte (in);
  for (int i = 0; i < LW_PACK_N_FACTS; i++)
    if (mask & 1 << i)
      *facts[i] = checked (in, get (in), G_MININT, G_MAXINT);

  check_on_map (in, reason->at);
  check_value (in, LW_FIELD_TYPE_ACTOR, reason->who);
  check_value (in, LW_FIELD_TYPE_TERRAIN, reason->name);
}

static void
get_path (Unpacker *in, LwCell at, LwCells *path)
{
  lw_list_init (*path, in->arena,
                checked (in, get (in), 0,
                         MIN ((in->end - in->next) * LW_PACK_LONGEST_RUN,
                              (gint64) in->header->width * in->header->height)));
  for (guint i = 0; i < path->len;)
    {
      guint8 code = get_byte (in);

      for (int run = code >> LW_PACK_RUN_SHIFT; run >= 0 && i < path->len; run--)
        path->items[i++] = at = lw_cell_add (at, lw_direction_steps[code % LW_N_DIRECTIONS]);
    }
}

static void
get_deed (Unpacker *in, LwCell from, LwDeed *deed)
{
  deed->action.type = get_index (in, LW_N_ACTIONS);
  deed->action.at = get_cell_from (in, from);
  if (lw_action_has_target (deed->action.type))
    deed->action.target = get_index (in, in->header->cast.len);
  if (lw_action_has_name (deed->action.type))
    deed->action.spell = get_index (in, in->header->spells.len);

  deed->outcome = get_index (in, LW_N_OUTCOMES);
  if (lw_outcome_has_reason (deed->outcome))
    get_reason (in, &deed->refusal);
  if (deed->outcome != LW_OUTCOME_WAITED && deed->outcome != LW_OUTCOME_REFUSED)
    check_on_map (in, deed->action.at);

  get_path (in, from, &deed->path);
  lw_list_init (deed->area, in->arena, get_count (in));
  for (guint i = 0; i < deed->area.len; i++)
    check_on_map (in, deed->area.items[i] = get_cell_from (in, deed->action.at));
}

static void
get_verdict (Unpacker *in, const LwRuleInfo *rule, gboolean fired, LwVerdict *verdict)
{
  lw_list_init (verdict->failures, in->arena,
                checked (in, get (in), 0, fired ? 0 : rule->when.len));
  for (guint i = 0; i < verdict->failures.len; i++)
    {
      LwFailure *failure = &verdict->failures.items[i];

      failure->clause = get_index (in, rule->when.len);
      failure->seen = check_field (in, rule->when.items[failure->clause].field, get_value (in));
      failure->wanted = get_value (in);
      if (rule->when.items[failure->clause].operand_is_field)
        check_field (in, rule->when.items[failure->clause].field, failure->wanted);
    }

  verdict->type = fired ? LW_VERDICT_FIRED : LW_VERDICT_DECLINED;
  if (verdict->failures.len > 0)
    verdict->type = LW_VERDICT_GUARD_FAILED;
  else
    get_reason (in, &verdict->reason);
}

static void
get_items (Unpacker *in, LwThought *thought)
{
  const LwFieldInfo *fields = in->header->fields.items;
  gint64 count = 0;
  guint next = 0;

  for (guint field = 0; field < thought->percept.len; field++)
    if (fields[field].is_list)
      count += checked (in, thought->percept.items[field], 0, G_MAXINT);

  lw_list_init (thought->items, in->arena,
                checked (in, count, 0, MIN (in->end - in->next, G_MAXINT)));
  for (guint field = 0; field < thought->percept.len && !in->damaged; field++)
    for (LwValue i = 0; fields[field].is_list && i < thought->percept.items[field]; i++)
      check_value (in, fields[field].type, thought->items.items[next++] = get (in));
}

static void
get_percept (Unpacker *in, LwThought *thought, int n_packed)
{
  guint64 mask = 0;

  thought->percept.len = in->header->fields.len;
  thought->percept.items = lw_arena_copy (in->arena, in->last_percept, thought->percept.len,
                                          sizeof (LwValue));
  in->last_percept = thought->percept.items;
  for (int field = 0; field < n_packed; field++, mask >>= 1)
    {
      if (field % LW_PACK_MASK_BITS == 0)
        mask = get (in);
      if (mask & 1)
        thought->percept.items[field] = check_field (in, field, get_value (in));
    }
  get_items (in, thought);
}

/* How many of a list of the header there were when the turn was packed. */
static int
get_length_then (Unpacker *in, guint length)
{
  return in->header->is_foreign ? get_index (in, length + 1) : (int) length;
}

/* Whatever is said of each, one rule fired, and only one after it can be out of reach. */
static void
get_foreign_verdicts (Unpacker *in, const LwRuleInfo *rules, LwThought *thought, int n_packed)
{
  in->damaged |= thought->rule >= n_packed;
  for (int i = 0; i < (int) thought->verdicts.len; i++)
    {
      LwVerdict *verdict = &thought->verdicts.items[i];
      LwVerdictType type = i < n_packed ? get_index (in, LW_N_VERDICTS) : LW_VERDICT_DECLINED;

      *verdict = (LwVerdict){ type, { LW_REASON_NOT_REPORTED } };
      if (i < n_packed)
        {
          verdict->reason.code = LW_REASON_NONE;
          get_verdict (in, &rules[i], i == thought->rule, verdict);
        }
      if (type == LW_VERDICT_NOT_REACHED && thought->rule >= 0 && i > thought->rule)
        *verdict = (LwVerdict){ type };
    }
}

static void
get_thought (Unpacker *in, LwThought *thought)
{
  const LwRuleSetInfo *set;
  const LwRuleInfo *rules;
  int n_verdicts, n_fields;

  thought->phase = get_index (in, LW_N_PHASES);
  thought->rule_set = get_index (in, in->header->rule_sets.len);
  thought->override = get_optional_index (in, in->header->overrides.len);
  if (in->damaged)
    return;

  set = &in->header->rule_sets.items[thought->rule_set];
  rules = set->phases[thought->phase].items;
  lw_list_init (thought->verdicts, in->arena, set->phases[thought->phase].len);
  thought->rule = get_optional_index (in, thought->verdicts.len);
  n_verdicts = get_length_then (in, thought->verdicts.len);
  n_fields = get_length_then (in, in->header->fields.len);
  if (in->header->is_foreign)
    get_foreign_verdicts (in, rules, thought, n_verdicts);
  else
    for (int i = 0; i < n_verdicts && (thought->rule < 0 || i <= thought->rule); i++)
      get_verdict (in, &rules[i], i == thought->rule, &thought->verdicts.items[i]);
  get_percept (in, thought, n_fields);
}

static void
get_event (Unpacker *in, LwEvent *event)
{
  guint n_values = G_MAXINT;

  event->type = get_index (in, LW_N_EVENTS);
  event->by = get_optional_index (in, in->header->cast.len);
  event->cause = get_index (in, LW_N_CAUSES);
  event->name = get_optional_index (in, in->header->symbols.len);
  event->amount = get_index (in, G_MAXINT);

  if (event->type == LW_EVENT_TERRAIN)
    n_values = in->header->terrains.len;
  else if (event->type == LW_EVENT_STATUS_GAINED || event->type == LW_EVENT_STATUS_LOST)
    n_values = LW_N_STATUSES;
  else if (event->type == LW_EVENT_ITEM || event->type == LW_EVENT_WARNED)
    n_values = in->header->items.len;
  event->value = get_index (in, n_values);
  in->damaged |= event->type == LW_EVENT_OTHER && event->name < 0;
}

static void
get_record (Unpacker *in, LwRecord *record)
{
  record->actor = get_optional_index (in, in->header->cast.len);
  record->at = get_cell (in);
  if (record->kind == LW_RECORD_DECISION)
    get_thought (in, &record->thought);

  if (record->kind == LW_RECORD_GATE)
    record->gate = get_index (in, LW_N_GATES);
  else if (record->kind == LW_RECORD_EVENT)
    get_event (in, &record->event);
  else
    get_deed (in, record->at, &record->deed);

  in->damaged |= record->actor == LW_NOBODY && record->event.type != LW_EVENT_TERRAIN;
}

static void
get_records (Unpacker *in, LwTurn *turn)
{
  g_autoptr (GArray) records = g_array_new (FALSE, TRUE, sizeof (LwRecord));
  LwValue *blank = lw_arena_new (in->arena, LwValue, in->header->fields.len);
  LwRecordKind kind;

  for (guint i = 0; in->header->is_foreign && i < in->header->fields.len; i++)
    blank[i] = lw_field_blank (&in->header->fields.items[i]);
  in->last_percept = blank;
  while ((kind = get_index (in, LW_N_RECORD_KINDS + 1)) != LW_N_RECORD_KINDS && !in->damaged)
    {
      LwRecord record = { kind };

      get_record (in, &record);
      g_array_append_val (records, record);
    }
  turn->records.len = records->len;
  turn->records.items = lw_arena_copy (in->arena, records->data, records->len, sizeof (LwRecord));
}

static void
get_view (Unpacker *in, LwCells *view)
{
  g_autoptr (GArray) cells = lw_cell_array_new ();
  int run;

  while ((run = get_index (in, in->header->width + 1)) > 0)
    {
      LwCell at = get_cell (in);

      in->damaged |= at.x + run > in->header->width
                     || cells->len >= (guint) (in->header->width * in->header->height);
      for (; run > 0; run--, at.x++)
        g_array_append_val (cells, at);
    }
  view->len = cells->len;
  view->items = lw_arena_copy (in->arena, cells->data, cells->len, sizeof (LwCell));
}

static Unpacker
begin (const LwTraceHeader *header, GBytes *packed, GArray *changes)
{
  Unpacker in = { header, g_bytes_get_data (packed, NULL) };

  in.end = in.next == NULL ? NULL : in.next + g_bytes_get_size (packed);
  for (guint count = get_count (&in); count > 0; count--)
    {
      LwTerrainChange change = { get_cell (&in) };

      change.terrain = get_index (&in, header->terrains.len);
      if (changes != NULL)
        g_array_append_val (changes, change);
    }
  return in;
}

gboolean
lw_unpack_changes (const LwTraceHeader *header, GBytes *packed, GArray *changes)
{
  return !begin (header, packed, changes).damaged;
}

LwTurn *
lw_unpack_turn (const LwTraceHeader *header, GBytes *packed, int number)
{
  Unpacker in = begin (header, packed, NULL);
  g_autoptr (LwTurn) turn = NULL;

  in.arena = lw_arena_create ();
  turn = lw_arena_new (in.arena, LwTurn, 1);
  turn->arena = in.arena;
  turn->number = number;

  get_records (&in, turn);
  lw_list_init (turn->actors, in.arena, header->cast.len);
  for (int i = 0, count = get_length_then (&in, header->cast.len); i < count; i++)
    {
      turn->actors.items[i].at = i == LW_PLAYER ? get_optional_cell (&in) : get_cell (&in);
      turn->actors.items[i].hp = get_index (&in, G_MAXINT);
      turn->actors.items[i].statuses = get_index (&in, LW_STATUS_BIT (LW_N_STATUSES));
    }
  get_view (&in, &turn->view);
  lw_list_init (turn->sprung, in.arena, get_count (&in));
  for (guint i = 0; i < turn->sprung.len; i++)
    turn->sprung.items[i] = get_index (&in, header->items.len);
  turn->tally.kills = get_index (&in, G_MAXINT);
  turn->tally.experience = get_index (&in, G_MAXINT);
  turn->tally.magic = get_index (&in, G_MAXINT);
  turn->hash = get (&in);
  return in.damaged || in.next != in.end ? NULL : g_steal_pointer (&turn);
}

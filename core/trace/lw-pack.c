#include "core/trace/lw-pack.h"

#include <string.h>

#define LONGEST_NUMBER 10

/* More numbers than any record, verdict or state has besides its lists. */
#define FIXED_NUMBERS 32

struct _LwPacker
{
  const LwTraceHeader *header;
  guint8 *bytes;
  gsize length;
  gsize capacity;
  GArray *changes;
  LwValue *last_percept;
};

static void
forget_percept (LwPacker *packer)
{
  const LwTraceHeader *header = packer->header;

  for (guint i = 0; i < header->fields.len; i++)
    packer->last_percept[i] = header->is_foreign ? lw_field_blank (&header->fields.items[i]) : 0;
}

LwPacker *
lw_packer_new (const LwTraceHeader *header)
{
  LwPacker *packer = g_new0 (LwPacker, 1);

  packer->header = header;
  packer->changes = g_array_new (FALSE, FALSE, sizeof (LwTerrainChange));
  packer->last_percept = g_new0 (LwValue, header->fields.len + 1);
  forget_percept (packer);
  return packer;
}

void
lw_packer_free (LwPacker *packer)
{
  g_free (packer->bytes);
  g_array_unref (packer->changes);
  g_free (packer->last_percept);
  g_free (packer);
}

/* Room is made once for a whole record; the writers then pass a bare pointer along. */
static guint8 *
reserve (LwPacker *packer, gsize n_numbers)
{
  gsize needed = packer->length + (n_numbers + FIXED_NUMBERS) * LONGEST_NUMBER;

  if (needed > packer->capacity)
    {
      packer->capacity = needed * 2;
      packer->bytes = g_realloc (packer->bytes, packer->capacity);
    }
  return packer->bytes + packer->length;
}

static inline guint8 *
put (guint8 *out, gint64 number)
{
  guint64 bits = ((guint64) number << 1) ^ (number < 0 ? G_MAXUINT64 : 0);

  for (; bits >= 0x80; bits >>= 7)
    *out++ = (guint8) (bits | 0x80);
  *out++ = (guint8) bits;
  return out;
}

static inline guint8 *
put_cell (guint8 *out, LwCell cell)
{
  return put (put (out, cell.x), cell.y);
}

/* Absent values are common, so they take the shortest code and the others move up. */
static inline guint8 *
put_value (guint8 *out, LwValue value)
{
  return put (out, value == LW_ABSENT ? 0 : value + (value >= 0));
}

static guint8 *
put_reason (guint8 *out, const LwReason *reason)
{
  const int facts[LW_PACK_N_FACTS] = { reason->at.x, reason->at.y,  reason->who,
                                       reason->name, reason->value, reason->limit };
  guint8 *mask;

  out = put (out, reason->code);
  mask = out++;
  *mask = 0;
  for (int i = 0; i < LW_PACK_N_FACTS; i++)
    if (facts[i] != 0)
      {
        *mask |= 1 << i;
        out = put (out, facts[i]);
      }
  return out;
}

static guint8 *
put_path (guint8 *out, LwCell from, const LwCells *path)
{
  out = put (out, path->len);
  for (guint i = 0; i < path->len;)
    {
      LwCell step = lw_cell_subtract (path->items[i], from);
      guint more = 0;

      for (from = path->items[i++]; i < path->len && more + 1 < LW_PACK_LONGEST_RUN
                                    && lw_cell_equal (path->items[i], lw_cell_add (from, step));
           more++)
        from = path->items[i++];
      *out++ = lw_direction_of (step) | more << LW_PACK_RUN_SHIFT;
    }
  return out;
}

static guint8 *
put_deed (guint8 *out, LwCell from, const LwDeed *deed)
{
  out = put (out, deed->action.type);
  out = put_cell (out, lw_cell_subtract (deed->action.at, from));
  if (lw_action_has_target (deed->action.type))
    out = put (out, deed->action.target);
  if (lw_action_has_name (deed->action.type))
    out = put (out, deed->action.spell);

  out = put (out, deed->outcome);
  if (lw_outcome_has_reason (deed->outcome))
    out = put_reason (out, &deed->refusal);

  out = put (put_path (out, from, &deed->path), deed->area.len);
  for (guint i = 0; i < deed->area.len; i++)
    out = put_cell (out, lw_cell_subtract (deed->area.items[i], deed->action.at));
  return out;
}

static guint8 *
put_verdict (guint8 *out, const LwVerdict *verdict)
{
  /* A verdict's type follows from its place and from whether any clause failed. */
  out = put (out, verdict->failures.len);
  for (guint i = 0; i < verdict->failures.len; i++)
    {
      const LwFailure *failure = &verdict->failures.items[i];

      out = put_value (put_value (put (out, failure->clause), failure->seen), failure->wanted);
    }
  return verdict->failures.len == 0 ? put_reason (out, &verdict->reason) : out;
}

static guint8 *
put_percept (guint8 *out, const LwThought *thought, LwValue *last)
{
  for (guint first = 0; first < thought->percept.len; first += LW_PACK_MASK_BITS)
    {
      const LwValue *values = thought->percept.items + first;
      guint count = MIN (LW_PACK_MASK_BITS, thought->percept.len - first);
      guint64 mask = 0;

      for (guint i = 0; i < count; i++)
        mask |= (guint64) (values[i] != last[first + i]) << i;
      for (out = put (out, (gint64) mask); mask != 0; mask &= mask - 1)
        out = put_value (out, values[__builtin_ctzll (mask)]);
    }
  memcpy (last, thought->percept.items, thought->percept.len * sizeof *last);

  for (guint i = 0; i < thought->items.len; i++)
    out = put (out, thought->items.items[i]);
  return out;
}

static guint
count_packed_verdicts (const LwPacker *packer, const LwThought *thought)
{
  return thought->rule < 0 || packer->header->is_foreign ? thought->verdicts.len
                                                         : (guint) thought->rule + 1;
}

static guint8 *
put_thought (guint8 *out, LwPacker *packer, const LwThought *thought)
{
  gboolean is_foreign = packer->header->is_foreign;
  guint count = count_packed_verdicts (packer, thought);

  out = put (put (put (put (out, thought->phase), thought->rule_set), thought->override),
             thought->rule);
  if (is_foreign)
    out = put (put (out, count), thought->percept.len);
  for (guint i = 0; i < count; i++)
    out = put_verdict (is_foreign ? put (out, thought->verdicts.items[i].type) : out,
                       &thought->verdicts.items[i]);
  return put_percept (out, thought, packer->last_percept);
}

static guint8 *
put_event (guint8 *out, const LwEvent *event)
{
  out = put (put (put (out, event->type), event->by), event->cause);
  return put (put (put (out, event->name), event->amount), event->value);
}

static gsize
count_listed_numbers (const LwPacker *packer, const LwRecord *record)
{
  const LwThought *thought = &record->thought;
  gsize count = (gsize) record->deed.path.len + 2 * (gsize) record->deed.area.len
                + 2 * (gsize) thought->percept.len + thought->items.len;

  for (guint i = 0;
       record->kind == LW_RECORD_DECISION && i < count_packed_verdicts (packer, thought); i++)
    count += FIXED_NUMBERS + 3 * (gsize) thought->verdicts.items[i].failures.len;
  return count;
}

void
lw_packer_add (LwPacker *packer, const LwRecord *record)
{
  guint8 *out = reserve (packer, count_listed_numbers (packer, record));

  out = put_cell (put (put (out, record->kind), record->actor), record->at);
  if (record->kind == LW_RECORD_DECISION)
    out = put_thought (out, packer, &record->thought);

  if (record->kind == LW_RECORD_GATE)
    out = put (out, record->gate);
  else if (record->kind == LW_RECORD_EVENT)
    out = put_event (out, &record->event);
  else
    out = put_deed (out, record->at, &record->deed);
  packer->length = out - packer->bytes;

  if (record->kind == LW_RECORD_EVENT && record->event.type == LW_EVENT_TERRAIN)
    g_array_append_vals (packer->changes, &(LwTerrainChange){ record->at, record->event.value }, 1);
}

static guint8 *
put_view (guint8 *out, LwCells view)
{
  for (guint start = 0, length; start < view.len; start += length)
    {
      length = lw_cells_run_length (view, start);
      out = put_cell (put (out, length), view.items[start]);
    }
  return put (out, 0);
}

/* The changes go first, but are known last. */
static GBytes *
join (LwPacker *packer)
{
  guint8 *bytes = g_malloc ((3 * (gsize) packer->changes->len + 1) * LONGEST_NUMBER
                            + packer->length);
  guint8 *out = put (bytes, packer->changes->len);
  gsize size;

  for (guint i = 0; i < packer->changes->len; i++)
    {
      const LwTerrainChange *change = &g_array_index (packer->changes, LwTerrainChange, i);

      out = put (put_cell (out, change->at), change->terrain);
    }
  memcpy (out, packer->bytes, packer->length);
  size = (out - bytes) + packer->length;
  return g_bytes_new_take (g_realloc (bytes, size), size);
}

GBytes *
lw_packer_finish (LwPacker *packer, const LwTurn *end)
{
  const LwActorState *actors = end->actors.items;
  guint8 *out = put (
      reserve (packer, 4 * (gsize) end->actors.len + 3 * (gsize) end->view.len + end->sprung.len),
      LW_N_RECORD_KINDS);
  GBytes *packed;

  if (packer->header->is_foreign)
    out = put (out, end->actors.len);
  for (guint i = 0; i < end->actors.len; i++)
    out = put (put (put_cell (out, actors[i].at), actors[i].hp), actors[i].statuses);
  out = put (put_view (out, end->view), end->sprung.len);
  for (guint i = 0; i < end->sprung.len; i++)
    out = put (out, end->sprung.items[i]);
  out = put (put (put (out, end->tally.kills), end->tally.experience), end->tally.magic);
  out = put (out, (gint64) end->hash);
  packer->length = out - packer->bytes;
  packed = join (packer);

  packer->length = 0;
  g_array_set_size (packer->changes, 0);
  forget_percept (packer);
  return packed;
}

#include "ui/panels/lw-timeline-summary.h"

#include "core/trace/lw-frame.h"
#include "ui/widgets/lw-colors.h"
#include "ui/widgets/lw-labels.h"

#define ALLOWANCE_USEC 8000

typedef struct
{
  const LwTraceHeader *header;
  guint8 fired[]; /* for each of its cast */
} Firers;

struct _LwTimelineSummary
{
  LwTrace *trace;
  GPtrArray *points;
  GPtrArray *turns;   /* of LwTurnSummary, or NULL where not yet read */
  GHashTable *firers; /* by LwRuleInfo */
  gint64 allowance;
  gboolean is_behind;
};

LwTimelineSummary *
lw_timeline_summary_new (LwTrace *trace, GPtrArray *points)
{
  LwTimelineSummary *self = g_new0 (LwTimelineSummary, 1);

  self->trace = lw_trace_ref (trace);
  self->points = g_ptr_array_ref (points);
  self->turns = g_ptr_array_new_with_free_func (g_free);
  self->firers = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  return self;
}

void
lw_timeline_summary_free (LwTimelineSummary *self)
{
  g_hash_table_unref (self->firers);
  g_ptr_array_unref (self->turns);
  g_ptr_array_unref (self->points);
  lw_trace_unref (self->trace);
  g_free (self);
}

static void
note_firing (LwTimelineSummary *self, const LwTraceHeader *header, const LwRecord *record)
{
  const LwRuleInfo *rule = lw_trace_header_fired (header, &record->thought);
  Firers *firers = g_hash_table_lookup (self->firers, rule);

  if (firers == NULL)
    {
      firers = g_malloc0 (sizeof (Firers) + header->cast.len);
      firers->header = header;
      g_hash_table_insert (self->firers, (gpointer) rule, firers);
    }
  firers->fired[record->actor] = TRUE;
}

static void
note_event (LwTurnSummary *summary, const LwRecord *record)
{
  if (record->event.type == LW_EVENT_TERRAIN)
    summary->flags |= LW_MARK_TERRAIN;
  else if (record->actor != LW_NOBODY && record->event.type == LW_EVENT_DEATH)
    summary->marks[record->actor] |= LW_MARK_DIED;
  else if (record->actor != LW_NOBODY && record->event.type == LW_EVENT_DAMAGE
           && record->event.amount > 0)
    summary->marks[record->actor] |= LW_MARK_HURT;
}

static void
summarise (LwTimelineSummary *self, const LwTraceHeader *header, const LwTurn *turn,
           LwTurnSummary *summary)
{
  g_autoptr (GArray) hits = lw_breakpoints_find_hits (self->points, header, turn);
  g_autofree int *telling = g_new (int, header->cast.len);

  lw_turn_telling_records (turn, turn->records.len, telling);
  for (guint i = 0; i < turn->records.len; i++)
    {
      const LwRecord *record = &turn->records.items[i];

      if (record->kind == LW_RECORD_EVENT)
        note_event (summary, record);
      else if (record->kind != LW_RECORD_GATE && telling[record->actor] == (int) i)
        summary->marks[record->actor] |= LW_MARK_ACTED | lw_deed_color (header, record);
      if (record->kind == LW_RECORD_DECISION && record->thought.rule >= 0)
        note_firing (self, header, record);
    }
  for (guint i = 0; i < hits->len; i++)
    summary->marks[turn->records.items[g_array_index (hits, LwHit, i).seq].actor] |= LW_MARK_HIT;
  summary->flags |= hits->len > 0 ? LW_MARK_HIT : 0;
}

static LwTurnSummary *
read_turn (LwTimelineSummary *self, int number)
{
  gint64 start = g_get_monotonic_time ();
  const LwTraceHeader *header = lw_trace_header_at (self->trace, number);
  g_autoptr (LwTurn) turn = lw_trace_unpack (self->trace, number);
  LwTurnSummary *summary = g_malloc0 (sizeof *summary + header->cast.len * sizeof (guint32));

  if (turn != NULL)
    summarise (self, header, turn, summary);
  self->allowance -= g_get_monotonic_time () - start;
  return summary;
}

void
lw_timeline_summary_allow (LwTimelineSummary *self)
{
  self->allowance = ALLOWANCE_USEC;
  self->is_behind = FALSE;
}

const LwTurnSummary *
lw_timeline_summary_get (LwTimelineSummary *self, int turn)
{
  if (turn >= (int) self->turns->len)
    g_ptr_array_set_size (self->turns, turn + 1);
  if (self->turns->pdata[turn] == NULL && self->allowance > 0)
    self->turns->pdata[turn] = read_turn (self, turn);
  self->is_behind |= self->turns->pdata[turn] == NULL;
  return self->turns->pdata[turn];
}

gboolean
lw_timeline_summary_is_behind (LwTimelineSummary *self)
{
  return self->is_behind;
}

void
lw_timeline_summary_find_firers (LwTimelineSummary *self, const LwTraceHeader *header,
                                 const char *typed, guint8 *fired)
{
  GHashTableIter iter;
  gpointer rule, value;

  for (int turn = header->first_turn; turn <= lw_trace_floor_end (self->trace, header->first_turn);
       turn++)
    lw_timeline_summary_get (self, turn);
  g_hash_table_iter_init (&iter, self->firers);
  while (g_hash_table_iter_next (&iter, &rule, &value))
    {
      const Firers *firers = value;

      if (firers->header == header && lw_search_matches (typed, ((LwRuleInfo *) rule)->name))
        for (guint i = 0; i < header->cast.len; i++)
          fired[i] |= firers->fired[i];
    }
}

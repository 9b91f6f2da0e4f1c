#include "ui/panels/lw-timeline-blocks.h"

#include "core/study/lw-words.h"

#include <glib/gi18n.h>

/* More than any window shows at once. */
#define N_KEPT 128
#define MAX_LINES 8

struct _LwTimelineBlocks
{
  LwTrace *trace;
  struct
  {
    int turn;
    guint n_changes;
    LwBlock *blocks;
  } kept[N_KEPT];
};

LwTimelineBlocks *
lw_timeline_blocks_new (LwTrace *trace)
{
  LwTimelineBlocks *self = g_new0 (LwTimelineBlocks, 1);

  self->trace = lw_trace_ref (trace);
  return self;
}

void
lw_timeline_blocks_free (LwTimelineBlocks *self)
{
  for (int i = 0; i < N_KEPT; i++)
    g_free (self->kept[i].blocks);
  lw_trace_unref (self->trace);
  g_free (self);
}

static const char *
get_rule_name (const LwTraceHeader *header, const LwRecord *record)
{
  const LwRuleInfo *rule = record->kind == LW_RECORD_DECISION
                               ? lw_trace_header_fired (header, &record->thought)
                               : NULL;

  return rule != NULL ? rule->name : NULL;
}

static const char *
get_label (const LwTraceHeader *header, const LwRecord *record)
{
  static const char *const arrows[LW_N_DIRECTIONS + 1] = { "↑", "↗", "→", "↘", "↓",
                                                           "↙", "←", "↖", NULL };

  if (record->kind == LW_RECORD_INPUT && record->deed.action.type > LW_ACTION_STRIKE)
    return lw_action_names[record->deed.action.type];
  if (record->kind == LW_RECORD_INPUT)
    return arrows[lw_direction_of (lw_cell_toward (record->at, record->deed.action.at))];
  return get_rule_name (header, record);
}

/* An actor that waits is asked again in each pass, and the same answer says nothing new. */
static gboolean
repeats_idling (const LwBlock *block, const LwTraceHeader *header, const LwRecord *record)
{
  const LwBlockPart *last = &block->parts[MAX (block->n_parts, 1) - 1];

  return record->kind == LW_RECORD_DECISION && record->deed.outcome == LW_OUTCOME_WAITED
         && block->n_parts > 0 && !last->gate && last->label == get_rule_name (header, record);
}

static void
add_record (LwBlock *block, const LwTraceHeader *header, const LwRecord *record, guint seq)
{
  if (record->kind == LW_RECORD_EVENT)
    {
      if (record->event.type == LW_EVENT_DEATH || !(block->hurt || block->died))
        block->fate_seq = seq;
      block->hurt |= record->event.type == LW_EVENT_DAMAGE && record->event.amount > 0;
      block->died |= record->event.type == LW_EVENT_DEATH;
    }
  else if (record->kind == LW_RECORD_GATE)
    {
      if (block->n_parts == 0 && record->gate != LW_GATE_DEAD)
        block->parts[block->n_parts++] =
            (LwBlockPart){ .color = LW_COLOR_IDLE, .seq = seq, .gate = TRUE };
    }
  else if (block->n_parts < LW_MAX_BLOCK_PARTS && !repeats_idling (block, header, record))
    {
      if (block->parts[0].gate)
        block->n_parts = 0;
      block->parts[block->n_parts++] = (LwBlockPart){ .label = get_label (header, record),
                                                      .color = lw_deed_color (header, record),
                                                      .seq = seq,
                                                      .refused = record->deed.outcome
                                                                 == LW_OUTCOME_REFUSED };
    }
}

static LwBlock *
read_turn (LwTrace *trace, int number, guint *n_changes)
{
  const LwTraceHeader *header = lw_trace_header_at (trace, number);
  g_autoptr (LwTurn) turn = lw_trace_unpack (trace, number);
  LwBlock *blocks = g_new0 (LwBlock, header->cast.len);

  *n_changes = 0;
  for (guint i = 0; turn != NULL && i < turn->records.len; i++)
    {
      const LwRecord *record = &turn->records.items[i];

      *n_changes += record->kind == LW_RECORD_EVENT && record->event.type == LW_EVENT_TERRAIN;
      if (record->actor != LW_NOBODY)
        add_record (&blocks[record->actor], header, record, i);
    }
  return blocks;
}

const LwBlock *
lw_timeline_blocks_get (LwTimelineBlocks *self, int turn)
{
  int slot = turn % N_KEPT;

  if (self->kept[slot].blocks == NULL || self->kept[slot].turn != turn)
    {
      g_free (self->kept[slot].blocks);
      self->kept[slot].blocks = read_turn (self->trace, turn, &self->kept[slot].n_changes);
      self->kept[slot].turn = turn;
    }
  return self->kept[slot].blocks;
}

guint
lw_timeline_blocks_count_changes (LwTimelineBlocks *self, int turn)
{
  lw_timeline_blocks_get (self, turn);
  return self->kept[turn % N_KEPT].n_changes;
}

char *
lw_timeline_blocks_describe (LwTimelineBlocks *self, int turn, int actor)
{
  const LwTraceHeader *header = lw_trace_header_at (self->trace, turn);
  gboolean gated = lw_timeline_blocks_get (self, turn)[actor].parts[0].gate != 0;
  g_autoptr (LwTurn) unpacked = lw_trace_unpack (self->trace, turn);
  g_autoptr (GString) text = g_string_new (NULL);
  int n_lines = 0;

  g_string_printf (text, _ ("Turn %d"), turn);
  for (guint i = 0; unpacked != NULL && i < unpacked->records.len && n_lines < MAX_LINES; i++)
    {
      const LwRecord *record = &unpacked->records.items[i];
      const char *rule = get_rule_name (header, record);
      g_autofree char *words = NULL;
      g_autofree char *line = NULL;

      if (record->actor != actor || (record->kind == LW_RECORD_GATE && (!gated || n_lines > 0)))
        continue;
      words = lw_words_record (header, unpacked, i);
      line = rule != NULL ? g_strdup_printf ("\n%s · %s", rule, words)
                          : g_strconcat ("\n", words, NULL);
      if (!g_str_has_suffix (text->str, line))
        g_string_append (text, line);
      n_lines++;
    }
  return n_lines > 0 ? g_string_free (g_steal_pointer (&text), FALSE) : NULL;
}

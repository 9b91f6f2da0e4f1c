#include "core/trace/lw-frame.h"

#include "core/trace/lw-pack.h"

#include <string.h>

static LwFrame *
frame_on_floor (LwTrace *trace, const LwTraceHeader *header)
{
  LwFrame *frame = g_new0 (LwFrame, 1);

  frame->trace = lw_trace_ref (trace);
  frame->header = header;
  frame->actors = g_new0 (LwActorState, header->cast.len);
  frame->cells = g_memdup2 (header->cells, sizeof *header->cells * header->width * header->height);
  frame->sprung = g_malloc0 (header->items.len + 1);
  frame->changes = g_array_new (FALSE, FALSE, sizeof (LwTerrainChange));
  frame->changes_before = g_array_new (FALSE, FALSE, sizeof (guint));
  return frame;
}

LwFrame *
lw_frame_new (LwTrace *trace)
{
  g_autoptr (LwFrame) frame = frame_on_floor (trace, lw_trace_get_header (trace));

  return lw_frame_seek (frame, 0, 0) ? g_steal_pointer (&frame) : NULL;
}

void
lw_frame_free (LwFrame *frame)
{
  g_clear_pointer (&frame->turn, lw_turn_free);
  g_clear_pointer (&frame->previous, lw_turn_free);
  g_free (frame->actors);
  g_free (frame->cells);
  g_free (frame->sprung);
  g_array_unref (frame->changes);
  g_array_unref (frame->changes_before);
  lw_trace_unref (frame->trace);
  g_free (frame);
}

static gboolean
read_changes_through (LwFrame *frame, int turn)
{
  for (int next = frame->header->first_turn + (int) frame->changes_before->len; next <= turn;
       next++)
    {
      guint before = frame->changes->len;

      if (!lw_unpack_changes (frame->header, lw_trace_get_packed (frame->trace, next),
                              frame->changes))
        {
          g_array_set_size (frame->changes, before);
          return FALSE;
        }
      g_array_append_val (frame->changes_before, before);
    }
  return TRUE;
}

/* A change swaps its terrain with the map's, so doing it again undoes it. */
static void
swap_change (LwFrame *frame, guint index)
{
  LwTerrainChange *change = &g_array_index (frame->changes, LwTerrainChange, index);
  guint16 *cell = &frame->cells[change->at.y * frame->header->width + change->at.x];
  int terrain = *cell;

  *cell = change->terrain;
  change->terrain = terrain;
}

static void
apply_changes (LwFrame *frame, guint count)
{
  while (frame->n_applied < MIN (count, frame->changes->len))
    swap_change (frame, frame->n_applied++);
  while (frame->n_applied > count)
    swap_change (frame, --frame->n_applied);
}

/* Another program may spawn or move an actor without a record of it. */
static void
catch_up (LwFrame *frame, const LwRecord *record)
{
  LwActorState *actor = &frame->actors[record->actor];

  actor->at = record->at;
  if (frame->previous->actors.items[record->actor].hp == 0)
    actor->hp = frame->turn->actors.items[record->actor].hp;
}

static void
play (LwFrame *frame)
{
  gboolean whole = frame->previous == NULL || frame->n_played == frame->turn->records.len;
  const LwTurn *start = whole ? frame->turn : frame->previous;
  guint n_changes = g_array_index (frame->changes_before, guint,
                                   frame->turn->number - frame->header->first_turn);

  memcpy (frame->actors, start->actors.items, start->actors.len * sizeof *frame->actors);
  memset (frame->sprung, FALSE, frame->header->items.len);
  for (guint i = 0; i < start->sprung.len; i++)
    frame->sprung[start->sprung.items[i]] = TRUE;

  for (guint i = 0; i < frame->n_played; i++)
    {
      const LwRecord *record = &frame->turn->records.items[i];

      if (record->event.type == LW_EVENT_TERRAIN)
        n_changes++;
      else if (record->event.type == LW_EVENT_ITEM)
        frame->sprung[record->event.value] = TRUE;
      else if (!whole)
        {
          if (frame->header->is_foreign && record->kind != LW_RECORD_EVENT)
            catch_up (frame, record);
          lw_record_play (record, &frame->actors[record->actor]);
        }
    }
  apply_changes (frame, n_changes);
}

static gboolean
load_turn (LwFrame *frame, int number)
{
  g_autoptr (LwTurn) turn = lw_trace_unpack (frame->trace, number);
  g_autoptr (LwTurn) previous = NULL;

  if (turn == NULL || !read_changes_through (frame, number))
    return FALSE;

  if (frame->turn != NULL && frame->turn->number == number - 1)
    previous = g_steal_pointer (&frame->turn);
  else if (number > frame->header->first_turn)
    previous = lw_trace_unpack (frame->trace, number - 1);
  if (number > frame->header->first_turn && previous == NULL)
    return FALSE;

  g_clear_pointer (&frame->turn, lw_turn_free);
  g_clear_pointer (&frame->previous, lw_turn_free);
  frame->turn = g_steal_pointer (&turn);
  frame->previous = g_steal_pointer (&previous);
  return TRUE;
}

static gboolean
load_floor (LwFrame *frame, int turn)
{
  g_autoptr (LwFrame)
      other = frame_on_floor (frame->trace, lw_trace_header_at (frame->trace, turn));
  LwFrame old = *frame;

  if (!load_turn (other, turn))
    return FALSE;
  *frame = *other;
  *other = old;
  return TRUE;
}

gboolean
lw_frame_seek (LwFrame *frame, int turn, int n_played)
{
  turn = CLAMP (turn, 0, lw_trace_get_last_turn (frame->trace));
  if (lw_trace_header_at (frame->trace, turn) != frame->header && !load_floor (frame, turn))
    return FALSE;
  if ((frame->turn == NULL || frame->turn->number != turn) && !load_turn (frame, turn))
    return FALSE;

  frame->n_played = MIN ((guint) MAX (n_played, 0), frame->turn->records.len);
  play (frame);
  return TRUE;
}

int
lw_frame_actor_at (const LwFrame *frame, LwCell cell)
{
  for (guint i = 0; i < frame->header->cast.len && lw_cell_is_set (cell); i++)
    if (frame->actors[i].hp > 0 && lw_cell_equal (frame->actors[i].at, cell))
      return (int) i;
  return LW_NOBODY;
}

static int
telling_rank (const LwRecord *record)
{
  if (record->kind == LW_RECORD_GATE)
    return 0;
  return record->deed.outcome == LW_OUTCOME_WAITED ? 1 : 2;
}

void
lw_turn_telling_records (const LwTurn *turn, guint n_played, int *records)
{
  for (guint i = 0; i < turn->actors.len; i++)
    records[i] = -1;

  for (guint i = 0; i < MIN (n_played, turn->records.len); i++)
    {
      const LwRecord *record = &turn->records.items[i];

      if (record->kind != LW_RECORD_EVENT
          && (records[record->actor] < 0
              || telling_rank (record)
                     >= telling_rank (&turn->records.items[records[record->actor]])))
        records[record->actor] = (int) i;
    }
}

int
lw_frame_telling_record (const LwFrame *frame, int actor)
{
  g_autofree int *records = g_new0 (int, frame->header->cast.len);

  lw_turn_telling_records (frame->turn, frame->n_played, records);
  return records[actor];
}

int
lw_frame_item_at (const LwFrame *frame, LwCell cell)
{
  for (int item = (int) frame->header->items.len - 1; item >= 0; item--)
    if (lw_cell_equal (frame->header->items.items[item].at, cell)
        && lw_frame_has_item (frame, item))
      return item;
  return -1;
}

#include "core/study/lw-overlay.h"

static LwValue
read_field (const LwFrame *frame, const LwRecord *decision, const char *name)
{
  int field = lw_trace_header_find_field (frame->header, name);

  return field < 0 || decision->kind != LW_RECORD_DECISION ? LW_ABSENT
                                                           : decision->thought.percept.items[field];
}

GArray *
lw_overlay_perceived_cells (const LwFrame *frame, const LwRecord *decision)
{
  return g_array_append_vals (lw_cell_array_new (), frame->turn->view.items, frame->turn->view.len);
}

static void
add_mark (GArray *marks, LwMark mark)
{
  if (lw_cell_is_set (mark.at))
    g_array_append_val (marks, mark);
}

GArray *
lw_overlay_percept_marks (const LwFrame *frame, const LwRecord *decision)
{
  static const LwField ranges[] = { LW_FIELD_NOTICE_RANGE, LW_FIELD_SHOT_RANGE,
                                    LW_FIELD_SPELL_RANGE };
  static const LwField places[] = { LW_FIELD_AGGRAVATED };
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (LwMark));
  const LwTraceHeader *header = frame->header;
  const LwThought *thought = &decision->thought;

  for (int field = 0; field < (int) thought->percept.len; field++)
    {
      const LwFieldInfo *info = &header->fields.items[field];

      for (LwValue i = 0;
           info->is_list && info->type == LW_FIELD_TYPE_ACTOR && i < thought->percept.items[field];
           i++)
        add_mark (
            marks,
            (LwMark){ LW_MARK_FOE,
                      frame->actors[lw_thought_items (thought, header->fields.items, field)[i]].at,
                      0, info->name });
    }

  for (gsize i = 0; i < G_N_ELEMENTS (ranges); i++)
    {
      LwValue radius = read_field (frame, decision, lw_fields[ranges[i]].name);

      if (radius >= 0 && radius <= LW_MAX_MAP_SIDE)
        add_mark (marks,
                  (LwMark){ LW_MARK_RANGE, decision->at, (int) radius, lw_fields[ranges[i]].name });
    }

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    add_mark (marks,
              (LwMark){ LW_MARK_REMEMBERED,
                        lw_value_to_cell (read_field (frame, decision, lw_fields[places[i]].name)),
                        0, lw_fields[places[i]].name });
  return marks;
}

LwCell
lw_overlay_reason_cell (const LwFrame *frame, const LwReason *reason)
{
  if (lw_reason_has (reason->code, "{at}"))
    return reason->at;
  return lw_reason_has (reason->code, "{who}") ? frame->actors[reason->who].at : LW_NO_CELL;
}

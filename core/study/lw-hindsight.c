#include "core/study/lw-hindsight.h"

#include "core/study/lw-survey.h"

static gboolean
model_fits (const LwModel *model, const LwTraceHeader *header)
{
  return model != NULL && lw_survey_model_fits (model, header)
         && model->symbols.len == header->symbols.len
         && model->rule_sets.len == header->rule_sets.len;
}

LwHindsight *
lw_hindsight_new (LwFrame *frame, guint seq, LwModel *model)
{
  LwHindsight *self = g_new0 (LwHindsight, 1);

  lw_frame_seek (frame, frame->turn->number, (int) seq);
  self->frame = frame;
  self->header = frame->header;
  self->record = &frame->turn->records.items[seq];
  self->seq = seq;
  if (model_fits (model, frame->header))
    {
      self->model = lw_model_ref (model);
      self->land = lw_land_new (model, frame->cells, TRUE);
    }

  return self;
}

void
lw_hindsight_free (LwHindsight *self)
{
  g_clear_pointer (&self->land, lw_land_free);
  g_clear_pointer (&self->model, lw_model_unref);

  g_free (self);
}

LwValue
lw_hindsight_read (const LwHindsight *self, LwFieldId field)
{
  int index = lw_trace_header_find_field (self->header, field);

  return index >= 0 && self->record->kind == LW_RECORD_DECISION
             ? self->record->thought.percept.items[index]
             : LW_ABSENT;
}

const LwReason *
lw_hindsight_get_motive (const LwHindsight *self)
{
  const LwThought *thought = &self->record->thought;

  return self->record->kind == LW_RECORD_DECISION && thought->rule >= 0
             ? &thought->verdicts.items[thought->rule].reason
             : NULL;
}

/* One record of a trace, with the world as it was just before it. */
#pragma once

#include "core/mind/lw-land.h"
#include "core/trace/lw-frame.h"

/* Read the members; never change them. */
typedef struct
{
  const LwFrame *frame; /* with the records before this one played */
  const LwTraceHeader *header;
  const LwRecord *record;
  guint seq;

  /* Both NULL if the run's model is unknown. Costs and footprints cannot then be told. */
  LwModel *model;
  LwLand *land;
} LwHindsight;

/* For the record at @seq of @frame's turn, which is no event. It takes @frame back to just before
 * that record, where it must stay. @model is that of the turn's floor, or NULL. */
LwHindsight *lw_hindsight_new (LwFrame *frame, guint seq, LwModel *model);
void lw_hindsight_free (LwHindsight *self);

/* What the decision's percept held for @field, or LW_ABSENT. */
LwValue lw_hindsight_read (const LwHindsight *self, LwFieldId field);

/* Why its rule fired; NULL if none did. */
const LwReason *lw_hindsight_get_motive (const LwHindsight *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwHindsight, lw_hindsight_free)

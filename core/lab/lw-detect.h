/* Watches runs for behaviour that is probably a mistake, and adds it to LW_TABLE_FINDINGS. A
 * finding counts once in a run, however often it happens there. */
#pragma once

#include "core/lab/lw-totals.h"
#include "core/sim/lw-world.h"

typedef struct _LwDetectors LwDetectors;

/* For one job's runs. @model and @totals must outlive it. */
LwDetectors *lw_detectors_new (const LwModel *model, LwTotals *totals);

void lw_detectors_free (LwDetectors *detectors);

void lw_detectors_begin_run (LwDetectors *detectors, const LwWorld *world);

/* A deed is seen before it takes effect, and an event after. */
void lw_detectors_see (LwDetectors *detectors, const LwWorld *world, const LwRecord *record);

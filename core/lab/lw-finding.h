/* The rows of LW_TABLE_FINDINGS: what they mean, and whether a run shows one. */
#pragma once

#include "core/lab/lw-totals.h"
#include "core/model/lw-model.h"

#include <gio/gio.h>

/* The labels of a finding. None is NULL; one that does not apply is "". */
enum
{
  LW_FINDING_DETECTOR,
  LW_FINDING_SUBJECT, /* the name of a monster, or of the item or terrain that is out of reach */
  LW_FINDING_RULE,
  LW_FINDING_DETAIL,
};

typedef struct
{
  const char *name;  /* as a finding's label spells it */
  const char *title; /* untranslated */

  /* It judges the level as it starts, and not a run. Every run then counts, and the witness is at
   * turn 0, with the cell of the thing that was found. */
  gboolean is_of_level;
} LwDetectorInfo;

extern const LwDetectorInfo lw_detector_infos[LW_N_DETECTORS];

/* LW_N_DETECTORS for a row that names none. */
LwDetectorId lw_finding_get_detector (const LwTotal *finding);

/* Both are translated plain text. The sentence tells nothing of the count or the witness. */
const char *lw_finding_get_title (const LwTotal *finding);
char *lw_finding_describe (const LwTotal *finding);

gboolean lw_finding_is_alike (const LwTotal *a, const LwTotal *b);

/* The totals of one run, with all that @detector finds in it. NULL if it is cancelled. */
LwTotals *lw_finding_search (LwModel *model, LwDetectorId detector, gint64 seed, int turn_limit,
                             GCancellable *cancellable);

/* Whether a run has a finding with the labels of @finding, which may come from another model. If
 * so, and @where is not NULL, it gets the first moment; its actor's id belongs to @model. */
gboolean lw_finding_shows_in_run (const LwTotal *finding, LwModel *model, gint64 seed,
                                  int turn_limit, LwWitness *where);
